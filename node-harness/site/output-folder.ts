// Writes a site into a folder that may hold an earlier export, and other things besides (a .git, a
// CNAME, a page of the author's). Only files that an earlier export listed are replaced or removed.

import { hash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, isFolder, readBytes } from "../files/files.ts";
import { displayPath, isInside, relativePath } from "../files/paths.ts";
import { isRecord, readStored } from "../json/json.ts";
import { withLock } from "../terminal/lock.ts";
import { type KeptBundle, keptInSite } from "./kept-bundles.ts";
import { type Prepare, withStaging } from "./staging.ts";

const INVENTORY_FILE = "greengames-exportado.json";

/** From a path in the site, with forward slashes, to its content. They appear in this order. */
export type SiteFiles = Map<string, Buffer>;
/** From a path to the hashes that an export gave it: one, or two while an export is under way. */
type Inventory = Map<string, string[]>;

const hashOf = (content: Buffer) => hash("sha256", content).slice(0, 16);

/** Git may have changed the line ends of a site that was committed and checked out. */
function hashesOnDisk(file: string): string[] {
  const content = readBytes(file, Number.POSITIVE_INFINITY);
  return [content, Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1")].map(
    hashOf,
  );
}

export function readInventory(folder: string): Inventory | null {
  const file = path.join(folder, INVENTORY_FILE);
  if (!existsSync(file)) return null;
  const { name: archivo, value: data } = readStored(file);
  const entries = isRecord(data) && isRecord(data.archivos) ? Object.entries(data.archivos) : null;
  const sound = ([name, hashes]: [string, unknown]) =>
    Array.isArray(hashes) &&
    name.split("/").every((part) => !/^\.{0,2}$/.test(part)) &&
    isInside(folder, path.join(folder, name));
  if (!entries?.every(sound)) throw new InputError(explain("inventario-danado", { archivo }));
  return new Map(entries as [string, string[]][]);
}

/** The bundles that earlier exports wrote. One that its owner copied there is not ours to move. */
export function publishedIn(site: string): KeptBundle[] {
  const written = readInventory(site);
  return keptInSite(site).filter(({ file }) =>
    written?.has(relativePath(site, file).normalize("NFC")),
  );
}

function prepareInventory(prepare: Prepare, inventory: Inventory) {
  const document = { formato: 1, tipo: "exportacion", archivos: Object.fromEntries(inventory) };
  return prepare(INVENTORY_FILE, `${JSON.stringify(document)}\n`);
}

/** Refuses, before anything is written, if a file that is not ours would be lost. */
function checkRoom(folder: string, names: Iterable<string>, earlier: Inventory): void {
  const refuse = (file: string, motivo: `estorbo-${"no-es-carpeta" | "ajeno" | "cambiado"}`) =>
    new InputError(explain(motivo, { archivo: displayPath(file) }), "SALIDA_AJENA");
  for (const name of names) {
    const file = path.join(folder, name);
    for (let parent = path.dirname(file); parent !== folder; parent = path.dirname(parent)) {
      if (existsSync(parent) && !lstatSync(parent).isDirectory())
        throw refuse(parent, "estorbo-no-es-carpeta");
    }
    const found = lstatSync(file, { throwIfNoEntry: false });
    if (!found) continue;
    const hashes = earlier.get(name);
    if (!hashes || !found.isFile()) throw refuse(file, "estorbo-ajeno");
    if (!hashesOnDisk(file).some((hash) => hashes.includes(hash)))
      throw refuse(file, "estorbo-cambiado");
  }
}

function removeWithEmptyParents(folder: string, name: string): void {
  const file = path.join(folder, name);
  rmSync(file, { force: true });
  for (let parent = path.dirname(file); parent !== folder; parent = path.dirname(parent)) {
    if (isFolder(parent) && readdirSync(parent).length === 0) rmdirSync(parent);
  }
}

/** An export reads the site and then rewrites it, so another must wait until `work` is done. */
export function withSiteLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  if (isFile(folder))
    throw new InputError(explain("salida-es-archivo", { archivo: displayPath(folder) }));
  return withLock(path.join(folder, INVENTORY_FILE), work);
}

/** `folder` is absolute. `whenReady` runs once nothing else can refuse the export, and before it shows. */
export async function writeSite(
  folder: string,
  files: SiteFiles,
  whenReady?: () => Promise<void>,
): Promise<void> {
  const found = readInventory(folder);
  if (!found && isFolder(folder) && readdirSync(folder).some((name) => !/^\.|^CNAME$/.test(name))) {
    const why = explain("salida-ocupada", { carpeta: displayPath(folder) });
    throw new InputError(why, "SALIDA_AJENA");
  }
  const earlier: Inventory = found ?? new Map();
  const names = new Set([...earlier.keys(), ...files.keys()]);
  checkRoom(folder, names, earlier);

  const next: Inventory = new Map([...files].map(([name, content]) => [name, [hashOf(content)]]));
  const both: Inventory = new Map(
    [...names].map((name) => [name, [earlier, next].flatMap((list) => list.get(name) ?? [])]),
  );
  const stale = [...earlier.keys()].filter((name) => !files.has(name));
  // Where case does not matter, removing "Sol.png" after writing "sol.png" would remove the new file.
  const lowered = new Set([...files.keys()].map((name) => name.toLowerCase()));
  const renamed = (name: string) => lowered.has(name.toLowerCase());
  // What is already there needs no second copy, and so no room for one.
  const isCurrent = (name: string, content: Buffer) => {
    const file = path.join(folder, name);
    return earlier.has(name) && isFile(file) && readBytes(file, Infinity).equals(content);
  };

  await withStaging(folder, async (prepare) => {
    const moves = [];
    for (const [name, content] of files) {
      if (!isCurrent(name, content)) moves.push(await prepare(name, content));
    }
    const listBoth = await prepareInventory(prepare, both);
    const listNext = await prepareInventory(prepare, next);
    await whenReady?.();
    // Both versions are listed first, so that an export killed from here on can be run again.
    listBoth();
    for (const name of stale.filter(renamed)) removeWithEmptyParents(folder, name);
    for (const move of moves) move();
    for (const name of stale.filter((name) => !renamed(name))) removeWithEmptyParents(folder, name);
    listNext();
  });
}
