// Publishing, to a folder, a zip or a server: the site is built, and its games' versions are kept
// before any player can get them.

import path from "node:path";
import { explain } from "../../runtime/host/words/command.ts";
import { readResource } from "../aseprite/pictures.ts";
import { type BundledGame, bundleGame } from "../bundle/bundle-game.ts";
import { InputError } from "../errors/errors.ts";
import { displayPath, isInside, packagePath } from "../files/paths.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { type BuiltSite, buildSite, type ExportOptions } from "./build-site.ts";
import { keepVersion, type Version } from "./keep-version.ts";
import {
  type KeptBundle,
  keptByGame,
  publicArtOf,
  readKept,
  releasedBy,
  VERSIONS_FOLDER,
} from "./kept-bundles.ts";
import { LARGEST_RESOURCE } from "./layout.ts";
import { publishedIn, readInventory, withSiteLock, writeSite } from "./output-folder.ts";
import { checkZip, isZip, itchWarnings, versionInZip, writeZip } from "./zip.ts";

/** `paquete` is the bundle's path inside `salida`. */
type Published = { nombre: string; identidad: string; paquete: string };

export interface ExportReport {
  salida: string;
  competicion: boolean;
  juegos: Published[];
  anteriores: Published[];
  /** The `versiones/` folders that hold what was published. */
  versiones: string[];
  archivos: number;
  bytes: number;
  avisos: string[];
}

/** The package's own games are kept by its releases, and an installation is no place to write. */
const isAuthors = ({ folder }: { folder: string }) =>
  !["games", "templates"].some((part) => path.dirname(folder) === packagePath(part));

function checkNames(games: BundledGame[]): void {
  const taken = new Map<string, string>();
  for (const { folder, paquete } of games) {
    const other = taken.get(paquete.nombre.toLowerCase());
    if (other) {
      throw new InputError(
        explain("nombre-repetido", { carpeta: displayPath(other), otra: displayPath(folder) }),
      );
    }
    taken.set(paquete.nombre.toLowerCase(), folder);
  }
}

function checkOutput(games: BundledGame[], output: string, { solo }: ExportOptions): void {
  if (solo && games.length !== 1)
    throw new InputError(explain("solo-con-varios", { juegos: games.length }));
  // A solo export has no earlier bundles, and the site may hold those of other games.
  if (solo && readInventory(output)?.has("marco.html")) {
    const why = explain("solo-sobre-sitio", { carpeta: displayPath(output) });
    throw new InputError(why, "SALIDA_AJENA");
  }
  const reserved = games
    .flatMap(({ folder }) =>
      [RESOURCES_FOLDER, VERSIONS_FOLDER].map((name) => path.join(folder, name)),
    )
    .find((folder) => isInside(folder, output));
  if (reserved)
    throw new InputError(explain("salida-en-recursos", { carpeta: displayPath(reserved) }));
}

async function bundleGames(folders: string[]): Promise<BundledGame[]> {
  const games = await Promise.all(folders.map((folder) => bundleGame(folder)));
  checkNames(games);
  return games;
}

function versionOf(kept: KeptBundle): Version {
  const paquete = readKept(kept);
  const art = [...publicArtOf(kept, paquete)].map(
    ([name, file]) => [name, readResource(file, LARGEST_RESOURCE)] as const,
  );
  return { paquete, art: new Map(art) };
}

/**
 * A game that keeps no version yet may have been published all the same: it takes those of the
 * sites in its folder, and of the `output` that is about to be replaced.
 */
async function adoptExports(games: BundledGame[], output?: string): Promise<void> {
  for (const { folder, paquete } of games.filter(isAuthors)) {
    if (releasedBy(folder).length > 0) continue;
    const replaced = output && !isZip(output) ? publishedIn(output) : [];
    const own = replaced.filter(({ nombre }) => nombre === paquete.nombre);
    for (const kept of [...keptByGame(folder), ...own]) await keepVersion(folder, versionOf(kept));
    const zipped = output && isZip(output) && versionInZip(output, paquete.nombre);
    if (zipped) await keepVersion(folder, zipped);
  }
}

async function keepVersions({ versions }: BuiltSite): Promise<void> {
  for (const version of versions.filter(isAuthors)) await keepVersion(version.folder, version);
}

async function exportZip(games: BundledGame[], file: string, options: ExportOptions) {
  checkZip(file);
  await adoptExports(games, file);
  const site = buildSite(games, options);
  await keepVersions(site);
  writeZip(file, site.files);
  return { ...site, warnings: [...site.warnings, ...itchWarnings(site.files)] };
}

function exportFolder(games: BundledGame[], folder: string, options: ExportOptions) {
  return withSiteLock(folder, async () => {
    await adoptExports(games, folder);
    const site = buildSite(games, options, folder);
    await writeSite(folder, site.files, () => keepVersions(site));
    return site;
  });
}

function reported({ nombre, identidad, paquete }: Published): Published {
  return { nombre, identidad, paquete: decodeURIComponent(paquete) };
}

export async function exportSite(
  folders: string[],
  output: string,
  options: ExportOptions,
): Promise<ExportReport> {
  const salida = path.resolve(output);
  const games = await bundleGames(folders);
  checkOutput(games, salida, options);
  const write = isZip(salida) ? exportZip : exportFolder;
  const { files, catalogue, warnings } = await write(games, salida, options);
  return {
    salida,
    competicion: catalogue.competicion,
    juegos: catalogue.juegos.map(reported),
    anteriores: (catalogue.anteriores ?? []).map(reported),
    versiones: games.filter(isAuthors).map(({ folder }) => path.join(folder, VERSIONS_FOLDER)),
    archivos: files.size,
    bytes: [...files.values()].reduce((sum, content) => sum + content.length, 0),
    avisos: warnings,
  };
}

/**
 * The site that `servir` holds in memory. A server may be unable to write in its games' folders,
 * which is only a warning: it also keeps each bundle beside the recordings that need it.
 */
export async function publishInMemory(folders: string[]): Promise<BuiltSite> {
  const games = await bundleGames(folders);
  const unkept = new Set<string>();
  const tolerate = (error: unknown) => {
    if (!(error instanceof InputError && error.motivo === "escritura-fallida")) throw error;
    unkept.add(error.message);
  };
  await adoptExports(games).catch(tolerate);
  const site = buildSite(games, { arbitro: "./" });
  await keepVersions(site).catch(tolerate);
  return { ...site, warnings: [...site.warnings, ...unkept] };
}
