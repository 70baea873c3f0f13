// Where a map's objects and cells lie.

import type { Rectangle } from "../../../runtime/host/contract/tiles.ts";
import type { FoundTile, MapObject, Patch, Point, Size } from "./map.ts";

/** A map is part of a game's identity, and the last bits of a sine may differ between hosts. */
export const steady = (value: number) => Math.round(value * 1e4) / 1e4;

/** The place of a point that is given from an object's origin, along its turned axes. */
export function fromOrigin({ x, y, degrees }: MapObject, along: Point): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return {
    x: steady(x + along.x * cos - along.y * sin),
    y: steady(y + along.x * sin + along.y * cos),
  };
}

/** The middle of its box or, for a polygon or a line, the origin of its points. */
export function centreOf(object: MapObject): Point {
  const { points, toMiddle, width, height } = object;
  return fromOrigin(
    object,
    points ? { x: 0, y: 0 } : { x: toMiddle.x * width, y: toMiddle.y * height },
  );
}

/** In its image. */
export function sizeOfTile({ tileset, tile }: FoundTile): Size | undefined {
  return tileset.sheet?.tile ?? tile?.picture?.cut;
}

/** The smallest rectangle that holds both. */
export function union(a: Rectangle | undefined, b: Rectangle): Rectangle {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  ];
  return { x, y, width: right - x, height: bottom - y };
}

/** Visits the cells that are not empty. */
export function eachCell(
  patches: Patch[],
  visit: (value: number, column: number, row: number) => void,
): void {
  for (const { x, y, width, cells } of patches) {
    for (let index = 0; index < cells.length; index++) {
      const value = cells[index];
      if (value) visit(value, x + (index % width), y + Math.floor(index / width));
    }
  }
}

/** The cells from column 0 and row 0, as one list. */
export function denseCells(patches: Patch[], { width, height }: Size): Uint32Array {
  const cells = new Uint32Array(width * height);
  eachCell(patches, (value, column, row) => {
    if (column < width && row < height) cells[row * width + column] = value;
  });
  return cells;
}
