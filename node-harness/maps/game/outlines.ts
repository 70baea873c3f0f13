// The shapes of Tiled's collision editor, as polygons that the physics takes.

import { limit } from "../../../runtime/host/contract/limits.ts";
import { fromOrigin, steady } from "../model/geometry.ts";
import type { MapObject, Point, Size } from "../model/map.ts";

export type Outline = Point[];

export const MOST_CORNERS = limit("polygon_points");
/** A multiple of four, so that a round shape reaches each side of its box. */
const ROUND_CORNERS = 24;
/** How thick an open line is made, as a share of its tile. */
const LINE_THICKNESS = 1 / 16;
/** A corner this near a side of its tile, as a share of it, was meant to be on it. */
const SNAP = 1 / 32;

const at = (outline: Outline, index: number) => outline.at(index % outline.length) as Point;
const turn = (a: Point, b: Point, c: Point) =>
  (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

/** Quarter ellipses of these radii, at the four corners of a box. */
function rounded({ width, height }: Size, across: number, down: number): Outline {
  const steps = ROUND_CORNERS / 4;
  return [0, 1, 2, 3].flatMap((quarter) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = ((quarter + step / steps) * Math.PI) / 2;
      return {
        x: (quarter % 3 === 0 ? width - across : across) + across * Math.cos(angle),
        y: (quarter < 2 ? height - down : down) + down * Math.sin(angle),
      };
    }),
  );
}

/** A strip under each stretch or, if it is steep, beside it. The line itself is what is stood on. */
function strips(points: Outline, tile: Size): Outline[] {
  return points.slice(1).map((to, index) => {
    const from = at(points, index);
    const isSteep = Math.abs(to.y - from.y) > 2 * Math.abs(to.x - from.x);
    const inward = from.x + to.x > tile.width ? -1 : 1;
    const [dx, dy] = isSteep ? [inward * tile.width, 0] : [0, tile.height];
    const moved = ({ x, y }: Point) => ({ x: x + dx * LINE_THICKNESS, y: y + dy * LINE_THICKNESS });
    return [from, to, moved(to), moved(from)];
  });
}

function cornersOf(object: MapObject): Outline {
  const { shape, width, height, points } = object;
  if (points) return points;
  if (shape === "ellipse") return rounded(object, width / 2, height / 2);
  const radius = shape === "capsule" ? Math.min(width, height) / 2 : 0;
  return shape === "point" || shape === "text" ? [] : rounded(object, radius, radius);
}

/** In the tile's pixels. Slopes are drawn by hand, and must meet those of the next tile. */
export function outlinesOf(object: MapObject, tile: Size): Outline[] {
  const snap = (value: number, side: number) =>
    [0, side].find((edge) => Math.abs(value - edge) <= SNAP * side) ?? value;
  // Where a slope leaves its tile, a step of less than a pixel would be enough to stop a box.
  const level = (corner: Point, index: number, all: Outline) => {
    const isOnSide = corner.x === 0 || corner.x === tile.width;
    const isSlope = [-1, 1].some((step) => {
      const next = at(all, index + step);
      return next.x !== corner.x && next.y !== corner.y;
    });
    const step = 2 * SNAP * tile.height;
    return isOnSide && isSlope ? { ...corner, y: Math.round(corner.y / step) * step } : corner;
  };
  const corners = cornersOf(object).map((corner) => fromOrigin(object, corner));
  const snapped = corners
    .map(({ x, y }) => ({ x: snap(x, tile.width), y: snap(y, tile.height) }))
    .map(level);
  const isClosed = JSON.stringify(snapped[0]) === JSON.stringify(snapped.at(-1));
  if (object.shape === "line" && !isClosed) return strips(snapped, tile);
  // Snapping would flatten a thin shape that lies along a side, and dent a round one.
  const isRound = object.shape === "ellipse" || object.shape === "capsule";
  return [isRound || areaOf(snapped) < areaOf(corners) / 2 ? corners : snapped];
}

export function areaOf(outline: Outline): number {
  const origin = { x: 0, y: 0 };
  return Math.abs(outline.reduce((sum, p, i) => sum + turn(origin, p, at(outline, i + 1)), 0)) / 2;
}

/** How far a corner is from the line through its neighbours. */
function prominence(outline: Outline, index: number): number {
  const [before, after] = [at(outline, index - 1), at(outline, index + 1)];
  const base = Math.sqrt((after.x - before.x) ** 2 + (after.y - before.y) ** 2);
  return base === 0 ? 0 : Math.abs(turn(before, at(outline, index), after)) / base;
}

/** Drops the corners that are none, in cells, and then the slightest until few enough are left. */
export function tidied(outline: Outline): { corners: Outline; isReduced: boolean } {
  const stride = Math.ceil(outline.length / (4 * MOST_CORNERS));
  const corners = outline
    .filter((_, index) => index % stride === 0)
    .map(({ x, y }) => ({ x: steady(x), y: steady(y) }));
  let isReduced = stride > 1;
  while (corners.length >= 3) {
    const heights = corners.map((_, index) => prominence(corners, index));
    const least = Math.min(...heights);
    if (least > 1e-3 && corners.length <= MOST_CORNERS) break;
    isReduced ||= least > 1e-3;
    corners.splice(heights.indexOf(least), 1);
  }
  return { corners, isReduced };
}

export function crossesItself(outline: Outline): boolean {
  const isApart = (a: number, b: number, c: number, d: number) =>
    Math.max(a, b) < Math.min(c, d) || Math.max(c, d) < Math.min(a, b);
  const meet = (a: Point, b: Point, c: Point, d: Point) =>
    !isApart(a.x, b.x, c.x, d.x) &&
    !isApart(a.y, b.y, c.y, d.y) &&
    turn(a, b, c) * turn(a, b, d) <= 0 &&
    turn(c, d, a) * turn(c, d, b) <= 0;
  return outline.some((a, i) =>
    outline.some(
      (c, j) =>
        j >= i + 2 &&
        (i > 0 || j < outline.length - 1) &&
        meet(a, at(outline, i + 1), c, at(outline, j + 1)),
    ),
  );
}
