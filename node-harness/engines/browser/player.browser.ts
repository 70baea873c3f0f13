import createPlayer from "../../../build/wasm/player.mjs";
import { work } from "./worker.ts";

void work(createPlayer);
