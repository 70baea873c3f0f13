// What the referee is given by its host, which owns the sockets, the clock and the threads.

import { FRAMES_PER_SECOND } from "../../contract/limits.ts";
import type { Paquete } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { type SeatControls, seatControls } from "../controls.ts";
import type { PartidaArbitrada } from "../report.ts";
import type { Replay, ReplayJob } from "./replay.ts";

/** All that the referee knows of a game. */
export interface RefereedGame {
  bundle: Paquete;
  table: SeatControls;
  lastFrame: number;
}

export function refereedGame({ paquete, canales }: Juego): RefereedGame {
  const lastFrame = Math.ceil(paquete.manifiesto.limiteSegundos * FRAMES_PER_SECOND);
  return { bundle: paquete, table: seatControls(canales), lastFrame };
}

export interface Setting {
  findGame(name: string): RefereedGame | undefined;
  /** 32 hexadecimal digits that nobody can guess. */
  secret(): string;
  seed(): number;
  /** Milliseconds since 1970. */
  wallClock(): number;
  /** Calls `done` when it likes, with null if there was no verdict. */
  replay(game: RefereedGame, job: ReplayJob, done: (replay: Replay | null) => void): void;
  report(match: PartidaArbitrada): void;
  /** From when all are ready to frame 0. */
  countdownMs: number;
}

/** The referee's end of a connection. */
export interface Line {
  send(text: string): void;
  close(): void;
  /** Whether so much is waiting to be sent that more should be held back. */
  congested(): boolean;
}
