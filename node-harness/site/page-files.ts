// The built pages that a site needs, and no more.

import path from "node:path";
import { readBytes } from "../files/files.ts";
import { listFiles } from "../manifest/resources.ts";
import { pagesFolder } from "./layout.ts";
import type { SiteFiles } from "./output-folder.ts";

const ASSETS = "assets/";
/** The parts of the pages that are loaded only when needed, and are named after their modules. */
const PARTS = {
  /** The author's tools, which only `ver` serves. */
  preview: /^assets\/(panels|all-seats|saves)-/,
  /** The generator, the explorer and the debugger. */
  tools: /^assets\/tools-/,
  rooms: /^assets\/(enter-room|online-source)-/,
  /** The parser for bundles with no `usa`. The debugger shares it, in the part called `walk`. */
  olderBundles: /^assets\/(uses|walk)-/,
};

/**
 * The files outside `assets/` that are `wanted`, after all that they lead to. An asset's name holds
 * its hash, so a file that uses one is a file that mentions it.
 */
export function pageFiles(
  wanted: (name: string) => boolean,
  needs: Partial<Record<keyof typeof PARTS, boolean>>,
): SiteFiles {
  const folder = pagesFolder();
  const names = listFiles(folder);
  const unneeded = Object.entries(PARTS).filter(([part]) => !needs[part as keyof typeof PARTS]);
  const assets = names.filter(
    (name) => name.startsWith(ASSETS) && !unneeded.some(([, pattern]) => pattern.test(name)),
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

/** Lets the pages reach a referee on another host, which their own policy would forbid. */
export function admitReferee(files: SiteFiles, referee: URL): void {
  const { hostname, origin, protocol } = referee;
  // A policy cannot name every host, such as an IPv6 address.
  const source = (/^[a-z\d.-]+$/.test(hostname) ? origin : protocol).replace(/^http/, "ws");
  const policy = /http-equiv="Content-Security-Policy" content="[^"]*/;
  for (const [name, content] of files) {
    if (!name.endsWith(".html")) continue;
    const page = content.toString().replace(policy, `$&; connect-src 'self' ${source}`);
    files.set(name, Buffer.from(page));
  }
}
