// The runtime beside its first release and its peers. docs/performance.md gives the method and the
// current figures.

import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { native, now, wasmOf } from "./builds.ts";
import { horda, hordaRows } from "./horda.ts";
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
  contenders: { now: () => gzipSync(wasmOf(now.folder), { level: 9 }).length / 1000 },
  goal: { label: "The player's wasm, in KB gzipped", over: "now", most: 650 },
};

/** These run when none is named. */
const withGoals: Parts = {
  horda: hordaRows,
  scene: sceneRows,
  page: pageRows,
  frames: async () => [frames(200, 1200), frames(2000, 300)],
  script: async () => scriptLoads(),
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
const parts = { ...withGoals, ...others };

const rounds = Number(options.rounds);
const machine = `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
if (!horda && !options.others) console.error("Without --horda, its rows are left out.");
const rows: Row[] = [];
const usual = Object.keys(options.others ? others : withGoals);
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
