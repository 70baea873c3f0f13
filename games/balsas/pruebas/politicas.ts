// Ways to play, for `greengames jugabilidad` to set against each other.

import type { Move, View } from "../scripts/rules.ts";
import { bestMove } from "../scripts/tactics.ts";

function withSpite(spite: number): Politica<View, Move> {
  return (view, choices) =>
    bestMove(
      view,
      choices.map(({ accion }) => accion),
      spite,
    );
}

/** Minds only its own points. */
export const mercader = withSpite(0);

/** A rival's point lost is as good as one of its own won. The game's rivals play so. */
export const calculadora = withSpite(1);

/** Would rather sink a rival than score. */
export const pirata = withSpite(3);
