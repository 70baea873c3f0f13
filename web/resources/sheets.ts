// Where the frames of a sheet lie in their image.

import type { AtlasFrame } from "../../runtime/host/contract/atlas.ts";
import type { Hoja } from "../../runtime/host/contract/types.ts";

/** One frame, in the image's own units. */
export type Cut = Omit<AtlasFrame, "name" | "picture" | "ms">;

export function plainCut(x: number, y: number, width: number, height: number): Cut {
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
