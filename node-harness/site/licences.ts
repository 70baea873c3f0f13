// The notices of the npm packages that went into a site's games.

import { readdirSync } from "node:fs";
import path from "node:path";
import { isFile, readText } from "../files/files.ts";
import { packageOf } from "../recipe/packages.ts";

export const LICENCES_FILE = "licencias.txt";
const NOTICE = /^(licen[cs]e|copying|notice)/i;

/** What to add to `licencias.txt`, given the files that came from packages. */
export function packageNotices(files: string[]): string {
  const sections = new Map<string, string>();
  for (const file of new Map(files.map((one) => [path.dirname(one), one])).values()) {
    const found = packageOf(file);
    if (!found?.about || found.about.name === "greengames") continue;
    const { name, version, license } = found.about;
    const title = `${name} - ${version ?? 0}${typeof license === "string" ? ` (${license})` : ""}`;
    if (sections.has(title)) continue;
    const texts = readdirSync(found.root)
      .filter((entry) => NOTICE.test(entry) && isFile(path.join(found.root, entry)))
      .sort()
      .map((entry) => readText(path.join(found.root, entry)).trim());
    sections.set(title, [`## ${title}`, ...texts].join("\n\n"));
  }
  if (sections.size === 0) return "";
  return `\n# The games' packages\n\n${[...sections.values()].sort().join("\n\n")}\n`;
}
