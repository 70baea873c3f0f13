// Runs the tools module off the page's thread. It answers each request with one reply, in order.

import wasmUrl from "../../build/wasm/tools.wasm?url";
import type { GenerateRequest } from "../../runtime/host/contract/levels.ts";
import { cargarHerramientas } from "../../runtime/host/library/tools.ts";
import { problem } from "../site/problem.ts";

const tools = fetch(wasmUrl)
  .then((response) => response.arrayBuffer())
  .then(cargarHerramientas);

addEventListener("message", async ({ data }: MessageEvent<GenerateRequest>) => {
  try {
    postMessage(JSON.parse((await tools).atender(JSON.stringify(data))));
  } catch {
    postMessage({ rechazo: problem("MOTOR_AUSENTE", "generador-ausente").reason });
  }
});
