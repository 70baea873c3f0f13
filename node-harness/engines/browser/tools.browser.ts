import createTools from "../../../build/wasm/tools.mjs";
import { work } from "./worker.ts";

void work(createTools);
