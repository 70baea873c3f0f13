import { explain } from "../../../runtime/host/words/command.ts";
import { type Lettering, type MapObject, type Point, tileOf } from "../model/map.ts";
import type { RawObject, RawText } from "./json-format.ts";
import { classOf, cssColour } from "./properties.ts";
import type { Lineage, Reading, TiledTileset } from "./reading.ts";

/** The map's copy of the tileset in a file. */
export type TilesetIn = (file: string) => TiledTileset;

function withTemplate(own: RawObject, from: string, reading: Reading, tilesetIn?: TilesetIn) {
  const { files, documents, properties } = reading;
  if (!own.template) return { raw: own };
  const file = files.locate(own.template, from, "plantilla");
  const { object, tileset } = documents.load(file, "template");
  const raw = { ...object, ...own, properties: own.properties };
  if (tileset && object.gid && !own.gid) {
    // A template numbers its tile by its own list of tilesets, not by the map's.
    const inMap = tilesetIn?.(files.locate(tileset.source, file, "tileset"));
    raw.gid = inMap && object.gid - tileset.firstgid + inMap.first;
  }
  return { raw, template: object, inherited: properties.own(object, file) };
}

/** An object has one class. Its tile gives it what is set on the tile, not its own class's defaults. */
export const lineage: Lineage = (own, template, tile) => ({
  className: classOf(own) || classOf(template) || (tile?.className ?? ""),
  fromTile: tile?.written,
});

function shapeOf(raw: RawObject): MapObject["shape"] {
  if (raw.gid) return "box";
  if (raw.polygon) return "polygon";
  if (raw.polyline) return "line";
  if (raw.text) return "text";
  if (raw.point) return "point";
  if (raw.capsule) return "capsule";
  return raw.ellipse ? "ellipse" : "box";
}

function towardMiddle(alignment: string): Point {
  const anchor = alignment === "unspecified" ? "bottomleft" : alignment;
  const along = (low: string, high: string) =>
    Number(anchor.includes(low)) / 2 - Number(anchor.includes(high)) / 2;
  return { x: along("left", "right"), y: along("top", "bottom") };
}

const SHARES = new Map(Object.entries({ center: 0.5, right: 1, bottom: 1 }));

function letteringOf(raw: RawText, objeto: number, { files }: Reading): Lettering {
  const { italic, underline, strikeout, kerning, halign, valign } = raw;
  const styles = {
    italic,
    underline,
    strikeout,
    kerning: kerning === false,
    justify: halign === "justify",
  };
  for (const [style, isOn] of Object.entries(styles)) {
    if (isOn) files.warn(explain("sin-aplicar", { objeto, que: "estilo", clave: style }));
  }
  return {
    text: raw.text,
    font: raw.fontfamily ?? undefined,
    size: raw.pixelsize ?? 16,
    color: cssColour(raw.color ?? "#000000"),
    bold: raw.bold ?? false,
    wraps: raw.wrap ?? false,
    alignment: { x: SHARES.get(halign ?? "") ?? 0, y: SHARES.get(valign ?? "") ?? 0 },
  };
}

/** `from` is the file that it is written in. */
export function readObject(
  own: RawObject,
  from: string,
  reading: Reading,
  tilesetIn?: TilesetIn,
): MapObject {
  const { files, documents, properties, tilesets } = reading;
  const { raw, template, inherited } = withTemplate(own, from, reading, tilesetIn);
  const { id = 0, x = 0, y = 0, width = 0, height = 0, gid } = raw;
  const points = raw.polygon ?? raw.polyline;
  files.spend("items", 1 + (points?.length ?? 0));
  documents.noteUnknownKeys(raw, "object", { objeto: id });
  const found = gid ? tileOf(tilesets, gid) : undefined;
  const tileset = found?.tileset as TiledTileset | undefined;
  const { className, fromTile } = reading.lineage(own, template ?? {}, found?.tile);
  return {
    id,
    name: raw.name ?? "",
    className,
    properties: properties.overClass(
      className,
      "object",
      fromTile,
      inherited,
      properties.own(raw, from),
    ),
    shape: shapeOf(raw),
    x,
    y,
    width,
    height,
    toMiddle: towardMiddle(tileset?.alignment ?? (gid ? "bottomleft" : "topleft")),
    degrees: raw.rotation ?? 0,
    visible: raw.visible ?? true,
    opacity: raw.opacity ?? 1,
    points: points?.map(({ x, y }) => ({ x, y })),
    tile: gid || undefined,
    fill: tileset?.keepsAspect ? { kind: "inside", pivot: { x: 0.5, y: 0.5 } } : undefined,
    lettering: raw.text && letteringOf(raw.text, id, reading),
  };
}
