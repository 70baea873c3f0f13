import { readdirSync } from "node:fs";
import path from "node:path";
import { isFile, isFolder } from "../files/files.ts";
import { withForwardSlashes } from "../files/paths.ts";

export const RESOURCES_FOLDER = "recursos";

/** Hidden files, and what file managers and npm leave behind. */
const LITTER = /(^|\/)(\.|Thumbs\.db$|desktop\.ini$|node_modules\/)/;

/** The files under a folder, sorted, relative to it and with forward slashes. */
export function listFiles(folder: string): string[] {
  if (!isFolder(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map(withForwardSlashes)
    .filter((name) => !LITTER.test(name) && isFile(path.join(folder, name)))
    .sort();
}
