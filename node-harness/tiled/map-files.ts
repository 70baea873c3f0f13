// The files that make up one map, and the errors that name them.

import path from "node:path";
import type { SchemaObject } from "ajv";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { EXIT, InputError, inFile } from "../errors/errors.ts";
import { isFile, readText } from "../files/files.ts";
import { parseJson } from "../files/json.ts";
import { displayPath, withForwardSlashes } from "../files/paths.ts";
import { ProblemsError } from "../files/problems.ts";
import { checkSchema } from "../files/schema.ts";
import { isSpeltAlike, Spellings, similarFile } from "../files/spelling.ts";
import type { Classed } from "./json-format.ts";
import type { Propiedades } from "./map.ts";
import { explain } from "./words.ts";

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

  refuse(why: Explicacion, file = this.map): never {
    throw new InputError(inFile(displayPath(file), why), BAD_MAP);
  }

  load<Shape>(file: string, schema: SchemaObject): Shape {
    const earlier = this.read.get(file);
    if (earlier?.schema === schema) return earlier.value as Shape;
    const text = readText(file);
    if (text.trimStart().startsWith("<")) {
      this.refuse(explain("mapa-en-xml"), file);
    }
    const value = parseJson(text, displayPath(file));
    const problems = checkSchema(schema, value, text, displayPath(file));
    if (problems.length > 0) throw new ProblemsError(problems, EXIT.wrongCall, BAD_MAP);
    this.read.set(file, { schema, value });
    return value as Shape;
  }

  /** The file that `from` names as `source`. */
  locate(source: string, from: string, kind: "tileset" | "plantilla"): string {
    const file = path.resolve(path.dirname(from), source);
    const found = this.#spellings.find(file, path.dirname(from));
    const named = { clase: kind, fuente: source };
    if (!found || !isFile(found)) {
      const parecido = similarFile(file, path.dirname(from));
      return this.refuse(
        explain("falta-archivo-del-mapa", { ...named, ruta: displayPath(file), parecido }),
        from,
      );
    }
    if (isSpeltAlike(found, file)) return found;
    return this.refuse(
      explain("archivo-del-mapa-con-otras-mayusculas", { ...named, ruta: displayPath(found) }),
      from,
    );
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
