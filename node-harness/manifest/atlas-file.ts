import path from "node:path";
import type { AtlasFile } from "../../runtime/host/contract/atlas.ts";
import { readDocument } from "../json/json.ts";

/** `file` is one of the `files` of `folder`, which is a game's `recursos/`. Throws if it is no JSON. */
export function atlasFile(folder: string, file: string, files: readonly string[]): AtlasFile {
  const { text, value: data } = readDocument(path.join(folder, file));
  return { file, files, text, data };
}
