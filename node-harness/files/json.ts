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

export interface Position {
  linea: number;
  columna: number;
}

/** Beyond this, a value is refused before anything walks it recursively. */
const MAX_DEPTH = 100;

const SYNTAX_ERRORS: Record<string, string> = {
  InvalidNumberFormat: "numero mal escrito",
  UnexpectedEndOfNumber: "numero mal escrito",
  PropertyNameExpected: "falta una clave entre comillas dobles, o sobra una coma",
  ValueExpected: "falta un valor, o sobra una coma",
  ColonExpected: 'faltan los dos puntos (":")',
  CommaExpected: "falta una coma",
  CloseBraceExpected: 'falta cerrar con "}"',
  CloseBracketExpected: 'falta cerrar con "]"',
  EndOfFileExpected: "sobra texto despues del valor",
  InvalidCommentToken: "JSON no admite comentarios",
  UnexpectedEndOfString: "falta cerrar las comillas",
  InvalidEscapeCharacter: 'una "\\" dentro de un texto se escribe "\\\\"',
};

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

function causeOf({ error, offset, length }: ParseError, text: string): string {
  const known = SYNTAX_ERRORS[printParseErrorCode(error)];
  if (known) return known;
  const found = text.slice(offset, offset + Math.min(length, 20));
  if (/^\s/.test(found)) return "hay un espacio especial, de los que trae un texto copiado";
  return `no se esperaba ${found}. Las claves y los textos van entre comillas dobles rectas (")`;
}

/** `name` is what messages call the text. */
export function parseJson(text: string, name: string): unknown {
  if (text.trim() === "") throw new InputError(`${name}: el archivo esta vacio`);
  if (isTooDeep(text)) throw new InputError(`${name}: anida mas de ${MAX_DEPTH} niveles`);
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    parseTree(text, errors, { disallowComments: true });
    const [first] = errors;
    const { linea, columna } = positionAt(text, first?.offset ?? 0);
    const cause = first ? causeOf(first, text) : "caracter inesperado";
    throw new InputError(`${name}:${linea}:${columna} no es JSON valido: ${cause}`);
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
      `${name}: tiene formato ${value.formato} y esta version lee hasta el ${newest}. Actualiza greengames`,
      "FORMATO_NUEVO",
    );
  }
}
