// A piece as a scene holds it, with all that it takes from its parents already applied.

import { inLanguage } from "../contract/phrase.ts";
import type { Aspecto } from "../contract/scene.ts";
import { type ChangeReader, Flag, Part } from "./scene-changes.ts";
import { Motion, type Motions } from "./scene-motion.ts";

type Lively = keyof Aspecto & keyof Piece;

/** What seldom changes of a piece. Pieces that are alike share one, and it is never modified. */
export type Look = Omit<Aspecto, Lively | "celdas">;

/** Its text for a reader of these languages. */
export function textOf(look: Look, languages: readonly string[]): string {
  return inLanguage(look.traducciones ?? look.texto ?? "", languages);
}

/** The side, in cells, of the squares by which changes to a grid are noted. */
const BLOCK = 16;

export class Cells {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. */
  readonly values: Uint32Array;
  /** Goes up with each change. */
  revision = 0;
  readonly #blockColumns: number;
  readonly #blockRevisions: Uint32Array;

  constructor(
    columns: number,
    rows: number,
    values: Uint32Array = new Uint32Array(columns * rows),
  ) {
    this.columns = columns;
    this.rows = rows;
    this.values = values;
    this.#blockColumns = Math.ceil(columns / BLOCK);
    this.#blockRevisions = new Uint32Array(this.#blockColumns * Math.ceil(rows / BLOCK));
  }

  /** With its flips. The cell must be inside. */
  at(column: number, row: number): number {
    return this.values[row * this.columns + column] ?? 0;
  }

  read(reader: ChangeReader): void {
    this.revision++;
    for (let length = reader.number(); length > 0; length = reader.number()) {
      const first = reader.number();
      this.values.set(reader.cells(length), first);
      for (let at = first; at < first + length; ) {
        const column = at % this.columns;
        this.#blockRevisions[this.#block(column, (at - column) / this.columns)] = this.revision;
        at += Math.min(BLOCK - (column % BLOCK), this.columns - column);
      }
    }
  }

  /** Whether any cell in or near a range inside the grid has changed since a revision. */
  changedSince(
    revision: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): boolean {
    if (revision === this.revision) return false;
    for (let row = top - (top % BLOCK); row < bottom; row += BLOCK) {
      for (let column = left - (left % BLOCK); column < right; column += BLOCK)
        if ((this.#blockRevisions[this.#block(column, row)] ?? 0) > revision) return true;
    }
    return false;
  }

  #block(column: number, row: number): number {
    return Math.floor(row / BLOCK) * this.#blockColumns + Math.floor(column / BLOCK);
  }
}

export class Piece extends Motion {
  readonly id: number;
  look: Look;
  /** Goes up whenever anything but its pose changes. */
  revision = 0;
  parallaxX = 1;
  parallaxY = 1;
  gone = false;
  fotograma = 0;
  opacidad = 1;
  voltearX = false;
  voltearY = false;
  visible = true;
  escala = 1;
  escalaX = 1;
  escalaY = 1;
  capa = 0;
  /** Ids, or 0. The sorter is the piece by whose height it is ordered in its layer. */
  parent = 0;
  mask = 0;
  sorter = 0;
  /** One bit for each seat that sees it. */
  seats = 0;
  cells: Cells | null = null;

  constructor(id: number, look: Look, motions: Motions, index: number) {
    super(motions, index, look.espacio === "mundo");
    this.id = id;
    this.look = look;
  }

  /** Reads the parts that come after the pose. */
  read(parts: number, reader: ChangeReader): void {
    const { numbers } = reader;
    this.revision++;
    if (parts & Part.paint) {
      const at = reader.skip(3);
      this.fotograma = numbers[at] ?? 0;
      this.opacidad = numbers[at + 1] ?? 0;
      const flags = numbers[at + 2] ?? 0;
      this.voltearX = (flags & Flag.flipX) !== 0;
      this.voltearY = (flags & Flag.flipY) !== 0;
      this.visible = (flags & Flag.visible) !== 0;
    }
    if (parts & Part.size) {
      const at = reader.skip(4);
      this.escala = numbers[at] ?? 0;
      this.escalaX = numbers[at + 1] ?? 0;
      this.escalaY = numbers[at + 2] ?? 0;
      this.capa = numbers[at + 3] ?? 0;
    }
    if (parts & Part.ties) {
      this.parent = reader.number();
      this.mask = reader.number();
      this.sorter = reader.number();
      this.seats = reader.number();
      this.parallaxX = reader.number();
      this.parallaxY = reader.number();
    }
    if (parts & (Part.look | Part.cells) && this.look.forma === "rejilla")
      this.#readCells(parts, reader);
  }

  #readCells(parts: number, reader: ChangeReader): void {
    const { columnas = 0, filas = 0 } = this.look;
    if (this.cells?.columns !== columnas || this.cells.rows !== filas) {
      // The writer goes on from the same values if there are as many, and else from zeros.
      const kept = this.cells?.values.length === columnas * filas ? this.cells.values : undefined;
      this.cells = new Cells(columnas, filas, kept);
    }
    if (parts & Part.cells) this.cells.read(reader);
  }
}
