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

/** The point whose rate is nearest `target`. Of several, the nearest to where the curve crosses it. */
export function nearestRate<Point extends { rate: number }>(
  curve: readonly Point[],
  target: number,
  { rising }: BandRule,
): Point {
  const side = ({ rate }: Point) => Math.sign(rising ? target - rate : rate - target);
  const crossing = curve.reduce((before, point) => before + (side(point) + 1) / 2, -0.5);
  const ranked = curve
    .map((point, index) => ({
      point,
      miss: Math.abs(point.rate - target),
      away: Math.abs(index - crossing),
    }))
    .sort((a, b) => a.miss - b.miss || a.away - b.away);
  return ranked[0]?.point as Point;
}
