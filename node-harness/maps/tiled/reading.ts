import type { Picture, Properties, Size, Tile, Tileset } from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import type { Documents } from "./documents.ts";
import type { RawClassed, RawImage } from "./json-format.ts";
import type { PropertyReader } from "./properties.ts";

export interface TiledTileset extends Tileset {
  /** The map itself, if it is embedded. */
  file: string;
  /** Which point of a tile object its position is. */
  alignment: string;
}

/** What an object takes from its template and its tile. */
export type Lineage = (
  own: RawClassed,
  template: RawClassed,
  tile: Tile | undefined,
) => { className: string; fromTile?: Properties };

/** What the parts of the reader share while they read one map. */
export interface Reading {
  files: MapFiles;
  documents: Documents;
  properties: PropertyReader;
  lineage: Lineage;
  tilesets: TiledTileset[];
}

/** The whole image that `from` names. Like Tiled, it trusts the image over the size that is written. */
export function readPicture(raw: RawImage, from: string, files: MapFiles): Picture | undefined {
  if (!raw.image) return undefined;
  const file = files.picture(raw.image, from, "first");
  const { imagewidth: width, imageheight: height } = raw;
  const written: Size | undefined = width && height ? { width, height } : undefined;
  const size = files.imageSize(file) ?? written;
  const key = /[\da-f]{6}$/i.exec(raw.transparentcolor ?? "")?.[0];
  return {
    file,
    transparent: key && `#${key.toLowerCase()}`,
    cut: size && { x: 0, y: 0, ...size },
  };
}
