// Custom properties. A map holds only the members of a class that were changed; their defaults are
// in the Tiled project.

import path from "node:path";
import { explain } from "../../../runtime/host/words/command.ts";
import { isRecord } from "../../json/json.ts";
import { type Properties, plain, type Value } from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import type { RawClassed, RawProperty } from "./json-format.ts";
import type { Classes, TiledClass, Use } from "./project.ts";

/** Tiled writes the alpha first. */
export function cssColour(colour: string): string {
  return colour.replace(/^#(\w\w)(\w{6})$/, "#$2$1");
}

/** Red, green, blue and alpha, from 0 to 1. Undefined for what is no colour. */
export function channelsOf(colour: string): number[] | undefined {
  const [, alpha = "ff", rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(colour) ?? [];
  return rgb ? [...Buffer.from(rgb + alpha, "hex")].map((byte) => byte / 255) : undefined;
}

export const classOf = (raw: RawClassed): string => raw.class ?? raw.type ?? "";

export class PropertyReader {
  readonly #files: MapFiles;
  readonly #classes: Classes;
  /** The classes whose defaults are being read. */
  readonly #open = new Set<TiledClass>();

  constructor(files: MapFiles, classes: Classes) {
    this.#files = files;
    this.#classes = classes;
  }

  /** Those that are written in the file `from`. */
  own({ properties = [] }: RawClassed, from: string): Properties {
    return new Map(properties.map((property) => [property.name, this.#value(property, from)]));
  }

  /** Each of `layers` in turn, over those before it. */
  merge(...layers: (Properties | undefined)[]): Properties {
    for (const layer of layers) this.#files.spend("items", layer?.size ?? 0);
    return new Map(layers.flatMap((layer) => [...(layer ?? [])]));
  }

  /** The same, over the defaults of a class. */
  overClass(className: string, use: Use, ...layers: (Properties | undefined)[]): Properties {
    return new Map([...this.#defaults(this.#classes(className, use)), ...this.merge(...layers)]);
  }

  /** For what is no object and no tile, where `type` is not a class. */
  classed(raw: RawClassed, use: Use, from: string) {
    const className = raw.class ?? "";
    return { className, properties: this.overClass(className, use, this.own(raw, from)) };
  }

  #defaults(type: TiledClass | undefined): Properties {
    if (!type) return new Map();
    if (this.#open.has(type)) {
      this.#files.refuse(explain("clase-circular", { clase: type.name }), type.file);
    }
    this.#open.add(type);
    const defaults = this.own({ properties: type.members }, type.file);
    this.#open.delete(type);
    return defaults;
  }

  #value({ type, propertytype = "", value }: Omit<RawProperty, "name">, from: string): Value {
    this.#files.spend("items", 1);
    if (Array.isArray(value)) {
      const items = value.map((item) =>
        this.#value(
          isRecord(item) && "value" in item ? { ...item, value: item.value } : { value: item },
          from,
        ),
      );
      return { kind: "list", items, written: value };
    }
    if (isRecord(value)) {
      const declared = this.#classes(propertytype, "property");
      const members = this.#defaults(declared);
      for (const [name, member] of Object.entries(value)) {
        const about = declared?.members.find((other) => other.name === name);
        members.set(name, this.#value({ ...about, value: member }, from));
      }
      return { kind: "record", members, written: value };
    }
    if (typeof value !== "string" || value === "") return plain(value);
    if (type === "file") return { kind: "file", file: path.resolve(path.dirname(from), value) };
    return plain(type === "color" ? cssColour(value) : value);
  }
}
