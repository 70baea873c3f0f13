// Spreads an analysis over the workers, in small requests. Each result has its own place, and no
// request sees another's state, so the number of workers changes nothing.

import pMap from "p-map";
import { words } from "../../runtime/host/words/command.ts";
import { note } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

const MAX_LOG_LINES = 200;

export class Tasks {
  readonly #tasks: (() => Promise<void>)[] = [];
  #logLines = 0;

  /** A task for each `size` of the seeds. `first` is the index of its own first one. */
  add(seeds: number[], size: number, work: (semillas: number[], first: number) => Promise<void>) {
    for (let first = 0; first < seeds.length; first += size) {
      this.#tasks.push(() => work(seeds.slice(first, first + size), first));
    }
  }

  /** Shows what a policy wrote to `console`. */
  log(where: string, lines: string[]): void {
    for (const line of lines) {
      if (++this.#logLines <= MAX_LOG_LINES) note(`[${where}] ${line}`);
      if (this.#logLines === MAX_LOG_LINES) note(words().playability.logCut);
    }
  }

  async run(label: string, concurrency: number): Promise<void> {
    const progress = startProgress(label, this.#tasks.length);
    const perform = (task: () => Promise<void>) => task().then(() => progress.advance());
    await pMap(this.#tasks, perform, { concurrency }).finally(progress.stop);
  }
}
