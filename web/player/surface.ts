// The canvas, kept as large as fits and as sharp as the screen allows.

import { h } from "../dom.ts";
import type { Stage } from "../draw/stage.ts";
import type { Point } from "../input/queue.ts";

/** Beyond these, more pixels cost speed and show nothing. */
const HIGHEST_DENSITY = 3;
const MOST_PIXELS = 2560 * 1440;

export class Surface {
  readonly canvas = h("canvas");
  /** Exactly the game's screen. */
  readonly screen = h("div", { class: "screen" }, this.canvas);
  /** The room that the screen is centred in. It takes the keyboard's focus. */
  readonly element = h("div", { class: "stage", tabindex: 0, role: "application" }, this.screen);
  size = { ancho: 960, alto: 540 };
  readonly #observer: ResizeObserver;
  #fitted = "";

  constructor(onResize: () => void) {
    this.#observer = new ResizeObserver(onResize);
    this.#observer.observe(this.element);
  }

  /** Resizes the stage if the room or the screen's density has changed. Resizing clears the canvas. */
  fit(stage: Stage): void {
    const { ancho, alto } = this.size;
    const scale = Math.min(this.element.clientWidth / ancho, this.element.clientHeight / alto);
    const density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
    const key = [ancho, alto, scale, density].join();
    if (key === this.#fitted || !(scale > 0)) return;
    this.#fitted = key;
    const width = Math.max(
      1,
      Math.round(ancho * Math.min(scale * density, Math.sqrt(MOST_PIXELS / (ancho * alto)))),
    );
    stage.resize(width, Math.max(1, Math.round((width * alto) / ancho)), width / ancho);
    this.screen.style.width = `${ancho * scale}px`;
    this.screen.style.height = `${alto * scale}px`;
  }

  /** Where an event is on the game's screen, in whole logical pixels. */
  locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const along = (share: number, size: number) =>
      Math.round(Math.max(0, Math.min(1, share || 0)) * size);
    return {
      x: along((clientX - left) / width, this.size.ancho),
      y: along((clientY - top) / height, this.size.alto),
    };
  }

  close(): void {
    this.#observer.disconnect();
  }
}
