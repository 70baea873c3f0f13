import { parentPort, workerData } from "node:worker_threads";
import { READY, serve } from "./serve.ts";

const load =
  workerData.module === "tools"
    ? (await import("../../runtime/host/library/tools.ts")).cargarHerramientas
    : (await import("../../runtime/host/library/engine.ts")).cargarMotor;

const post = (line: string) => parentPort?.postMessage(line);
parentPort?.on("message", serve(await load(workerData.wasm), post));
post(READY);
