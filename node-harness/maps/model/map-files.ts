// The files that make up one map or world: reading them within limits, and the errors and warnings
// that name them.

import path from "node:path";
import { imageSize } from "image-size";
import { limit } from "../../../runtime/host/contract/limits.ts";
import type { Explicacion } from "../../../runtime/host/contract/types.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import type { FileKind } from "../../../runtime/host/words/es/maps.ts";
import { type Frames, openPicture, pictureFor, sourceOf } from "../../aseprite/pictures.ts";
import { InputError, inFile } from "../../errors/errors.ts";
import { isFile, readBytes } from "../../files/files.ts";
import { displayPath } from "../../files/paths.ts";
import { type Problem, refuseAny } from "../../files/problems.ts";
import { isSpeltAlike, Spellings, similarFile } from "../../files/spelling.ts";
import type { JsonDocument } from "../../json/json.ts";
import { checkSchema } from "../../json/schema.ts";
import type { Schema } from "../../json/schema-parts.ts";
import type { Size } from "./map.ts";

const BAD_MAP = "MAPA_INVALIDO";
const MOST_WARNINGS = 100;

/** The cells that are read, those of the grids that are made of them, and everything else. */
type Budget = "read" | "made" | "items";

export class MapFiles {
  readonly map: string;
  /** The absolute paths of all that the result depends on. */
  readonly used = new Set<string>();
  readonly #warnings = new Map<string, Problem>();
  readonly #imageSizes = new Map<string, Size | undefined>();
  readonly #spellings = new Spellings();
  readonly #spent = { read: 0, made: 0, items: 0 };
  readonly #pictureFor: typeof pictureFor;

  constructor(map: string, shownAs = pictureFor) {
    this.#pictureFor = shownAs;
    this.map = path.resolve(map);
    this.used.add(this.map);
  }

  /** Each `archivo` is absolute. */
  get warnings(): Problem[] {
    return [...this.#warnings.values()];
  }

  refuse(why: Explicacion, file = this.map): never {
    throw new InputError(inFile(displayPath(file), why), BAD_MAP);
  }

  /** Says once that something in the map is not applied. */
  warn(why: Explicacion): void {
    if (this.#warnings.size > MOST_WARNINGS || this.#warnings.has(why.mensaje)) return;
    const said = this.#warnings.size < MOST_WARNINGS ? why : explain("mas-avisos");
    this.#warnings.set(said.mensaje, { archivo: this.map, ...said });
  }

  /** Call it before taking the memory: compression and templates let a small file ask for much. */
  spend(what: Budget, count: number): void {
    this.#spent[what] += count;
    const limite = limit(what === "items" ? "map_items" : "map_cells");
    if (this.#spent[what] <= limite) return;
    this.refuse(
      explain(what === "items" ? "mapa-con-demasiadas-cosas" : "mapa-grande", { limite }),
    );
  }

  check<Shape>(file: string, schema: Schema<Shape>, document: JsonDocument): Shape {
    refuseAny(checkSchema(schema, document), BAD_MAP);
    this.used.add(file);
    return document.value as Shape;
  }

  /** The path that `from` writes as `source`. */
  resolve(source: string, from: string): string {
    return path.resolve(path.dirname(from), source.replaceAll("\\", "/"));
  }

  /** The same for an image, as it is shown. `frames` are those of a sprite that the editor shows. */
  picture(source: string, from: string, frames: Frames): string {
    return this.#pictureFor(this.resolve(source, from), frames);
  }

  /** The same for a file that must exist. */
  locate(source: string, from: string, kind: FileKind): string {
    const file = this.resolve(source, from);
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

  /** Undefined for an image that is missing or damaged, which whoever draws it reports. */
  imageSize(file: string): Size | undefined {
    if (!this.#imageSizes.has(file)) {
      const source = sourceOf(file);
      const found = this.#spellings.find(source, path.dirname(this.map));
      const ending = file.slice(source.length);
      this.#imageSizes.set(
        file,
        found && isFile(found) ? this.#measure(found + ending) : undefined,
      );
    }
    return this.#imageSizes.get(file);
  }

  #measure(file: string): Size | undefined {
    try {
      const { width, height } =
        sourceOf(file) === file ? imageSize(readBytes(file)) : this.#open(file);
      return { width, height };
    } catch (error) {
      if (error instanceof InputError && error.motivo === "aseprite-grande") throw error;
      return undefined;
    }
  }

  #open(file: string): Size {
    const picture = openPicture(file);
    const imagen = path.basename(sourceOf(file));
    for (const capa of picture.unblended)
      this.warn(explain("mezcla-de-aseprite", { imagen, capa }));
    return picture;
  }
}
