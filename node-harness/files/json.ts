// JSON files, with errors that name the line and the column.

import { printParseErrorCode, visit } from "jsonc-parser";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { refuseBulkyJson } from "./bulk.ts";
import { readText } from "./files.ts";
import { displayPath } from "./paths.ts";

export interface Position {
  linea: number;
  columna: number;
}

export function positionAt(text: string, offset: number): Position {
  let [linea, start] = [1, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", start)) {
    linea++;
    start = end + 1;
  }
  return { linea, columna: offset - start + 1 };
}

export type JsonPath = readonly (string | number)[];

/**
 * Finds where the key or element at a path is written, or its nearest ancestor that exists. It
 * walks the text, since a tree of its places would take many times the memory of its value.
 */
export function positionFinder(text: string): (steps: JsonPath) => Position {
  return (steps) => {
    let best = { length: 0, offset: 0 };
    const reach = (path: JsonPath, offset: number) => {
      const isOnTheWay = path.every((step, index) => step === steps[index]);
      if (isOnTheWay && path.length > best.length) best = { length: path.length, offset };
      return isOnTheWay;
    };
    const enter = (offset: number, _: number, __: number, ___: number, path: () => JsonPath) =>
      reach(path(), offset);
    visit(text, {
      onObjectBegin: enter,
      onArrayBegin: enter,
      // Without these, the parser never resumes after a part that `enter` declines.
      onObjectEnd() {},
      onArrayEnd() {},
      onLiteralValue: (_, ...place) => void enter(...place),
      onObjectProperty: (key, offset, _, __, ___, path) => void reach([...path(), key], offset),
    });
    return positionAt(text, best.offset);
  };
}

/** `name` is what messages call the text. */
export function parseJson(text: string, name: string): unknown {
  if (text.trim() === "") throw new InputError(explain("json-vacio", { archivo: name }));
  refuseBulkyJson(text, name);
  try {
    return JSON.parse(text);
  } catch {
    const refuse = (offset = 0, length = 0, error?: string): never => {
      const texto = text.slice(offset, offset + Math.min(length, 20));
      throw new InputError(
        explain("json-invalido", { archivo: name, ...positionAt(text, offset), error, texto }),
      );
    };
    visit(
      text,
      { onError: (code, offset, length) => refuse(offset, length, printParseErrorCode(code)) },
      { disallowComments: true },
    );
    return refuse();
  }
}

export function readJson(file: string, maxBytes?: number): unknown {
  return parseJson(readText(file, maxBytes), displayPath(file));
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Refuses a stored document of a later format than `newest`, before its shape is judged. */
export function refuseNewerFormat(value: unknown, name: string, newest = 1): void {
  if (isRecord(value) && typeof value.formato === "number" && value.formato > newest) {
    throw new InputError(
      explain("formato-posterior", { archivo: name, formato: value.formato, ultimo: newest }),
      "FORMATO_NUEVO",
    );
  }
}
