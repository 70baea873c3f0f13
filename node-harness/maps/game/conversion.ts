// What the maps of one import share while they are put in the terms of the game API.

import { type TablaDeLosetas, TileTable } from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { relativePath } from "../../files/paths.ts";
import { steady } from "../model/geometry.ts";
import {
  type Classed,
  type Layer,
  type Point,
  type Properties,
  type Size,
  TILE_BITS,
  type TileLayer,
  type TileMap,
  type Value,
} from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import { Collisions } from "./collisions.ts";
import type { GameImages } from "./images.ts";
import { type Gap, nameOfTable, tableOfTilesets } from "./tile-tables.ts";

/** Tiled's names for those that pieces have. */
const BLENDS = new Map(Object.entries({ add: "suma", multiply: "multiplica" }));

/** The tilesets of an import, in cells of one size. */
export interface Tiles {
  /** What a piece gives as its `imagen`. */
  imagen: string;
  table: TileTable;
  gaps: Gap[];
  collisions: Collisions;
  /** Those that have a class or properties, by value. */
  losetas: object;
  tilesets: object[];
}

/** Metres from the map's bottom left corner, with y up. */
export function placeOf({ x, y }: Point, map: TileMap): Point {
  return { x: x / map.cell.width, y: (map.height - y) / map.cell.width };
}

/**
 * Where to put what is at a point of a layer. A piece's parallax is measured from the world's
 * origin, so it is moved by as much as that differs from the layer's own.
 */
export function drawnPlaceOf({ x, y }: Point, layer: Layer, map: TileMap): Point {
  const { scale, parallax } = layer;
  const place = placeOf({ x: (layer.x + x) * scale, y: (layer.y + y) * scale }, map);
  const origin = placeOf(layer.parallaxOrigin, map);
  return { x: place.x - (1 - parallax.x) * origin.x, y: place.y - (1 - parallax.y) * origin.y };
}

export class Conversion {
  readonly files: MapFiles;
  readonly images: GameImages;
  /** Whether cells are written as text, which takes a match far less memory than a list. */
  readonly packs: boolean;
  readonly tables: Record<string, TablaDeLosetas> = {};
  readonly #tiles = new Map<string, Tiles>();

  constructor(files: MapFiles, images: GameImages, packs: boolean) {
    this.files = files;
    this.images = images;
    this.packs = packs;
  }

  /** Puts a table in the bundle, and gives its name. */
  keep(table: TablaDeLosetas): string {
    const name = nameOfTable(table);
    this.tables[name] = table;
    return name;
  }

  /** The maps of one import have the same tilesets. */
  tiles(map: TileMap, cell: Size = map.cell): Tiles {
    const key = `${cell.width} ${cell.height}`;
    const tiles = this.#tiles.get(key) ?? this.#makeTiles(map, cell);
    this.#tiles.set(key, tiles);
    return tiles;
  }

  /** What a script is told of a layer of any kind. */
  about({ name, className, groups, properties }: Layer, map: TileMap) {
    const propiedades = this.properties(properties, map);
    return { nombre: name, clase: className, grupos: groups, propiedades };
  }

  /** What a script can ask of a layer's values. */
  legend({ legend, cell }: TileLayer, map: TileMap): Pick<Tiles, "collisions" | "losetas"> {
    if (!legend) return this.tiles(map, cell);
    const collisions = new Collisions(legend, [], cell, this.files);
    return { collisions, losetas: this.#described(legend, map) };
  }

  #described(tiles: Map<number, Classed>, map: TileMap): object {
    return Object.fromEntries(
      [...tiles]
        .filter(([, { className, properties }]) => className || properties.size > 0)
        .map(([value, { className, properties }]) => [
          value,
          { clase: className, propiedades: this.properties(properties, map) },
        ]),
    );
  }

  /** In order of name, whatever template or class each came from. */
  properties(properties: Properties, map: TileMap): Record<string, unknown> {
    const sorted = [...properties].sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(sorted.map(([name, value]) => [name, this.#value(value, map)]));
  }

  picture(tile: number, map: TileMap) {
    return { imagen: this.tiles(map).imagen, fotograma: (tile & TILE_BITS) - 1 };
  }

  /** `depth` counts layers from -N to -1, so that what a script creates is drawn over the map. */
  look(layer: Layer, depth: number, opacity = 1) {
    const { tint, parallax, blend } = layer;
    const mezcla = BLENDS.get(blend);
    if (!mezcla && blend !== "normal") {
      this.files.warn(explain("sin-aplicar", { capa: layer.name, que: "mezcla", clave: blend }));
    }
    const color = `#${Buffer.from(tint.slice(0, 3).map((one) => Math.round(255 * one))).toString("hex")}`;
    return {
      capa: depth,
      visible: layer.visible,
      opacidad: steady(Math.max(0, Math.min(1, layer.opacity * opacity * (tint[3] ?? 1)))),
      ...(parallax.x === parallax.y
        ? { paralaje: parallax.x }
        : { paralajeX: parallax.x, paralajeY: parallax.y }),
      ...(color !== "#ffffff" && { color }),
      ...(mezcla && { mezcla }),
    };
  }

  #makeTiles(map: TileMap, cell: Size): Tiles {
    const { table, gaps } = tableOfTilesets(map, cell, this.images);
    const classed = new Map(
      map.tilesets
        .flatMap(({ first, tiles }) => [...tiles].map(([n, tile]) => [first + n, tile] as const))
        .sort(([a], [b]) => a - b),
    );
    this.files.spend("items", classed.size + map.tilesets.length);
    return {
      imagen: this.keep(table),
      table: new TileTable(table),
      gaps,
      collisions: new Collisions(classed, map.tilesets, cell, this.files),
      losetas: this.#described(classed, map),
      tilesets: map.tilesets
        .filter(({ name, sheet, properties }) => name || sheet || properties.size > 0)
        .map(({ name, className, first, properties }) => ({
          nombre: name,
          clase: className,
          primerValor: first,
          propiedades: this.properties(properties, map),
        })),
    };
  }

  #value(value: Value, map: TileMap): unknown {
    switch (value.kind) {
      case "plain":
        return value.value;
      case "file":
        return relativePath(this.images.folder, value.file);
      case "point":
        return placeOf(value.point, map);
      case "tile":
        return this.picture(value.tile, map);
      case "list":
        return value.items.map((item) => this.#value(item, map));
      case "record":
        return this.properties(value.members, map);
    }
  }
}
