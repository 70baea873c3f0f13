// The engine's limits, from the list that the core is built with.

import limits from "../../../schemas/limits.json" with { type: "json" };

export function limit(name: keyof typeof limits): number {
  return limits[name].value;
}

export const FRAMES_PER_SECOND = limit("frames_per_second");

/** A limit on bytes, as messages give it. */
export function limitInMib(name: "bundle_bytes"): number {
  return limit(name) / 2 ** 20;
}
