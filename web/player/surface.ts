// The canvas, kept as large as fits and as sharp as the screen allows.

import type { Painter } from "../draw/painter.ts";
import type { Point } from "../input/queue.ts";
import { h } from "../ui/dom.ts";

/** Beyond this, more pixels cost speed and show nothing. */
const MOST_PIXELS = 2560 * 1440;

export class Surface {
  readonly canvas = h("canvas");
  /** Exactly the game's screen. */
  readonly screen = h("div", { class: "screen" }, this.canvas);
  /** The room that the screen is centred in. It takes the keyboard's focus. */
  readonly element = h("div", { class: "surface", tabindex: 0, role: "application" }, this.screen);
  size = { ancho: 960, alto: 540 };
  #fitted = "";

  constructor(onResize: () => void, signal: AbortSignal) {
    const observer = new ResizeObserver(onResize);
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Resizes the painter if the room or the screen's density has changed. Resizing clears the canvas. */
  fit(painter: Painter): void {
    const { ancho, alto } = this.size;
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min(clientWidth / ancho, clientHeight / alto);
    const key = [ancho, alto, clientWidth, clientHeight, devicePixelRatio].join();
    if (key === this.#fitted || !(scale > 0)) return;
    this.#fitted = key;
    // On whole device pixels, or the browser would blur the canvas to place it.
    const snap = (length: number) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const [width, height] = [snap(ancho * scale), snap(alto * scale)];
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const pixels = (length: number) => Math.max(1, Math.round(length * density));
    painter.resize(pixels(width), pixels(height), pixels(width) / ancho);
    Object.assign(this.screen.style, {
      left: `${snap((clientWidth - width) / 2)}px`,
      top: `${snap((clientHeight - height) / 2)}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  /** Where an event is on the game's screen, in whole logical pixels. Only a `drag` may be outside. */
  locate({ clientX, clientY }: MouseEvent, drag = false): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const along = (share: number, size: number) =>
      Math.round((drag ? share : Math.max(0, Math.min(1, share))) * size) || 0;
    return {
      x: along((clientX - left) / width, this.size.ancho),
      y: along((clientY - top) / height, this.size.alto),
    };
  }
}
