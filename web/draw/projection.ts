// From the world and the logical screen to the canvas's device pixels.

import type { Aspecto, Escena } from "../../runtime/host/contract/scene.ts";

export type Space = Aspecto["espacio"];

export interface Projection {
  /** Device pixels per logical pixel. */
  fit: number;
  /** The canvas, in device pixels. */
  width: number;
  height: number;
  camera: Escena["camara"];
}

/** Device pixels per unit of a space. */
export function unitOf(view: Projection, space: Space): number {
  return space === "mundo" ? view.fit * view.camera.zoom : view.fit;
}

export function project(
  view: Projection,
  space: Space,
  x: number,
  y: number,
  parallax = 1,
): [number, number] {
  const unit = unitOf(view, space);
  if (space === "pantalla") return [x * unit, y * unit];
  const { camera } = view;
  return [
    view.width / 2 + (x - camera.x * parallax) * unit,
    view.height / 2 - (y - camera.y * parallax) * unit,
  ];
}

/** A piece's angle on the canvas, where clockwise is positive. */
export function turnOf(space: Space, angle: number): number {
  return space === "mundo" ? -angle : angle;
}
