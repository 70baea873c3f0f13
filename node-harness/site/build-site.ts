// What an exported site is made of.

import path from "node:path";
import { type Catalogo, hasWorkshop } from "../../runtime/host/contract/catalogue.ts";
import type { Guion, Paquete } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { readResource } from "../aseprite/pictures.ts";
import type { BundledGame } from "../bundle/bundle-game.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { earlierVersions } from "./earlier-versions.ts";
import { portalPage, previewPicture, soloPage } from "./game-head.ts";
import type { Version } from "./keep-version.ts";
import { readKept, releasedBy } from "./kept-bundles.ts";
import { lastingId } from "./lasting-id.ts";
import { CATALOGUE_FILE, LARGEST_RESOURCE, siteGame } from "./layout.ts";
import { LICENCES_FILE, packageNotices } from "./licences.ts";
import { publishedIn, type SiteFiles } from "./output-folder.ts";
import { admitReferee, pageFiles } from "./page-files.ts";
import { isPublic } from "./public-files.ts";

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

/** Faults keep their file and line, but the author's own text stays at home. */
function withoutSources({ codigo, mapa }: Guion): Guion {
  return {
    codigo,
    mapa: mapa && JSON.stringify({ ...JSON.parse(mapa), sourcesContent: undefined }),
  };
}

function publishable(paquete: Paquete, { competicion, solo }: ExportOptions): Paquete {
  const { juego, bot } = paquete;
  if (solo) return { ...paquete, juego: { codigo: juego.codigo }, bot: undefined };
  return {
    ...paquete,
    juego: withoutSources(juego),
    bot: bot && !competicion ? withoutSources(bot) : undefined,
  };
}

/** The game under the id that its players know, and with only the files that they may get. */
function asPublished({ folder, paquete }: BundledGame) {
  const { ids, warning } = lastingId(paquete, releasedBy(folder).map(readKept));
  // The browser shows these itself, so they may be of any kind that it knows.
  const { portada, icono } = paquete.manifiesto;
  const recursos = paquete.recursos.filter(
    (name) =>
      name === portada ||
      name === icono ||
      isPublic(name, path.join(folder, RESOURCES_FOLDER, name)),
  );
  const manifiesto = { ...paquete.manifiesto, ...ids };
  return { folder, paquete: { ...paquete, manifiesto, recursos }, warning };
}

function warningsOf({ paquete }: BundledGame, options: ExportOptions): string[] {
  const { direccion, solo, arbitro } = options;
  const { reloj, portada, icono, pagina, jugadores } = paquete.manifiesto;
  const missing = Object.entries({ portada, icono, fuente: pagina?.fuente }).filter(
    ([, file]) => file && !paquete.recursos.includes(file),
  );
  const warnings = [
    reloj === "real" && words().match.realClock,
    ...missing.map(([role, file]) => words().site.missingArt(role, RESOURCES_FOLDER, file)),
    direccion && !previewPicture(paquete) && words().site.noLinkPicture,
    solo && jugadores > 1 && arbitro === undefined && words().site.soloOffline,
  ];
  return warnings.flatMap((warning) => (warning ? [`${paquete.nombre}: ${warning}`] : []));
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
    {
      tools: !solo && hasWorkshop(catalogue),
      rooms: !solo || arbitro !== undefined,
      olderBundles: !solo || games.some(({ usa }) => !usa),
    },
  );
  if (arbitro && URL.canParse(arbitro)) admitReferee(files, new URL(arbitro));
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
  /** Each game's present one, with the folder that it came from. */
  versions: (Version & { folder: string })[];
  warnings: string[];
}

/** `salida` is the folder that it will be written to, whose earlier versions it keeps. */
export function buildSite(
  bundled: BundledGame[],
  options: ExportOptions,
  salida?: string,
): BuiltSite {
  const { competicion = false, solo = false, arbitro } = options;
  const published = bundled.map(asPublished);
  const games = published.map(({ folder, paquete }) => {
    const game = siteGame({ folder, paquete: publishable(paquete, options) });
    const art = [...game.resources].map(
      ([name, file]) => [name, readResource(file, LARGEST_RESOURCE)] as const,
    );
    // Also of a solo export, so that `repetir` can place a fault in a player's recording.
    const version = { folder, paquete: publishable(paquete, {}), art: new Map(art) };
    return { ...game, version };
  });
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
  for (const { bundle, bundlePath, version } of games) {
    const home = path.posix.join(path.posix.dirname(bundlePath), RESOURCES_FOLDER);
    for (const [name, content] of version.art) files.set(`${home}/${name}`, content);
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
  const warnings = [
    ...bundled.flatMap((game) => warningsOf(game, options)),
    ...published.flatMap(({ warning }) => warning ?? []),
  ];
  return { files, catalogue, versions: games.map(({ version }) => version), warnings };
}
