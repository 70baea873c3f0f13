// Commands that read a file and write it back take turns, so that neither undoes the other's work.

import { rmdirSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFolder } from "../files/files.ts";
import { trueName } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";
import { cannotWrite, makeFolder, missingFolders } from "../files/write.ts";
import { throwIfInterrupted } from "./interrupt.ts";
import { note } from "./output.ts";

/** A lock that was not renewed for this long is a killed command's. Long work delays the renewal. */
const STALE_MS = 30_000;
const RENEW_MS = 1000;
const RETRY_MS = 100;

// To release its locks, the library ends the process on any signal that nobody else listens to.
// Node ignores this one, so that a file that grows too large is an error that can be explained.
process.on("SIGXFSZ", () => {});

/** Innermost first, as far as they are empty. */
function removeFolders(folders: string[]): void {
  try {
    for (const folder of folders.toReversed()) rmdirSync(folder);
  } catch {
    // It holds the work, or another command's lock.
  }
}

/** Gives the function that releases the lock, or nothing if another command has it. */
async function tryLock(file: string, onCompromised: () => void) {
  // Loading it installs signal handlers, which a command that takes no lock should not get.
  const { lock } = await import("proper-lockfile");
  const folder = path.dirname(file);
  const made = missingFolders(folder);
  makeFolder(folder);
  try {
    const release = await lock(file, {
      lockfilePath: path.join(folder, `.${path.basename(file)}.cerrojo`),
      realpath: false,
      stale: STALE_MS,
      update: RENEW_MS,
      onCompromised,
    });
    return () => release().then(() => removeFolders(made));
  } catch (error) {
    // The command that had it may have taken its empty folder along.
    if ((error as NodeJS.ErrnoException).code === "ELOCKED" || !isFolder(folder)) return undefined;
    throw error;
  }
}

async function acquire(file: string, onCompromised: () => void) {
  for (let attempt = 0; ; attempt++) {
    const release = await tryLock(file, onCompromised).catch((error) => {
      throw cannotWrite(file, error);
    });
    if (release) return release;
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
