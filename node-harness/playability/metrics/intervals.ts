// 95% intervals. They use only IEEE arithmetic and a hash, so every machine gives the same ones.

import { createHash } from "node:crypto";
import { type BandRule, bandOf } from "./band.ts";
import type { Wins } from "./dominance.ts";
import { permille } from "./gate.ts";

export type Interval = [low: number, high: number];

const Z = 1.959963984540054;
const RESAMPLES = 1000;
/** Resamples left out at each end. */
const TAIL = 25;

/** Wilson's score interval of a win rate, per mille, rounded outward. */
export function wilson(wins: number, matches: number): Interval {
  const middle = wins + (Z * Z) / 2;
  const half = Z * Math.sqrt((wins * (matches - wins)) / matches + (Z * Z) / 4);
  const scale = 1000 / (matches + Z * Z);
  return [
    wins === 0 ? 0 : Math.floor((middle - half) * scale),
    wins === matches ? 1000 : Math.ceil((middle + half) * scale),
  ];
}

/**
 * The percentile bootstrap of `band`. `sweep` has a row per value and a column per seed. It draws
 * whole columns, because one seed's results at neighbouring values are far from independent.
 */
export function bootstrapBand(
  sweep: readonly Wins[],
  seeds: readonly number[],
  rule: BandRule,
): Interval {
  const count = seeds.length;
  const noise = createHash("shake256", { outputLength: 4 * count * RESAMPLES })
    .update(seeds.join())
    .digest();
  const bands = new Int32Array(RESAMPLES).map((_, resample) => {
    const drawn = seeds.map((_, draw) => noise.readUInt32LE(4 * (resample * count + draw)) % count);
    const wins = sweep.map((won) => drawn.reduce((sum, seed) => (won[seed] ? sum + 1 : sum), 0));
    const rates = wins.map((won) => permille(won, count));
    return bandOf(rates, rule).band;
  });
  const kept = bands.sort().subarray(TAIL, -TAIL);
  return [Math.min(...kept), Math.max(...kept)];
}

/**
 * The mean of values from -1 to 1, per mille. Its interval is the normal one, after adding half a win,
 * half a loss and one draw: without them, a few like results would claim certainty.
 */
export function lead(values: readonly number[]): { rate: number; interval: Interval } {
  const sum = values.reduce((total, value) => total + value, 0);
  const squares = values.reduce((total, value) => total + value * value, 0);
  const size = values.length + 2;
  const half = (Z * Math.sqrt(squares + 1 - (sum * sum) / size)) / size;
  const rate = Math.round((1000 * sum) / values.length) + 0;
  const [low, high] = [
    Math.floor(1000 * (sum / size - half)),
    Math.ceil(1000 * (sum / size + half)),
  ];
  return {
    rate,
    interval: [Math.max(-1000, Math.min(low, rate)), Math.min(1000, Math.max(high, rate)) + 0],
  };
}
