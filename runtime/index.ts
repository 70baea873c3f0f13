// The library, for any host that supplies the wasm.

export { cargarMotor, type Motor } from "./engine.ts";
export type { Juego } from "./game.ts";
export type { Partida } from "./match.ts";
export { Rechazo } from "./refusal.ts";
export type * from "./scene.ts";
export type { Instantanea } from "./snapshot.ts";
export * from "./types.ts";
