// One variant's row of the report, worked out from what was played.

import type { Config } from "./config/config.ts";
import type { Observed } from "./measure.ts";
import { type Band, bandOf, nearestRate } from "./metrics/band.ts";
import { countWins, domFree, dominates, type Wins } from "./metrics/dominance.ts";
import {
  judge,
  type Obstructed,
  obstructedBy,
  permille,
  type Vector,
  type Verdict,
} from "./metrics/gate.ts";
import { bootstrapBand, type Interval, wilson } from "./metrics/intervals.ts";

/** Per mille, with its Wilson interval. */
export interface Rate {
  wins: number;
  rate: number;
  interval: Interval;
}

export interface CurvePoint extends Rate {
  value: number;
}

export interface PolicyResult extends Rate {
  id: string;
  /** By seed. */
  won: Wins;
  dominatedBy: string[];
}

/** The vector that the first so many seeds give. */
export interface PartialVector extends Vector, Verdict {
  seeds: number;
}

export interface Row extends Vector, Verdict, Obstructed, Omit<Band, "band"> {
  id: string;
  note: string;
  dominated: string[];
  /** How many distinct programs there are. */
  patterns: number | null;
  /** The counts behind `entropy`. */
  labels: { label: string; edges: number }[];
  /** The least and the greatest `entropy` over all the seeds. */
  entropySpread: Interval | null;
  bandInterval: Interval;
  /** Which searches stopped at `maxNodes`. */
  capped: { entropy: boolean; emergence: boolean };
  /** Matches lost to `maxSteps`. */
  unfinished: Observed["unfinished"];
  policies: PolicyResult[];
  curve: CurvePoint[];
  stability: PartialVector[];
  /** With `--objetivo`: the point of the curve nearest to it. */
  target?: CurvePoint;
}

function rateOf(won: Wins): Rate {
  const wins = countWins(won);
  return { wins, rate: permille(wins, won.length), interval: wilson(wins, won.length) };
}

/** Doubling up to half of the seeds, then by eighths. */
function stageSizes(seeds: number): number[] {
  const sizes = [];
  for (let size = 1; size < seeds / 2; size *= 2) sizes.push(size);
  for (let eighths = 4; eighths <= 8; eighths++) sizes.push(Math.ceil((seeds * eighths) / 8));
  return [...new Set(sizes)];
}

/** How many distinct programs the first seed has, the first two, and so on. */
function programTotals({ trees }: Observed, { seeds }: Config): number[] {
  const programs = new Set<string>();
  return seeds.map((seed) => {
    for (const program of trees.get(seed)?.programas ?? []) programs.add(JSON.stringify(program));
    return programs.size;
  });
}

/** `peeks`: whether one of the policies saw what is hidden. */
export function rowOf(observed: Observed, config: Config, peeks: boolean, target?: number): Row {
  const { variant, trees, matrix, sweep, unfinished, finished } = observed;
  const { seeds, band: rule, gate, rules = 1 } = config;
  const obstructed = obstructedBy({
    NONE_FINISHED: finished.matrix === 0 || finished.sweep === 0,
    NO_REDEAL: peeks,
  });
  const verdictOf = (vector: Vector) => judge({ ...vector, ...obstructed }, gate);
  const tree = trees.get(config.entropy.seed);
  const programs = programTotals(observed, config);
  const vectorOf = (size: number): Vector => ({
    entropy: tree?.entropia ?? null,
    domFree: domFree(matrix.map((won) => won.slice(0, size))),
    emergence: tree ? permille(programs[size - 1] ?? 0, rules) : null,
    band: bandOf(
      sweep.map((won) => permille(countWins(won.slice(0, size)), size)),
      rule,
    ).band,
  });

  const vector = vectorOf(seeds.length);
  const curve = sweep.map((won, step) => ({ value: rule.from + step, ...rateOf(won) }));
  const { hiEdge, loEdge, bandStatus } = bandOf(
    curve.map(({ rate }) => rate),
    rule,
  );
  const policies = config.policies.map(({ id }, index) => {
    const won = matrix[index] ?? [];
    const better = config.policies.filter((_, other) => dominates(matrix[other] ?? [], won));
    return { id, ...rateOf(won), won, dominatedBy: better.map((policy) => policy.id) };
  });
  const entropies = [...trees.values()].map(({ entropia }) => entropia);
  return {
    id: variant.id,
    note: variant.note,
    ...vector,
    dominated: policies.filter(({ dominatedBy }) => dominatedBy.length > 0).map(({ id }) => id),
    patterns: tree ? Math.max(...programs) : null,
    hiEdge,
    loEdge,
    ...verdictOf(vector),
    ...obstructed,
    bandStatus,
    bandInterval: bootstrapBand(sweep, seeds, rule),
    entropySpread: tree ? [Math.min(...entropies), Math.max(...entropies)] : null,
    labels: tree?.etiquetas.map(([label, edges]) => ({ label, edges })) ?? [],
    capped: {
      entropy: tree?.topeDeEntropia ?? false,
      emergence: seeds.some((seed) => trees.get(seed)?.topeDeProgramas),
    },
    unfinished,
    policies,
    curve,
    stability: stageSizes(seeds.length).map((size) => {
      const partial = vectorOf(size);
      return { seeds: size, ...partial, ...verdictOf(partial) };
    }),
    ...(target !== undefined && { target: nearestRate(curve, target, rule) }),
  };
}
