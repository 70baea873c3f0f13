// Draws a `rejilla` in chunks, and keeps only those on screen: a map may have a million cells.

import { Container, Graphics, Sprite } from "pixi.js";
import type { Aspecto } from "../../runtime/host/contract/scene.ts";
import type { Art } from "./art.ts";
import { type Detail, strokeWidth } from "./shapes.ts";

const CHUNK_CELLS = 16;
/** Tiled's flags. What remains of a cell is its value. */
const FLIP_X = 1 << 31;
const FLIP_Y = 1 << 30;
const FLIP_DIAGONAL = 1 << 29;
export const CELL_VALUE = FLIP_DIAGONAL - 1;

export interface CellRange {
  left: number;
  top: number;
  /** One past the last. */
  right: number;
  bottom: number;
}

/** The cells of a grid, placed as `node` is, that reach a screen of this size. */
export function cellsOnScreen(
  node: Container,
  look: Aspecto,
  unit: number,
  width: number,
  height: number,
): CellRange {
  const side = (look.celda ?? 1) * unit;
  const points = [0, width].flatMap((x) => [0, height].map((y) => node.toLocal({ x, y })));
  const [xs, ys] = [points.map(({ x }) => x / side), points.map(({ y }) => y / side)];
  return {
    left: Math.max(0, Math.floor(Math.min(...xs))),
    top: Math.max(0, Math.floor(Math.min(...ys))),
    right: Math.min(look.columnas ?? 0, Math.ceil(Math.max(...xs))),
    bottom: Math.min(look.filas ?? 0, Math.ceil(Math.max(...ys))),
  };
}

export function* cellsIn(
  look: Aspecto,
  range: CellRange,
): Generator<[column: number, row: number, cell: number]> {
  const { columnas = 0, filas = 0, celdas = [] } = look;
  for (let row = range.top; row < Math.min(range.bottom, filas); row++) {
    for (let column = range.left; column < Math.min(range.right, columnas); column++) {
      const cell = celdas[row * columnas + column] ?? 0;
      if ((cell & CELL_VALUE) !== 0) yield [column, row, cell];
    }
  }
}

interface Chunk {
  node: Container;
  /** The look that it was last compared with, and what it draws of it. */
  look: Aspecto;
  content: string;
}

export class GridView extends Container {
  readonly #art: Art;
  readonly #detail: Detail;
  #chunks = new Map<number, Chunk>();

  constructor(art: Art, detail: Detail) {
    super();
    this.#art = art;
    this.#detail = detail;
  }

  reveal(look: Aspecto, width: number, height: number): void {
    const range = cellsOnScreen(this, look, this.#detail.unit, width, height);
    const shown = new Map<number, Chunk>();
    for (let top = range.top - (range.top % CHUNK_CELLS); top < range.bottom; top += CHUNK_CELLS) {
      for (
        let left = range.left - (range.left % CHUNK_CELLS);
        left < range.right;
        left += CHUNK_CELLS
      ) {
        const key = top * (look.columnas ?? 0) + left;
        const cells = { left, top, right: left + CHUNK_CELLS, bottom: top + CHUNK_CELLS };
        shown.set(key, this.#chunk(this.#chunks.get(key), look, cells));
      }
    }
    for (const [key, { node }] of this.#chunks)
      if (shown.get(key)?.node !== node) node.destroy({ children: true, context: true });
    this.#chunks = shown;
  }

  #chunk(old: Chunk | undefined, look: Aspecto, range: CellRange): Chunk {
    if (old?.look === look) return old;
    const cells = [...cellsIn(look, range)];
    const content = String([
      look.imagen,
      look.color,
      look.colores,
      look.borde,
      look.grosor,
      look.redondeo,
      cells,
    ]);
    if (old?.content === content) return { ...old, look };
    const node = this.addChild(new Container());
    if (look.imagen) for (const cell of cells) node.addChild(this.#tile(look, ...cell));
    else node.addChild(this.#squares(look, cells));
    return { node, look, content };
  }

  #tile(look: Aspecto, column: number, row: number, cell: number): Sprite {
    const side = (look.celda ?? 1) * this.#detail.unit;
    const texture = this.#art.texture(look.imagen, (cell & CELL_VALUE) - 1, side, side);
    const tile = new Sprite({
      texture,
      anchor: 0.5,
      x: (column + 0.5) * side,
      y: (row + 0.5) * side,
    });
    const [x, y] = [cell & FLIP_X ? -side : side, cell & FLIP_Y ? -side : side];
    if (cell & FLIP_DIAGONAL) {
      tile.rotation = Math.PI / 2;
      tile.scale.set(y / texture.width, -x / texture.height);
    } else {
      tile.scale.set(x / texture.width, y / texture.height);
    }
    tile.tint = look.color || "#fff";
    return tile;
  }

  #squares(look: Aspecto, cells: [number, number, number][]): Graphics {
    const { unit } = this.#detail;
    const side = (look.celda ?? 1) * unit;
    const graphics = new Graphics();
    for (const [column, row, cell] of cells) {
      const color = look.colores?.[(cell & CELL_VALUE) - 1] ?? look.color;
      if (!color) continue;
      if (look.redondeo > 0)
        graphics.roundRect(column * side, row * side, side, side, look.redondeo * unit);
      else graphics.rect(column * side, row * side, side, side);
      graphics.fill(color);
      if (look.borde)
        graphics.stroke({
          color: look.borde,
          width: strokeWidth(look.grosor, this.#detail),
          alignment: 1,
        });
    }
    return graphics;
  }
}
