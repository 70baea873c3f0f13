// Draws a `rejilla` as a few pictures, each a window on its cells, and keeps only those near the
// screen. The cost follows the screen's size and not the map's, which may have a million cells.

import { type PointData, Sprite, Texture } from "pixi.js";
import { CELL_VALUE } from "../../runtime/host/contract/tiles.ts";
import type { Cells, Look } from "../../runtime/host/library/scene-piece.ts";
import { CellBrush } from "./cell-brush.ts";
import { kept, stepped } from "./frame.ts";
import { type Box, grown, squaresIn } from "./projection.ts";
import { cellSize } from "./shapes.ts";
import { textureOf } from "./textures.ts";
import { type Moment, tint, View } from "./view.ts";

/** In the brush's pixels. */
const CHUNK_SIDE = 256;
/** A chunk keeps this many steps of its animations painted. */
const MOST_PHASES = 12;
const EVERYWHERE = grown({ left: 0, top: 0, right: 0, bottom: 0 }, Number.POSITIVE_INFINITY);

class Chunk {
  readonly sprite = new Sprite();
  readonly window: Box;
  readonly #brush: CellBrush;
  readonly #range: Box;
  /** By the values shown. */
  readonly #phases = new Map<string, Texture>();
  #animated: number[] | null = null;
  #revision = -1;

  constructor(brush: CellBrush, window: Box) {
    this.#brush = brush;
    this.window = window;
    this.#range = brush.cellsIn(window);
  }

  /** Returns false if it has nothing to show. */
  update(cells: Cells, ms: number, deadline: number): boolean {
    const brush = this.#brush;
    const { left, top, right, bottom } = this.#range;
    if (cells.changedSince(this.#revision, left, top, right, bottom)) {
      this.#forget();
      this.#animated = brush.survey(this.#range);
    }
    this.#revision = cells.revision;
    if (!this.#animated) return false;
    const shown = new Map(
      this.#animated.map((value) => [value, brush.tiles?.shown(value, ms) ?? value]),
    );
    const phase = [...shown.values()].join();
    if (!this.#phases.has(phase) && this.#phases.size > 0 && performance.now() > deadline)
      return true;
    if (!this.#phases.has(phase) && this.#phases.size === MOST_PHASES) this.#forget();
    this.sprite.texture = kept(this.#phases, phase, () =>
      textureOf(brush.paint(this.window, shown), brush.pixelated),
    );
    return true;
  }

  destroy(): void {
    this.#forget();
    this.sprite.destroy();
  }

  #forget(): void {
    this.sprite.texture = Texture.EMPTY;
    for (const texture of this.#phases.values()) texture.destroy(true);
    this.#phases.clear();
  }
}

/** The node's own coordinates are the brush's pixels. */
export class GridView extends View {
  readonly #chunks = new Map<string, Chunk>();
  #brush: CellBrush | null = null;
  /** What the brush was made from. */
  #source: { key: string; cells: Cells } | null = null;
  #paintKey = "";

  override place(moment: Moment, poses: Float64Array): void {
    const { node, piece } = this;
    const { cells, look } = piece;
    const brush = this.#brush;
    if (!brush || !cells) return;
    super.place(moment, poses);
    if (node.scale.x === 0 || node.scale.y === 0) return;
    const { bounds } = brush;
    const all = squaresIn(bounds, CHUNK_SIDE, CHUNK_SIDE, EVERYWHERE);
    const seen = squaresIn(moment.projection.within(node), CHUNK_SIDE, CHUNK_SIDE, all);
    const near = grown(seen, 1);
    for (const [key, chunk] of this.#chunks) {
      const column = Math.floor(chunk.window.left / CHUNK_SIDE);
      const row = Math.floor(chunk.window.top / CHUNK_SIDE);
      if (!holds(seen, column, row)) chunk.sprite.visible = false;
      if (holds(near, column, row)) continue;
      chunk.destroy();
      this.#chunks.delete(key);
    }
    for (let row = seen.top; row < seen.bottom; row++) {
      for (let column = seen.left; column < seen.right; column++) {
        const chunk = kept(this.#chunks, `${column} ${row}`, () => this.#chunk(brush, column, row));
        chunk.sprite.visible = chunk.update(cells, moment.ms[look.espacio], moment.deadline);
        this.#lay(chunk);
      }
    }
  }

  override covers(point: PointData): boolean {
    const { cells } = this.piece;
    if (!cells || !this.#brush) return false;
    const { x, y } = this.node.toLocal(point);
    const [column, row] = [Math.floor(x / this.#brush.width), Math.floor(y / this.#brush.height)];
    const all = { left: 0, top: 0, right: cells.columns, bottom: cells.rows };
    return holds(all, column, row) && (cells.at(column, row) & CELL_VALUE) !== 0;
  }

  override destroy(): void {
    this.#dropChunks();
    super.destroy();
  }

  protected wear(look: Look): void {
    const { imagen, color, colores, borde, grosor, redondeo, celda, proporcion } = look;
    const paint = imagen || [color, colores, borde, grosor, redondeo];
    this.#paintKey = JSON.stringify([paint, celda, proporcion]);
    this.tintOpacity = tint(this.node, imagen && color);
  }

  protected dress(): void {
    const { piece } = this;
    const { cells } = piece;
    this.node.alpha = piece.opacidad * this.tintOpacity;
    const along = (scale: number) => stepped(Math.abs(piece.escala * scale) || 1);
    const zoom = { x: along(piece.escalaX), y: along(piece.escalaY) };
    const key = `${zoom.x} ${zoom.y} ${this.#paintKey}`;
    if (!cells || (this.#source?.key === key && this.#source.cells === cells)) return;
    this.#source = { key, cells };
    this.#brush = new CellBrush(piece.look, cells, this.style, zoom);
    const [width, height] = cellSize(piece.look, 1);
    this.perUnitX = this.#brush.width / width;
    this.perUnitY = this.#brush.height / height;
    this.#dropChunks();
  }

  #chunk(brush: CellBrush, column: number, row: number): Chunk {
    const [left, top] = [column * CHUNK_SIDE, row * CHUNK_SIDE];
    const square = { left, top, right: left + CHUNK_SIDE, bottom: top + CHUNK_SIDE };
    const chunk = new Chunk(brush, squaresIn(square, 1, 1, brush.bounds));
    this.node.addChild(chunk.sprite);
    return chunk;
  }

  /** Neighbours meet on whole device pixels or, if turned, overlap by half of one: else a seam shows. */
  #lay({ sprite, window }: Chunk): void {
    const { position, scale, rotation } = this.node;
    const span = (axis: "x" | "y", from: number, to: number): [number, number] => {
      if (rotation !== 0) return [from, to + 0.5 / Math.abs(scale[axis])];
      const snap = (at: number) =>
        (Math.round(position[axis] + at * scale[axis]) - position[axis]) / scale[axis];
      return [snap(from), snap(to)];
    };
    const [left, right] = span("x", window.left, window.right);
    const [top, bottom] = span("y", window.top, window.bottom);
    sprite.position.set(left, top);
    sprite.scale.set(
      (right - left) / (window.right - window.left),
      (bottom - top) / (window.bottom - window.top),
    );
  }

  #dropChunks(): void {
    for (const chunk of this.#chunks.values()) chunk.destroy();
    this.#chunks.clear();
  }
}

function holds({ left, top, right, bottom }: Box, column: number, row: number): boolean {
  return column >= left && column < right && row >= top && row < bottom;
}
