// From the world and the logical screen to the canvas's device pixels.

import type { Container, PointData } from "pixi.js";
import type { Aspecto, UnionDeEscena } from "../../runtime/host/contract/scene.ts";
import type { Piece } from "../../runtime/host/library/scene-piece.ts";

export type Space = Aspecto["espacio"];

export interface Viewpoint {
  x: number;
  y: number;
  zoom: number;
  angle: number;
}

export class Projection {
  /** The canvas, in device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels per logical pixel. */
  readonly fit: number;
  readonly #camera: Viewpoint;
  readonly #cos: number;
  readonly #sin: number;
  readonly #point = { x: 0, y: 0 };

  constructor(width: number, height: number, fit: number, camera: Viewpoint) {
    this.width = width;
    this.height = height;
    this.fit = fit;
    this.#camera = camera;
    this.#cos = Math.cos(camera.angle) * fit * camera.zoom;
    this.#sin = Math.sin(camera.angle) * fit * camera.zoom;
  }

  /** Device pixels per unit of a space. */
  unit(space: Space): number {
    return space === "mundo" ? this.fit * this.#camera.zoom : this.fit;
  }

  /** The result is good until the next call. */
  point(space: Space, x: number, y: number, parallaxX = 1, parallaxY = 1): Readonly<PointData> {
    const point = this.#point;
    if (space === "pantalla") {
      point.x = x * this.fit;
      point.y = y * this.fit;
      return point;
    }
    const right = x - this.#camera.x * parallaxX;
    const up = y - this.#camera.y * parallaxY;
    point.x = this.width / 2 + right * this.#cos + up * this.#sin;
    point.y = this.height / 2 - up * this.#cos + right * this.#sin;
    return point;
  }

  /** Where a piece is shown. The result is good until the next call. */
  of({ look, shownX, shownY, parallaxX, parallaxY }: Piece): Readonly<PointData> {
    return this.point(look.espacio, shownX, shownY, parallaxX, parallaxY);
  }

  ends({ a, b }: UnionDeEscena): [PointData, PointData] {
    return [{ ...this.point("mundo", ...a) }, { ...this.point("mundo", ...b) }];
  }

  /** An angle on the canvas, where clockwise is positive. */
  turn(space: Space, angle: number): number {
    return space === "mundo" ? this.#camera.angle - angle : angle;
  }

  /** Turns and scales a node as a piece is. These many of the node's units make one of the piece's. */
  fitTo(node: Container, piece: Piece, perUnitX: number, perUnitY: number): void {
    const space = piece.look.espacio;
    const scale = piece.escala * this.unit(space);
    node.rotation = this.turn(space, piece.shownAngle);
    node.scale.set(
      ((piece.voltearX ? -scale : scale) * piece.escalaX) / perUnitX,
      ((piece.voltearY ? -scale : scale) * piece.escalaY) / perUnitY,
    );
  }

  /** The box around the canvas, in a posed node's own coordinates. */
  within(node: Container): Box {
    const { width, height } = this;
    const corners = [0, width].flatMap((x) => [0, height].map((y) => node.toLocal({ x, y })));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    return {
      left: Math.min(...xs),
      top: Math.min(...ys),
      right: Math.max(...xs),
      bottom: Math.max(...ys),
    };
  }
}

/** Of whole things, such as cells, `right` and `bottom` are one past the last. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The squares of a lattice that a box touches, of those in `bounds`. */
export function squaresIn(box: Box, width: number, height: number, bounds: Box): Box {
  return {
    left: Math.max(bounds.left, Math.floor(box.left / width)),
    top: Math.max(bounds.top, Math.floor(box.top / height)),
    right: Math.min(bounds.right, Math.ceil(box.right / width)),
    bottom: Math.min(bounds.bottom, Math.ceil(box.bottom / height)),
  };
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}
