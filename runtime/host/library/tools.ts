import createTools from "../../../build/wasm/tools.mjs";
import { instantiate, type Motor, type Wasm } from "./engine.ts";

/** The core with `niveles`, `jugabilidad` and `explorar`. `wasm` is the package's `tools.wasm`. */
export function cargarHerramientas(wasm: Wasm): Promise<Motor> {
  return instantiate(createTools, wasm);
}
