// Custom properties. A map holds only the members of a class that were changed; their defaults are
// in the Tiled project.

import { readdirSync } from "node:fs";
import path from "node:path";
import { isRecord } from "../../files/json.ts";
import { type Properties, plain, type Value } from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import type { RawClassed, RawProject, RawProperty, RawValue } from "./json-format.ts";
import { explain } from "./words.ts";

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

/** The project that is nearest above a map, within a game's folder. */
export function findProject(map: string, gameFolder: string): string | undefined {
  const isInside = (folder: string) =>
    path.join(folder, path.sep).startsWith(gameFolder + path.sep);
  for (let folder = path.dirname(map); isInside(folder); folder = path.dirname(folder)) {
    const names = readdirSync(folder).filter((name) => /^[^.].*\.tiled-project$/i.test(name));
    if (names.length > 0) return path.join(folder, names.sort()[0] as string);
  }
  return undefined;
}

export class PropertyReader {
  readonly #files: MapFiles;
  readonly #project: string;
  readonly #classes = new Map<string, RawProperty[]>();
  /** The classes whose defaults are being read. */
  readonly #open = new Set<string>();

  constructor(files: MapFiles, project = "", { propertyTypes = [] }: RawProject = {}) {
    this.#files = files;
    this.#project = project;
    for (const { name, members = [] } of propertyTypes) {
      this.#classes.set(
        name,
        members.map((member) => ({ ...member, propertytype: member.propertyType })),
      );
    }
  }

  /** Those that are written in the file `from`. */
  own({ properties = [] }: RawClassed, from: string): Properties {
    return new Map(properties.map((property) => [property.name, this.#value(property, from)]));
  }

  /** The defaults of a class, under each of `layers` in turn. */
  merge(className: string, ...layers: (Properties | undefined)[]): Properties {
    const merged = this.#defaults(className);
    for (const layer of layers) {
      this.#files.spend("items", layer?.size ?? 0);
      for (const [name, value] of layer ?? []) merged.set(name, value);
    }
    return merged;
  }

  classed(raw: RawClassed, from: string, className = classOf(raw)) {
    return { className, properties: this.merge(className, this.own(raw, from)) };
  }

  #defaults(className: string): Properties {
    if (this.#open.has(className)) {
      this.#files.refuse(explain("clase-circular", { clase: className }), this.#project);
    }
    this.#open.add(className);
    const defaults = this.own({ properties: this.#classes.get(className) }, this.#project);
    this.#open.delete(className);
    return defaults;
  }

  #value({ type, propertytype = "", value }: RawValue, from: string): Value {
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
      const members = this.#defaults(propertytype);
      const declared = this.#classes.get(propertytype);
      for (const [name, member] of Object.entries(value)) {
        const about = declared?.find((other) => other.name === name);
        members.set(name, this.#value({ ...about, value: member }, from));
      }
      return { kind: "record", members, written: value };
    }
    if (typeof value !== "string" || value === "") return plain(value);
    if (type === "file") return { kind: "file", file: path.resolve(path.dirname(from), value) };
    return plain(type === "color" ? cssColour(value) : value);
  }
}
