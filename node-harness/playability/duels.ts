// A game of turns with seats: every policy against every other, moving first and moving second.

import type { Description, DuelResult } from "../../runtime/host/contract/playability.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import type { ReportWords } from "../../runtime/host/words/command.ts";
import { words } from "../../runtime/host/words/command.ts";
import { BUILT_IN_RULES, type Policy, settingsOfVariant, type Variant } from "./config/config.ts";
import type { DuelConfig } from "./config/duel-config.ts";
import { doubtsAboutRun, doubtsHeld, searchPeeks } from "./doubts.ts";
import { type Obstructed, obstructedBy } from "./metrics/gate.ts";
import { type Interval, lead, wilson } from "./metrics/intervals.ts";
import { noVerdictWarning, softWarning, type Warning } from "./metrics/margins.ts";
import { ask, type Probe } from "./probe.ts";
import { Tasks } from "./tasks.ts";

/** Per mille, with its 95% interval. */
export interface Share {
  count: number;
  rate: number;
  interval: Interval;
}

/** The first mover's wins less another seat's, per mille of the matches. */
export interface Advantage {
  rate: number;
  interval: Interval;
}

export interface Pairing {
  /** Ids of policies. With more than two seats, `second` plays all the others. */
  first: string;
  second: string;
  firstWins: Share;
  secondWins: Share;
  draws: Share;
  /** Both lost to the game's own players. It is there if they won any match of the report. */
  gameWins?: Share;
  advantage: Advantage;
}

export interface DuelRow extends Obstructed {
  id: string;
  note: string;
  /** By `first`, and then by `second`. */
  matrix: Pairing[][];
  /** Over all the pairings, in which each policy moves first as often as second. */
  advantage: Advantage;
  /** Draws that were a victory or defeat of nobody in particular, and those cut by `maxSteps` or time. */
  unnamed: number;
  unfinished: number;
  /** Null with no `firstMoverMax`, or with `noVerdict`. */
  pass: boolean | null;
}

export interface DuelReport {
  formato: 1;
  kind: "seats";
  game: { name: string; title: string; identity: string };
  difficulty: Dificultad;
  seats: number;
  /** Of each pairing. */
  matches: number;
  policies: string[];
  firstMoverMax?: number;
  rows: DuelRow[];
  /** Keys of the configuration that only a game of one seat uses. */
  ignored: string[];
  warnings: Warning[];
  timings: { ms: number; engine: string; workers: number };
}

const SEEDS_PER_TASK = { cheap: 256, dear: 4 };

/** Past this share of matches with no verdict, a variant cannot pass. */
const MOST_UNDECIDED = 0.1;

/** The other seats share a loss, so that a fair game comes to 0 however many they are. */
const leadOf = (result: DuelResult | undefined, seats: number) =>
  result === "primero" ? 1 : result === "segundo" ? -1 / (seats - 1) : 0;

/** The results of each seed, by variant, first policy and second policy. */
async function play(
  probe: Probe,
  config: DuelConfig,
  workers: number,
): Promise<DuelResult[][][][]> {
  const { variants, policies, seeds, difficulty, maxSteps } = config;
  const tasks = new Tasks();
  function plan(variant: Variant, pair: [Policy, Policy]): DuelResult[] {
    const results = new Array<DuelResult>(seeds.length);
    const where = words().playability.inDuel(variant.id, pair[0].id, pair[1].id);
    const size = SEEDS_PER_TASK[pair.some(({ rule }) => rule === "busqueda") ? "dear" : "cheap"];
    const request = {
      dificultad: difficulty,
      ajustes: settingsOfVariant(variant),
      rivales: pair.map(({ rule, iterations }) => ({ regla: rule, iteraciones: iterations })),
      codigo: pair.every(({ rule }) => BUILT_IN_RULES.includes(rule))
        ? undefined
        : probe.policies?.codigo,
      pasos: maxSteps,
      jugadores: config.seats,
    };
    tasks.add(seeds, size, async (semillas, first) => {
      const played = await ask(probe, "duelos", { ...request, semillas }, where);
      results.splice(first, semillas.length, ...played.resultados);
      tasks.log(where, played.registro);
    });
    return results;
  }

  const results = variants.map((variant) =>
    policies.map((first) => policies.map((second) => plan(variant, [first, second]))),
  );
  await tasks.run(probe.game.name, workers);
  return results;
}

function outcomesOf(results: DuelResult[], seats: number, withGame: boolean) {
  const leads = results.map((result) => leadOf(result, seats));
  const share = (...wanted: DuelResult[]): Share => {
    const count = results.filter((result) => wanted.includes(result)).length;
    return {
      count,
      rate: Math.round((1000 * count) / leads.length),
      interval: wilson(count, leads.length),
    };
  };
  return {
    firstWins: share("primero"),
    secondWins: share("segundo"),
    draws: share("empate", "sin-ganador", "sin-terminar"),
    ...(withGame && { gameWins: share("juego") }),
    advantage: lead(leads),
  };
}

function rowOf(
  { id, note }: Variant,
  played: DuelResult[][][],
  config: DuelConfig,
  peeks: boolean,
  withGame: boolean,
): DuelRow {
  const { policies, seeds, seats, firstMoverMax } = config;
  const pairings = played.flat();
  const total = (wanted: DuelResult) =>
    pairings.flat().filter((result) => result === wanted).length;
  // One seed's pairings share its deal, so each seed counts once.
  const advantage = lead(
    seeds.map(
      (_, seed) =>
        pairings.reduce((sum, results) => sum + leadOf(results[seed], seats), 0) / pairings.length,
    ),
  );
  const [unnamed, unfinished] = [total("sin-ganador"), total("sin-terminar")];
  const matches = pairings.length * seeds.length;
  const isDecided = unnamed + unfinished <= MOST_UNDECIDED * matches;
  const obstructed = obstructedBy({ NONE_FINISHED: unfinished === matches, NO_REDEAL: peeks });
  const isJudged = firstMoverMax !== undefined && !obstructed.noVerdict;
  return {
    id,
    note,
    matrix: policies.map((first, row) =>
      policies.map((second, column) => ({
        first: first.id,
        second: second.id,
        ...outcomesOf(played[row]?.[column] ?? [], seats, withGame),
      })),
    ),
    advantage,
    unnamed,
    unfinished,
    pass: isJudged ? isDecided && Math.abs(advantage.rate) <= firstMoverMax : null,
    ...obstructed,
  };
}

function doubtsAboutRow(
  row: DuelRow,
  most: number | undefined,
  words: ReportWords["seats"],
): Warning[] {
  const [low, high] = row.advantage.interval;
  const isUnstable =
    row.pass !== null &&
    most !== undefined &&
    [most, -most].some((edge) => low < edge && edge < high);
  const doubts: [holds: boolean, code: string, text: string][] = [
    [row.unnamed > 0, "NO_WINNER", words.unnamed(row.unnamed)],
    [row.unfinished > 0, "STEPS_CAPPED", words.unfinished(row.unfinished)],
    [isUnstable, "UNSTABLE_VERDICT", words.unstable],
  ];
  return doubts
    .filter(([holds]) => holds)
    .map(([, code, text]) => softWarning(code, row.id, [], text));
}

/** All of a report's warnings, in a language. Those about the whole run must be in it already. */
export function duelWarnings(report: DuelReport, words: ReportWords): Warning[] {
  const { ignored, rows, firstMoverMax } = report;
  const aboutRun = doubtsHeld(report.warnings, words);
  if (ignored.length > 0) aboutRun.push(["SINGLE_SEAT_KEYS", words.seats.ignored(ignored)]);
  return [
    ...aboutRun.map(([code, text]) => softWarning(code, null, [], text)),
    ...rows.flatMap((row) => doubtsAboutRow(row, firstMoverMax, words.seats)),
    ...rows.filter((row) => row.noVerdict).map((row) => noVerdictWarning(row, words)),
  ];
}

export async function analyseDuels(
  probe: Probe,
  config: DuelConfig,
  description: Description,
  workers: number,
): Promise<DuelReport> {
  const started = performance.now();
  const { nombre, identidad, manifiesto } = probe.game.paquete;
  const { difficulty, seeds, policies, variants, firstMoverMax, ignored } = config;
  const played = await play(probe, config, workers);
  const peeks = searchPeeks(config, description.rehaceOculto);
  const withGame = played.flat(3).includes("juego");
  const rows = variants.map((variant, index) =>
    rowOf(variant, played[index] ?? [], config, peeks, withGame),
  );
  const game = { redeals: description.rehaceOculto, realClock: manifiesto.reloj === "real" };
  const report: DuelReport = {
    formato: 1,
    kind: "seats",
    game: { name: nombre, title: manifiesto.titulo, identity: identidad },
    difficulty,
    seats: config.seats,
    matches: seeds.length,
    policies: policies.map(({ id }) => id),
    firstMoverMax,
    rows,
    ignored,
    warnings: doubtsAboutRun(config, game),
    timings: { ms: Math.round(performance.now() - started), engine: probe.engine, workers },
  };
  return { ...report, warnings: duelWarnings(report, words().playabilityReport) };
}
