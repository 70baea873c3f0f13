// Tiled's files, in XML or in JSON, whatever their names end in.

import { explain } from "../../../runtime/host/words/command.ts";
import type { Part } from "../../../runtime/host/words/es/maps.ts";
import { readText } from "../../files/files.ts";
import { displayPath } from "../../files/paths.ts";
import { documentOf } from "../../json/json.ts";
import type { Fitting } from "../../json/schema-parts.ts";
import type { MapFiles } from "../model/map-files.ts";
import { KNOWN_KEYS, SCHEMAS } from "./json-format.ts";
import { modernise } from "./old-json.ts";
import { parseTiledXml } from "./xml.ts";

type Kinds = { [Kind in keyof typeof SCHEMAS]: Fitting<(typeof SCHEMAS)[Kind]> };

export class Documents {
  readonly #files: MapFiles;
  readonly #firstRules: boolean;
  /** A template that a thousand objects use is read once. */
  readonly #read = new Map<string, unknown>();

  constructor(files: MapFiles, firstRules: boolean) {
    this.#files = files;
    this.#firstRules = firstRules;
  }

  load<Kind extends keyof Kinds>(file: string, kind: Kind): Kinds[Kind] {
    const key = `${kind} ${file}`;
    if (!this.#read.has(key)) {
      const text = readText(file);
      const parsed = /^\s*</.test(text)
        ? parseTiledXml(text, kind, file, this.#files)
        : documentOf(text, displayPath(file));
      modernise(parsed.value, this.#firstRules);
      this.#read.set(key, this.#files.check<unknown>(file, SCHEMAS[kind], parsed));
    }
    return this.#read.get(key) as Kinds[Kind];
  }

  /** Warns of what another program, or a later Tiled, has added. */
  noteUnknownKeys(raw: object, kind: keyof typeof KNOWN_KEYS, part: Part): void {
    for (const key of Object.keys(raw)) {
      if (KNOWN_KEYS[kind].has(key) || /^(xmlns|xsi)\b/.test(key)) continue;
      this.#files.warn(explain("sin-aplicar", { ...part, clave: `"${key}"` }));
    }
  }
}
