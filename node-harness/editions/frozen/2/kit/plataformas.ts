// `greengames/plataformas`: plays a level of `niveles` in the room. It is ordinary game code on the
// public API, and is bundled into each game that imports it.

export { centro, esSeguro } from "./cells.ts";
export { seguirTestigo } from "./follow-witness.ts";
export type { Postura } from "./hero.ts";
export { type Escenario, montarNivel, type OpcionesDeEscenario } from "./stage.ts";
