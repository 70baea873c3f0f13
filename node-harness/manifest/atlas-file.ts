import path from "node:path";
import type { AtlasFile } from "../../runtime/host/contract/atlas.ts";
import { readText } from "../files/files.ts";
import { parseJson } from "../files/json.ts";
import { displayPath } from "../files/paths.ts";

/** `file` is one of the `files` of `folder`, which is a game's `recursos/`. Throws if it is no JSON. */
export function atlasFile(folder: string, file: string, files: readonly string[]): AtlasFile {
  const text = readText(path.join(folder, file));
  return { file, files, text, data: parseJson(text, displayPath(path.join(folder, file))) };
}
