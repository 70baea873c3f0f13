// Finds and downloads the game that a player was asked for.

import type { Paquete } from "../../runtime/host/contract/types.ts";
import { loadResources, type Resources } from "../resources/resources.ts";
import type { OpcionesDeReproductor } from "../site/options.ts";
import { problem } from "../site/problem.ts";
import { fetchCatalogue, fetchDocument, findGame, SITE } from "../site/site.ts";

export interface FetchedGame {
  bundle: Paquete;
  resources: Resources;
  competition: boolean;
  /** Whether the site's portal has it, so that a match can be linked to. */
  listed: boolean;
  /** Where the browser keeps its saved progress. */
  progressKey: string;
}

/** Several sites may share an origin, and a game keeps its progress through new versions. */
export function progressKey(bundleAddress: URL): string {
  return `guardado:${new URL("./", bundleAddress).pathname}`;
}

async function locate({ juego, paquete }: OpcionesDeReproductor) {
  if (paquete !== undefined) {
    const source = typeof paquete === "string" ? new URL(paquete, document.baseURI) : paquete;
    return { source, listed: false, competition: false, version: "" };
  }
  if (juego === undefined) throw problem("OPCION_INVALIDA", "opcion-juego");
  const catalogue = await fetchCatalogue();
  const entry = findGame(catalogue, juego);
  return {
    source: new URL(`${entry.paquete}?v=${entry.revision}`, SITE),
    listed: true,
    competition: catalogue.competicion,
    version: catalogue.previa ? `?v=${entry.revision}` : "",
  };
}

export async function fetchGame(
  options: OpcionesDeReproductor,
  onProgress: (share: number) => void,
): Promise<FetchedGame> {
  const { source, listed, competition, version } = await locate(options);
  const remote = source instanceof URL;
  const bundle = remote
    ? await fetchDocument<Paquete>(source, "paquete", "PAQUETE_ILEGIBLE")
    : source;
  if (!Array.isArray(bundle?.recursos) || !bundle.manifiesto?.resolucion) {
    throw problem("PAQUETE_ILEGIBLE", "valor-no-es-paquete");
  }
  const home = remote ? source : new URL(`juegos/${encodeURIComponent(bundle.nombre)}/`, SITE);
  const folder = options.recursos
    ? new URL(String(options.recursos).replace(/\/?$/, "/"), document.baseURI)
    : new URL("recursos/", home);
  return {
    bundle,
    resources: await loadResources(bundle, folder, version, onProgress),
    competition: competition || options.competicion === true,
    listed,
    progressKey: progressKey(home),
  };
}
