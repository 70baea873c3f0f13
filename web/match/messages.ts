// What the page and the match's worker say to each other.

import type { FuncionCostosa } from "../../runtime/host/contract/profile.ts";
import type {
  Campo,
  Entrada,
  Fallo,
  Json,
  LineaDeRegistro,
  Marcador,
  OpcionesDePartida,
  Paquete,
  Veredicto,
} from "../../runtime/host/contract/types.ts";
import type { CambiosDeEscena } from "../../runtime/host/library/scene-changes.ts";
import type { Reason } from "../site/problem.ts";

export interface Update {
  /** Each must be applied, in order. They have effects only where those should be shown. */
  scenes: CambiosDeEscena[];
  /** The same for the recording that is being raced. */
  ghost?: CambiosDeEscena;
  fingerprint: string;
  /** Set once the match is over. */
  ending: Marcador | null;
  botFault: Fallo | null;
  log: LineaDeRegistro[];
  /** The script's milliseconds in each frame stepped, if the match is measured. */
  scriptMs: number[];
  /** The costliest functions since the last update that had them, if the match is measured. */
  costliest?: FuncionCostosa[];
  /** Set when the game has saved something new. */
  saved?: Json;
}

export interface Calls {
  open(bundle: Paquete): void;
  /** With `seekable`, keyframes are kept until `takeOver`. `ghost` is a recording to race. */
  start(options: OpcionesDePartida, seekable: boolean, ghost?: string): Update;
  /** Plays one frame for each input. A bot or a recording overrides them. */
  step(inputs: Entrada[], withEffects: boolean): Update;
  /** Works toward a frame for a moment. Call again until it is there or the match has ended. */
  seek(frame: number): Update;
  takeOver(): void;
  recording(): string;
  fields(): Campo[];
  verify(recording: string): Veredicto;
  /** Plays a whole match aside, and returns how many frames it lasts. */
  measure(options: OpcionesDePartida): number;
}

export interface Call<Name extends keyof Calls = keyof Calls> {
  id: number;
  name: Name;
  args: Parameters<Calls[Name]>;
}

export type Answer = "heartbeat" | { id: number; value: unknown } | { id: number; reason: Reason };
