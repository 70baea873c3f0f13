// The parts of Tiled's JSON that are read, as types and as schemas. Keys that are not named here
// are allowed: every release of Tiled adds some.

export interface RawProperty {
  name: string;
  type?: string;
  value: unknown;
}

/** Tiled 1.9 wrote `class` where the releases before and after it write `type`. */
export interface Classed {
  class?: string;
  type?: string;
  properties?: RawProperty[];
}

export interface RawTile extends Classed {
  id: number;
  image?: string;
  animation?: { tileid: number; duration: number }[];
}

export interface RawTileset extends Classed {
  name?: string;
  tilewidth: number;
  tileheight: number;
  tilecount: number;
  columns?: number;
  image?: string;
  margin?: number;
  spacing?: number;
  objectalignment?: string;
  tiles?: RawTile[];
}

export interface RawObject extends Classed {
  id?: number;
  name?: string;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  rotation?: number;
  visible?: boolean;
  gid?: number;
  point?: boolean;
  ellipse?: boolean;
  capsule?: boolean;
  polygon?: { x: number; y: number }[];
  polyline?: { x: number; y: number }[];
  text?: { text: string };
  template?: string;
}

export interface RawLayer extends Classed {
  type: string;
  name: string;
  visible?: boolean;
  opacity?: number;
  offsetx?: number;
  offsety?: number;
  parallaxx?: number;
  parallaxy?: number;
  data?: number[] | string;
  compression?: string;
  objects?: RawObject[];
  layers?: RawLayer[];
  image?: string;
}

export type TilesetEntry = { firstgid: number } & ({ source: string } | RawTileset);

export interface RawMap extends Classed {
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  orientation: string;
  infinite?: boolean;
  backgroundcolor?: string;
  layers: RawLayer[];
  tilesets: TilesetEntry[];
}

export interface RawTemplate {
  object: RawObject;
  tileset?: { firstgid: number; source: string };
}

const text = { type: "string" };
const number = { type: "number" };
const flag = { type: "boolean" };
const count = { type: "integer", minimum: 0 };
const size = { type: "integer", minimum: 1 };
const value = { ...count, maximum: 2 ** 32 - 1 };
const list = (items: object) => ({ type: "array", items });
const all = (names: string, schema: object) =>
  Object.fromEntries(names.split(" ").map((name) => [name, schema]));
const record = (properties: object, ...required: string[]) => ({
  type: "object",
  properties,
  required,
});

const classed = {
  ...all("class type", text),
  properties: list(record({ ...all("name type", text), value: {} }, "name", "value")),
};
const points = list(record(all("x y", number), "x", "y"));
const frames = list(record(all("tileid duration", count), "tileid", "duration"));

export const TILESET_SCHEMA = record(
  {
    ...classed,
    ...all("name image objectalignment", text),
    ...all("tilewidth tileheight tilecount columns margin spacing", count),
    tiles: list(record({ ...classed, id: count, image: text, animation: frames }, "id")),
  },
  "tilewidth",
  "tileheight",
  "tilecount",
);

const object = record({
  ...classed,
  ...all("name template", text),
  ...all("id x y width height rotation", number),
  ...all("visible point ellipse capsule", flag),
  ...all("polygon polyline", points),
  gid: value,
  text: record({ text }, "text"),
});

const reference = record({ firstgid: size, source: text }, "firstgid", "source");

export const TEMPLATE_SCHEMA = record({ object, tileset: reference }, "object");

const layers = list({ $ref: "#/definitions/layer" });

export const MAP_SCHEMA = {
  ...record(
    {
      ...classed,
      ...all("width height tilewidth tileheight", size),
      ...all("orientation backgroundcolor", text),
      infinite: flag,
      layers,
      tilesets: list({
        ...record({ firstgid: size, source: text }, "firstgid"),
        if: record({ source: {} }, "source"),
        else: TILESET_SCHEMA,
      }),
    },
    ..."width height tilewidth tileheight orientation layers tilesets".split(" "),
  ),
  definitions: {
    layer: record(
      {
        ...classed,
        ...all("name compression image", text),
        ...all("opacity offsetx offsety parallaxx parallaxy", number),
        visible: flag,
        data: { if: text, else: list(value) },
        objects: list(object),
        layers,
      },
      "type",
      "name",
    ),
  },
};
