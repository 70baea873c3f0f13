import { explain } from "../../../runtime/host/words/command.ts";
import type { Picture, Sheet, Tile } from "../model/map.ts";
import type { RawTile, RawTileset, TilesetEntry } from "./json-format.ts";
import { readObject } from "./objects.ts";
import { classOf } from "./properties.ts";
import { type Reading, readPicture, type TiledTileset } from "./reading.ts";

function sheetOf(raw: RawTileset, { file, transparent, cut }: Picture): Sheet {
  const { tilewidth: width, tileheight: height, margin = 0, spacing = 0 } = raw;
  const fitting = (length: number, side: number) =>
    side > 0 ? Math.max(0, Math.floor((length - margin + spacing) / (side + spacing))) : 0;
  const columns = cut ? fitting(cut.width, width) : (raw.columns ?? 0);
  const count = cut ? columns * fitting(cut.height, height) : (raw.tilecount ?? 0);
  return { file, transparent, tile: { width, height }, margin, spacing, columns, count };
}

function partOf(picture: Picture, { x, y, width, height }: RawTile): Picture {
  const whole = picture.cut;
  const cut = {
    x: x ?? 0,
    y: y ?? 0,
    width: width || (whole?.width ?? 0),
    height: height || (whole?.height ?? 0),
  };
  return cut.width && cut.height ? { ...picture, cut } : picture;
}

function readTile(raw: RawTile, file: string, reading: Reading): Tile {
  reading.files.spend("items", 1 + (raw.animation?.length ?? 0));
  const picture = readPicture(raw, file, reading.files);
  const written = reading.properties.own(raw, file);
  return {
    className: classOf(raw),
    properties: reading.properties.overClass(classOf(raw), "tile", written),
    written,
    picture: picture && partOf(picture, raw),
    animation: raw.animation?.map(({ tileid, duration }) => ({ tile: tileid, ms: duration })),
    shapes: raw.objectgroup?.objects?.map((object) => readObject(object, file, reading)),
  };
}

function fromRaw(raw: RawTileset, first: number, file: string, reading: Reading): TiledTileset {
  const { files, documents, properties } = reading;
  const { name = "", tiles = [] } = raw;
  documents.noteUnknownKeys(raw, "tileset", { tileset: name });
  for (const tile of tiles)
    documents.noteUnknownKeys(tile, "tile", { tileset: name, loseta: tile.id });
  const picture = readPicture(raw, file, files);
  const sheet = picture && sheetOf(raw, picture);
  // Nothing says how many tiles a missing image had.
  const counted = raw.tilecount ?? (picture && !picture.cut ? Number.POSITIVE_INFINITY : 0);
  return {
    name,
    ...properties.classed(raw, "tileset", file),
    first,
    // A collection keeps its numbers when a tile is removed, so they can pass its count.
    count: tiles.reduce(
      (most, { id }) => Math.max(most, id + 1),
      Math.max(counted, sheet?.count ?? 0),
    ),
    sheet,
    offset: { x: raw.tileoffset?.x ?? 0, y: raw.tileoffset?.y ?? 0 },
    fitsCell: raw.tilerendersize === "grid",
    keepsAspect: raw.fillmode === "preserve-aspect-fit",
    tiles: new Map(tiles.map((tile) => [tile.id, readTile(tile, file, reading)])),
    file,
    alignment: raw.objectalignment ?? "unspecified",
  };
}

export function readTileset(entry: TilesetEntry, reading: Reading): TiledTileset {
  const { files, documents } = reading;
  if (!("source" in entry)) return fromRaw(entry, entry.firstgid, files.map, reading);
  if (/^(qrc)?:\//.test(entry.source)) {
    files.warn(explain("tileset-de-tiled", { fuente: entry.source }));
    return fromRaw({ tilewidth: 0, tileheight: 0 }, entry.firstgid, files.map, reading);
  }
  const file = files.locate(entry.source, files.map, "tileset");
  return fromRaw(documents.load(file, "tileset"), entry.firstgid, file, reading);
}

/** Past any value that a map is likely to hold, even for a tile that has since been removed. */
const SPARE_VALUES = 2 ** 20;

/** A template may use a tileset that its map does not list. Like Tiled, this adds it. */
export function tilesetIn(file: string, reading: Reading): TiledTileset {
  const { tilesets, documents } = reading;
  const listed = tilesets.find((tileset) => tileset.file === file);
  if (listed) return listed;
  const first = (tilesets.at(-1)?.first ?? 1) + SPARE_VALUES;
  const added = fromRaw(documents.load(file, "tileset"), first, file, reading);
  tilesets.push(added);
  return added;
}
