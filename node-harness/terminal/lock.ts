// Commands that read a file and write it back take turns, so that neither undoes the other's work.

import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../errors/errors.ts";
import { trueName } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";
import { cannotWrite, makeFolder } from "../files/write.ts";
import { throwIfInterrupted } from "./interrupt.ts";
import { note } from "./output.ts";
import { explain } from "./words.ts";

/** A lock that was not renewed for this long is a killed command's. Long work delays the renewal. */
const STALE_MS = 30_000;
const RENEW_MS = 1000;
const RETRY_MS = 100;

async function acquire(file: string, onCompromised: () => void) {
  // Loading it installs signal handlers, which no other command should get.
  const { lock } = await import("proper-lockfile");
  const lockfilePath = path.join(path.dirname(file), `.${path.basename(file)}.cerrojo`);
  const options = { lockfilePath, realpath: false, stale: STALE_MS, update: RENEW_MS };
  for (let attempt = 0; ; attempt++) {
    try {
      makeFolder(path.dirname(file));
      return await lock(file, { ...options, onCompromised });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw cannotWrite(file, error);
    }
    if (attempt === 0) note(explain("esperando-turno", { archivo: displayPath(file) }).mensaje);
    await sleep(RETRY_MS);
    throwIfInterrupted();
  }
}

/** `file` need not exist. The lock is a hidden folder beside it, which lasts as long as `work`. */
export async function withLock<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  let isLost = false;
  const release = await acquire(trueName(file), () => {
    isLost = true;
  });
  try {
    const result = await work();
    if (isLost) throw new InputError(explain("turno-perdido", { archivo: displayPath(file) }));
    return result;
  } finally {
    if (!isLost) await release();
  }
}
