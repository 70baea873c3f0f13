// The library on Node, which finds the wasm by itself and has threads to verify on.

import { cargarMotor as loadFrom, type Motor } from "../library/engine.ts";
import { playerModule } from "./wasm.ts";

export * from "../../index.ts";
export { leerPaquete } from "./bundle-file.ts";
export { crearArbitro } from "./create-referee.ts";
export type * from "./refereeing.ts";
export type * from "./verification.ts";
export { Verificador, verificar } from "./verifier.ts";

/** A new instance of the core, on the calling thread. */
export async function cargarMotor(): Promise<Motor> {
  return loadFrom(await playerModule());
}
