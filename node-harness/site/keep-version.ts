// Keeps what was published in a game's `versiones/`, so that its recordings outlive every site.

import { rmSync } from "node:fs";
import path from "node:path";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { isFile, readBytes } from "../files/files.ts";
import { writeAtomically } from "../files/write.ts";
import { listFiles, RESOURCES_FOLDER } from "../manifest/resources.ts";
import { withLock } from "../terminal/lock.ts";
import { readKept, releasedBy, VERSIONS_FOLDER } from "./kept-bundles.ts";
import { contentName, isContentName } from "./layout.ts";

export interface Version {
  paquete: Paquete;
  /** The content of each of its `recursos`. */
  art: Map<string, Buffer>;
}

export const versionFile = (folder: string, { identidad }: Paquete) =>
  path.join(folder, VERSIONS_FOLDER, `${identidad}.paquete.json`);

/** What only a bundle that was replaced or deleted used. */
function removeUnusedArt(folder: string): void {
  const used = new Set(
    releasedBy(folder).flatMap((kept) => Object.values(readKept(kept).ubicaciones ?? {})),
  );
  const home = path.join(folder, VERSIONS_FOLDER, RESOURCES_FOLDER);
  for (const name of listFiles(home).filter(isContentName)) {
    if (!used.has(`${RESOURCES_FOLDER}/${name}`)) rmSync(path.join(home, name), { force: true });
  }
}

/**
 * Its art is copied now, since the author may change it before the next export. A version that was
 * kept before takes its new title and art. One that is kept as it is needs no right to write.
 */
export async function keepVersion(folder: string, { paquete, art }: Version): Promise<void> {
  const home = path.join(folder, VERSIONS_FOLDER);
  const copies = [...art].map(([name, content]) => {
    const place = `${RESOURCES_FOLDER}/${contentName(name, content)}`;
    return { name, content, place, file: path.join(home, place) };
  });
  const file = versionFile(folder, paquete);
  const bundle = JSON.stringify({
    ...paquete,
    bot: undefined,
    recursos: [...art.keys()],
    ubicaciones: Object.fromEntries(copies.map(({ name, place }) => [name, place])),
  });
  const isKept = isFile(file) && readBytes(file).toString() === bundle;
  if (isKept && copies.every((copy) => isFile(copy.file))) return;
  await withLock(home, () => {
    for (const copy of copies) if (!isFile(copy.file)) writeAtomically(copy.file, copy.content);
    writeAtomically(file, bundle);
    removeUnusedArt(folder);
  });
}
