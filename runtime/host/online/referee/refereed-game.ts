// All that the referee knows of a game.

import { FRAMES_PER_SECOND } from "../../contract/limits.ts";
import { secrecyOf } from "../../contract/secrecy.ts";
import type { Paquete } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { type SeatControls, seatControls } from "../controls.ts";

export interface RefereedGame {
  /** What the archive knows its bundle by. */
  key: string;
  bundle: Paquete;
  table: SeatControls;
  lastFrame: number;
  /** Whether the referee plays its matches. */
  secret: boolean;
  /** Throws `Rechazo` for JSON that no match could start with. */
  checkProgress(text: string): void;
}

/** Its script may reach `juego.turnos` by a way that reading it does not show. */
function startsWithTurns(game: Juego): boolean {
  const { jugadores } = game.paquete.manifiesto;
  const start = { semilla: 1, guardado: null, jugadores, nombres: [], reloj: 0 };
  const match = game.crearAuthority({ ...start, dificultad: "normal" });
  const { hasTurns } = match;
  match.close();
  return hasTurns;
}

/** `game` may be closed afterwards. */
export function refereedGame(game: Juego, key: string): RefereedGame {
  const { manifiesto, juego } = game.paquete;
  return {
    key,
    bundle: game.paquete,
    table: seatControls(game.canales),
    lastFrame: Math.ceil(manifiesto.limiteSegundos * FRAMES_PER_SECOND),
    secret: manifiesto.secreto ?? (secrecyOf(juego.codigo).hasTurns || startsWithTurns(game)),
    checkProgress: (text) => game.checkProgress(text),
  };
}
