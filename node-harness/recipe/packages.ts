// Which npm package a file belongs to.

import path from "node:path";
import { isFile } from "../files/files.ts";
import { upwardFrom } from "../files/paths.ts";
import { isRecord, readJson } from "../json/json.ts";

/** Its folder and its `package.json`. With no `about`, the `node_modules` that holds a nameless one. */
export function packageOf(file: string) {
  for (const root of upwardFrom(path.dirname(file)).slice(0, -1)) {
    const manifest = path.join(root, "package.json");
    const about = isFile(manifest) ? readJson(manifest) : undefined;
    if (isRecord(about) && about.name) return { root, about };
    if (path.basename(root) === "node_modules") return { root };
  }
  return undefined;
}
