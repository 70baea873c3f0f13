// The site that these files were served from: its catalogue and its games.

import type { Catalogo, JuegoDelCatalogo } from "../../runtime/host/contract/catalogue.ts";
import { fetchFile, Problem } from "./problem.ts";

/** Every page shares this module, so it is built into `assets/`, one folder below the root. */
export const SITE = new URL(/* @vite-ignore */ "../", import.meta.url);

/** Reads a JSON file of ours, of the given `tipo`. */
export async function fetchDocument<T>(
  url: URL,
  tipo: string,
  what: string,
  codigo: string,
): Promise<T> {
  const data = await (await fetchFile(url, what, codigo)).json().catch(() => null);
  if (data?.tipo !== tipo)
    throw new Problem(codigo, `No se entiende ${what}: no lo escribió «greengames exportar».`);
  if (data.formato > 1) {
    throw new Problem(
      "FORMATO_NUEVO",
      `No se puede abrir ${what}: lo escribió una versión más nueva de Green Games.`,
    );
  }
  return data;
}

export function fetchCatalogue(): Promise<Catalogo> {
  return fetchDocument(
    new URL("catalogo.json", SITE),
    "catalogo",
    "el catálogo (catalogo.json)",
    "CATALOGO_ILEGIBLE",
  );
}

export function findGame(catalogue: Catalogo, name: string): JuegoDelCatalogo {
  // macOS spells a folder's accents as separate marks, and an address usually does not.
  const named = ({ nombre }: { nombre: string }) => nombre.normalize() === name.normalize();
  const game = catalogue.juegos.find(named);
  if (game) return game;
  const broken = catalogue.previa?.rotos.find(named);
  if (broken) throw new Problem("SINTAXIS", broken.mensaje);
  const names = catalogue.juegos.map(({ nombre }) => nombre).join(", ");
  throw new Problem(
    "JUEGO_DESCONOCIDO",
    `No hay ningún juego llamado «${name}». Los que hay: ${names || "ninguno"}.`,
  );
}
