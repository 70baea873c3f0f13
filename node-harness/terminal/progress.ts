// A progress bar on standard error. A job that ends soon never shows one, and a log gets a line
// every ten seconds.

import { SingleBar } from "cli-progress";

export interface Progress {
  advance(): void;
  /** For one job of several steps. The function takes how many of them are done. */
  job(): (steps: number) => void;
  stop(): void;
}

const LOG_PERIOD_MS = 10_000;

export function startProgress(label: string, total: number): Progress {
  const bar = new SingleBar({
    format: `${label} [{bar}] {value}/{total}`,
    barsize: 30,
    clearOnComplete: true,
    forceRedraw: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_PERIOD_MS,
    gracefulExit: false,
  });
  let done = 0;
  let started = false;
  const start = () => {
    started = true;
    bar.start(total, done);
  };
  const delay = setTimeout(start, process.stderr.isTTY ? 300 : LOG_PERIOD_MS).unref();
  const advance = (steps = 1) => {
    done += steps;
    if (started) bar.update(done);
  };
  return {
    advance,
    job() {
      let counted = 0;
      return (steps) => {
        advance(steps - counted);
        counted = steps;
      };
    },
    stop() {
      clearTimeout(delay);
      if (started) bar.stop();
    },
  };
}
