// The part of a site that is there for old recordings: earlier bundles, and the art that they need.

import path from "node:path";
import type { VersionAnterior } from "../../runtime/host/contract/catalogue.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { readResource } from "../aseprite/pictures.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { type KeptBundle, publicArtOf, readKept } from "./kept-bundles.ts";
import {
  bundleAddress,
  bundlePathOf,
  contentName,
  EARLIER_FOLDER,
  GAMES_FOLDER,
  LARGEST_RESOURCE,
  type SiteGame,
} from "./layout.ts";
import type { SiteFiles } from "./output-folder.ts";

/** Art that no current game has, named by its content so that versions share it. */
const ART_FOLDER = `${EARLIER_FOLDER}/${RESOURCES_FOLDER}`;

export interface EarlierVersions {
  entries: VersionAnterior[];
  /** Each bundle comes after its art. */
  files: SiteFiles;
}

export interface Options {
  /** The site that is being replaced. A bundle keeps its address there while its game stays. */
  site?: string;
  /** What to publish in place of a bundle. */
  publishable?: (paquete: Paquete) => Paquete;
}

/** Each version once, from the first place that has it, unless it is a game's current one. */
function superseded(kept: KeptBundle[], games: SiteGame[]): KeptBundle[] {
  const names = new Set(games.map(({ entry }) => entry.nombre));
  const identities = new Set(games.map(({ entry }) => entry.identidad));
  const seen = new Set(games.map(({ entry }) => `${entry.nombre}/${entry.identidad}`));
  return kept.filter(({ nombre, identidad }) => {
    const isRenamed = !names.has(nombre) && identities.has(identidad);
    const key = `${nombre}/${identidad}`;
    return !isRenamed && !seen.has(key) && seen.add(key);
  });
}

export function earlierVersions(
  kept: KeptBundle[],
  games: SiteGame[],
  { site, publishable = (paquete) => paquete }: Options = {},
): EarlierVersions {
  const files: SiteFiles = new Map();
  const contents = new Map<string, { content: Buffer; copy: string }>();

  function read(file: string, name: string) {
    let known = contents.get(file);
    if (!known) {
      const content = readResource(file, LARGEST_RESOURCE);
      known = { content, copy: contentName(name, content) };
      contents.set(file, known);
    }
    return known;
  }

  /** Where the site has a file of art: the current game's own, if that is the same. */
  function place(file: string, name: string, game?: SiteGame): string {
    const { content, copy } = read(file, name);
    const current = game?.resources.get(name);
    // A file that was set apart stays so. An export that is cut short then never leaves a bundle
    // pointing at art that is yet to be replaced.
    const isApart = path.dirname(file).endsWith(path.normalize(`/${ART_FOLDER}`));
    if (game && current && !isApart && read(current, name).copy === copy)
      return `${GAMES_FOLDER}/${game.entry.nombre}/${RESOURCES_FOLDER}/${name}`;
    const apart = `${ART_FOLDER}/${copy}`;
    files.set(apart, content);
    return apart;
  }

  const entries = superseded(kept, games).map((version) => {
    const { nombre, identidad } = version;
    const game = games.find(({ entry }) => entry.nombre === nombre);
    const usual = bundlePathOf(version);
    const staysPut = game && site !== undefined && version.file === path.join(site, usual);
    const bundlePath = staysPut ? usual : bundlePathOf(version, EARLIER_FOLDER);

    const paquete = readKept(version);
    const from = path.posix.dirname(`/${bundlePath}`);
    const places = [...publicArtOf(version, paquete)].map(
      ([name, file]) => [name, path.posix.relative(from, `/${place(file, name, game)}`)] as const,
    );
    const moved = places.filter(([name, where]) => where !== `${RESOURCES_FOLDER}/${name}`);
    const bundle = JSON.stringify({
      ...publishable(paquete),
      // A page plays without a file that is not listed, and stops at one that it cannot fetch.
      recursos: places.map(([name]) => name),
      ubicaciones: moved.length > 0 ? Object.fromEntries(moved) : undefined,
    });
    files.set(bundlePath, Buffer.from(bundle));
    return { nombre, identidad, ...bundleAddress(bundlePath, bundle) };
  });
  // Whatever place they were read from, so that exporting again changes nothing.
  entries.sort((a, b) => (a.paquete < b.paquete ? -1 : 1));
  return { entries, files };
}
