// The best scores of this browser. Only matches that a person played unaided count.

import type { Dificultad, Resultado } from "../../runtime/host/contract/types.ts";
import { SITE } from "../site/site.ts";
import { recall, remember } from "../site/storage.ts";

const KEPT = 5;

export type Score = { puntaje: number; semilla: number; resultado: Resultado };

const keyOf = (game: string, difficulty: Dificultad) =>
  `puntajes:${SITE.pathname}${game}:${difficulty}`;

/** Highest first. */
export function bestScores(game: string, difficulty: Dificultad): Score[] {
  const stored = recall(keyOf(game, difficulty));
  return Array.isArray(stored)
    ? (stored as (Score | null)[]).filter(
        (score): score is Score => typeof score?.puntaje === "number",
      )
    : [];
}

export function addScore(game: string, difficulty: Dificultad, score: Score): void {
  const scores = [...bestScores(game, difficulty), score].sort((a, b) => b.puntaje - a.puntaje);
  remember(keyOf(game, difficulty), scores.slice(0, KEPT));
}
