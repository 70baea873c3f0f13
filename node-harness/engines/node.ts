// The wasm core in a worker thread, which can be stopped in the middle of a match.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { words } from "../../runtime/host/words/command.ts";
import { messageOf } from "../errors/errors.ts";
import { readBytes } from "../files/files.ts";
import { builtFile, type Connect, type WasmModule } from "./link.ts";

/** Workers that share a module also share the machine code that V8 makes for it. */
const compiled: Partial<Record<WasmModule, Promise<WebAssembly.Module>>> = {};

export const connectNode: Connect = async (events, module) => {
  compiled[module] ??= WebAssembly.compile(
    new Uint8Array(readBytes(builtFile(`build/wasm/${module}.wasm`))),
  );
  const worker = new Worker(new URL("node-worker.js", import.meta.url), {
    workerData: { module, wasm: await compiled[module] },
    execArgv: [],
  });
  await once(worker, "message");
  worker.on("message", events.onLine);
  worker.on("error", (error) => events.onEnd(messageOf(error)));
  worker.on("exit", (status) => events.onEnd(words().engines.exited(status)));
  return {
    send: (line) => worker.postMessage(line),
    close: async () => void (await worker.terminate()),
  };
};
