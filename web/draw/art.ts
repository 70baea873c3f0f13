// Textures for a game's images. Each frame gets its own, made at about the size at which it is
// drawn: an SVG is sharp on any screen, and no frame bleeds into its neighbour in the sheet.

import { CanvasSource, Texture } from "pixi.js";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import type { Picture, Resources } from "../resources/resources.ts";
import { type Cut, sheetCut } from "../resources/sheets.ts";
import { DEFAULT_FONTS } from "../ui/typeface.ts";
import { words } from "../words/words.ts";

const LONGEST_SIDE = 4096;

export function canvasTexture(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
  scaleMode: "linear" | "nearest" = "linear",
): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Asking for a readable canvas keeps it off the GPU, where hundreds of small ones cost dearly.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint(context);
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode }) });
}

function rasterise(picture: Picture, cut: Cut, scale: number, pixelated: boolean): Texture {
  const width = Math.max(1, Math.round(cut.fullWidth * scale));
  const height = Math.max(1, Math.round(cut.fullHeight * scale));
  const paint = (context: CanvasRenderingContext2D) => {
    context.imageSmoothingQuality = "high";
    context.scale(width / cut.fullWidth, height / cut.fullHeight);
    context.translate(cut.left, cut.top);
    context.rect(0, 0, cut.width, cut.height);
    context.clip();
    if (cut.rotated) context.transform(0, -1, 1, 0, 0, cut.height);
    context.drawImage(picture.source, -cut.x, -cut.y, picture.width, picture.height);
  };
  return canvasTexture(width, height, paint, pixelated ? "nearest" : "linear");
}

function paintMissing(context: CanvasRenderingContext2D): void {
  context.fillRect(0, 0, 2, 2);
  context.fillStyle = "#f0f";
  context.fillRect(0, 0, 1, 1);
  context.fillRect(1, 1, 1, 1);
}

export class Art {
  readonly #resources: Resources;
  readonly #manifest: Manifiesto;
  readonly #warn: (message: string) => void;
  readonly #textures = new Map<string, Texture>();
  readonly #missing = canvasTexture(2, 2, paintMissing, "nearest");

  constructor(resources: Resources, manifest: Manifiesto, warn: (message: string) => void) {
    this.#resources = resources;
    this.#manifest = manifest;
    this.#warn = warn;
    for (const face of resources.fonts.values()) document.fonts.add(face);
  }

  /** A frame of `imagen`, fit to be drawn `width` by `height` device pixels. */
  texture(imagen: string, frame: number, width: number, height: number): Texture {
    const found = this.#find(imagen, frame);
    if (typeof found === "string") {
      this.#warn(found);
      return this.#missing;
    }
    const { picture, cut } = found;
    const pixelated = this.#manifest.imagenes[picture.file]?.pixelado ?? this.#manifest.pixelado;
    const wanted = Math.max(width / cut.fullWidth, height / cut.fullHeight, 1 / 16);
    // Half octaves: a piece that grows and shrinks needs few textures.
    const stepped = 2 ** (Math.ceil(2 * Math.log2(wanted) - 0.05) / 2);
    const useful = picture.vector ? stepped : pixelated ? 1 : Math.min(stepped, 1);
    const scale = Math.min(useful, LONGEST_SIDE / Math.max(cut.fullWidth, cut.fullHeight));
    const key = `${scale} ${cut.x} ${cut.y} ${cut.left} ${cut.top} ${imagen}`;
    const texture =
      this.#textures.get(key) ?? rasterise(picture, cut, scale, pixelated && !picture.vector);
    this.#textures.set(key, texture);
    return texture;
  }

  /** The families to try for a piece's `fuente`. */
  fonts(fuente = ""): string[] {
    const face = this.#resources.fonts.get(fuente);
    if (face) return [face.family, ...DEFAULT_FONTS];
    if (/\.(woff2?|ttf|otf)$/i.test(fuente)) this.#warn(words.warnings.noFont(fuente));
    else if (fuente) return [...fuente.split(",").map((family) => family.trim()), ...DEFAULT_FONTS];
    return [...DEFAULT_FONTS];
  }

  destroy(): void {
    for (const texture of [this.#missing, ...this.#textures.values()]) texture.destroy(true);
    for (const face of this.#resources.fonts.values()) document.fonts.delete(face);
  }

  /** The frame, or why there is none. */
  #find(imagen: string, frame: number): { picture: Picture; cut: Cut } | string {
    const [, atlasFile = imagen, name] = /^(.*?\.json)#(.*)$/i.exec(imagen) ?? [];
    const atlas = this.#resources.atlases.get(atlasFile);
    const file = atlas?.picture ?? atlasFile;
    const picture = this.#resources.pictures.get(file);
    if (!picture) return words.warnings.noPicture(file);
    const cut = atlas
      ? atlas.cuts.find((candidate, index) =>
          name === undefined ? index === frame : candidate.name === name,
        )
      : sheetCut(picture.width, picture.height, this.#manifest.imagenes[file] ?? {}, frame);
    return cut ? { picture, cut } : words.warnings.noCut(atlasFile, name ?? frame);
  }
}
