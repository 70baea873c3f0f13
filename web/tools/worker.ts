// The Worker that runs the tools module: the level generator, the explorer and the debugger.

import wasmUrl from "../../build/wasm/tools.wasm?url";
import { cargarHerramientas } from "../../runtime/host/library/tools.ts";
import { expose } from "../match/rpc.ts";

const tools = fetch(wasmUrl)
  .then((response) => response.arrayBuffer())
  .then(cargarHerramientas);

const calls = { ask: async (request: string) => (await tools).atender(request) };
export type ToolsCalls = typeof calls;
expose(calls);
