// Ways to play, for `greengames jugabilidad` to compare. Each returns the index of its choice.

import type { Action, Table } from "../scripts/rules.ts";
import { bestChoice, type Plan, weighRace } from "./tactics.ts";

function liking(worth: (plan: Plan) => number): Politica<Table, Action> {
  return (table, choices, settings) =>
    bestChoice(table, choices, settings, (plan) => (plan.wins ? 1000 : 0) + worth(plan));
}

/** All the damage it can, and block only with the energy that is left. */
export const agresiva = liking(({ damage, loss }) => damage - loss / 100);

/** All the block it needs, and damage only with the energy that is left. */
export const defensiva = liking(({ damage, loss }) => damage / 100 - loss);

/** A point of life for a point of damage. */
export const equilibrada = liking(({ damage, loss }) => damage - loss);

/** The bot's own judgement. List it in jugabilidad.json to see what a crushing strategy does. */
export const calculadora: Politica<Table, Action> = weighRace;
