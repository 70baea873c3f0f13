// What an exported site is made of.

import path from "node:path";
import { type Catalogo, hasWorkshop } from "../../runtime/host/contract/catalogue.ts";
import type { Guion, Paquete } from "../../runtime/host/contract/types.ts";
import { type BundledGame, bundleGame } from "../bundle/bundle-game.ts";
import { InputError } from "../errors/errors.ts";
import { readBytes } from "../files/files.ts";
import { displayPath, withForwardSlashes } from "../files/paths.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { REAL_CLOCK_WARNING } from "../match/recording-files.ts";
import { kindOf } from "../validate/resources.ts";
import { earlierVersions } from "./earlier-versions.ts";
import { portalPage, previewPicture, soloPage } from "./game-head.ts";
import { type KeptBundle, keptInSite, releasedBy } from "./kept-bundles.ts";
import { CATALOGUE_FILE, isInside, LARGEST_RESOURCE, siteGame } from "./layout.ts";
import { LICENCES_FILE, packageNotices } from "./licences.ts";
import { readInventory, type SiteFiles, writeSite } from "./output-folder.ts";
import { pageFiles } from "./page-files.ts";
import { explain } from "./words.ts";
import { isZip, itchWarnings, writeZip } from "./zip.ts";

/** `paquete` is the bundle's path inside `salida`. */
type Published = { nombre: string; identidad: string; paquete: string };

export interface ExportOptions {
  competicion?: boolean;
  /** One game, in a page of its own. */
  solo?: boolean;
  /** Where the site will be served. */
  direccion?: URL;
  /** Where its online matches are refereed. */
  arbitro?: string;
}

const SOLO_PAGE = "solo.html";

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

/** What the player loads, and the notices that may go with it. A map is in the script already. */
const isPlayed = (file: string) => kindOf(file) !== undefined || /\.(json|txt|md)$/i.test(file);

function publishable(paquete: Paquete, { competicion, solo }: ExportOptions): Paquete {
  const { juego, recursos } = paquete;
  if (solo)
    return {
      ...paquete,
      juego: { codigo: juego.codigo },
      bot: undefined,
      recursos: recursos.filter(isPlayed),
    };
  const bot = paquete.bot && !competicion ? withoutSources(paquete.bot) : undefined;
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

/** A solo export keeps no earlier bundles, and a site's folder is the only record of them. */
function checkSolo(games: BundledGame[], output?: string): void {
  if (games.length !== 1)
    throw new InputError(explain("solo-con-varios", { juegos: games.length }));
  if (output && readInventory(output)?.has("marco.html"))
    throw new InputError(
      explain("solo-sobre-sitio", { carpeta: displayPath(output) }),
      "SALIDA_AJENA",
    );
}

function warningsOf({ paquete }: BundledGame, { direccion }: ExportOptions): string[] {
  const { reloj, portada, icono, pagina } = paquete.manifiesto;
  const missing = Object.entries({ portada, icono, fuente: pagina?.fuente }).filter(
    ([, file]) => file && !paquete.recursos.includes(file),
  );
  const warnings = [
    reloj === "real" && REAL_CLOCK_WARNING,
    ...missing.map(([role, file]) => `falta su ${role}, ${RESOURCES_FOLDER}/${file}`),
    direccion &&
      !previewPicture(paquete) &&
      'la vista previa de un enlace no tendra imagen. Pon en "portada" un PNG o un JPEG',
  ];
  return warnings.flatMap((warning) => (warning ? [`${paquete.nombre}: ${warning}`] : []));
}

function reported({ nombre, identidad, paquete }: Published): Published {
  return { nombre, identidad, paquete: decodeURIComponent(paquete) };
}

/** `packaged` are the files of npm packages that went into the games. */
function pagesOf(
  catalogue: Catalogo,
  games: Paquete[],
  packaged: string[],
  options: ExportOptions,
) {
  const { solo, direccion, arbitro } = options;
  const files = pageFiles(
    (name) => {
      if (solo) return name === SOLO_PAGE || name === LICENCES_FILE;
      return name.startsWith("workshop/") ? hasWorkshop(catalogue) : name !== SOLO_PAGE;
    },
    !solo || arbitro !== undefined,
  );
  const take = (name: string) => {
    const content = files.get(name) ?? Buffer.of();
    files.delete(name);
    return content;
  };
  files.set(LICENCES_FILE, Buffer.from(take(LICENCES_FILE) + packageNotices(packaged)));
  const [game, ...others] = games;
  if (!game || others.length > 0) return files;
  if (!solo) return files.set("index.html", portalPage(take("index.html"), game, direccion));
  const own = soloPage(take(SOLO_PAGE), game, direccion);
  return new Map([...files, ...own]);
}

function packagedFiles({ sources, added }: BundledGame, withBot: boolean): string[] {
  return (withBot ? (["game", "bot"] as const) : (["game"] as const)).flatMap((script) => [
    ...sources[script].flatMap(({ fromPackage, file }) => (fromPackage ? [file] : [])),
    ...added[script],
  ]);
}

export interface BuiltSite {
  files: SiteFiles;
  catalogue: Catalogo;
  bundles: Paquete[];
  warnings: string[];
}

/** `salida` is the folder that it will be written to, whose earlier versions it keeps. */
export async function buildSite(
  folders: string[],
  options: ExportOptions,
  salida?: string,
): Promise<BuiltSite> {
  const { competicion = false, solo = false, arbitro } = options;
  const bundled = await Promise.all(folders.map(bundleGame));
  if (solo) checkSolo(bundled, salida);
  checkPlaces(bundled, salida);
  const games = bundled.map(({ folder, paquete }) =>
    siteGame({ folder, paquete: publishable(paquete, options) }),
  );
  const kept = () => [
    ...(salida ? publishedIn(salida) : []),
    ...bundled.flatMap(({ folder }) => releasedBy(folder)),
  ];
  const earlier = earlierVersions(solo ? [] : kept(), games, {
    site: salida,
    publishable: (paquete) => publishable(paquete, options),
  });

  // What is named goes before what names it, so that a site being served never points at nothing.
  // Earlier versions go first, so that their art is safe before the new art replaces it.
  const files: SiteFiles = new Map(earlier.files);
  for (const { bundle, bundlePath, resources } of games) {
    const home = path.posix.join(path.posix.dirname(bundlePath), RESOURCES_FOLDER);
    for (const [name, file] of resources)
      files.set(`${home}/${name}`, readBytes(file, LARGEST_RESOURCE));
    files.set(bundlePath, Buffer.from(bundle));
  }
  const catalogue: Catalogo = {
    formato: 1,
    tipo: "catalogo",
    competicion,
    juegos: games.map(({ entry }) => entry),
    anteriores: earlier.entries.length > 0 ? earlier.entries : undefined,
    arbitro,
  };
  const packaged = bundled.flatMap((game) => packagedFiles(game, !solo && !competicion));
  const bundles = bundled.map(({ paquete }) => paquete);
  for (const page of pagesOf(catalogue, bundles, packaged, options)) files.set(...page);
  files.set(CATALOGUE_FILE, Buffer.from(`${JSON.stringify(catalogue, null, 2)}\n`));
  const warnings = bundled.flatMap((game) => warningsOf(game, options));
  return { files, catalogue, bundles, warnings };
}

export async function exportSite(
  folders: string[],
  output: string,
  options: ExportOptions,
): Promise<ExportReport> {
  const salida = path.resolve(output);
  const zipped = isZip(salida);
  const { files, catalogue, warnings } = await buildSite(
    folders,
    options,
    zipped ? undefined : salida,
  );
  if (zipped) writeZip(salida, files);
  else await writeSite(salida, files);

  return {
    salida,
    competicion: catalogue.competicion,
    juegos: catalogue.juegos.map(reported),
    anteriores: (catalogue.anteriores ?? []).map(reported),
    archivos: files.size,
    bytes: [...files.values()].reduce((sum, content) => sum + content.length, 0),
    avisos: [...warnings, ...(zipped ? itchWarnings(files) : [])],
  };
}
