// The tiles of imported maps. A bundle holds each table under a name, which a piece gives as its
// `imagen`. A grid's value `v`, like a piece's `fotograma` `v - 1`, is then tile `v` of the table.

/** Consecutive tiles that are cut from one image, row by row. Lengths are in its pixels. */
export interface TramoDeLosetas {
  /** The value of the first. */
  desde: number;
  cantidad: number;
  columnas: number;
  /** A file of `recursos/`. */
  imagen: string;
  /** `#rrggbb`. Pixels of exactly this colour are not drawn. */
  transparente?: string;
  /** The first tile: x, y, width and height. */
  recorte: [number, number, number, number];
  separacion?: number;
  /** How large a grid draws it. By default, as it is cut. */
  tamano?: [number, number];
  /** How far right and down a grid draws it. */
  desplazamiento?: [number, number];
  opacidad?: number;
}

export interface TablaDeLosetas {
  /** The pixels that one cell of a grid stands for. */
  celda: [number, number];
  /** In order of `desde`. */
  tramos: TramoDeLosetas[];
  /** Tile `valor` shows these others in turn, for ever. */
  animadas?: { valor: number; pasos: [valor: number, ms: number][] }[];
  /** Rows are drawn from the top, each from the left, unless these say otherwise. */
  desdeAbajo?: boolean;
  desdeLaDerecha?: boolean;
  /** The grid, which has one cell, is drawn again and again along these axes. */
  repiteX?: boolean;
  repiteY?: boolean;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a tile is drawn with. A piece that is no grid stretches it over its own size. */
export interface TilePicture {
  run: TramoDeLosetas;
  cut: Rectangle;
}

/** The top bits of a cell. The diagonal flip, which swaps x and y, is made before the others. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
export const CELL_VALUE = FLIP_DIAGONAL - 1;

/**
 * What a tile covers once the flips of `value` are made, in cells from the top left corner of its
 * own, with y down. It stands on that cell's bottom left corner.
 */
export function tileBox(
  [cellWidth, cellHeight]: TablaDeLosetas["celda"],
  run: Pick<TramoDeLosetas, "recorte" | "tamano" | "desplazamiento">,
  value: number,
): Rectangle {
  const [across, down] = run.tamano ?? [run.recorte[2], run.recorte[3]];
  const [width, height] = value & FLIP_DIAGONAL ? [down, across] : [across, down];
  const [dx, dy] = run.desplazamiento ?? [0, 0];
  return {
    x: dx / cellWidth,
    y: 1 + (dy - height) / cellHeight,
    width: width / cellWidth,
    height: height / cellHeight,
  };
}

export class TileTable {
  readonly table: TablaDeLosetas;
  /** How many cells beyond its own any tile is drawn, at most. */
  readonly reach: number;
  readonly #animations: Map<number, [number, number][]>;

  constructor(table: TablaDeLosetas) {
    this.table = table;
    this.#animations = new Map(table.animadas?.map(({ valor, pasos }) => [valor, pasos]));
    this.reach = table.tramos
      .flatMap((run) => [this.box(run, 0), this.box(run, FLIP_DIAGONAL)])
      .map(({ x, y, width, height }) => Math.max(-x, -y, x + width - 1, y + height - 1))
      .reduce((most, reach) => Math.max(most, Math.ceil(reach)), 0);
  }

  isAnimated(value: number): boolean {
    return this.#animations.has(value);
  }

  /** The tile that shows in the place of `value`, `ms` into the match. */
  shown(value: number, ms: number): number {
    const steps = this.#animations.get(value) ?? [];
    let left = ms % steps.reduce((sum, [, length]) => sum + length, 0);
    for (const [tile, length] of steps) {
      if (!(left >= length)) return tile;
      left -= length;
    }
    return value;
  }

  /** Undefined for a value that has none, which is not drawn. */
  picture(value: number): TilePicture | undefined {
    const run = this.table.tramos.findLast(({ desde }) => desde <= value);
    if (!run || value - run.desde >= run.cantidad) return undefined;
    const { desde, columnas, separacion = 0 } = run;
    const [left, top, width, height] = run.recorte;
    const x = left + ((value - desde) % columnas) * (width + separacion);
    const y = top + Math.floor((value - desde) / columnas) * (height + separacion);
    return { run, cut: { x, y, width, height } };
  }

  box(run: TramoDeLosetas, cell: number): Rectangle {
    return tileBox(this.table.celda, run, cell);
  }
}
