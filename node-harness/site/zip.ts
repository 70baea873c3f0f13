// A site as one file, as itch.io takes it.

import { unzipSync, zipSync } from "fflate";
import { InputError } from "../errors/errors.ts";
import { isFile, isFolder, readBytes } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { writeAtomically } from "../files/write.ts";
import { CATALOGUE_FILE } from "./layout.ts";
import type { SiteFiles } from "./output-folder.ts";
import { explain } from "./words.ts";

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

export function writeZip(file: string, files: SiteFiles): void {
  if (isFile(file) && !isExport(file))
    throw new InputError(explain("estorbo-ajeno", { archivo: displayPath(file) }), "SALIDA_AJENA");
  writeAtomically(file, zipSync(Object.fromEntries(files), { mtime: MADE }));
}

/** The limits of itch.io that the site passes. */
export function itchWarnings(files: SiteFiles): string[] {
  const sizes = [...files.values()].map(({ length }) => length / MEGABYTE);
  const passed = [
    files.size > 1000 && "1000 archivos",
    sizes.reduce((sum, size) => sum + size, 0) > 500 && "500 MB en total",
    sizes.some((size) => size > 200) && "200 MB por archivo",
    [...files.keys()].some((name) => name.length > 240) && "240 letras por ruta",
  ];
  return passed.flatMap((limit) =>
    limit ? [`el zip pasa del limite de itch.io de ${limit}`] : [],
  );
}
