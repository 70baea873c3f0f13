import { type Command, InvalidArgumentError, Option } from "commander";
import { DIFICULTADES, type Dificultad } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import type { OutputKind } from "../files/outputs.ts";
import type { Run } from "../match/describe.ts";
import { EVIDENCE_FOLDER } from "../match/recording-files.ts";
import type { Setup, SetupOptions } from "../match/setup.ts";
import {
  difficultyOption,
  integerBetween,
  jsonOption,
  playersOption,
  seedOption,
  workersOption,
} from "../terminal/options.ts";
import type { Fragment } from "./report.ts";

export const DEFAULT_SEEDS = 2;
export const MAX_SEEDS = 1_000_000;

export const JUNIT_REPORT: OutputKind = {
  name: "junit",
  matches: (text) => /^\s*(<\?xml[^>]*>\s*)?<testsuites?\b/.test(text),
};

export interface OutputOptions {
  json?: boolean;
  junit?: string;
}

/** Which matches of each game. */
export interface Selection {
  semillas: number;
  semilla?: number;
  dificultad?: Dificultad;
}

export interface SweepOptions extends OutputOptions, Selection, SetupOptions {
  trabajadores: number;
  fragmento?: Fragment;
  salida: string;
  actualizar?: boolean;
}

function parseFragment(text: string): Fragment {
  const [, parte = 0, de = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.map(Number) ?? [];
  if (parte >= 1 && parte <= de) return { parte, de };
  throw new InvalidArgumentError(words().calls.shard);
}

export function addOutputOptions(command: Command): Command {
  return command.option("--junit <archivo>", words().help.sweep.junit).addOption(jsonOption());
}

interface SweepDefaults {
  seeds: number;
  /** Without one, a sweep plays them all. */
  difficulty?: Dificultad;
  folder: string;
  /** What goes in that folder, if not only what fails. */
  saved?: string;
}

const USUAL_DEFAULTS: SweepDefaults = {
  seeds: DEFAULT_SEEDS,
  folder: EVIDENCE_FOLDER,
};

export function addSweepOptions(command: Command, defaults = USUAL_DEFAULTS): Command {
  const { help } = words();
  const seeds = new Option("--semillas <N>", help.sweep.seeds)
    .argParser(integerBetween(1, MAX_SEEDS))
    .default(defaults.seeds);
  command
    .addOption(seeds)
    .addOption(seedOption(help.sweep.seed).conflicts("semillas"))
    .addOption(difficultyOption(help.sweep.difficulty).default(defaults.difficulty))
    .addOption(playersOption())
    .addOption(workersOption())
    .option("--fragmento <i/n>", help.sweep.shard, parseFragment)
    .option(
      "--salida <carpeta>",
      help.sweep.output(defaults.saved ?? help.sweep.evidence),
      defaults.folder,
    );
  return addOutputOptions(command);
}

export function difficultiesOf({ dificultad }: Selection): readonly Dificultad[] {
  return dificultad ? [dificultad] : DIFICULTADES;
}

export function* runsOf(selection: Selection, setup: Setup): Generator<Run> {
  const { semilla: only, semillas } = selection;
  for (const dificultad of difficultiesOf(selection)) {
    for (let semilla = only ?? 1; semilla <= (only ?? semillas); semilla++)
      yield { dificultad, semilla, ...setup };
  }
}

/** The selection, as a report's plan states it. */
export function selectionOf(selection: Selection & SetupOptions) {
  const { semilla, semillas, jugadores } = selection;
  return {
    dificultades: difficultiesOf(selection),
    semillas: { desde: semilla ?? 1, hasta: semilla ?? semillas },
    jugadores,
  };
}
