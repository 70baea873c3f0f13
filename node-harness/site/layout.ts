// Where a site keeps its pages and games. The preview serves this layout, and `exportar` writes it.

import { hash } from "node:crypto";
import { realpathSync } from "node:fs";
import path from "node:path";
import type { JuegoDelCatalogo } from "../../runtime/host/contract/catalogue.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { sourceOf } from "../aseprite/pictures.ts";
import type { BundledGame } from "../bundle/bundle-game.ts";
import { CheckFailure, InputError } from "../errors/errors.ts";
import { isFile, MIB } from "../files/files.ts";
import { displayPath, isInside, packagePath } from "../files/paths.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";

export const CATALOGUE_FILE = "catalogo.json";
export const GAMES_FOLDER = "juegos";
/** Earlier bundles that have no address among the games, and art that only earlier bundles use. */
export const EARLIER_FOLDER = "anteriores";
export const LARGEST_RESOURCE = 256 * MIB;

export interface SiteGame {
  entry: JuegoDelCatalogo;
  /** The bundle's text, and its path from the site's root. */
  bundle: string;
  bundlePath: string;
  /** From a path in `recursos/` to the file on disk. */
  resources: Map<string, string>;
}

/** The folder of the built pages. */
export function pagesFolder(): string {
  const folder = packagePath("dist/web");
  if (isFile(path.join(folder, "index.html"))) return folder;
  throw new CheckFailure(explain("faltan-paginas", { carpeta: displayPath(folder) }));
}

/** A link that leaves the game would publish a file that its author never meant to. */
function resourceFile(folder: string, name: string): string {
  const file = path.join(folder, RESOURCES_FOLDER, name);
  const real = realpathSync(sourceOf(file));
  if (isInside(realpathSync(folder), real)) return sourceOf(file) === file ? real : file;
  throw new InputError(explain("enlace-hacia-fuera", { archivo: displayPath(file) }));
}

/** The name of a copy of some art, which all the versions that have the same art share. */
export function contentName(name: string, content: Buffer): string {
  const digest = hash("sha256", content).slice(0, 32);
  return digest + path.extname(name).toLowerCase();
}

export const isContentName = (name: string) => /^[0-9a-f]{32}(\.[^./]*)?$/.test(name);

const asAddress = (file: string) => file.split("/").map(encodeURIComponent).join("/");

export const resourceAddress = (game: string, file: string) =>
  asAddress(`${GAMES_FOLDER}/${game}/${RESOURCES_FOLDER}/${file}`);

export function bundlePathOf(
  { nombre, identidad }: { nombre: string; identidad: string },
  folder = GAMES_FOLDER,
): string {
  return `${folder}/${nombre}/${identidad}.json`;
}

/** How the catalogue points at a bundle, given its path and its text. */
export function bundleAddress(bundlePath: string, bundle: string) {
  const revision = hash("sha256", bundle).slice(0, 12);
  return { paquete: asAddress(bundlePath), revision };
}

export function siteGame({ folder, paquete }: Pick<BundledGame, "folder" | "paquete">): SiteGame {
  const { nombre, identidad, manifiesto } = paquete;
  const { titulo, descripcion, resolucion, controles, jugadores, pixelado, portada } = manifiesto;
  const { id, idAnterior, puntero, traducciones, idioma } = manifiesto;
  const bundle = JSON.stringify(paquete);
  const bundlePath = bundlePathOf(paquete);
  const covered = portada !== undefined && paquete.recursos.includes(portada);
  return {
    bundle,
    bundlePath,
    resources: new Map(paquete.recursos.map((name) => [name, resourceFile(folder, name)])),
    entry: {
      nombre,
      identidad,
      ...bundleAddress(bundlePath, bundle),
      id,
      idAnterior,
      titulo,
      descripcion,
      puntero,
      traducciones,
      idioma,
      portada: covered ? resourceAddress(nombre, portada) : undefined,
      resolucion,
      controles,
      jugadores,
      pixelado,
      bot: paquete.bot !== undefined,
    },
  };
}
