// What an exported site is made of.

import path from "node:path";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Guion } from "../../runtime/host/contract/types.ts";
import { type BundledGame, bundleGame } from "../bundle/bundle-game.ts";
import { InputError } from "../errors/errors.ts";
import { MIB, readBytes } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { listFiles, RESOURCES_FOLDER } from "../manifest/resources.ts";
import { REAL_CLOCK_WARNING } from "../match/recording-files.ts";
import { CATALOGUE_FILE, isInside, pagesFolder, siteGame } from "./layout.ts";
import { type SiteFiles, writeSite } from "./output-folder.ts";

const LARGEST_RESOURCE = 256 * MIB;

export interface ExportReport {
  salida: string;
  competicion: boolean;
  /** `paquete` is the bundle's path inside `salida`. */
  juegos: { nombre: string; identidad: string; paquete: string }[];
  archivos: number;
  bytes: number;
  avisos: string[];
}

/** Faults keep their file and line, but the author's own text stays at home. */
function withoutSources({ codigo, mapa }: Guion): Guion {
  return {
    codigo,
    mapa: mapa && JSON.stringify({ ...JSON.parse(mapa), sourcesContent: undefined }),
  };
}

function publishable({ folder, paquete }: BundledGame, competition: boolean) {
  const bot = paquete.bot && !competition ? withoutSources(paquete.bot) : undefined;
  return siteGame({ folder, paquete: { ...paquete, juego: withoutSources(paquete.juego), bot } });
}

function checkPlaces(games: BundledGame[], output: string): void {
  const taken = new Map<string, string>();
  for (const { folder, paquete } of games) {
    const other = taken.get(paquete.nombre.toLowerCase());
    if (other) {
      throw new InputError(
        `${displayPath(other)} y ${displayPath(folder)} se llaman igual. Cambia el nombre de una carpeta`,
      );
    }
    taken.set(paquete.nombre.toLowerCase(), folder);
    if (isInside(path.join(folder, RESOURCES_FOLDER), output)) {
      throw new InputError(
        `--salida no puede estar dentro de ${displayPath(path.join(folder, RESOURCES_FOLDER))}`,
      );
    }
  }
}

function warningsOf({ paquete }: BundledGame): string[] {
  const { reloj, portada } = paquete.manifiesto;
  const warnings = [
    reloj === "real" && REAL_CLOCK_WARNING,
    portada &&
      !paquete.recursos.includes(portada) &&
      `falta su portada, ${RESOURCES_FOLDER}/${portada}`,
  ];
  return warnings.flatMap((warning) => (warning ? [`${paquete.nombre}: ${warning}`] : []));
}

export async function exportSite(
  folders: string[],
  output: string,
  competicion: boolean,
): Promise<ExportReport> {
  const salida = path.resolve(output);
  const pages = pagesFolder();
  const bundled = await Promise.all(folders.map(bundleGame));
  checkPlaces(bundled, salida);
  const games = bundled.map((game) => publishable(game, competicion));

  // What is named goes before what names it, so that a site being served never points at nothing.
  const files: SiteFiles = new Map();
  for (const { bundle, bundlePath, resources } of games) {
    const home = path.posix.join(path.posix.dirname(bundlePath), RESOURCES_FOLDER);
    for (const [name, file] of resources)
      files.set(`${home}/${name}`, readBytes(file, LARGEST_RESOURCE));
    files.set(bundlePath, Buffer.from(bundle));
  }
  for (const name of listFiles(pages)) files.set(name, readBytes(path.join(pages, name)));
  const catalogue: Catalogo = {
    formato: 1,
    tipo: "catalogo",
    competicion,
    juegos: games.map(({ entry }) => entry),
  };
  files.set(CATALOGUE_FILE, Buffer.from(`${JSON.stringify(catalogue, null, 2)}\n`));
  await writeSite(salida, files);

  return {
    salida,
    competicion,
    juegos: games.map(({ entry: { nombre, identidad }, bundlePath }) => ({
      nombre,
      identidad,
      paquete: bundlePath,
    })),
    archivos: files.size,
    bytes: [...files.values()].reduce((sum, content) => sum + content.length, 0),
    avisos: bundled.flatMap(warningsOf),
  };
}
