// A Tiled project, which holds the defaults of its maps' classes.

import path from "node:path";
import { explain } from "../../../runtime/host/words/command.ts";
import { isFile } from "../../files/files.ts";
import { isInside, namesIn, upwardFrom } from "../../files/paths.ts";
import type { MapFiles } from "../model/map-files.ts";
import type { Documents } from "./documents.ts";
import type { RawProject, RawProperty } from "./json-format.ts";

/** What has the class. Classes that are for different things may share a name. */
export type Use = "property" | "map" | "layer" | "object" | "tile" | "tileset";

export interface TiledClass {
  name: string;
  /** Without it, any. */
  useAs?: string[];
  members: RawProperty[];
  /** Where it is written. */
  file: string;
}

export type Classes = (name: string, use: Use) => TiledClass | undefined;

/** The project that is nearest above a map, within a game's folder. */
export function findProject(map: string, gameFolder: string): string | undefined {
  for (const folder of upwardFrom(path.dirname(map)).filter((one) => isInside(gameFolder, one))) {
    const name = namesIn(folder).find((one) => /^[^.].*\.tiled-project$/i.test(one));
    if (name) return path.join(folder, name);
  }
  return undefined;
}

function objectTypesIn(source: string, from: string, files: MapFiles, documents: Documents) {
  const file = files.resolve(source, from);
  files.used.add(file);
  if (!isFile(file)) {
    files.warn(
      explain("faltan-tipos-de-objeto", { fuente: source, proyecto: path.basename(from) }),
    );
    return [];
  }
  return documents.load(file, "objecttypes").map(({ name, properties = [] }) => ({
    name,
    useAs: ["object", "tile"],
    members: properties,
    file,
  }));
}

/** `project` was read from `file`. As in Tiled, an object type replaces the class of its name. */
export function classesOf(
  { propertyTypes = [], objectTypesFile }: RawProject,
  file: string,
  files: MapFiles,
  documents: Documents,
): Classes {
  const own = propertyTypes
    .filter(({ type }) => type !== "enum")
    .map(({ name, useAs, members = [] }) => ({
      name,
      useAs,
      members: members.map((member) => ({ ...member, propertytype: member.propertyType })),
      file,
    }));
  const objectTypes = objectTypesFile ? objectTypesIn(objectTypesFile, file, files, documents) : [];
  const byName = new Map<string, TiledClass[]>();
  for (const type of [...objectTypes, ...own]) {
    if (!byName.get(type.name)?.push(type)) byName.set(type.name, [type]);
  }
  return (name, use) => byName.get(name)?.find(({ useAs }) => useAs?.includes(use) ?? true);
}
