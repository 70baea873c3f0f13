// Finds and downloads the game that a player was asked for.

import { hasSwitch } from "../../runtime/host/contract/editions.ts";
import type { Paquete, Uso } from "../../runtime/host/contract/types.ts";
import { recordingHead } from "../../runtime/host/library/recording-head.ts";
import { loadResources, type Resources } from "../resources/resources.ts";
import type { OpcionesDeReproductor } from "../site/options.ts";
import { problem } from "../site/problem.ts";
import { fetchCatalogue, fetchDocument, findGame, SITE } from "../site/site.ts";
import { type Keys, keysOfGame } from "../site/storage.ts";

export interface FetchedGame {
  bundle: Paquete;
  resources: Resources;
  uses: readonly Uso[];
  competition: boolean;
  /** Whether the site's portal has it, so that a match can be linked to. */
  listed: boolean;
  /** Whether it is a version that the site keeps only for its recordings. */
  earlier: boolean;
  /** Whether the site names a referee, and the game is for several. */
  online: boolean;
  /** Where the browser keeps its saved progress. */
  progressKeys: Keys;
}

/** Where the bundle is. One that the options give is in no catalogue. */
async function locate({ juego, paquete, grabacion }: OpcionesDeReproductor) {
  if (paquete !== undefined)
    return { source: typeof paquete === "string" ? new URL(paquete, document.baseURI) : paquete };
  const catalogue = await fetchCatalogue();
  const [only, ...others] = catalogue.juegos;
  juego ??= others.length === 0 ? only?.nombre : undefined;
  if (juego === undefined) throw problem("OPCION_INVALIDA", "opcion-juego");
  const identity = recordingHead(grabacion)?.identidad;
  const earlier = catalogue.anteriores?.find(
    ({ nombre, identidad }) => identidad === identity && nombre === juego.normalize(),
  );
  const entry = earlier ?? findGame(catalogue, juego);
  const source = new URL(`${entry.paquete}?v=${entry.revision}`, SITE);
  return { source, catalogue, earlier: earlier !== undefined };
}

export async function fetchBundle(options: OpcionesDeReproductor) {
  const { source, ...place } = await locate(options);
  const bundle =
    source instanceof URL
      ? await fetchDocument<Paquete>(source, "paquete", "PAQUETE_ILEGIBLE")
      : source;
  if (!Array.isArray(bundle?.recursos) || !bundle.manifiesto?.resolucion) {
    throw problem("PAQUETE_ILEGIBLE", "valor-no-es-paquete");
  }
  return { bundle, address: source instanceof URL ? source : undefined, ...place };
}

/** The first rules have neither seats nor a wheel. A bundle from before `usa` has its script parsed. */
async function usesOf({ manifiesto, usa, juego }: Paquete): Promise<readonly Uso[]> {
  if (!hasSwitch(manifiesto, "seats")) return ["guardado"];
  if (Array.isArray(usa)) return usa;
  return (await import("../../runtime/host/contract/uses.ts")).usesIn(juego.codigo);
}

/** `onProgress` first hears of the bundle, and then of each share of the art that has arrived. */
export async function fetchGame(
  options: OpcionesDeReproductor,
  onProgress: (share: number, bundle: Paquete) => void,
): Promise<FetchedGame> {
  const { bundle, address, catalogue, earlier = false } = await fetchBundle(options);
  onProgress(0, bundle);
  const usualHome = new URL(`juegos/${encodeURIComponent(bundle.nombre)}/`, SITE);
  const home = address ?? usualHome;
  const folder = options.recursos
    ? new URL(String(options.recursos).replace(/\/?$/, "/"), document.baseURI)
    : new URL("recursos/", home);
  // In each address, so that the preview never shows art from before a save.
  const version = catalogue?.previa ? home.search : "";
  const addressOf = (file: string) => {
    const moved = options.recursos ? undefined : bundle.ubicaciones?.[file];
    const path = (moved ?? file).split("/").map(encodeURIComponent).join("/");
    return new URL(path + version, moved ? home : folder);
  };
  return {
    bundle,
    resources: await loadResources(bundle, addressOf, (share) => onProgress(share, bundle)),
    uses: await usesOf(bundle),
    competition: catalogue?.competicion || options.competicion === true,
    listed: catalogue !== undefined,
    online: catalogue?.arbitro !== undefined && bundle.manifiesto.jugadores > 1,
    earlier,
    progressKeys: keysOfGame(
      "guardado",
      { ...bundle.manifiesto, nombre: bundle.nombre },
      `guardado:${new URL("./", earlier ? usualHome : home).pathname}`,
    ),
  };
}

/** Whether the site may have another version than `game` for these options. */
export function needsOtherVersion(
  game: FetchedGame,
  { grabacion }: OpcionesDeReproductor,
): boolean {
  const identity = recordingHead(grabacion)?.identidad;
  return identity ? game.listed && identity !== game.bundle.identidad : game.earlier;
}

/** Whether it can tell a seat that nobody took, and so can be played by fewer than it seats. */
export const countsPlayers = ({ bundle, uses }: FetchedGame) =>
  bundle.manifiesto.jugadores > 1 && uses.includes("asientos");
