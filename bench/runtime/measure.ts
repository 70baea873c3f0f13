/** One run of one side. It returns the time of the part that counts, in the row's unit. */
export type Contender = () => number | Promise<number>;

export interface Sample {
  median: number;
  min: number;
  max: number;
}

/** `ratio` is the median time of `over` divided by that of `under`. */
export interface Ratio {
  over: string;
  under: string;
  ratio: number;
}

export interface Row {
  measure: string;
  unit: string;
  samples: Record<string, Sample>;
  ratios: Ratio[];
}

export function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function summarise(values: readonly number[]): Sample {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number) => sorted.at(index) ?? Number.NaN;
  return { median: at(sorted.length >> 1), min: at(0), max: at(-1) };
}

export interface Comparison {
  measure: string;
  unit: string;
  /** Too long to repeat, and long enough to need no warming up. */
  once?: boolean;
  contenders: Record<string, Contender>;
  ratios?: [over: string, under: string][];
}

/** Runs the contenders in turn, so that a slow spell of the machine hits them all. One round warms up. */
export async function compare(comparison: Comparison, rounds: number): Promise<Row> {
  const { measure, unit } = comparison;
  const sides = Object.entries(comparison.contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  const warmUps = comparison.once ? 0 : 1;
  for (let round = 0; round <= warmUps * rounds; round++) {
    for (const { run, times } of sides) times.push(await run());
  }
  const samples = Object.fromEntries(
    sides.map(({ name, times }) => [name, summarise(times.slice(warmUps))]),
  );
  const median = (name: string) => samples[name]?.median ?? Number.NaN;
  const ratios = (comparison.ratios ?? []).map(([over, under]) => ({
    over,
    under,
    ratio: median(over) / median(under),
  }));
  return { measure, unit, samples, ratios };
}
