import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Fallo, Guion, Marcador } from "../contract/types.ts";
import { reworded } from "../words/core.ts";
import { type Site, withHint } from "./hints.ts";

const PLACE = /\b(?:juego|bot|politicas|pistas)\.js:(\d+)(?::(\d+))?/g;
const maps = new WeakMap<Guion, TraceMap>();

function siteOf({ pila }: Fallo, { codigo }: Guion): Site | undefined {
  const [, line, column] = [...pila.matchAll(PLACE)][0] ?? [];
  const text = column && codigo.split("\n", Number(line))[Number(line) - 1];
  return text ? [text.slice(0, Number(column) - 1), text.slice(Number(column) - 1)] : undefined;
}

export interface SourcePlace {
  archivo: string;
  linea: number;
  columna: number;
}

/** Where a place of the bundle is in the author's files. Lines and columns count from 1. */
export function sourcePlace(guion: Guion, line: number, column: number): SourcePlace | null {
  if (guion.mapa === undefined) return null;
  const map = maps.get(guion) ?? new TraceMap(guion.mapa);
  maps.set(guion, map);
  const found = originalPositionFor(map, {
    line: Math.max(1, line),
    column: Math.max(0, column - 1),
  });
  if (found.source === null) return null;
  return { archivo: found.source, linea: found.line, columna: found.column + 1 };
}

/** Whether a source of a script's map is the author's, and not a package's or the kit's. */
export const isAuthors = (source: string) => !/node_modules\/|^greengames\//.test(source);

/** Words a fault with its hint, puts its stack in terms of the author's files, and names the place. */
export function situar(fault: Fallo, guion: Guion): Fallo {
  const fallo = withHint(reworded(fault), siteOf(fault, guion));
  const places: SourcePlace[] = [];
  const pila = fallo.pila.replace(PLACE, (whole, line: string, column = "1") => {
    const place = sourcePlace(guion, Number(line), Number(column));
    if (!place) return whole;
    places.push(place);
    return `${place.archivo}:${place.linea}:${place.columna}`;
  });
  const own = places.find(({ archivo }) => isAuthors(archivo));
  return { ...fallo, pila, ...(own ?? places[0]) };
}

export function withPlace(marcador: Marcador, guion: Guion): Marcador {
  return marcador.error ? { ...marcador, error: situar(marcador.error, guion) } : marcador;
}
