import { parentPort, workerData } from "node:worker_threads";
import { READY, serve } from "./serve.ts";

const post = (line: string) => parentPort?.postMessage(line);
parentPort?.on("message", await serve(workerData.module, workerData.wasm, post));
post(READY);
