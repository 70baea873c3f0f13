// What rebuilds a folder of each released edition to the bundle that it gave then. It is kept for the
// recordings that name those bundles, and tests/released holds it to them.

import { animationsIn } from "../recipe/animations.ts";
import { asPlainJson, LOADERS, type Load, mapLoaders } from "../recipe/loaders.ts";
import { NEWEST_RECIPE } from "../recipe/newest.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { frozenParts } from "./frozen.ts";
import { SECOND_ATLASES, SECOND_MAPS } from "./second-art.ts";
import { firstIdentity, secondIdentity } from "./source-identity.ts";

const asFirstMap: Load = async (...what) => (await import("./first-maps.ts")).loadFirstMap(...what);

/** Each says only how it differs from the edition after it. */
const DIFFERENCES: Record<number, Partial<Recipe>> = {
  2: {
    loaders: { ...LOADERS, ...mapLoaders(SECOND_MAPS) },
    animations: (folder, files) => animationsIn(folder, files, SECOND_ATLASES),
    options: { keepNames: true },
    layOut: async (script) => script,
    identity: secondIdentity,
  },
  1: {
    kitLacks: ["mapas.ts"],
    additions: undefined,
    loaders: {
      ...LOADERS,
      ".json": asPlainJson,
      ".tmx": asFirstMap,
      ".tmj": asFirstMap,
      ".ldtk": asFirstMap,
    },
    options: {},
    animations: () => ({ table: {}, warnings: [] }),
    identity: firstIdentity,
  },
};

export function recipeOf(edition: number): Recipe {
  const difference = DIFFERENCES[edition];
  const later = difference ? recipeOf(edition + 1) : NEWEST_RECIPE;
  return { ...later, ...difference, ...frozenParts(edition) };
}
