// What an exported site is made of.

import path from "node:path";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Guion, Paquete } from "../../runtime/host/contract/types.ts";
import { type BundledGame, bundleGame } from "../bundle/bundle-game.ts";
import { InputError } from "../errors/errors.ts";
import { readBytes } from "../files/files.ts";
import { displayPath, withForwardSlashes } from "../files/paths.ts";
import { listFiles, RESOURCES_FOLDER } from "../manifest/resources.ts";
import { REAL_CLOCK_WARNING } from "../match/recording-files.ts";
import { earlierVersions } from "./earlier-versions.ts";
import { type KeptBundle, keptInSite, releasedBy } from "./kept-bundles.ts";
import { CATALOGUE_FILE, isInside, LARGEST_RESOURCE, pagesFolder, siteGame } from "./layout.ts";
import { readInventory, type SiteFiles, writeSite } from "./output-folder.ts";
import { explain } from "./words.ts";

/** `paquete` is the bundle's path inside `salida`. */
type Published = { nombre: string; identidad: string; paquete: string };

export interface ExportReport {
  salida: string;
  competicion: boolean;
  juegos: Published[];
  anteriores: Published[];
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

function publishable(paquete: Paquete, competition: boolean): Paquete {
  const bot = paquete.bot && !competition ? withoutSources(paquete.bot) : undefined;
  return { ...paquete, juego: withoutSources(paquete.juego), bot };
}

/** The bundles that earlier exports wrote. One that its owner copied there is not ours to move. */
function publishedIn(site: string): KeptBundle[] {
  const written = readInventory(site);
  return keptInSite(site).filter(({ file }) =>
    written?.has(withForwardSlashes(path.relative(site, file)).normalize("NFC")),
  );
}

function checkPlaces(games: BundledGame[], output?: string): void {
  const taken = new Map<string, string>();
  for (const { folder, paquete } of games) {
    const other = taken.get(paquete.nombre.toLowerCase());
    if (other) {
      throw new InputError(
        explain("nombre-repetido", { carpeta: displayPath(other), otra: displayPath(folder) }),
      );
    }
    taken.set(paquete.nombre.toLowerCase(), folder);
    if (output && isInside(path.join(folder, RESOURCES_FOLDER), output)) {
      throw new InputError(
        explain("salida-en-recursos", {
          carpeta: displayPath(path.join(folder, RESOURCES_FOLDER)),
        }),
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

function reported({ nombre, identidad, paquete }: Published): Published {
  return { nombre, identidad, paquete: decodeURIComponent(paquete) };
}

export interface SiteOptions {
  /** The folder that it will be written to, whose earlier versions it keeps. */
  salida?: string;
  competicion?: boolean;
  arbitro?: string;
}

export interface BuiltSite {
  files: SiteFiles;
  catalogue: Catalogo;
  bundles: Paquete[];
  warnings: string[];
}

export async function buildSite(folders: string[], options: SiteOptions): Promise<BuiltSite> {
  const { salida, competicion = false, arbitro } = options;
  const bundled = await Promise.all(folders.map(bundleGame));
  const pages = pagesFolder();
  checkPlaces(bundled, salida);
  const games = bundled.map(({ folder, paquete }) =>
    siteGame({ folder, paquete: publishable(paquete, competicion) }),
  );
  const earlier = earlierVersions(
    [
      ...(salida ? publishedIn(salida) : []),
      ...bundled.flatMap(({ folder }) => releasedBy(folder)),
    ],
    games,
    { site: salida, publishable: (paquete) => publishable(paquete, competicion) },
  );

  // What is named goes before what names it, so that a site being served never points at nothing.
  // Earlier versions go first, so that their art is safe before the new art replaces it.
  const files: SiteFiles = new Map(earlier.files);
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
    anteriores: earlier.entries.length > 0 ? earlier.entries : undefined,
    arbitro,
  };
  files.set(CATALOGUE_FILE, Buffer.from(`${JSON.stringify(catalogue, null, 2)}\n`));
  const bundles = bundled.map(({ paquete }) => paquete);
  return { files, catalogue, bundles, warnings: bundled.flatMap(warningsOf) };
}

export async function exportSite(
  folders: string[],
  output: string,
  competicion: boolean,
  arbitro?: string,
): Promise<ExportReport> {
  const salida = path.resolve(output);
  const { files, catalogue, warnings } = await buildSite(folders, { salida, competicion, arbitro });
  await writeSite(salida, files);

  return {
    salida,
    competicion,
    juegos: catalogue.juegos.map(reported),
    anteriores: (catalogue.anteriores ?? []).map(reported),
    archivos: files.size,
    bytes: [...files.values()].reduce((sum, content) => sum + content.length, 0),
    avisos: warnings,
  };
}
