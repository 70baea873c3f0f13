// What a piece's `imagen` and `fuente` name.

import { Color } from "pixi.js";
import { atlasFrame } from "../../runtime/host/contract/atlas.ts";
import { TileTable } from "../../runtime/host/contract/tiles.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import type { Picture, Resources } from "../resources/resources.ts";
import { type Cut, plainCut, sheetCut } from "../resources/sheets.ts";
import { DEFAULT_FONTS } from "../ui/typeface.ts";
import type { Words } from "../words/words.ts";
import { Frame, kept } from "./frame.ts";
import { paintedCanvas, TexturePages } from "./textures.ts";

/** The frames of one `imagen`: a picture, a sheet, an atlas or a map's tiles. */
export interface Frames {
  /** Null for a map's tile that has no picture. Any other frame that is missing shows as such. */
  at(index: number): Frame | null;
  tiles?: TileTable;
  /** If all of it is pixel art: the pixels of a grid's cell that lose nothing of it. */
  cellPixels?: [number, number];
}

function missingPicture(): Picture {
  const source = paintedCanvas(2, 2, (context) => {
    context.fillRect(0, 0, 2, 2);
    context.fillStyle = "#f0f";
    context.fillRect(0, 0, 1, 1);
    context.fillRect(1, 1, 1, 1);
  });
  return { file: "", source, width: 2, height: 2, vector: false };
}

function withoutColor(picture: Picture, color: string): Picture {
  const { width, height } = picture;
  const [red, green, blue] = new Color(color).toUint8RgbArray();
  const source = paintedCanvas(width, height, (context) => {
    context.drawImage(picture.source, 0, 0, width, height);
    const pixels = context.getImageData(0, 0, width, height);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4)
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
    context.putImageData(pixels, 0, 0);
  });
  return { ...picture, source, vector: false };
}

export class Art {
  readonly #resources: Resources;
  readonly #manifest: Manifiesto;
  readonly #warn: (message: string) => void;
  readonly #warnings: Words["warnings"];
  readonly #smoothPages = new TexturePages(false);
  readonly #pixelatedPages = new TexturePages(true);
  readonly #missing = new Frame(missingPicture(), plainCut(0, 0, 2, 2), true, this.#pixelatedPages);
  readonly #images = new Map<string, Frames>();
  /** By colour and file. */
  readonly #keyed = new Map<string, Picture>();

  constructor(
    resources: Resources,
    manifest: Manifiesto,
    { warnings }: Words,
    warn: (message: string) => void,
  ) {
    this.#resources = resources;
    this.#manifest = manifest;
    this.#warnings = warnings;
    this.#warn = warn;
    for (const face of resources.fonts.values()) document.fonts.add(face);
  }

  frames(imagen: string): Frames {
    return kept(this.#images, imagen, () => {
      const table = this.#resources.tiles.get(imagen);
      const found = table ? this.#tiles(new TileTable(table)) : this.#file(imagen);
      const frames = new Map<number, Frame | null>();
      const at = (index: number) => frames.get(index) ?? kept(frames, index, () => found.at(index));
      return { ...found, at };
    });
  }

  /** The families to try for a piece's `fuente`. */
  fonts(fuente = ""): string[] {
    const face = this.#resources.fonts.get(fuente);
    if (face) return [face.family, ...DEFAULT_FONTS];
    if (/\.(woff2?|ttf|otf)$/i.test(fuente)) this.#warn(this.#warnings.noFont(fuente));
    else if (fuente) {
      const families = fuente.split(",").map((family) => family.trim());
      // The core measures `ui-monospace` as monospaced too, and few browsers have it.
      return [...families, ...(/monospace *$/i.test(fuente) ? ["monospace"] : DEFAULT_FONTS)];
    }
    return [...DEFAULT_FONTS];
  }

  /** Call it before rendering. */
  send(): void {
    this.#smoothPages.send();
    this.#pixelatedPages.send();
  }

  destroy(): void {
    this.#smoothPages.destroy();
    this.#pixelatedPages.destroy();
    for (const face of this.#resources.fonts.values()) document.fonts.delete(face);
  }

  #tiles(tiles: TileTable): Frames {
    const { celda, tramos } = tiles.table;
    const at = (index: number) => {
      const tile = tiles.picture(index + 1);
      if (!tile) return null;
      const { imagen, transparente, opacidad } = tile.run;
      const picture = this.#resources.pictures.get(imagen);
      if (!picture) return this.#lacking(this.#warnings.noPicture(imagen));
      const shown = transparente
        ? kept(this.#keyed, transparente + imagen, () => withoutColor(picture, transparente))
        : picture;
      const { x, y, width, height } = tile.cut;
      return this.#frame(shown, plainCut(x, y, width, height), opacidad);
    };
    const exact = tramos.every(({ imagen, tamano }) => !tamano && this.#isPixelated(imagen));
    return { at, tiles, cellPixels: exact ? celda : undefined };
  }

  #file(imagen: string): Frames {
    const [, file = imagen, name] = /^(.*?\.json)#(.*)$/i.exec(imagen) ?? [];
    const { atlases, pictures } = this.#resources;
    const atlas = atlases.get(file);
    if (atlas) {
      const byCut = new Map<Cut, Frame>();
      const at = (index: number) => {
        const cut = atlasFrame(atlas, name, index);
        if (!cut) return this.#lacking(this.#warnings.noCut(file, name ?? index));
        const page = pictures.get(cut.picture);
        if (!page) return this.#lacking(this.#warnings.noPicture(cut.picture));
        return kept(byCut, cut, () => this.#frame(page, cut));
      };
      return { at };
    }
    const picture = pictures.get(file);
    if (!picture) return { at: () => this.#lacking(this.#warnings.noPicture(file)) };
    const sheet = this.#manifest.imagenes[file] ?? {};
    const whole = this.#frame(picture, plainCut(0, 0, picture.width, picture.height));
    const at = (index: number) => {
      if (!sheet.fotograma) return whole;
      const cut = sheetCut(picture.width, picture.height, sheet, index);
      return cut ? this.#frame(picture, cut) : this.#lacking(this.#warnings.noCut(file, index));
    };
    const [width, height] = sheet.fotograma ?? [picture.width, picture.height];
    return { at, cellPixels: this.#isPixelated(file) ? [width, height] : undefined };
  }

  #frame(picture: Picture, cut: Cut, opacity?: number): Frame {
    const pixelated = this.#isPixelated(picture.file);
    const pages = pixelated ? this.#pixelatedPages : this.#smoothPages;
    return new Frame(picture, cut, pixelated, pages, opacity);
  }

  #isPixelated(file: string): boolean {
    const asked = this.#manifest.imagenes[file]?.pixelado ?? this.#manifest.pixelado;
    return asked && !this.#resources.pictures.get(file)?.vector;
  }

  #lacking(warning: string): Frame {
    this.#warn(warning);
    return this.#missing;
  }
}

/** The frame that a piece or a spark shows, `ms` into its space's time. A map's tile may animate. */
export function frameShown(frames: Frames, index: number, ms: number): Frame | null {
  return frames.at(frames.tiles ? frames.tiles.shown(index + 1, ms) - 1 : index);
}
