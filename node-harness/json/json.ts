// JSON files, with errors that name the line and the column.

import { printParseErrorCode, visit } from "jsonc-parser";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { readText } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { refuseBulkyJson } from "./bulk.ts";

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
 * Where the key or element at a path is written, or its nearest ancestor that exists. It
 * walks the text, since a tree of its places would take many times the memory of its value.
 */
export function positionOfPath(text: string, steps: JsonPath): Position {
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

/** A value with the text that it came from, so that a mistake in it can be placed. */
export interface JsonDocument {
  /** What messages call it. */
  name: string;
  text: string;
  value: unknown;
  /** Where a part of the value is written, if the text is not its JSON. */
  positionOf?: (steps: JsonPath) => Position;
}

export const documentOf = (text: string, name: string): JsonDocument => ({
  name,
  text,
  value: parseJson(text, name),
});

export const readDocument = (file: string, maxBytes?: number) =>
  documentOf(readText(file, maxBytes), displayPath(file));

export const readJson = (file: string, maxBytes?: number) => readDocument(file, maxBytes).value;

/** One of our own formats. A later version of it is refused before its shape is judged. */
export function readStored(file: string, maxBytes?: number): JsonDocument {
  const document = readDocument(file, maxBytes);
  refuseNewerFormat(document.value, document.name);
  return document;
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function refuseNewerFormat(value: unknown, name: string, newest = 1): void {
  if (isRecord(value) && typeof value.formato === "number" && value.formato > newest) {
    throw new InputError(
      explain("formato-posterior", { archivo: name, formato: value.formato, ultimo: newest }),
      "FORMATO_NUEVO",
    );
  }
}
