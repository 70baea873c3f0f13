// The parts of Tiled's JSON that are read, as types and as schemas. Keys that are not named here
// are allowed, since every release of Tiled adds some, and get a warning.

import type { Point } from "../model/map.ts";
import {
  all,
  count,
  flag,
  integer,
  list,
  number,
  orNull,
  record,
  size,
  text,
} from "../model/schema-parts.ts";

export interface RawValue {
  type?: string;
  /** The name of its class. */
  propertytype?: string;
  value: unknown;
}

export interface RawProperty extends RawValue {
  name: string;
}

/** Tiled 1.9 wrote `class` where the releases before and after it write `type`. */
export interface RawClassed {
  class?: string;
  type?: string;
  properties?: RawProperty[];
}

export interface RawImage {
  image?: string;
  imagewidth?: number;
  imageheight?: number;
  transparentcolor?: string;
}

export interface RawTile extends RawClassed, RawImage {
  id: number;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  animation?: { tileid: number; duration: number }[];
  objectgroup?: { objects?: RawObject[] };
}

export interface RawTileset extends RawClassed, RawImage {
  name?: string;
  tilewidth: number;
  tileheight: number;
  tilecount?: number;
  columns?: number;
  margin?: number;
  spacing?: number;
  objectalignment?: string;
  tilerendersize?: string;
  fillmode?: string;
  tileoffset?: Partial<Point>;
  tiles?: RawTile[];
}

export interface RawText {
  text: string;
  fontfamily?: string;
  pixelsize?: number;
  color?: string;
  wrap?: boolean;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strikeout?: boolean;
  kerning?: boolean;
  halign?: string;
  valign?: string;
}

export interface RawObject extends RawClassed {
  id?: number;
  name?: string;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  rotation?: number;
  opacity?: number;
  visible?: boolean;
  gid?: number;
  point?: boolean;
  ellipse?: boolean;
  capsule?: boolean;
  polygon?: Point[];
  polyline?: Point[];
  text?: RawText;
  template?: string;
}

export interface RawChunk extends Point {
  width: number;
  height: number;
  data: number[] | string;
}

export interface RawLayer extends RawClassed, RawImage {
  type: string;
  name?: string;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  visible?: boolean;
  opacity?: number;
  tintcolor?: string;
  mode?: string;
  offsetx?: number;
  offsety?: number;
  parallaxx?: number;
  parallaxy?: number;
  data?: number[] | string;
  chunks?: RawChunk[];
  encoding?: string;
  compression?: string;
  draworder?: string;
  objects?: RawObject[];
  layers?: RawLayer[];
  repeatx?: boolean;
  repeaty?: boolean;
}

export type TilesetEntry = { firstgid: number } & ({ source: string } | RawTileset);

export interface RawMap extends RawClassed {
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  orientation: string;
  renderorder?: string;
  infinite?: boolean;
  backgroundcolor?: string;
  parallaxoriginx?: number;
  parallaxoriginy?: number;
  layers: RawLayer[];
  tilesets: TilesetEntry[];
}

export interface RawTemplate {
  object: RawObject;
  tileset?: { firstgid: number; source: string };
}

export interface RawClass {
  name: string;
  /** "class" or "enum". */
  type?: string;
  useAs?: string[];
  members?: (RawProperty & { propertyType?: string })[];
}

export interface RawProject {
  propertyTypes?: RawClass[];
  /** Where Tiled kept the classes of objects and tiles, up to 1.8. */
  objectTypesFile?: string;
}

export type RawObjectTypes = { name: string; properties?: RawProperty[] }[];

const value = { ...count, maximum: 2 ** 32 - 1 };
const data = { if: text, else: list(value) };
const property = record({ ...all("name type", text), value: {} }, "name value");
const classed = { ...all("class type", text), properties: list(property) };
const image = {
  image: text,
  transparentcolor: orNull(text),
  ...all("imagewidth imageheight", orNull(number)),
};
const points = list(record(all("x y", number), "x y"));

const lettering = record(
  {
    text,
    ...all("fontfamily color halign valign", orNull(text)),
    ...all("wrap bold italic underline strikeout kerning", orNull(flag)),
    pixelsize: orNull(number),
  },
  "text",
);

const object = record({
  ...classed,
  ...all("name template", text),
  ...all("id x y width height rotation", number),
  ...all("visible point ellipse capsule", flag),
  ...all("polygon polyline", points),
  opacity: orNull(number),
  gid: value,
  text: lettering,
});

const tile = record(
  {
    ...classed,
    ...image,
    id: count,
    ...all("x y width height", orNull(number)),
    animation: list(record(all("tileid duration", count), "tileid duration")),
    objectgroup: orNull(record({ objects: list(object) })),
  },
  "id",
);

const tileset = record(
  {
    ...classed,
    ...image,
    ...all("name objectalignment", text),
    ...all("tilerendersize fillmode", orNull(text)),
    ...all("tilewidth tileheight tilecount columns margin spacing", count),
    tileoffset: orNull(record(all("x y", number))),
    tiles: list(tile),
  },
  "tilewidth tileheight",
);

const layers = list({ $ref: "#/definitions/layer" });
const chunk = record(
  { ...all("x y", integer), ...all("width height", count), data },
  "x y width height data",
);

const layer = record(
  {
    ...classed,
    ...image,
    ...all("name compression", text),
    ...all("encoding tintcolor mode draworder", orNull(text)),
    ...all("opacity offsetx offsety parallaxx parallaxy", number),
    ...all("x y width height", orNull(number)),
    ...all("repeatx repeaty", orNull(flag)),
    visible: flag,
    data,
    chunks: orNull(list(chunk)),
    objects: list(object),
    layers,
  },
  "type",
);

const reference = { firstgid: size, source: text };

const map = record(
  {
    ...classed,
    ...all("width height tilewidth tileheight", size),
    ...all("orientation backgroundcolor", text),
    ...all("parallaxoriginx parallaxoriginy", orNull(number)),
    renderorder: orNull(text),
    infinite: flag,
    layers,
    tilesets: list({
      ...record(reference, "firstgid"),
      if: record({ source: {} }, "source"),
      else: tileset,
    }),
  },
  "width height tilewidth tileheight orientation layers tilesets",
);

/** By the name of the root in XML. */
export const SCHEMAS = {
  map: { ...map, definitions: { layer } },
  tileset,
  template: record({ object, tileset: record(reference, "firstgid source") }, "object"),
  project: record({
    propertyTypes: list(record({ name: text, useAs: list(text), members: list(property) }, "name")),
    objectTypesFile: orNull(text),
  }),
  objecttypes: list(record({ name: text, properties: list(property) }, "name")),
};

const known = (schema: { properties: object }, editorOnly: string) =>
  new Set([...Object.keys(schema.properties), ...editorOnly.split(" ")]);

/** The keys that are read, and those that change nothing outside the editor. */
export const KNOWN_KEYS = {
  map: known(
    map,
    "version tiledversion compressionlevel nextlayerid nextobjectid editorsettings hexsidelength staggeraxis staggerindex",
  ),
  tileset: known(
    tileset,
    "version tiledversion firstgid editorsettings backgroundcolor grid terrains terraintypes wangsets transformations",
  ),
  tile: known(tile, "probability terrain"),
  layer: known(layer, "id locked color startx starty"),
  object: known(object, ""),
};
