import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Fallo, Guion, Marcador } from "../contract/types.ts";
import { reworded } from "../words/core.ts";
import { type Site, withHint } from "./hints.ts";

const PLACE = /\b(?:juego|bot|politicas|pistas)\.js:(\d+)(?::(\d+))?/g;
const maps = new WeakMap<Guion, TraceMap>();
const lines = new WeakMap<Guion, string[]>();

/** Of the bundle. */
export function linesOf(guion: Guion): string[] {
  const split = lines.get(guion) ?? guion.codigo.split("\n");
  lines.set(guion, split);
  return split;
}

export function mapOf(guion: Guion): TraceMap | undefined {
  if (guion.mapa !== undefined && !maps.has(guion)) maps.set(guion, new TraceMap(guion.mapa));
  return maps.get(guion);
}

function originalAt(guion: Guion, line: number, column: number) {
  const map = mapOf(guion);
  return (
    map && originalPositionFor(map, { line: Math.max(1, line), column: Math.max(0, column - 1) })
  );
}

/** A name of the bundle as the author wrote it. esbuild adds a number to one that collides. */
export function authorsName(guion: Guion, line: number, column: number, name: string): string {
  const original = originalAt(guion, line, column)?.name;
  return original && name.startsWith(original)
    ? original + name.slice(original.length).replace(/^\d+/, "")
    : name;
}

function siteOf({ pila }: Fallo, guion: Guion): Site | undefined {
  const [, line, column] = [...pila.matchAll(PLACE)][0] ?? [];
  const text = column && linesOf(guion)[Number(line) - 1];
  return text ? [text.slice(0, Number(column) - 1), text.slice(Number(column) - 1)] : undefined;
}

export interface SourcePlace {
  archivo: string;
  linea: number;
  columna: number;
}

/** Where a place of the bundle is in the author's files. Lines and columns count from 1. */
export function sourcePlace(guion: Guion, line: number, column: number): SourcePlace | null {
  const found = originalAt(guion, line, column);
  if (!found?.source) return null;
  return { archivo: found.source, linea: found.line, columna: found.column + 1 };
}

/** Whether a source of a script's map is the author's, and not a package's or the kit's. */
export const isAuthors = (source: string) => !/node_modules\/|^greengames\//.test(source);
/** Whether it is also code, and not a map or a table. */
export const isScript = (source: string) => isAuthors(source) && /\.[cm]?[jt]s$/.test(source);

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
