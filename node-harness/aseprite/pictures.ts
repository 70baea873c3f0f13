// The PNGs that stand for Aseprite's files. They are on no disk: each is named after its sprite, and
// made when it is served. So a page needs no reader for them, and hidden layers are never published.

import { PNG } from "pngjs";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, readBytes } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { BLENDS } from "./blend.ts";
import { drawFrame, visibleLayers } from "./flatten.ts";
import { Sprite } from "./parse.ts";

/** Tiled shows a sprite's first frame. LDtk shows all, by rows, in the least square that holds them. */
const ENDINGS = { first: ".png", all: ".todos.png" };
export type Frames = keyof typeof ENDINGS;

const MAX_PIXELS = 4096 * 4096;

/** The file that is shown for an image: itself, unless it is a sprite. */
export const pictureFor = (file: string, frames: Frames): string =>
  /\.(ase|aseprite)$/i.test(file) ? file + ENDINGS[frames] : file;

/** The file on disk that a picture comes from. */
export function sourceOf(file: string): string {
  const sprite = /^(.*\.(?:ase|aseprite))(\.todos)?\.png$/is.exec(file)?.[1];
  return sprite === undefined || isFile(file) ? file : sprite;
}

export interface SpritePicture {
  width: number;
  height: number;
  /** The names of the layers whose blend mode is taken for the normal one. */
  unblended: string[];
  toPng(): Buffer;
}

/** `file` is a name that `pictureFor` gave to a sprite. */
export function openPicture(file: string): SpritePicture {
  const archivo = displayPath(sourceOf(file));
  const bytes = readBytes(sourceOf(file));
  const unlessDamaged = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch {
      throw new InputError(explain("aseprite-danado", { archivo }));
    }
  };
  const sprite = unlessDamaged(() => new Sprite(bytes));
  const count = file.endsWith(ENDINGS.all) ? sprite.frames.length : 1;
  const side = Math.ceil(Math.sqrt(count));
  const size = { width: side * sprite.width, height: side * sprite.height };
  if (size.width * size.height > MAX_PIXELS) {
    const why = explain("aseprite-grande", { archivo, limite: MAX_PIXELS });
    throw new InputError(why, "DEMASIADO_GRANDE");
  }
  const draw = () => {
    const png = new PNG(size);
    for (let frame = 0; frame < count; frame++) {
      const [column, row] = [frame % side, Math.floor(frame / side)];
      drawFrame(sprite, frame, png, column * sprite.width, row * sprite.height);
    }
    return PNG.sync.write(png);
  };
  const unblended = [...visibleLayers(sprite).values()].filter((one) => !BLENDS[one.blendMode]);
  return {
    ...size,
    unblended: unblended.map(({ name }) => name),
    toPng: () => unlessDamaged(draw),
  };
}

/** As `readBytes`, for a file of a bundle's `recursos`. */
export const readResource = (file: string, maxBytes?: number): Buffer =>
  sourceOf(file) === file ? readBytes(file, maxBytes) : openPicture(file).toPng();
