// `greengames/plataformas`: a hero for any map, and a stage for a level of `niveles`.

export { centro, esSeguro } from "./cells.ts";
export { seguirTestigo } from "./follow-witness.ts";
export type { Postura } from "./hero.ts";
export {
  crearHeroe,
  type Heroe,
  type Manejo,
  type OpcionesDeManejo,
  type Ordenes,
} from "./runner.ts";
export { type Escenario, montarNivel, type OpcionesDeEscenario } from "./stage.ts";
