// Keeps what a release promises: each catalogue game's bundle, and the code that the newest rules
// compile into games. Nothing that an earlier release kept is replaced.

import { cpSync, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { bundleGame } from "../node-harness/bundle/bundle-game.ts";
import { dependencies, frozenPlaces } from "../node-harness/editions/frozen.ts";
import { displayPath } from "../node-harness/files/paths.ts";
import { writeAtomically } from "../node-harness/files/write.ts";
import { jsonText } from "../node-harness/json/json.ts";
import { findGames } from "../node-harness/manifest/find-game.ts";
import { ADDED_PACKAGES, WORKING_ADDITIONS } from "../node-harness/recipe/additions.ts";
import { WORKING_KIT } from "../node-harness/recipe/kit.ts";
import { versionFile } from "../node-harness/site/keep-version.ts";
import { NEWEST_EDITION } from "../runtime/host/contract/editions.ts";

function copyCode(from: string, to: string): void {
  for (const name of readdirSync(from).filter((file) => /(?<!\.d)\.ts$/.test(file)))
    cpSync(path.join(from, name), path.join(to, name));
  console.log(displayPath(to));
}

const { kit, standard, table } = frozenPlaces(NEWEST_EDITION);
if (!existsSync(kit)) {
  copyCode(WORKING_KIT, kit);
  copyCode(WORKING_ADDITIONS.folder, standard);
  const packages = Object.fromEntries(ADDED_PACKAGES.map((name) => [name, dependencies()[name]]));
  writeAtomically(table, jsonText({ packages, modules: WORKING_ADDITIONS.modules }));
  console.log(displayPath(table));
}

for (const folder of findGames([])) {
  const { paquete } = await bundleGame(folder);
  const file = versionFile(folder, paquete);
  if (existsSync(file)) continue;
  writeAtomically(file, JSON.stringify(paquete));
  console.log(displayPath(file));
}
