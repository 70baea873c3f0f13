// A map with everything resolved, whichever editor saved it: tilesets loaded, cells decoded, groups
// flattened. Lengths are pixels from the map's top left corner, with y down. Paths are absolute, and
// colours are `#rrggbb` or `#rrggbbaa`.

import type { Rectangle } from "../../../runtime/host/contract/tiles.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `written` is a compound value as Tiled's JSON has it. */
export type Value =
  | { kind: "plain"; value: unknown }
  | { kind: "file"; file: string }
  | { kind: "point"; point: Point }
  | { kind: "tile"; tile: number }
  | { kind: "list"; items: Value[]; written?: unknown }
  | { kind: "record"; members: Properties; written?: unknown };

export type Properties = Map<string, Value>;

export interface Classed {
  className: string;
  properties: Properties;
}

export interface Picture {
  file: string;
  transparent?: string;
  /** The part that is drawn. Undefined if the image cannot be read and nothing says its size. */
  cut?: Rectangle;
}

export interface Tile extends Classed {
  /** Its properties without its class's defaults. */
  written?: Properties;
  /** In a collection of images. */
  picture?: Picture;
  /** `tile` counts from 0 within the tileset. */
  animation?: { tile: number; ms: number }[];
  /** What collides, from the tile's top left corner. */
  shapes?: MapObject[];
  /** In the place of its tileset's. */
  offset?: Point;
  opacity?: number;
}

/** One image, cut into tiles of one size. */
export interface Sheet {
  file: string;
  transparent?: string;
  tile: Size;
  margin: number;
  spacing: number;
  columns: number;
  count: number;
}

export interface Tileset extends Classed {
  name: string;
  /** The value of its first tile in a layer's cells. */
  first: number;
  /** One more than its last tile's number. */
  count: number;
  /** Missing in a collection of images. */
  sheet?: Sheet;
  /** Moves the drawing of each tile. */
  offset: Point;
  /** Whether a layer draws each tile at the size of a cell, and not at its own. */
  fitsCell: boolean;
  /** Whether a tile that is drawn at another size keeps its proportions. */
  keepsAspect: boolean;
  /** By number from 0, for the tiles of which the tileset says anything. */
  tiles: Map<number, Tile>;
}

export interface Lettering {
  text: string;
  font?: string;
  size: number;
  color: string;
  bold: boolean;
  wraps: boolean;
  /** Where the text lies in its box: 0, 0.5 or 1 on each axis. */
  alignment: Point;
}

/** How a tile fills an object's box, where it is not simply stretched. */
export type Fill =
  | { kind: "inside" | "unscaled"; pivot: Point }
  | { kind: "repeat" }
  | { kind: "nine-slice"; border: number };

/** `x` and `y` are the point that it turns about, and the origin of `points`. */
export interface MapObject extends Classed, Point, Size {
  id: number;
  /** An identifier that lasts through edits, where the editor has one apart from `id`. */
  uuid?: string;
  name: string;
  tags?: string[];
  shape: "box" | "ellipse" | "capsule" | "point" | "polygon" | "line" | "text";
  /** From `x` and `y` to the middle of its box, as shares of its width and height. */
  toMiddle: Point;
  /** Clockwise. */
  degrees: number;
  visible: boolean;
  opacity: number;
  color?: string;
  points?: Point[];
  /** Like a cell: a tile's value, with its flips. */
  tile?: number;
  fill?: Fill;
  lettering?: Lettering;
}

/** What a layer has of its own, together with what it takes from the groups around it. */
export interface Placement extends Point {
  /** Outermost first. */
  groups: string[];
  visible: boolean;
  opacity: number;
  /** Red, green, blue and alpha, from 0 to 1. */
  tint: number[];
  /** As Tiled names it. */
  blend: string;
  /** How much the camera moves it: 1 as the map, 0 not at all. */
  parallax: Point;
  /** Where the view's centre is when parallax has not moved it. */
  parallaxOrigin: Point;
  /** Of its drawing, about the map's top left corner. */
  scale: number;
  properties: Properties;
}

export interface LayerBase extends Placement, Classed {
  name: string;
}

/** A rectangle of cells, row by row from the top; 0 is empty. The top three bits are flips. */
export interface Patch extends Rectangle {
  cells: Uint32Array;
}

export interface TileLayer extends LayerBase {
  kind: "tiles";
  cell: Size;
  /** The columns and rows that it may fill. */
  extent: Size;
  patches: Patch[];
  /** Makes the cells numbers that are drawn as colours, and no tiles. */
  legend?: Map<number, Classed & { color: string }>;
}

export interface ObjectLayer extends LayerBase {
  kind: "objects";
  objects: MapObject[];
  /** Whether those that are lower on the map are drawn later. */
  topDown: boolean;
}

export interface ImageLayer extends LayerBase {
  kind: "image";
  picture: Picture;
  /** Scales the picture. */
  stretch: Point;
  /** Across and down. `Infinity` goes on both ways. */
  copies: Point;
}

export type Layer = TileLayer | ObjectLayer | ImageLayer;

export interface TileMap extends Classed, Size {
  /** Its width is one metre. */
  cell: Size;
  background?: string;
  /** Whether its size comes from its tiles, so that most of it may be empty. */
  infinite?: boolean;
  /** The point that the editor calls 0, 0. */
  origin: Point;
  /** The corner from which the tiles of a layer are drawn, where it is not the top left. */
  fromBottom: boolean;
  fromRight: boolean;
  /** In order of `first`. */
  tilesets: Tileset[];
  /** Bottom first. */
  layers: Layer[];
}

/** A map among others. `x` and `y` are its top left corner in their world. */
export interface Level extends Point {
  map: TileMap;
  name: string;
  uuid: string;
  world: string;
  depth: number;
  neighbours: { level: Level; direction: string }[];
}

export const UNPLACED: Placement = {
  x: 0,
  y: 0,
  groups: [],
  visible: true,
  opacity: 1,
  tint: [1, 1, 1, 1],
  blend: "normal",
  parallax: { x: 1, y: 1 },
  parallaxOrigin: { x: 0, y: 0 },
  scale: 1,
  properties: new Map(),
};

export const plain = (value: unknown): Value => ({ kind: "plain", value });

/** A property that is a number, a text or a flag. */
export function plainProperty({ properties }: { properties: Properties }, name: string): unknown {
  const found = properties.get(name);
  return found?.kind === "plain" ? found.value : found;
}

/** Below the three flips and the bit that only hexagonal maps use. */
export const TILE_BITS = 0x0fffffff;

export interface FoundTile {
  tileset: Tileset;
  /** From 0. */
  number: number;
  tile?: Tile;
}

/** The tile of a cell's value, or undefined if no tileset has it. */
export function tileOf(tilesets: Tileset[], value: number): FoundTile | undefined {
  const id = value & TILE_BITS;
  const tileset = tilesets.findLast(({ first }) => first <= id);
  if (!tileset || id - tileset.first >= tileset.count) return undefined;
  const number = id - tileset.first;
  return { tileset, number, tile: tileset.tiles.get(number) };
}
