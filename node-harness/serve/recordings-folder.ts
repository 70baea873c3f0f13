// Looks after the folder of a server's recordings: the room that is left on its disk, and their age.

import { readdir, rm, stat, statfs } from "node:fs/promises";
import path from "node:path";
import { DAY_MS } from "../../runtime/host/online/limits.ts";
import { words } from "../../runtime/host/words/command.ts";
import { MIB } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { makeFolder, writing } from "../files/write.ts";
import { RECORDING_ENDING } from "../match/recording-files.ts";
import { warn } from "../terminal/output.ts";

const LEAST_FREE_BYTES = 256 * MIB;
const MEASURE_MS = 5000;
const PRUNE_MS = 3_600_000;
/** As `keepMatch` names them. Nothing else in the folder is ever deleted. */
const OWN_NAME = /-[0-9a-f]{16}(-diferencia)?$/;

export class RecordingsFolder {
  freeBytes = Number.POSITIVE_INFINITY;
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  /** With `days`, older recordings are deleted. */
  static async watch(folder: string, days?: number): Promise<RecordingsFolder> {
    writing(folder, () => makeFolder(folder));
    const watched = new RecordingsFolder(folder);
    const repeat = (ms: number, chore: () => Promise<void>) => {
      // A folder that has gone is told of when a recording cannot be written.
      const run = () => chore().catch(() => {});
      setInterval(run, ms).unref();
      return run();
    };
    if (days !== undefined) await repeat(PRUNE_MS, () => watched.#prune(days));
    await repeat(MEASURE_MS, () => watched.#measure());
    return watched;
  }

  get hasRoom(): boolean {
    return this.freeBytes >= LEAST_FREE_BYTES;
  }

  async #measure(): Promise<void> {
    const { bavail, bsize } = await statfs(this.#folder);
    const hadRoom = this.hasRoom;
    this.freeBytes = bavail * bsize;
    if (!hadRoom || this.hasRoom) return;
    warn(words().site.lowDisk(displayPath(this.#folder), Math.floor(this.freeBytes / MIB)));
  }

  async #prune(days: number): Promise<void> {
    for (const name of await readdir(this.#folder)) {
      const stem = name.slice(0, -RECORDING_ENDING.length);
      if (!name.endsWith(RECORDING_ENDING) || !OWN_NAME.test(stem)) continue;
      const file = path.join(this.#folder, name);
      if ((await stat(file)).mtimeMs < Date.now() - days * DAY_MS) await rm(file, { force: true });
    }
  }
}
