// The parts of Tiled's JSON that are read. Keys that are not named here are allowed, since every
// release of Tiled adds some, and get a warning.

import type { SchemaObject } from "ajv";
import {
  all,
  count,
  defined,
  type Fitting,
  flag,
  integer,
  list,
  number,
  orNull,
  record,
  type Schema,
  size,
  text,
  unchecked,
} from "../../json/schema-parts.ts";

const gid: Schema<number> = { ...count, maximum: 2 ** 32 - 1 };
const data: Schema<number[] | string> = { if: text, else: list(gid) };
const points = list(record(all("x y", number)));

/** The name of its class is `propertytype` in a map, and `propertyType` in a project. */
const property = record(
  { name: text, value: unchecked() },
  { type: text, ...all("propertytype propertyType", unchecked<string>()) },
);
export type RawProperty = Fitting<typeof property>;

/** Tiled 1.9 wrote `class` where the releases before and after it write `type`. */
const classed = { ...all("class type", text), properties: list(property) };
export type RawClassed = Pick<RawObject, keyof typeof classed>;

const image = {
  image: text,
  transparentcolor: orNull(text),
  ...all("imagewidth imageheight", orNull(number)),
};
export type RawImage = Pick<RawTile, keyof typeof image>;

const lettering = record(
  { text },
  {
    ...all("fontfamily color halign valign", orNull(text)),
    ...all("wrap bold italic underline strikeout kerning", orNull(flag)),
    pixelsize: orNull(number),
  },
);
export type RawText = Fitting<typeof lettering>;

const object = record(
  {},
  {
    ...classed,
    ...all("name template", text),
    ...all("id x y width height rotation", number),
    ...all("visible point ellipse capsule", flag),
    ...all("polygon polyline", points),
    opacity: orNull(number),
    gid,
    text: lettering,
  },
);
export type RawObject = Fitting<typeof object>;

const tile = record(
  { id: count },
  {
    ...classed,
    ...image,
    ...all("x y width height", orNull(number)),
    animation: list(record(all("tileid duration", count))),
    objectgroup: orNull(record({}, { objects: list(object) })),
  },
);
export type RawTile = Fitting<typeof tile>;

const tileset = record(all("tilewidth tileheight", count), {
  ...classed,
  ...image,
  ...all("name objectalignment", text),
  ...all("tilerendersize fillmode", orNull(text)),
  ...all("tilecount columns margin spacing", count),
  tileoffset: orNull(record({}, all("x y", number))),
  tiles: list(tile),
});
export type RawTileset = Fitting<typeof tileset>;

export type TilesetEntry = { firstgid: number } & ({ source: string } | RawTileset);
const tilesetEntry: SchemaObject = {
  ...record({ firstgid: size }, { source: text }),
  if: record({ source: unchecked() }),
  else: tileset,
};

const chunk = record({ ...all("x y", integer), ...all("width height", count), data });
const layer = record(
  { type: text },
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
    layers: list(defined("layer")),
  },
);
export type RawLayer = Omit<Fitting<typeof layer>, "layers"> & { layers?: RawLayer[] };

const map = record(
  {
    ...all("width height tilewidth tileheight", size),
    orientation: text,
    layers: list(defined<RawLayer>("layer")),
    tilesets: list<TilesetEntry>(tilesetEntry),
  },
  {
    ...classed,
    ...all("parallaxoriginx parallaxoriginy", orNull(number)),
    backgroundcolor: text,
    renderorder: orNull(text),
    infinite: flag,
  },
);
export type RawMap = Fitting<typeof map>;

/** Its `type` is "class" or "enum". */
const propertyType = record(
  { name: text },
  { type: unchecked<string>(), useAs: list(text), members: list(property) },
);
/** Up to 1.8, Tiled kept the classes of objects and tiles in the `objectTypesFile`. */
const project = record({}, { propertyTypes: list(propertyType), objectTypesFile: orNull(text) });
export type RawProject = Fitting<typeof project>;

/** By the name of the root in XML. */
export const SCHEMAS = {
  map: { ...map, definitions: { layer } } as typeof map,
  tileset,
  template: record({ object }, { tileset: record({ firstgid: size, source: text }) }),
  project,
  objecttypes: list(record({ name: text }, { properties: list(property) })),
};

const known = (schema: SchemaObject, editorOnly: string) =>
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
