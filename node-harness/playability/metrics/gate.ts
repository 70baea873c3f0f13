// The four components, and the minimum that each must reach. They are never summed.

import { words } from "../../../runtime/host/words/command.ts";

export const COMPONENTS = ["entropy", "domFree", "emergence", "band"] as const;
export type Component = (typeof COMPONENTS)[number];

/** Null where a component does not apply to the game. */
export type Vector = Record<Component, number | null>;
export type Gate = Partial<Record<`${Component}Min`, number>>;

/** Why figures would mislead: no match came to an end, or `busqueda` saw what players cannot. */
export const OBSTACLES = ["NONE_FINISHED", "NO_REDEAL"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export interface Obstructed {
  /** Left out where a verdict can be given. */
  noVerdict?: Obstacle[];
}

export function obstructedBy(holds: Record<Obstacle, boolean>): Obstructed {
  const noVerdict = OBSTACLES.filter((obstacle) => holds[obstacle]);
  return noVerdict.length > 0 ? { noVerdict } : {};
}

export interface Verdict {
  failed: Component[];
  notApplicable: Component[];
  /** Whether every component that applies reaches its minimum. Null is no verdict. */
  pass: boolean | null;
}

export const minimumOf = (gate: Gate, component: Component) => gate[`${component}Min`];

/** `1000 * part // whole`, rounded toward minus infinity. */
export function permille(part: number, whole: number): number {
  const scaled = 1000 * part;
  return (scaled - (((scaled % whole) + whole) % whole)) / whole;
}

export function judge(vector: Vector & Obstructed, gate: Gate): Verdict {
  const notApplicable = COMPONENTS.filter((component) => vector[component] === null);
  if (vector.noVerdict) return { failed: [], notApplicable, pass: null };
  const failed = COMPONENTS.filter((component) => {
    const value = vector[component];
    return value !== null && value < (minimumOf(gate, component) ?? 0);
  });
  return { failed, notApplicable, pass: failed.length === 0 };
}

export function verdictText(
  { failed, notApplicable, pass }: Verdict,
  said = words().playabilityReport,
): string {
  if (pass === null) return said.noVerdict;
  if (!pass) return `${said.fails} ${failed.join(", ")}`;
  return notApplicable.length > 0 ? said.passesPartly : said.passes;
}
