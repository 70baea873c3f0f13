// Options and parsers that several commands share.

import { availableParallelism } from "node:os";
import { InvalidArgumentError, Option } from "commander";
import { limit } from "../../runtime/host/contract/limits.ts";
import { plain } from "../../runtime/host/contract/nearest.ts";
import { DIFICULTADES, type Dificultad } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";

export const MAX_SEED = 2 ** 32 - 1;

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(words().calls.integer(least, most));
  };
}

/** Accepts a name in any case, with or without its accents. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((candidate) => candidate === plain(text.trim()));
    if (name) return name;
    throw new InvalidArgumentError(words().calls.oneOf(names.join(", ")));
  };
}

const parseSeed = integerBetween(0, MAX_SEED);
const parseDifficulty = oneOf<Dificultad>(DIFICULTADES);

export const jsonOption = () => new Option("--json", words().help.json);

export const seedOption = (help = words().help.seed(MAX_SEED)) =>
  new Option("--semilla <N>", help).argParser(parseSeed);

export const difficultyOption = (help = words().help.difficulty) =>
  new Option("--dificultad <D>", help).argParser(parseDifficulty);

export const playersOption = () =>
  new Option("--jugadores <N>", words().help.players).argParser(
    integerBetween(1, limit("players")),
  );

export const settingsOption = (help: string) =>
  new Option("--ajustes <JSON>", words().help.settings(help));

export const workersOption = () =>
  new Option("--trabajadores <N>", words().help.workers)
    .argParser(integerBetween(1, 256))
    .default(availableParallelism(), words().help.onePerCore);
