// The runtime beside its peers. docs/performance.md gives the method and the current figures.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { type Comparison, compare, formatRow, type Row, summarise } from "./measure.ts";
import { native, openGame, playerWasm } from "./ours.ts";
import { boxes, frames, snapshots } from "./physics.ts";
import { seeks, shortMatch, verification } from "./playback.ts";
import { scriptLoads } from "./script.ts";
import { sweeps } from "./sweep.ts";

const { values, positionals } = parseArgs({
  options: { json: { type: "boolean" }, rounds: { type: "string", default: "7" } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);

const kilobytes = gzipSync(playerWasm, { level: 9 }).length / 1000;
const parts: Record<string, () => Promise<(Comparison | Row)[]>> = {
  frames: async () => [frames(12, 6000), frames(200, 1200), frames(2000, 300)],
  snapshots: async () => [snapshots()],
  script: async () => scriptLoads(),
  verify: async () => [boxes, await openGame("games/pinball")].map(verification),
  match: async () => [await shortMatch()],
  seek: async () => seeks(),
  sweep: async () => sweeps(),
  size: async () => [
    {
      measure: "the player's wasm, gzipped",
      unit: "KB",
      samples: { node: summarise([kilobytes]) },
      ratios: [],
    },
  ],
};

const machine = `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
if (!values.json) console.log(`${machine}. Median and range of ${rounds} rounds.`);
const rows: Row[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  const part = parts[name];
  if (!part)
    throw new Error(`No part is called ${name}. There are: ${Object.keys(parts).join(", ")}`);
  for (const item of await part()) {
    const row = "samples" in item ? item : await compare(item, rounds);
    rows.push(row);
    if (!values.json) console.log(`\n${formatRow(row)}`);
  }
}
if (values.json) console.log(JSON.stringify({ machine, rounds, rows }, null, 2));
await native.close();
