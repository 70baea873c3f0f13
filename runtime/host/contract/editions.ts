// The editions of the engine's rules, from the list that the core is built with.

import editions from "../../../schemas/editions.json" with { type: "json" };
import type { Manifiesto } from "./types.ts";

export const FIRST_EDITION = 1;
export const NEWEST_EDITION: number = editions.newest;

/** Of a bundle's manifest, where only the first edition is left out. */
export function editionOf({ reglas = FIRST_EDITION }: Pick<Manifiesto, "reglas">): number {
  return reglas;
}

/** A bundle on later rules takes this format, which releases that know no editions refuse. */
export const NEWEST_BUNDLE_FORMAT = 2;

export function bundleFormatOf(manifest: Pick<Manifiesto, "reglas">): 1 | 2 {
  return editionOf(manifest) === FIRST_EDITION ? 1 : NEWEST_BUNDLE_FORMAT;
}

/** Whether a game has a switch on. Code asks this, and never compares the edition's number. */
export function hasSwitch(manifest: Pick<Manifiesto, "reglas">, name: string): boolean {
  const found = editions.switches.find((entry) => entry.name === name);
  if (!found) throw new Error(`schemas/editions.json has no switch "${name}"`);
  return editionOf(manifest) >= found.since;
}
