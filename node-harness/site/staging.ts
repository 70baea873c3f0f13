// An export writes all its files aside before it moves one into place, so a full disk or Ctrl-C
// leaves the earlier site as it was.

import { mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { cannotWrite, makeFolder, writing } from "../files/write.ts";
import { onInterrupt, throwIfInterrupted } from "../terminal/interrupt.ts";

/** Inside the site, since a rename cannot cross disks. */
const PREFIX = ".greengames-temporal-";

/** Writes a file aside, and gives the function that moves it into place. */
export type Prepare = (name: string, content: Buffer | string) => Promise<() => void>;

const remove = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** Also removes what a killed export left. */
function newStagingFolder(site: string): string {
  makeFolder(site);
  for (const name of readdirSync(site)) if (name.startsWith(PREFIX)) remove(path.join(site, name));
  return mkdtempSync(path.join(site, PREFIX));
}

export async function withStaging(site: string, work: (prepare: Prepare) => Promise<void>) {
  const staging = writing(site, () => newStagingFolder(site));
  const stopped = new AbortController();
  const release = onInterrupt(() => stopped.abort());
  let count = 0;
  try {
    await work(async (name, content) => {
      const aside = path.join(staging, String(count++));
      const file = path.join(site, name);
      await writeFile(aside, content, { flush: true, signal: stopped.signal }).catch((error) => {
        if (!stopped.signal.aborted) throw cannotWrite(file, error);
      });
      throwIfInterrupted();
      return () =>
        writing(file, () => {
          makeFolder(path.dirname(file));
          renameSync(aside, file);
        });
    });
  } finally {
    remove(staging);
    release();
  }
}
