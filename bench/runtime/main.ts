// The runtime beside its interpreter and its peers. docs/reference/performance.md gives the method
// and the current figures.

import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { packagePath } from "../../node-harness/files/paths.ts";
import { browserRows } from "./browsers.ts";
import { native, wasmOf } from "./builds.ts";
import { catalogueRow, gameRows } from "./games.ts";
import { type Comparison, compare, type Row } from "./measure.ts";
import { chosenParts, options } from "./options.ts";
import { pageRows } from "./page.ts";
import { frames, snapshots } from "./physics.ts";
import { seeks, shortMatch, snapshotMemory, verification } from "./playback.ts";
import { report, writeUnder } from "./report.ts";
import { sceneRows } from "./scene.ts";
import { scriptLoads } from "./script.ts";
import { sweeps } from "./sweep.ts";

type Parts = Record<string, () => Promise<(Comparison | Row)[]>>;

const size: Comparison = {
  measure: "the player's wasm, gzipped",
  unit: "KB",
  once: true,
  contenders: { now: () => gzipSync(wasmOf(packagePath(".")), { level: 9 }).length / 1000 },
};

/** These run when none is named. */
const main: Parts = {
  games: gameRows,
  script: scriptLoads,
  catalogue: async () => [await catalogueRow()],
  browsers: browserRows,
  scene: sceneRows,
  page: pageRows,
  frames: async () => [frames(200, 1200), frames(2000, 300)],
  memory: async () => [await snapshotMemory()],
  verify: async () => [await verification()],
  size: async () => [size],
};
/** These run with `--others`. */
const others: Parts = {
  few: async () => [frames(12, 6000)],
  snapshots: async () => [snapshots()],
  match: async () => [await shortMatch()],
  seek: async () => seeks(),
  sweep: async () => sweeps(),
};
const parts = { ...main, ...others };

const rounds = Number(options.rounds);
const machine = `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
const rows: Row[] = [];
const usual = Object.keys(options.others ? others : main);
for (const name of chosenParts.length > 0 ? chosenParts : usual) {
  const part = parts[name];
  if (!part)
    throw new Error(`No part is called ${name}. There are: ${Object.keys(parts).join(", ")}`);
  console.error(`Measuring ${name}`);
  for (const item of await part())
    rows.push("samples" in item ? item : await compare(item, rounds));
}
await native.close();

const text = report(`${machine}; ${rounds} rounds.`, rows);
console.log(options.json ? JSON.stringify({ machine, rounds, rows }, null, 2) : text);
if (options.write) writeUnder(options.others ? "Other figures" : "Figures", text);
