// How many values of a setting lie between winning nearly always and nearly never.

export interface BandRule {
  from: number;
  /** Whether higher values make the game easier. The edges then swap sides. */
  rising: boolean;
  crossHiPermille: number;
  crossLoPermille: number;
}

export type BandStatus = "ok" | "missingHi" | "missingLo" | "missingBoth" | "crossesBack";

export interface Band {
  band: number;
  hiEdge: number | null;
  loEdge: number | null;
  bandStatus: BandStatus;
}

/** `rates` are per mille, one for each value from `rule.from` up. */
export function bandOf(rates: readonly number[], rule: BandRule): Band {
  const easyFirst = rule.rising ? rates.toReversed() : rates;
  const hi = easyFirst.findLastIndex((rate) => rate >= rule.crossHiPermille);
  const lo = easyFirst.findIndex((rate) => rate <= rule.crossLoPermille);
  const valueAt = (index: number) =>
    index < 0 ? null : rule.from + (rule.rising ? rates.length - 1 - index : index);
  const edges = { hiEdge: valueAt(hi), loEdge: valueAt(lo) };
  if (hi < 0) return { band: 0, ...edges, bandStatus: lo < 0 ? "missingBoth" : "missingHi" };
  if (lo < 0) return { band: 0, ...edges, bandStatus: "missingLo" };
  if (lo < hi) return { band: 0, ...edges, bandStatus: "crossesBack" };
  return { band: lo - hi + 1, ...edges, bandStatus: "ok" };
}

/** The point whose rate is nearest `target`. Of several, the middle one, which is the safest. */
export function nearestRate<Point extends { rate: number }>(
  curve: readonly Point[],
  target: number,
): Point {
  const least = Math.min(...curve.map(({ rate }) => Math.abs(rate - target)));
  const nearest = curve.filter(({ rate }) => Math.abs(rate - target) === least);
  return nearest[(nearest.length - 1) >> 1] as Point;
}
