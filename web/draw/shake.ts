// A camera's shake, which is only drawn.

import type { Limits } from "../../runtime/host/library/scene.ts";
import type { Viewpoint } from "./projection.ts";

/** Moves a view that reaches `half` to each side, but not over a limit. One that cannot fit is free. */
function nudged(at: number, by: number, half: number, low: number, high: number): number {
  if (high - low < 2 * half) return at + by;
  return Math.max(Math.min(at, low + half), Math.min(at + by, Math.max(at, high - half)));
}

export class Shake {
  #pixels = 0;
  #seconds = 1;
  #left = 0;

  get running(): boolean {
    return this.#left > 0;
  }

  start(pixels: number, seconds: number): void {
    this.#pixels = pixels;
    this.#seconds = this.#left = seconds;
  }

  advance(seconds: number): void {
    this.#left = Math.max(0, this.#left - seconds);
  }

  stop(): void {
    this.#left = 0;
  }

  /** `width` and `height` are the screen's, in logical pixels. */
  applied(view: Viewpoint, width: number, height: number, limits: Limits | undefined): Viewpoint {
    if (!limits) return view;
    const [left, right, bottom, top] = limits;
    const metres = (this.#pixels * this.#left) / this.#seconds / view.zoom;
    const [cos, sin] = [Math.abs(Math.cos(view.angle)), Math.abs(Math.sin(view.angle))];
    const halfWidth = (cos * width + sin * height) / view.zoom / 2;
    const halfHeight = (sin * width + cos * height) / view.zoom / 2;
    return {
      ...view,
      x: nudged(view.x, metres * Math.sin(this.#left * 97), halfWidth, left, right),
      y: nudged(view.y, metres * Math.cos(this.#left * 71), halfHeight, bottom, top),
    };
  }
}
