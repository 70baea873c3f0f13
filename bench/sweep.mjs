// How `probar` scales: its time with one worker and with two, and its peak memory as seeds grow.
//
//   node bench/sweep.mjs [game] [seeds] [rounds]

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const [game = "patio-de-monedas", seeds = "1000", rounds = "3"] = process.argv.slice(2);
const main = fileURLToPath(new URL("../dist/node-harness/main.js", import.meta.url));
const reportPeak = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

function measure(workers, seedCount) {
  const words = ["probar", game, "--semillas", `${seedCount}`, "--trabajadores", `${workers}`];
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${reportPeak}`, main, ...words],
    { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] },
  );
  if (status !== 0) throw new Error(`greengames ${words.join(" ")} failed:\n${stderr}`);
  const peakKib = Number(stderr.trim().split("\n").at(-1));
  return { seconds: (performance.now() - start) / 1000, mib: Math.round(peakKib / 1024) };
}

const samples = Array.from({ length: Number(rounds) }, () => [
  measure(1, seeds),
  measure(2, seeds),
]);
const [one, two] = [0, 1].map((side) => {
  const sorted = samples.map((pair) => pair[side]).sort((a, b) => a.seconds - b.seconds);
  const median = sorted[sorted.length >> 1];
  const spread = `${sorted[0].seconds.toFixed(1)} to ${sorted.at(-1).seconds.toFixed(1)}`;
  console.log(
    `${side + 1} worker(s): ${median.seconds.toFixed(1)} s (${spread}), peak ${median.mib} MiB`,
  );
  return median;
});
console.log(`two workers are ${(one.seconds / two.seconds).toFixed(2)} times as fast as one`);
console.log(`four times the seeds, two workers: peak ${measure(2, 4 * seeds).mib} MiB`);
