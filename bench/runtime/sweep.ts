// How `probar` scales: its time with one worker and with two, and its peak memory as seeds grow.

import { spawnSync } from "node:child_process";
import { packagePath } from "../../node-harness/files/paths.ts";
import { type Comparison, milliseconds } from "./measure.ts";

const REPORT_PEAK = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

/** Returns the peak memory in MiB. */
function sweep(workers: number, seeds: number): number {
  const words = `probar patio-de-monedas --semillas ${seeds} --trabajadores ${workers}`.split(" ");
  const main = packagePath("dist/node-harness/main.js");
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${REPORT_PEAK}`, main, ...words],
    { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] },
  );
  if (status !== 0) throw new Error(`greengames ${words.join(" ")} failed:\n${stderr}`);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

export function sweeps(): Comparison[] {
  const seconds = (workers: number) => () => milliseconds(() => sweep(workers, 1000)) / 1000;
  return [
    {
      measure: "probar patio-de-monedas, 1,000 seeds",
      unit: "seconds",
      once: true,
      contenders: { "one worker": seconds(1), "two workers": seconds(2) },
      ratios: [["one worker", "two workers"]],
    },
    {
      measure: "its peak memory with two workers",
      unit: "MiB",
      once: true,
      contenders: { "1,000 seeds": () => sweep(2, 1000), "4,000 seeds": () => sweep(2, 4000) },
    },
  ];
}
