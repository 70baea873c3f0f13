// The copies that a release makes of the code that is compiled into games: `scripts/release.ts`.

import path from "node:path";
import { isFolder } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";
import { readJson } from "../json/json.ts";
import type { Additions } from "../recipe/additions.ts";
import type { Recipe } from "../recipe/recipe.ts";

export interface FrozenAdditions extends Pick<Additions, "modules"> {
  /** The version of each. */
  packages: Record<string, string>;
}

export function frozenPlaces(edition: number) {
  const folder = packagePath("node-harness/editions/frozen", String(edition));
  const inside = (name: string) => path.join(folder, name);
  return { kit: inside("kit"), standard: inside("standard"), table: inside("additions.json") };
}

export const dependencies = () =>
  (readJson(packagePath("package.json")) as { dependencies: Record<string, string> }).dependencies;

/** Once the project moves to another version of a package, it also installs this one, as `name-version`. */
function aliasesOf({ packages }: FrozenAdditions): Additions["aliases"] {
  const current = dependencies();
  const leftBehind = Object.entries(packages).filter(
    ([name, version]) => current[name] !== version,
  );
  return Object.fromEntries(leftBehind.map(([name, version]) => [name, `${name}-${version}`]));
}

/** Empty for an edition that is still open, or that has no copies of its own. */
export function frozenParts(edition: number): Partial<Pick<Recipe, "kit" | "additions">> {
  const { kit, standard, table } = frozenPlaces(edition);
  if (!isFolder(kit)) return {};
  const frozen = readJson(table) as FrozenAdditions;
  return {
    kit,
    additions: { modules: frozen.modules, folder: standard, aliases: aliasesOf(frozen) },
  };
}
