// Paints a window of a grid's cells on a canvas. Its pixels count from the grid's top left corner.

import type { PointData } from "pixi.js";
import {
  CELL_VALUE,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  type TileTable,
} from "../../runtime/host/contract/tiles.ts";
import type { Cells, Look } from "../../runtime/host/library/scene-piece.ts";
import type { Frames } from "./art.ts";
import { type Frame, kept, pixelOf } from "./frame.ts";
import { type Box, grown, squaresIn } from "./projection.ts";
import { cellSize, strokeWidth } from "./shapes.ts";
import { paintedCanvas } from "./textures.ts";
import type { Style } from "./view.ts";

/** In device pixels. A smaller cell is a dot of its average colour, and does not animate. */
const SMALLEST_DRAWN = 4;
const THINNEST_DRAWN = 0.5;
const LARGEST_CELL = 4096;
const OWN_CELL = { x: 0, y: 0, width: 1, height: 1 };

interface Stamp {
  frame: Frame;
  raster: HTMLCanvasElement;
  /** In pixels from its cell's top left corner. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export class CellBrush {
  /** A cell's pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelated: boolean;
  /** All that it may paint. */
  readonly bounds: Box;
  readonly tiles: TileTable | undefined;
  readonly #look: Look;
  readonly #cells: Cells;
  readonly #frames: Frames | null;
  readonly #dotted: boolean;
  readonly #reach: number;
  readonly #border: number;
  /** By cell, flips included. */
  readonly #stamps = new Map<number, Stamp | null>();
  readonly #dots = new Map<number, number>();

  /** `zoom` is how much the grid is enlarged. */
  constructor(look: Look, cells: Cells, style: Style, zoom: PointData) {
    this.#look = look;
    this.#cells = cells;
    this.#frames = look.imagen ? style.art.frames(look.imagen) : null;
    this.tiles = this.#frames?.tiles;
    const reach = this.tiles?.reach ?? 0;
    const [width, height] = cellSize(look, style.unit);
    const shown = [width * zoom.x, height * zoom.y] as const;
    const own = this.#frames?.cellPixels;
    const enlarged = own !== undefined && own[0] <= shown[0] && own[1] <= shown[1];
    const tiny =
      Math.max(...shown) * (1 + reach) < SMALLEST_DRAWN || Math.min(...shown) < THINNEST_DRAWN;
    this.#dotted = tiny && !enlarged;
    const side = (axis: 0 | 1) =>
      enlarged ? own[axis] : this.#dotted ? 1 : Math.min(Math.ceil(shown[axis]), LARGEST_CELL);
    this.width = side(0);
    this.height = side(1);
    this.pixelated = enlarged || (this.#dotted && Math.min(...shown) >= 1);
    this.#reach = this.#dotted ? 0 : reach;
    this.#border = (strokeWidth(look.grosor, style) * this.width) / width;
    const { left, top, right, bottom } = grown(this.#allCells, this.#reach);
    this.bounds = {
      left: left * this.width,
      top: top * this.height,
      right: right * this.width,
      bottom: bottom * this.height,
    };
  }

  /** The cells that may show in a window. */
  cellsIn(window: Box): Box {
    const around = grown(this.#allCells, this.#reach);
    const touched = squaresIn(window, this.width, this.height, around);
    return squaresIn(grown(touched, this.#reach), 1, 1, this.#allCells);
  }

  /** The values among some cells that animate, or null if all the cells are empty. */
  survey({ left, top, right, bottom }: Box): number[] | null {
    const found = new Set<number>();
    let last = 0;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const value = this.#cells.at(column, row) & CELL_VALUE;
        if (value !== last && value !== 0) found.add(value);
        last = value;
      }
    }
    if (found.size === 0) return null;
    return this.#dotted ? [] : [...found].filter((value) => this.tiles?.isAnimated(value));
  }

  /** `shown` gives the values that stand in for those that animate. */
  paint(window: Box, shown: ReadonlyMap<number, number>): HTMLCanvasElement {
    const { left, top, right, bottom } = this.cellsIn(window);
    const { desdeAbajo, desdeLaDerecha } = this.tiles?.table ?? {};
    return paintedCanvas(window.right - window.left, window.bottom - window.top, (context) => {
      if (this.#dotted) return this.#paintDots(context, window);
      for (let down = top; down < bottom; down++) {
        const row = desdeAbajo ? top + bottom - 1 - down : down;
        for (let across = left; across < right; across++) {
          const column = desdeLaDerecha ? left + right - 1 - across : across;
          const cell = this.#cells.at(column, row);
          const value = cell & CELL_VALUE;
          if (value === 0) continue;
          const x = column * this.width - window.left;
          const y = row * this.height - window.top;
          if (this.#frames)
            this.#paintTile(context, cell - value + (shown.get(value) ?? value), x, y);
          else this.#paintSquare(context, value, x, y);
        }
      }
    });
  }

  get #allCells(): Box {
    return { left: 0, top: 0, right: this.#cells.columns, bottom: this.#cells.rows };
  }

  #colorOf(value: number): string {
    return this.#look.colores?.[value - 1] ?? this.#look.color;
  }

  #paintTile(context: CanvasRenderingContext2D, cell: number, left: number, top: number): void {
    const stamp = this.#stamps.get(cell) ?? kept(this.#stamps, cell, () => this.#stamp(cell));
    if (!stamp) return;
    const { frame, raster, x, y, width, height } = stamp;
    context.imageSmoothingEnabled = !frame.pixelated;
    context.globalAlpha = frame.opacity;
    if (cell <= CELL_VALUE) {
      context.drawImage(raster, left + x, top + y, width, height);
      return;
    }
    const across = cell & FLIP_X ? -width : width;
    const down = cell & FLIP_Y ? -height : height;
    const middle = [left + x + width / 2, top + y + height / 2] as const;
    if (cell & FLIP_DIAGONAL) context.setTransform(0, down, across, 0, ...middle);
    else context.setTransform(across, 0, 0, down, ...middle);
    context.drawImage(raster, -0.5, -0.5, 1, 1);
    context.resetTransform();
  }

  #stamp(cell: number): Stamp | null {
    const value = cell & CELL_VALUE;
    const frame = this.#frames?.at(value - 1);
    if (!frame) return null;
    const run = this.tiles?.picture(value)?.run;
    const box = (run && this.tiles?.box(run, cell)) ?? OWN_CELL;
    // On whole pixels, or tiles that abut would show a seam.
    const [x, y] = [Math.round(box.x * this.width), Math.round(box.y * this.height)];
    const width = Math.round((box.x + box.width) * this.width) - x;
    const height = Math.round((box.y + box.height) * this.height) - y;
    const scale =
      cell & FLIP_DIAGONAL ? frame.scaleFor(height, width) : frame.scaleFor(width, height);
    return { frame, raster: frame.raster(scale), x, y, width, height };
  }

  #paintSquare(context: CanvasRenderingContext2D, value: number, x: number, y: number): void {
    const { width, height } = this;
    const { borde, redondeo, celda = 1 } = this.#look;
    const color = this.#colorOf(value);
    if (!color) return;
    const radius = (redondeo / celda) * width;
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
    if (!borde) return;
    const line = Math.min(this.#border, width / 2, height / 2);
    context.strokeStyle = borde;
    context.lineWidth = line;
    context.beginPath();
    const inner = Math.max(0, radius - line / 2);
    context.roundRect(x + line / 2, y + line / 2, width - line, height - line, inner);
    context.stroke();
  }

  #paintDots(context: CanvasRenderingContext2D, { left, top, right, bottom }: Box): void {
    const image = context.createImageData(right - left, bottom - top);
    const pixels = new Uint32Array(image.data.buffer);
    let at = 0;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const value = this.#cells.at(column, row) & CELL_VALUE;
        pixels[at++] = value && (this.#dots.get(value) ?? this.#dot(value));
      }
    }
    context.putImageData(image, 0, 0);
  }

  #dot(value: number): number {
    const fill = (context: CanvasRenderingContext2D) => {
      context.fillStyle = this.#colorOf(value) || "#0000";
      context.fillRect(0, 0, 1, 1);
    };
    return kept(this.#dots, value, () =>
      this.#frames ? (this.#frames.at(value - 1)?.mean ?? 0) : pixelOf(paintedCanvas(1, 1, fill)),
    );
  }
}
