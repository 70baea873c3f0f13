// The far end of a link to a wasm engine. It runs in a Worker, of Node or of a page.

import type { WasmModule } from "./link.ts";

/** The first message of a Worker, once its module is loaded. */
export const READY = "listo";

/** Returns the function that answers one request. It throws if the module traps. */
export async function serve(
  module: WasmModule,
  wasm: BufferSource | WebAssembly.Module,
  post: (line: string) => void,
): Promise<(request: string) => void> {
  const motor =
    module === "tools"
      ? await (await import("../../runtime/tools.ts")).cargarHerramientas(wasm)
      : await (await import("../../runtime/engine.ts")).cargarMotor(wasm);
  const beat = (done: number, total: number) => post(JSON.stringify({ latido: [done, total] }));
  return (request) => post(motor.atender(request, beat));
}
