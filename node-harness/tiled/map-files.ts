// The files that make up one map, and the errors that name them.

import path from "node:path";
import type { SchemaObject } from "ajv";
import { EXIT, InputError } from "../errors/errors.ts";
import { isFile, readText } from "../files/files.ts";
import { parseJson } from "../files/json.ts";
import { displayPath, withForwardSlashes } from "../files/paths.ts";
import { ProblemsError } from "../files/problems.ts";
import { checkSchema } from "../files/schema.ts";
import { CASE_MATTERS, isSpeltAlike, nearMatch, Spellings } from "../files/spelling.ts";
import type { Classed } from "./json-format.ts";
import type { Propiedades } from "./map.ts";

const BAD_MAP = "MAPA_INVALIDO";

/** Tiled writes the alpha first. */
export function cssColour(colour: string): string {
  return colour.replace(/^#(\w\w)(\w{6})$/, "#$2$1");
}

export const classOf = (raw: Classed): string => raw.class ?? raw.type ?? "";

export class MapFiles {
  readonly map: string;
  /** By absolute path. A template that a thousand objects use is read once. */
  readonly read = new Map<string, { schema: SchemaObject; value: unknown }>();
  readonly #spellings = new Spellings();

  constructor(map: string) {
    this.map = path.resolve(map);
  }

  refuse(message: string, file = this.map): never {
    throw new InputError(`${displayPath(file)}: ${message}`, BAD_MAP);
  }

  load<Shape>(file: string, schema: SchemaObject): Shape {
    const earlier = this.read.get(file);
    if (earlier?.schema === schema) return earlier.value as Shape;
    const text = readText(file);
    if (text.trimStart().startsWith("<")) {
      this.refuse("esta en XML. En Tiled, guardalo como JSON (.tmj, .tsj o .tj)", file);
    }
    const value = parseJson(text, displayPath(file));
    const problems = checkSchema(schema, value, text, displayPath(file));
    if (problems.length > 0) throw new ProblemsError(problems, EXIT.wrongCall, BAD_MAP);
    this.read.set(file, { schema, value });
    return value as Shape;
  }

  /** The file that `from` names as `source`. `kind` is what a message calls it. */
  locate(source: string, from: string, kind: string): string {
    const file = path.resolve(path.dirname(from), source);
    const found = this.#spellings.find(file, path.dirname(from));
    if (!found || !isFile(found)) {
      const hint = nearMatch(file, path.dirname(from));
      return this.refuse(`falta ${kind} "${source}": no existe ${displayPath(file)}${hint}`, from);
    }
    if (isSpeltAlike(found, file)) return found;
    return this.refuse(`${kind} "${source}" se llama ${displayPath(found)}. ${CASE_MATTERS}`, from);
  }

  /** A file that `from` names, as the map itself would name it. */
  relative(source: string, from: string): string {
    const file = path.resolve(path.dirname(from), source);
    return withForwardSlashes(path.relative(path.dirname(this.map), file));
  }

  properties({ properties = [] }: Classed, from: string): Propiedades {
    return Object.fromEntries(
      properties.map(({ name, type, value }) => {
        if (typeof value !== "string" || value === "") return [name, value];
        if (type === "file") return [name, this.relative(value, from)];
        return [name, type === "color" ? cssColour(value) : value];
      }),
    );
  }
}
