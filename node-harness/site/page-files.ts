// The built pages that a site needs, and no more.

import path from "node:path";
import { readBytes } from "../files/files.ts";
import { listFiles } from "../manifest/resources.ts";
import { pagesFolder } from "./layout.ts";
import type { SiteFiles } from "./output-folder.ts";

const ASSETS = "assets/";
/** The code of an online room, which is named after its modules. */
const ROOM_ASSET = /^assets\/(enter-room|online-source)-/;

/**
 * The files outside `assets/` that are `wanted`, after all that they lead to. An asset's name holds
 * its hash, so a file that uses one is a file that mentions it.
 */
export function pageFiles(wanted: (name: string) => boolean, withRooms: boolean): SiteFiles {
  const folder = pagesFolder();
  const names = listFiles(folder);
  const assets = names.filter(
    (name) => name.startsWith(ASSETS) && (withRooms || !ROOM_ASSET.test(name)),
  );
  const reached = new Set(names.filter((name) => !name.startsWith(ASSETS) && wanted(name)));
  const files: [string, Buffer][] = [];
  for (const name of reached) {
    const content = readBytes(path.join(folder, name));
    files.push([name, content]);
    if (!/\.(html|js|css)$/.test(name)) continue;
    for (const asset of assets)
      if (content.includes(path.posix.basename(asset))) reached.add(asset);
  }
  return new Map(files.reverse());
}
