// Which tiles of a layer collide, and with what shape.

import {
  CELL_VALUE,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  type Rectangle,
} from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import type { ShapeFault } from "../../../runtime/host/words/es/maps.ts";
import { sizeOfTile } from "../model/geometry.ts";
import {
  type Classed,
  type FoundTile,
  plainProperty,
  type Size,
  type Tile,
  type TileLayer,
  type Tileset,
  tileOf,
} from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import {
  areaOf,
  crossesItself,
  MOST_CORNERS,
  type Outline,
  outlinesOf,
  tidied,
} from "./outlines.ts";
import { drawnBox } from "./tile-tables.ts";

/** The classes of tile that collide. The first is also the name of a layer's property. */
export const SOLID = "solida";
export const ONE_WAY = "plataforma";

/** LDtk capitalises names, and lets a tile have several. */
function isOfClass(tile: Classed, wanted: string): boolean {
  const tags = tile.properties.get("etiquetas");
  const names = tags?.kind === "list" ? tags.items.map((tag) => "value" in tag && tag.value) : [];
  return [tile.className, ...names].some((name) => String(name).toLowerCase() === wanted);
}

/**
 * A tile's shapes, as they lie when it is drawn over `box` with the flips of `value`. What the
 * physics would refuse is left out, with a warning.
 */
export function shapesOf(
  found: FoundTile,
  value: number,
  box: Rectangle,
  files: MapFiles,
): Outline[] {
  const size = sizeOfTile(found);
  if (!size || !found.tile?.shapes) return [];
  const part = { tileset: found.tileset.name, loseta: found.number };
  const drop = (causa: ShapeFault) => {
    files.warn(explain("forma-sin-aplicar", { ...part, causa }));
    return [];
  };
  const place = (outline: Outline) =>
    outline.map(({ x, y }) => {
      const shares = [x / size.width, y / size.height];
      const [across = 0, down = 0] = value & FLIP_DIAGONAL ? shares.reverse() : shares;
      return {
        x: box.x + box.width * (value & FLIP_X ? 1 - across : across),
        y: box.y + box.height * (value & FLIP_Y ? 1 - down : down),
      };
    });
  const isDescribed = (shape: Classed) =>
    shape.properties.size > 0 ||
    (shape.className && !isOfClass(shape, SOLID) && !isOfClass(shape, ONE_WAY));
  if (found.tile.shapes.some(isDescribed))
    files.warn(explain("forma-con-datos", { tileset: part.tileset }));
  const outlines = found.tile.shapes.flatMap((shape) => outlinesOf(shape, size));
  return outlines.flatMap((outline, index) => {
    if (index >= MOST_CORNERS) return drop("sobra");
    files.spend("items", outline.length);
    const { corners, isReduced } = tidied(place(outline));
    if (isReduced) files.warn(explain("forma-simplificada", { ...part, limite: MOST_CORNERS }));
    if (crossesItself(corners)) return drop("cruzada");
    return areaOf(corners) < 2e-4 ? drop("punto") : [corners];
  });
}

const CELL = { x: 0, y: 0, width: 1, height: 1 };

const fillsCell = ([first, ...others]: Outline[]) =>
  others.length === 0 &&
  first?.length === 4 &&
  first.every(({ x, y }) => (x === 0 || x === 1) && (y === 0 || y === 1));

/** The options of a grid that make it collide. */
export interface Bodies {
  solidas: number[] | true;
  plataformas: number[];
  formas?: Record<number, Outline[]>;
}

/** What collides in a set of tilesets, in cells of one size. */
export class Collisions {
  readonly #tilesets: Tileset[];
  readonly #cell: Size;
  readonly #files: MapFiles;
  readonly #bodies = { solidas: [] as number[], plataformas: [] as number[] };
  readonly #shapes: Record<number, Outline[]> = {};
  readonly #colliding = new Set<number>();

  /** `tiles` are by value. */
  constructor(tiles: Map<number, Tile>, tilesets: Tileset[], cell: Size, files: MapFiles) {
    this.#tilesets = tilesets;
    this.#cell = cell;
    this.#files = files;
    for (const [value, tile] of tiles) {
      const shapes = this.#shapesFor(value);
      const isOneWay = [tile, ...(tile.shapes ?? [])].some((part) => isOfClass(part, ONE_WAY));
      const isShaped = shapes.length > 0 && !(fillsCell(shapes) && this.#isInCell(value));
      if (isShaped) this.#shapes[value] = shapes;
      if (!isOneWay && shapes.length === 0 && !isOfClass(tile, SOLID)) continue;
      this.#bodies[isOneWay ? "plataformas" : "solidas"].push(value);
      this.#colliding.add(value);
    }
  }

  /** `used` are the layer's cells, with their flips. Undefined for scenery. */
  of(layer: TileLayer, used: Set<number>): Bodies | undefined {
    const asked = plainProperty(layer, SOLID);
    if (asked === false) return undefined;
    if (asked !== true) {
      if (![...used].some((value) => this.#colliding.has(value & CELL_VALUE))) return undefined;
      if (layer.parallax.x !== 1 || layer.parallax.y !== 1) {
        this.#files.warn(explain("capa-con-paralaje-no-choca", { capa: layer.name }));
        return undefined;
      }
    }
    // A grid flips shapes within their cell, which is wrong for a tile that lies otherwise.
    const flipped = [...used]
      .filter(
        (value) => value > CELL_VALUE && this.#shapes[value & CELL_VALUE] && !this.#isInCell(value),
      )
      .map((value) => [value, this.#shapesFor(value)] as const)
      .filter(([, shapes]) => shapes.length > 0);
    const formas =
      flipped.length > 0 ? { ...this.#shapes, ...Object.fromEntries(flipped) } : this.#shapes;
    return {
      ...this.#bodies,
      ...(asked === true && { solidas: true }),
      ...(Object.keys(formas).length > 0 && { formas }),
    };
  }

  #isInCell(value: number): boolean {
    const found = tileOf(this.#tilesets, value);
    const box = found && drawnBox(found, value, this.#cell);
    return JSON.stringify(box) === JSON.stringify(CELL);
  }

  #shapesFor(value: number): Outline[] {
    const found = tileOf(this.#tilesets, value);
    const box = found?.tile?.shapes && drawnBox(found, value, this.#cell);
    return found && box ? shapesOf(found, value, box, this.#files) : [];
  }
}
