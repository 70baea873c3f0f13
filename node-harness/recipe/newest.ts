// The recipe of the newest rules. `editions/` says how each released one differs.

import { WORKING_ADDITIONS } from "./additions.ts";
import { animationsIn } from "./animations.ts";
import { identityOf } from "./identity.ts";
import { WORKING_KIT } from "./kit.ts";
import { inOneLayout, WITHOUT_LAYOUT } from "./layout.ts";
import { LOADERS } from "./loaders.ts";
import type { Recipe } from "./recipe.ts";

export const NEWEST_RECIPE: Recipe = {
  kit: WORKING_KIT,
  loaders: LOADERS,
  options: { ...WITHOUT_LAYOUT, keepNames: true },
  layOut: inOneLayout,
  additions: WORKING_ADDITIONS,
  fonts: async (folder, files) => (await import("./font-metrics.ts")).fontMetrics(folder, files),
  animations: animationsIn,
  identity: identityOf,
};
