// JSON files, with errors that name the line and the column.

import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { InputError } from "../errors/errors.ts";
import { readText } from "./files.ts";
import { displayPath } from "./paths.ts";
import { explain } from "./words.ts";

export interface Position {
  linea: number;
  columna: number;
}

/** Beyond this, a value is refused before anything walks it recursively. */
const MAX_DEPTH = 100;

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split("\n");
  return { linea: lines.length, columna: (lines.at(-1)?.length ?? 0) + 1 };
}

export type JsonPath = readonly (string | number)[];

/** Finds where the key or element at a path is written, or its nearest ancestor that exists. */
export function positionFinder(text: string): (steps: JsonPath) => Position {
  let root: Node | undefined;
  return (steps) => {
    root ??= parseTree(text);
    for (let length = steps.length; root && length > 0; length--) {
      const node = findNodeAtLocation(root, steps.slice(0, length));
      if (!node) continue;
      return positionAt(text, (node.parent?.type === "property" ? node.parent : node).offset);
    }
    return { linea: 1, columna: 1 };
  };
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

/** `name` is what messages call the text. */
export function parseJson(text: string, name: string): unknown {
  if (text.trim() === "") throw new InputError(explain("json-vacio", { archivo: name }));
  if (isTooDeep(text))
    throw new InputError(explain("json-anidado", { archivo: name, limite: MAX_DEPTH }));
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    parseTree(text, errors, { disallowComments: true });
    const [first] = errors;
    const { offset = 0, length = 0 } = first ?? {};
    const error = first && printParseErrorCode(first.error);
    const texto = text.slice(offset, offset + Math.min(length, 20));
    throw new InputError(
      explain("json-invalido", { archivo: name, ...positionAt(text, offset), error, texto }),
    );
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
