// The bundles that are kept on disk: in an exported site, and in a game's own folder.

import { realpathSync } from "node:fs";
import path from "node:path";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { readBundle } from "../bundle/load-game.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, isFolder } from "../files/files.ts";
import { displayPath, isInside, namesIn } from "../files/paths.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { CATALOGUE_FILE, EARLIER_FOLDER, GAMES_FOLDER } from "./layout.ts";
import { isPublic } from "./public-files.ts";

/** In a game's folder: its published bundles, and their art. */
export const VERSIONS_FOLDER = "versiones";

const BUNDLE_FILE = /^([0-9a-f]{32})(\.paquete)?\.json$/;

export const isBundleName = (name: string) => BUNDLE_FILE.test(name);

/** A bundle as its place names it. It has not been read. */
export interface KeptBundle {
  nombre: string;
  identidad: string;
  file: string;
  /** The site or game that holds it. None of its art may come from outside. */
  root: string;
}

export function bundlesIn(folder: string, nombre: string, root = folder): KeptBundle[] {
  return namesIn(folder).flatMap((name) => {
    const identidad = BUNDLE_FILE.exec(name)?.[1];
    return identidad ? [{ nombre, identidad, file: path.join(folder, name), root }] : [];
  });
}

export const isSite = (folder: string) =>
  isFile(path.join(folder, CATALOGUE_FILE)) && isFolder(path.join(folder, GAMES_FOLDER));

export function keptInSite(site: string): KeptBundle[] {
  return [GAMES_FOLDER, EARLIER_FOLDER].flatMap((part) =>
    namesIn(path.join(site, part)).flatMap((name) =>
      bundlesIn(path.join(site, part, name), name.normalize("NFC"), site),
    ),
  );
}

const nameOf = (folder: string) => path.basename(folder).normalize("NFC");

export const releasedBy = (folder: string) =>
  bundlesIn(path.join(folder, VERSIONS_FOLDER), nameOf(folder), folder);

/** A game's released bundles, and its own in the sites that were exported into its folder. */
export function keptByGame(folder: string): KeptBundle[] {
  const sites = namesIn(folder).map((name) => path.join(folder, name));
  const exported = sites.filter(isSite).flatMap(keptInSite);
  return [...releasedBy(folder), ...exported.filter(({ nombre }) => nombre === nameOf(folder))];
}

export function readKept({ file, identidad }: KeptBundle): Paquete {
  const paquete = readBundle(file);
  if (paquete.identidad === identidad && Array.isArray(paquete.recursos)) return paquete;
  throw new InputError(
    explain("paquete-cambiado", { archivo: displayPath(file) }),
    "PAQUETE_ILEGIBLE",
  );
}

/** The file of one of a kept bundle's `recursos`, if it still exists. */
export function artOf(kept: KeptBundle, paquete: Paquete, name: string): string | undefined {
  const home = path.dirname(kept.file);
  const own = paquete.ubicaciones?.[name] ?? `${RESOURCES_FOLDER}/${name}`;
  // A bundle that came with no art has what its author put in `<identity>/`, or else the game's.
  const places =
    home === path.join(kept.root, VERSIONS_FOLDER)
      ? [`${kept.identidad}/${name}`, own, `../${RESOURCES_FOLDER}/${name}`]
      : [own];
  return places
    .map((place) => path.join(home, String(place)))
    .filter(isFile)
    .map((file) => realpathSync(file))
    .find((file) => isInside(realpathSync(kept.root), file));
}

/** From the name of each of its `recursos` that exists and may be published, to its file. */
export function publicArtOf(kept: KeptBundle, paquete: Paquete): Map<string, string> {
  return new Map(
    paquete.recursos.flatMap((name) => {
      const file = artOf(kept, paquete, name);
      return file && isPublic(name, file) ? [[name, file] as const] : [];
    }),
  );
}
