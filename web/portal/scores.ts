// The best scores of this browser. Only matches that a person played unaided count.

import type { NamedGame } from "../../runtime/host/contract/game-id.ts";
import type { Dificultad, Resultado } from "../../runtime/host/contract/types.ts";
import { SITE } from "../site/site.ts";
import { keysOfGame, recallAny, remember } from "../site/storage.ts";

const KEPT = 5;

/** The first release stored no `cuadros`. */
export type Score = { puntaje: number; semilla: number; resultado: Resultado; cuadros?: number };
export type Scored = NamedGame;

const keysOf = (game: Scored, difficulty: Dificultad) =>
  keysOfGame(
    `puntajes:${difficulty}`,
    game,
    `puntajes:${SITE.pathname}${game.nombre}:${difficulty}`,
  );

const won = ({ resultado }: Score) => resultado === "victoria";
const isFeat = (score: Score) => score.puntaje !== 0 || won(score);

/** On equal points a victory comes first, the quicker of two victories, and the longer of two others. */
function compare(a: Score, b: Score): number {
  const time = (score: Score) => (won(score) ? (score.cuadros ?? 2 ** 31) : -(score.cuadros ?? 0));
  return b.puntaje - a.puntaje || Number(won(b)) - Number(won(a)) || time(a) - time(b);
}

/** Best first. */
export function bestScores(game: Scored, difficulty: Dificultad): Score[] {
  const stored = recallAny(keysOf(game, difficulty));
  return (Array.isArray(stored) ? (stored as (Score | null)[]) : [])
    .filter((score): score is Score => typeof score?.puntaje === "number")
    .filter(isFeat);
}

/** Returns whether it is now the best. */
export function addScore(game: Scored, difficulty: Dificultad, score: Score): boolean {
  const scores = [...bestScores(game, difficulty), score].filter(isFeat).sort(compare);
  remember(keysOf(game, difficulty)[0], scores.slice(0, KEPT));
  return scores[0] === score;
}
