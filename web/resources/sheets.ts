// Where the frames of a sheet or an atlas lie in their image.

import type { Hoja } from "../../runtime/host/contract/types.ts";

/** One frame, in the image's own units. */
export interface Cut {
  /** Its name in an atlas. */
  name?: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Stored a quarter turn clockwise. `width` and `height` are those of the upright frame. */
  rotated: boolean;
  /** The frame's size before trimming, and where the stored part goes in it. */
  fullWidth: number;
  fullHeight: number;
  left: number;
  top: number;
}

function plainCut(x: number, y: number, width: number, height: number): Cut {
  return {
    x,
    y,
    width,
    height,
    rotated: false,
    fullWidth: width,
    fullHeight: height,
    left: 0,
    top: 0,
  };
}

/** Frame `index` of a sheet, or undefined past its last. An image that is no sheet is its every frame. */
export function sheetCut(
  width: number,
  height: number,
  sheet: Hoja,
  index: number,
): Cut | undefined {
  if (!sheet.fotograma) return plainCut(0, 0, width, height);
  const { fotograma, margen = 0, separacion = 0 } = sheet;
  const [stepX, stepY] = [fotograma[0] + separacion, fotograma[1] + separacion];
  const columns = Math.floor((width - margen + separacion) / stepX);
  const rows = Math.floor((height - margen + separacion) / stepY);
  if (index < 0 || index >= columns * rows) return undefined;
  return plainCut(
    margen + (index % columns) * stepX,
    margen + Math.floor(index / columns) * stepY,
    ...fotograma,
  );
}

interface AtlasFrame {
  filename?: string;
  frame: { x: number; y: number; w: number; h: number };
  rotated?: boolean;
  spriteSourceSize?: { x: number; y: number };
  sourceSize?: { w: number; h: number };
}

/** The JSON of TexturePacker and Aseprite, in its "hash" or "array" form. */
export interface AtlasFile {
  frames: Record<string, AtlasFrame> | AtlasFrame[];
  meta: { image: string };
}

export function isAtlas(data: unknown): data is AtlasFile {
  const file = data as Partial<AtlasFile> | null;
  return (
    typeof file?.meta?.image === "string" &&
    Object.values(file.frames ?? [null]).every((entry) => entry?.frame)
  );
}

export function atlasCuts(atlas: AtlasFile): Cut[] {
  return Object.entries(atlas.frames).map(
    ([key, { filename, frame, rotated, spriteSourceSize, sourceSize }]) => ({
      ...plainCut(frame.x, frame.y, frame.w, frame.h),
      name: filename ?? key,
      rotated: rotated === true,
      fullWidth: sourceSize?.w ?? frame.w,
      fullHeight: sourceSize?.h ?? frame.h,
      left: spriteSourceSize?.x ?? 0,
      top: spriteSourceSize?.y ?? 0,
    }),
  );
}
