// A site as one file, as itch.io takes it.

import { strFromU8, unzipSync, zipSync } from "fflate";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, isFolder, readBytes } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { checkWritable, writeAtomically } from "../files/write.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import type { Version } from "./keep-version.ts";
import { isBundleName } from "./kept-bundles.ts";
import { bundlePathOf, CATALOGUE_FILE, GAMES_FOLDER } from "./layout.ts";
import type { SiteFiles } from "./output-folder.ts";

/** Fixed, so that the same site gives the same bytes. A zip holds local time. */
const MADE = new Date(2000, 0, 1, 12);
const MEGABYTE = 1e6;

/** A folder may have such a name too. */
export const isZip = (output: string) => /\.zip$/i.test(output) && !isFolder(output);

function isExport(file: string): boolean {
  const content = readBytes(file, Number.POSITIVE_INFINITY);
  try {
    const filter = ({ name }: { name: string }) => name === CATALOGUE_FILE;
    return content.length === 0 || CATALOGUE_FILE in unzipSync(content, { filter });
  } catch {
    return false;
  }
}

/** Refuses if the zip could not be written, or if a file that is not ours would be lost. */
export function checkZip(file: string): void {
  checkWritable(file);
  if (isFile(file) && !isExport(file))
    throw new InputError(explain("estorbo-ajeno", { archivo: displayPath(file) }), "SALIDA_AJENA");
}

export function writeZip(file: string, files: SiteFiles): void {
  writeAtomically(file, zipSync(Object.fromEntries(files), { mtime: MADE }));
}

/** The version of a game that an exported zip plays. One that is absent or damaged plays none. */
export function versionInZip(file: string, nombre: string): Version | undefined {
  const home = `${GAMES_FOLDER}/${nombre}/`;
  try {
    const filter = ({ name }: { name: string }) => name.startsWith(home);
    const files = unzipSync(readBytes(file, Number.POSITIVE_INFINITY), { filter });
    const [place, text] =
      Object.entries(files).find(([name]) => isBundleName(name.slice(home.length))) ?? [];
    const paquete: Paquete | undefined = text && JSON.parse(strFromU8(text));
    if (!paquete || bundlePathOf(paquete) !== place) return undefined;
    const art = paquete.recursos.flatMap((name) => {
      const content = files[`${home}${RESOURCES_FOLDER}/${name}`];
      return content ? [[name, Buffer.from(content)] as const] : [];
    });
    return { paquete, art: new Map(art) };
  } catch {
    return undefined;
  }
}

/** The limits of itch.io that the site passes. */
export function itchWarnings(files: SiteFiles): string[] {
  const said = words().site;
  const sizes = [...files.values()].map(({ length }) => length / MEGABYTE);
  const passed = [
    files.size > 1000 && said.itch.files,
    sizes.reduce((sum, size) => sum + size, 0) > 500 && said.itch.total,
    sizes.some((size) => size > 200) && said.itch.each,
    [...files.keys()].some((name) => name.length > 240) && said.itch.path,
  ];
  return passed.flatMap((limit) => (limit ? [said.itch.over(limit)] : []));
}
