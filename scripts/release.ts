// Keeps what a release promises: each catalogue game's bundle, and the kit of the newest rules.
// Nothing that an earlier release kept is replaced.

import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bundleGame } from "../node-harness/bundle/bundle-game.ts";
import { frozenKit, WORKING_KIT } from "../node-harness/bundle/kit.ts";
import { displayPath } from "../node-harness/files/paths.ts";
import { findGames } from "../node-harness/manifest/find-game.ts";
import { VERSIONS_FOLDER } from "../node-harness/site/kept-bundles.ts";
import { NEWEST_EDITION } from "../runtime/host/contract/editions.ts";

const kit = frozenKit(NEWEST_EDITION);
if (!existsSync(kit)) {
  for (const name of readdirSync(WORKING_KIT).filter((file) => file.endsWith(".ts")))
    cpSync(path.join(WORKING_KIT, name), path.join(kit, name));
  console.log(displayPath(kit));
}

for (const folder of findGames([])) {
  const { paquete } = await bundleGame(folder);
  const file = path.join(folder, VERSIONS_FOLDER, `${paquete.identidad}.paquete.json`);
  if (existsSync(file)) continue;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(paquete));
  console.log(displayPath(file));
}
