// The referee's own replay of a match: who is right, whether it has ended, and its recording.

import type { Marcador } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import type { Changes, SharedStart } from "../../library/rollback.ts";

export interface ReplayJob {
  start: SharedStart;
  changes: Changes;
  frames: number;
}

export interface Replay {
  /** Where the match stands after those frames, or at its end if that came first. */
  scoreboard: Marcador;
  checkpoints: Map<number, string>;
  recording: string;
}

/** Throws `Rechazo`. */
export function replay(game: Juego, { start, changes, frames }: ReplayJob): Replay {
  const match = game.crearRollback(start);
  try {
    match.fix(changes);
    match.confirm(frames);
    const checkpoints = new Map(match.advance(frames).checkpoints);
    return { scoreboard: match.scoreboard(), checkpoints, recording: match.recording() };
  } finally {
    match.close();
  }
}
