// The referee's own replay of a match: who is right, whether it has ended, and its recording.

import type { Marcador } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import type { Changes, SharedStart } from "../../library/shared-match.ts";

const STRETCH_FRAMES = 8;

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

/** Yields every few frames, so that several can take turns. Throws `Rechazo`. */
export function* replaying(game: Juego, job: ReplayJob): Generator<void, Replay> {
  const match = game.crearRollback(job.start);
  try {
    const checkpoints = new Map<number, string>();
    match.fix(job.changes);
    match.confirm(job.frames);
    while (match.frame < job.frames && !match.over) {
      const progress = match.advance(Math.min(job.frames, match.frame + STRETCH_FRAMES));
      for (const checkpoint of progress.checkpoints) checkpoints.set(...checkpoint);
      yield;
    }
    return { scoreboard: match.scoreboard(), checkpoints, recording: match.recording() };
  } finally {
    match.close();
  }
}

/** All at once. */
export function replay(game: Juego, job: ReplayJob): Replay {
  const stretches = replaying(game, job);
  for (;;) {
    const next = stretches.next();
    if (next.done) return next.value;
  }
}
