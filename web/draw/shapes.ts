// A piece's outline as a path. All sizes here are device pixels, with y down.

import type { Graphics } from "pixi.js";
import type { Look } from "../../runtime/host/library/scene-piece.ts";

/** How large a space is drawn. */
export interface Detail {
  /** Device pixels per unit of the space. */
  unit: number;
  /** Device pixels of a line whose `grosor` is 0. */
  hairline: number;
}

export function strokeWidth(grosor: number, detail: Detail): number {
  return grosor > 0 ? grosor * detail.unit : detail.hairline;
}

/** The `puntos` of a polygon or a line. */
export function corners(look: Look, unit: number): number[] {
  const down = look.espacio === "mundo" ? -unit : unit;
  return (look.puntos ?? []).map((value, index) => value * (index % 2 === 0 ? unit : down));
}

/** Where the middle of a piece's size is, from its position. */
export function middle(look: Look, unit: number): [number, number] {
  const points = corners(look, unit);
  const along = (axis: number) => {
    const values = points.filter((_, index) => index % 2 === axis);
    return values.length > 0 ? (Math.min(...values) + Math.max(...values)) / 2 : 0;
  };
  return [along(0), along(1)];
}

/** Where a piece's position is in its drawing. A grid hangs from its corner; a text anchors itself. */
export function pivotOf(look: Look, unit: number): [number, number] {
  if (look.forma === "rejilla" || look.forma === "texto") return [0, 0];
  return [(look.anclaX - 0.5) * look.ancho * unit, (look.anclaY - 0.5) * look.alto * unit];
}

export function cellSize({ celda = 1, proporcion = 1 }: Look, unit: number): [number, number] {
  return [celda * unit, celda * proporcion * unit];
}

/** Adds the outline to `graphics`, for the caller to fill or stroke. */
export function trace(
  graphics: Graphics,
  look: Look,
  unit: number,
  rounding = look.redondeo,
): Graphics {
  if (look.forma === "circulo") return graphics.circle(0, 0, look.radio * unit);
  if (look.forma === "rejilla") {
    const [width, height] = cellSize(look, unit);
    return graphics.rect(0, 0, width * (look.columnas ?? 0), height * (look.filas ?? 0));
  }
  if (look.puntos)
    return graphics.poly(corners(look, unit), look.forma === "poligono" || look.cerrada === true);
  const [width, height] = [look.ancho * unit, look.alto * unit];
  // Just short of a half circle, at which the two arcs would share a point and break the stroke.
  const roundest = Math.min(width, height) * 0.499;
  const radius = look.forma === "capsula" ? roundest : Math.min(rounding * unit, roundest);
  if (radius > 0) return graphics.roundRect(-width / 2, -height / 2, width, height, radius);
  return graphics.rect(-width / 2, -height / 2, width, height);
}

/** Adds all that the piece covers, in white. */
export function silhouette(graphics: Graphics, look: Look, detail: Detail): Graphics {
  trace(graphics, look, detail.unit).pivot.set(...pivotOf(look, detail.unit));
  if (look.forma !== "linea") return graphics.fill("#fff");
  return graphics.stroke({ ...lineOf(look, detail), color: "#fff" });
}

export function lineOf(look: Look, detail: Detail) {
  return { width: strokeWidth(look.grosor, detail), join: "round", cap: "round" } as const;
}
