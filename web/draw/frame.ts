// One frame of an image, rasterised at about the size at which it is drawn: an SVG is sharp on any
// screen, and a large picture does not shimmer when it is small.

import type { Texture } from "pixi.js";
import type { Picture } from "../resources/resources.ts";
import type { Cut } from "../resources/sheets.ts";
import { paintedCanvas, type TexturePages } from "./textures.ts";

const LONGEST_SIDE = 4096;

/** The next half octave up, so that what grows and shrinks needs few rasters. */
export const stepped = (scale: number) => 2 ** (Math.ceil(2 * Math.log2(scale) - 0.05) / 2);

export class Frame {
  readonly cut: Cut;
  /** Its pixels are shown as squares. */
  readonly pixelated: boolean;
  readonly opacity: number;
  readonly #picture: Picture;
  readonly #pages: TexturePages;
  /** All by scale. */
  readonly #rasters = new Map<number, HTMLCanvasElement>();
  readonly #packed = new Map<number, Texture>();
  readonly #alone = new Map<number, Texture>();

  constructor(picture: Picture, cut: Cut, pixelated: boolean, pages: TexturePages, opacity = 1) {
    this.#picture = picture;
    this.cut = cut;
    this.pixelated = pixelated;
    this.#pages = pages;
    this.opacity = opacity;
  }

  /** The scale that suits a drawing of `width` by `height` device pixels. */
  scaleFor(width: number, height: number): number {
    const { fullWidth, fullHeight } = this.cut;
    const most = LONGEST_SIDE / Math.max(fullWidth, fullHeight);
    const wanted = Math.max(width / fullWidth, height / fullHeight, 1 / 16);
    if (this.pixelated || (wanted >= 1 && !this.#picture.vector)) return Math.min(1, most);
    return Math.min(stepped(wanted), most);
  }

  raster(scale: number): HTMLCanvasElement {
    return kept(this.#rasters, scale, () => this.#rasterise(scale));
  }

  texture(scale: number): Texture {
    return (
      this.#packed.get(scale) ??
      kept(this.#packed, scale, () => this.#pages.pack(this.#rasterise(scale)))
    );
  }

  /** For a picture that is repeated or sliced. */
  textureAlone(scale: number): Texture {
    return kept(this.#alone, scale, () => this.#pages.alone(this.#rasterise(scale)));
  }

  /** Its average colour, as the four bytes of a pixel. */
  get mean(): number {
    const dot = paintedCanvas(1, 1, (context) => {
      context.imageSmoothingQuality = "high";
      context.globalAlpha = this.opacity;
      context.drawImage(this.raster(this.scaleFor(8, 8)), 0, 0, 1, 1);
    });
    return pixelOf(dot);
  }

  #rasterise(wanted: number): HTMLCanvasElement {
    const { cut } = this;
    const picture = this.#picture;
    const most = LONGEST_SIDE / Math.max(cut.fullWidth, cut.fullHeight);
    const scale = Math.min(wanted, most);
    const width = Math.max(1, Math.round(cut.fullWidth * scale));
    const height = Math.max(1, Math.round(cut.fullHeight * scale));
    // Cut out first: scaling the whole sheet would mix in the edges of the frames around it.
    const isPart = cut.width < picture.width || cut.height < picture.height;
    const whole = isPart && !picture.vector && scale !== 1 && most >= 1;

    return paintedCanvas(width, height, (context) => {
      context.imageSmoothingEnabled = !this.pixelated;
      context.imageSmoothingQuality = "high";
      if (whole) return context.drawImage(this.raster(1), 0, 0, width, height);
      context.scale(width / cut.fullWidth, height / cut.fullHeight);
      context.translate(cut.left, cut.top);
      context.rect(0, 0, cut.width, cut.height);
      context.clip();
      if (cut.rotated) context.transform(0, -1, 1, 0, 0, cut.height);
      context.drawImage(picture.source, -cut.x, -cut.y, picture.width, picture.height);
    });
  }
}

/** The four bytes of a canvas's first pixel. */
export function pixelOf(canvas: HTMLCanvasElement): number {
  const bytes = canvas.getContext("2d")?.getImageData(0, 0, 1, 1).data;
  return (bytes && new Uint32Array(bytes.buffer)[0]) ?? 0;
}

export function kept<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
