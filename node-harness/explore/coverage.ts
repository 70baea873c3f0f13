// From places in the bundled script to lines of the author's own files.

import path from "node:path";
import type { Exploracion } from "../../runtime/host/contract/exploration.ts";
import { isAuthors, sourcePlace } from "../../runtime/host/library/locate.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { OutputKind } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";
import type { FileLines } from "./results.ts";

/** By file and then by line, both in order: whether any of its code ran. */
export type Coverage = Map<string, Map<number, boolean>>;

export const LCOV: OutputKind = { name: "lcov", matches: (text) => /^TN:/.test(text) };

export function coverageOf(game: LoadedGame, places: Exploracion["lugares"]): Coverage {
  const found = places.flatMap(([line, column, ran]) => {
    const place = sourcePlace(game.paquete.juego, line, column);
    if (!place || !isAuthors(place.archivo) || !/\.[cm]?[jt]s$/.test(place.archivo)) return [];
    return [{ file: place.archivo, line: place.linea, ran: ran === 1 }];
  });
  found.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const coverage: Coverage = new Map();
  for (const { file, line, ran } of found) {
    const lines = coverage.get(file) ?? new Map<number, boolean>();
    coverage.set(file, lines.set(line, ran || lines.get(line) === true));
  }
  return coverage;
}

export function unreachedLines(coverage: Coverage): FileLines[] {
  return [...coverage]
    .map(([archivo, lines]) => ({
      archivo,
      lineas: [...lines].filter(([, ran]) => !ran).map(([line]) => line),
    }))
    .filter(({ lineas }) => lineas.length > 0);
}

export function totalsOf(coverage: Coverage): { lineas: number; alcanzadas: number } {
  const all = [...coverage.values()].flatMap((lines) => [...lines.values()]);
  return { lineas: all.length, alcanzadas: all.filter(Boolean).length };
}

/** A line's count is 0 or 1: the search notes only that code ran. */
export function lcovText(coverage: Coverage, { folder }: LoadedGame): string {
  const records = [...coverage].map(([file, lines]) => [
    "TN:",
    `SF:${folder ? displayPath(path.resolve(folder, file)) : file}`,
    ...[...lines].map(([line, ran]) => `DA:${line},${Number(ran)}`),
    `LF:${lines.size}`,
    `LH:${[...lines.values()].filter(Boolean).length}`,
    "end_of_record\n",
  ]);
  return records.map((record) => record.join("\n")).join("");
}

/** `[3, 4, 5, 9]` is "3-5, 9". */
export function rangesText(lines: readonly number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(", ");
}
