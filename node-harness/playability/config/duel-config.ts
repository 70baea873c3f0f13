// `jugabilidad.json` for a game whose turns have seats. Such a game may also do without one.

import type { SchemaObject } from "ajv";
import type { Description } from "../../../runtime/host/contract/playability.ts";
import type { Paquete } from "../../../runtime/host/contract/types.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import type { Mistake } from "../../json/mistakes.ts";
import {
  CONFIG_SCHEMA,
  type Config,
  contestantsOf,
  readConfigFile,
  type Seeds,
  type WrittenContest,
} from "./config.ts";
import { contestMistakes, MAX_MATCHES, ruleMistakes } from "./mistakes.ts";

/** They measure one player against a game, and mean nothing when two play each other. */
const SINGLE_SEAT_KEYS = ["rules", "gate", "entropy", "emergence", "band", "robustness"];
const DEFAULT_MATCHES = 100;

export interface DuelConfig
  extends Pick<Config, "difficulty" | "seeds" | "maxSteps" | "variants" | "policies"> {
  /** How many are taken. */
  seats: number;
  /** The gate: per mille, either way. */
  firstMoverMax?: number;
  /** Those of the single-seat keys that were written. */
  ignored: string[];
}

interface Written extends WrittenContest {
  seeds?: Seeds;
  cellsPerConfig?: number;
  matches?: number;
  seats?: number;
  firstMoverMax?: number;
}

const SCHEMA: SchemaObject = {
  ...CONFIG_SCHEMA,
  required: ["policies"],
  properties: {
    ...CONFIG_SCHEMA.properties,
    ...Object.fromEntries(SINGLE_SEAT_KEYS.map((key) => [key, {}])),
    matches: { type: "integer", minimum: 1, maximum: MAX_MATCHES },
    seats: { type: "integer", minimum: 2 },
    firstMoverMax: { $ref: "#/definitions/permille" },
  },
};

function completed(written: Written, game: Paquete): DuelConfig {
  const { matches = DEFAULT_MATCHES, seats = 2, firstMoverMax } = written;
  const seeds = written.seeds ?? Array.from({ length: matches }, (_, index) => index + 1);
  return {
    ...contestantsOf(written, game),
    seeds: seeds.slice(0, written.cellsPerConfig) as Seeds,
    seats,
    firstMoverMax,
    ignored: SINGLE_SEAT_KEYS.filter((key) => key in written),
  };
}

/** Every policy that the game has, and the two that need no code. */
export function defaultDuelConfig(game: Paquete, { politicas }: Description): DuelConfig {
  const ids = new Set(["aleatoria", "busqueda", ...politicas]);
  return completed({ policies: [...ids].map((id) => ({ id })) }, game);
}

export function readDuelConfig(file: string, game: Paquete, description: Description): DuelConfig {
  const { written, refuse } = readConfigFile<Written>(file, SCHEMA);
  const config = completed(written, game);
  const { policies, variants, seeds } = config;
  const mistakes: Mistake[] = [
    ...contestMistakes(config, game.manifiesto),
    ...ruleMistakes(policies, description, true),
  ];
  for (const [index, { rule, params }] of policies.entries()) {
    if (rule === "bot") mistakes.push([["policies", index], explain("bot-sin-asiento")]);
    if (Object.keys(params).length > 0)
      mistakes.push([["policies", index, "params"], explain("ajustes-de-un-asiento")]);
  }
  if (written.seeds && written.matches)
    mistakes.push([["matches"], explain("semillas-y-partidas")]);
  const { jugadores } = game.manifiesto;
  if (config.seats > jugadores)
    mistakes.push([["seats"], explain("asientos-de-mas", { jugadores })]);
  const cantidad = variants.length * policies.length ** 2 * seeds.length;
  if (cantidad > MAX_MATCHES) {
    mistakes.push([
      ["policies"],
      explain("demasiadas-partidas", { cantidad, limite: MAX_MATCHES }),
    ]);
  }
  refuse(mistakes);
  return config;
}
