// Options and parsers that several commands share.

import { availableParallelism } from "node:os";
import { InvalidArgumentError, Option } from "commander";
import { plain } from "../../runtime/host/contract/nearest.ts";
import { DIFICULTADES, type Dificultad } from "../../runtime/host/contract/types.ts";

export const MAX_SEED = 2 ** 32 - 1;

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Debe ser un entero de ${least} a ${most}`);
  };
}

/** Accepts a name in any case, with or without its accents. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((candidate) => candidate === plain(text.trim()));
    if (name) return name;
    throw new InvalidArgumentError(`Debe ser uno de: ${names.join(", ")}`);
  };
}

const parseSeed = integerBetween(0, MAX_SEED);
const parseDifficulty = oneOf<Dificultad>(DIFICULTADES);

export const jsonOption = () => new Option("--json", "escribe un unico documento JSON");

export const seedOption = (help = `la semilla, de 0 a ${MAX_SEED}`) =>
  new Option("--semilla <N>", help).argParser(parseSeed);

export const difficultyOption = (help = "facil, normal o dificil") =>
  new Option("--dificultad <D>", help).argParser(parseDifficulty);

export const settingsOption = (help: string) =>
  new Option("--ajustes <JSON>", `${help}: un archivo, o un objeto como {"vidas": 9}`);

export const workersOption = () =>
  new Option("--trabajadores <N>", "cuantas partidas se juegan a la vez")
    .argParser(integerBetween(1, 256))
    .default(availableParallelism(), "una por nucleo");
