// What every copy of an online match is made from: one start, and changes of input.

import type { Controls } from "../contract/protocol.ts";
import type { Dificultad } from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { encode, Rechazo } from "./refusal.ts";

/** As in `OpcionesDePartida`. */
export interface SharedStart {
  semilla: number;
  clave?: string;
  dificultad: Dificultad;
  /** JSON text, since the same value parsed may take ninety times the memory. Null if none was brought. */
  guardado: string | null;
  jugadores: number;
  nombres: string[];
  /** The wall clock of frame 0, in milliseconds since 1970. */
  reloj: number;
}

/** Threes of frame, channel and value. */
export type Changes = number[];

/** As the core reads it. */
export function startText({ guardado, reloj: _, ...options }: Partial<SharedStart>): string {
  return encode({ ...options, guardado: JSON.parse(guardado ?? "null") });
}

/** Throws `Rechazo` for one that the game has no channel for. */
export function checkChanges(changes: Changes, { canales }: Controls): void {
  for (let at = 0; at < changes.length; at += 3) {
    const [name, min = 0, max = -1] = canales[changes[at + 1] as number] ?? [];
    const value = changes[at + 2] as number;
    // The names of moves go past the range of their channel.
    if (value >= min && (value <= max || name === "jugada")) continue;
    const why = explain("cambio-imposible", { cuadro: changes[at] ?? 0 });
    throw new Rechazo("PETICION_INVALIDA", why);
  }
}
