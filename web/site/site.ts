// The site that these files were served from: its catalogue and its games.

import type { Catalogo, JuegoDelCatalogo } from "../../runtime/host/contract/catalogue.ts";
import { NEWEST_BUNDLE_FORMAT } from "../../runtime/host/contract/editions.ts";
import type { Fetched } from "../../runtime/host/words/es/pages.ts";
import { problem } from "./problem.ts";

/** Every page shares this module, so it is built into `assets/`, one folder below the root. */
export const SITE = new URL(/* @vite-ignore */ "../", import.meta.url);

export async function fetchFile(url: URL, what: Fetched, codigo: string): Promise<Response> {
  // Art keeps its name from one export to the next, so a cached copy must be checked.
  const response = await fetch(url, { cache: "no-cache" }).catch(() => {
    throw problem(codigo, "sin-conexion", what);
  });
  if (response.ok) return response;
  // The preview answers 422 with the reason why a game does not build.
  if (response.status === 422)
    throw problem("SINTAXIS", "juego-no-compila", { detalle: await response.text() });
  throw problem(codigo, "error-del-servidor", { ...what, estado: response.status });
}

/** Reads a JSON file of ours, of the given `tipo`. */
export async function fetchDocument<T>(
  url: URL,
  tipo: "catalogo" | "paquete",
  codigo: string,
): Promise<T> {
  const what = { que: tipo };
  const data = await (await fetchFile(url, what, codigo)).json().catch(() => null);
  if (data?.tipo !== tipo) throw problem(codigo, "documento-ajeno", what);
  const newest = tipo === "paquete" ? NEWEST_BUNDLE_FORMAT : 1;
  if (data.formato > newest) throw problem("FORMATO_NUEVO", "documento-nuevo", what);
  return data;
}

export function fetchCatalogue(): Promise<Catalogo> {
  return fetchDocument(new URL("catalogo.json", SITE), "catalogo", "CATALOGO_ILEGIBLE");
}

export function findGame(catalogue: Catalogo, name: string): JuegoDelCatalogo {
  // macOS spells a folder's accents as separate marks, and an address usually does not.
  const named = ({ nombre }: { nombre: string }) => nombre.normalize() === name.normalize();
  const game = catalogue.juegos.find(named);
  if (game) return game;
  const broken = catalogue.previa?.rotos.find(named);
  if (broken) throw problem("SINTAXIS", "juego-no-compila", { detalle: broken.mensaje });
  const juegos = catalogue.juegos.map(({ nombre }) => nombre);
  throw problem("JUEGO_DESCONOCIDO", "juego-desconocido", { nombre: name, juegos });
}
