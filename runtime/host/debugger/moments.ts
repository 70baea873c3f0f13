import { type Moment, PHASES, type Side } from "../contract/debugging.ts";

/** Later than any match ends. */
export const LAST_FRAME = 2 ** 31;

export const startOf = (frame: number): Moment => [frame, 0, 0, 0, 0, -1];
export const endOf = (frame: number): Moment => [frame, PHASES.indexOf("end"), 0, 0, 0, -1];
export const phaseOf = ([, phase]: Moment) => PHASES[phase];
export const isInScript = ([, , operations]: Moment) => operations !== 0;
export const sideAt = (moment: Moment): Side =>
  phaseOf(moment) === "bot" && isInScript(moment) ? "bot" : "juego";

/** Negative if `one` comes first. */
export function compareMoments(one: Moment, other: Moment): number {
  const gaps = one.slice(0, -1).map((part, index) => part - (other[index] ?? 0));
  return gaps.find((gap) => gap !== 0) ?? 0;
}
