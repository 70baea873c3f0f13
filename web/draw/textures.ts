// Canvases, and textures made of them.

import { CanvasSource, Rectangle, Texture } from "pixi.js";

const PAGE_SIDE = 1024;
/** A larger picture gets a texture to itself. */
const LARGEST_PACKED = 256;

export type Paint = (context: CanvasRenderingContext2D) => void;

export function paintedCanvas(width: number, height: number, paint?: Paint): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Asking for a readable canvas keeps it off the GPU, where hundreds of small ones cost dearly.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint?.(context);
  return canvas;
}

export function textureOf(canvas: HTMLCanvasElement, pixelated = false): Texture {
  const scaleMode = pixelated ? "nearest" : "linear";
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode }) });
}

/** Along a side of a picture: its first pixel before it, all of it, and its last pixel after it. */
const strips = (side: number): [from: number, to: number, length: number][] => [
  [0, -1, 1],
  [0, 0, side],
  [side - 1, side, 1],
];

interface Shelf {
  page: Texture;
  left: number;
  top: number;
  height: number;
}

/**
 * Packs small pictures into shared pages, since WebGL draws at once only the sprites of a few
 * textures. Each has its edge pixels repeated around it, so that none bleeds into its neighbour.
 */
export class TexturePages {
  readonly #pixelated: boolean;
  readonly #owned: Texture[] = [];
  readonly #shelves: Shelf[] = [];
  readonly #unsent = new Set<Texture>();
  /** The newest page, and how much of its height has shelves. */
  #open: { page: Texture; used: number } | null = null;

  constructor(pixelated: boolean) {
    this.#pixelated = pixelated;
  }

  /** A texture that is all the picture's own, as one that repeats must be. */
  alone(picture: HTMLCanvasElement): Texture {
    const texture = textureOf(picture, this.#pixelated);
    this.#owned.push(texture);
    return texture;
  }

  pack(picture: HTMLCanvasElement): Texture {
    const { width, height } = picture;
    if (Math.max(width, height) > LARGEST_PACKED) return this.alone(picture);
    const shelf = this.#shelfFor(width + 2, height + 2);
    const [x, y] = [shelf.left + 1, shelf.top + 1];
    shelf.left += width + 2;
    const context: CanvasRenderingContext2D = shelf.page.source.resource.getContext("2d");
    context.imageSmoothingEnabled = false;
    for (const [fromX, toX, across] of strips(width)) {
      for (const [fromY, toY, down] of strips(height))
        context.drawImage(picture, fromX, fromY, across, down, x + toX, y + toY, across, down);
    }
    this.#unsent.add(shelf.page);
    return new Texture({ source: shelf.page.source, frame: new Rectangle(x, y, width, height) });
  }

  /** Hands the GPU the pages that have changed. */
  send(): void {
    for (const page of this.#unsent) page.source.update();
    this.#unsent.clear();
  }

  destroy(): void {
    for (const texture of this.#owned) texture.destroy(true);
  }

  #shelfFor(width: number, height: number): Shelf {
    const fits = (shelf: Shelf) =>
      shelf.height >= height && shelf.height <= 1.5 * height && shelf.left + width <= PAGE_SIDE;
    const found = this.#shelves.find(fits);
    if (found) return found;
    if (!this.#open || this.#open.used + height > PAGE_SIDE)
      this.#open = { page: this.alone(paintedCanvas(PAGE_SIDE, PAGE_SIDE)), used: 0 };
    const shelf = { page: this.#open.page, left: 0, top: this.#open.used, height };
    this.#open.used += height;
    this.#shelves.push(shelf);
    return shelf;
  }
}
