// LDtk draws a layer's tiles in the order of a list, several to a cell if need be. A grid has one
// to a cell and draws them row by row, so a layer becomes as many grids as that order needs.

import type { Size } from "../model/map.ts";

export interface PlacedTile {
  value: number;
  column: number;
  row: number;
  /** The cells that its drawing reaches, with its own. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The cells of each grid, bottom first. `newGrid` makes an empty one. */
export function unstack(tiles: PlacedTile[], { width, height }: Size, newGrid: () => Uint32Array) {
  const grids = [newGrid()];
  // For each cell, the turn in which the last tile over it is drawn: its grid, then its own cell.
  const area = width * height;
  const lastTurn = new Float64Array(area).fill(-1);
  for (const { value, column, row, left, top, right, bottom } of tiles) {
    const covered: number[] = [];
    for (let y = Math.max(0, top); y <= Math.min(height - 1, bottom); y++) {
      for (let x = Math.max(0, left); x <= Math.min(width - 1, right); x++)
        covered.push(y * width + x);
    }
    const own = row * width + column;
    const after = covered.reduce((last, cell) => Math.max(last, lastTurn[cell] as number), -1);
    const level = Math.floor((after - own) / area) + 1;
    grids[level] ??= newGrid();
    grids[level][own] = value;
    for (const cell of covered) lastTurn[cell] = level * area + own;
  }
  return grids;
}
