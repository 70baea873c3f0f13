// The library, for any host that supplies the wasm.

export type {
  ClaseDeFuncion,
  FuncionCostosa,
  NodoDePerfil,
  Perfil,
  PerfilDeCpu,
} from "./host/contract/profile.ts";
export type * from "./host/contract/scene.ts";
export * from "./host/contract/types.ts";
export { cargarMotor, type Motor } from "./host/library/engine.ts";
export type { Juego } from "./host/library/game.ts";
export type { Partida } from "./host/library/match.ts";
export { Rechazo } from "./host/library/refusal.ts";
export type { Instantanea } from "./host/library/snapshot.ts";
