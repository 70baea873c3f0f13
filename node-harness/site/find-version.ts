// Finds the version of a game that a recording was made with.

import path from "node:path";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { RecordingHead } from "../../runtime/host/library/recording-head.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { type LoadedGame, loadGame, underEarlierRules } from "../bundle/load-game.ts";
import { InputError } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { isRecord, readStored } from "../json/json.ts";
import { MANIFEST_FILE } from "../manifest/find-game.ts";
import {
  bundlesIn,
  isSite,
  type KeptBundle,
  keptByGame,
  keptInSite,
  readKept,
} from "./kept-bundles.ts";
import { CATALOGUE_FILE } from "./layout.ts";

export interface FoundVersion {
  /** With the recording's identity or, if none has it, the current one, for the core to refuse. */
  game: LoadedGame;
  /** Whether the game has changed since. */
  earlier: boolean;
}

function loadKept(kept: KeptBundle, argument: string): LoadedGame {
  return { name: kept.nombre, argument, paquete: readKept(kept), files: [kept.file] };
}

function currentGames(site: string): Catalogo["juegos"] {
  const { name: archivo, value } = readStored(path.join(site, CATALOGUE_FILE));
  if (isRecord(value) && Array.isArray(value.juegos) && value.juegos.every(isRecord))
    return (value as unknown as Catalogo).juegos;
  throw new InputError(explain("catalogo-danado", { archivo }), "CATALOGO_ILEGIBLE");
}

function choose(
  kept: KeptBundle[],
  current: Catalogo["juegos"],
  argument: string,
  head?: RecordingHead,
): FoundVersion {
  const isCurrent = (version: KeptBundle) =>
    current.some((game) => game.nombre === version.nombre && game.identidad === version.identidad);
  // In order of weight. A game keeps its identity when its folder is renamed.
  const merit = (version: KeptBundle) =>
    4 * Number(version.identidad === head?.identidad) +
    2 * Number(version.nombre === head?.nombre) +
    Number(isCurrent(version));
  const [best] = kept.toSorted((a, b) => merit(b) - merit(a));
  if (!best) throw new InputError(explain("sitio-sin-paquetes", { sitio: argument }));
  const earlier = best.identidad === head?.identidad && current.length > 0 && !isCurrent(best);
  return { game: loadKept(best, argument), earlier };
}

function findInSite(site: string, argument: string, head?: RecordingHead, only?: string) {
  const kept = keptInSite(site);
  const wanted = kept.filter(({ nombre }) => nombre === (only?.normalize("NFC") ?? nombre));
  if (only !== undefined && wanted.length === 0) {
    const names = new Set(kept.map(({ nombre }) => nombre));
    const valores = { sitio: displayPath(site), nombre: only, juegos: [...names] };
    throw new InputError(explain("sitio-sin-ese-juego", valores), "JUEGO_DESCONOCIDO");
  }
  return choose(wanted, currentGames(site), argument, head);
}

/** One that the game's folder keeps or, failing that, its present files under the earlier rules. */
async function earlierVersion(game: LoadedGame, head: RecordingHead) {
  if (!game.folder || game.paquete.identidad === head.identidad) return undefined;
  const kept = keptByGame(game.folder).find(({ identidad }) => identidad === head.identidad);
  if (kept) return loadKept(kept, game.argument);
  const rebuilt = await underEarlierRules(game, head.reglas);
  return rebuilt?.paquete.identidad === head.identidad ? rebuilt : undefined;
}

/**
 * `argument` is what `loadGame` takes, an exported site, or a folder of one game's bundles. A
 * bundle file stands for itself alone. `only` keeps to one game of a site.
 */
export async function findVersion(
  argument: string,
  head?: RecordingHead,
  only?: string,
): Promise<FoundVersion> {
  const folder = path.resolve(argument);
  if (!isFile(path.join(folder, MANIFEST_FILE))) {
    if (isSite(folder)) return findInSite(folder, argument, head, only);
    const name = path.basename(folder);
    const loose = bundlesIn(folder, name);
    const site = path.join(folder, "../..");
    if (loose.length > 0) {
      return isSite(site)
        ? findInSite(site, argument, head, name)
        : choose(loose, [], argument, head);
    }
  }
  const game = await loadGame(argument);
  const earlier = head && (await earlierVersion(game, head));
  return { game: earlier ?? game, earlier: earlier !== undefined };
}
