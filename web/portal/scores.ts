// The best scores of this browser. Only matches that a person played unaided count.

import type { NamedGame } from "../../runtime/host/contract/game-id.ts";
import type { Dificultad, Resultado } from "../../runtime/host/contract/types.ts";
import { compare, won } from "../player/ranking.ts";
import { SITE } from "../site/site.ts";
import { keysOfGame, recallAny, remember } from "../site/storage.ts";

const KEPT = 5;

export type Score = {
  puntaje: number;
  semilla: number;
  resultado: Resultado;
  cuadros?: number;
  /** Each number of players has its own best. Missing for the one that the game opens with. */
  jugadores?: number;
};
export type Scored = NamedGame;

const keysOf = (game: Scored, difficulty: Dificultad) =>
  keysOfGame(
    `puntajes:${difficulty}`,
    game,
    `puntajes:${SITE.pathname}${game.nombre}:${difficulty}`,
  );

const isFeat = (score: Score) => score.puntaje !== 0 || won(score);

function allScores(game: Scored, difficulty: Dificultad): Score[] {
  const stored = recallAny(keysOf(game, difficulty));
  return (Array.isArray(stored) ? (stored as (Score | null)[]) : [])
    .filter((score): score is Score => typeof score?.puntaje === "number")
    .filter(isFeat);
}

/** Best first. `players` is as a score's `jugadores`. */
export const bestScores = (game: Scored, difficulty: Dificultad, players?: number) =>
  allScores(game, difficulty).filter(({ jugadores }) => jugadores === players);

/** Returns whether it is now the best. */
export function addScore(game: Scored, difficulty: Dificultad, score: Score): boolean {
  const rivals = bestScores(game, difficulty, score.jugadores);
  const best = [...rivals, score].filter(isFeat).sort(compare).slice(0, KEPT);
  const others = allScores(game, difficulty).filter((one) => one.jugadores !== score.jugadores);
  remember(keysOf(game, difficulty)[0], [...best, ...others]);
  return best[0] === score;
}
