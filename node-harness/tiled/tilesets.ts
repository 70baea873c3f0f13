import { type RawTileset, TILESET_SCHEMA, type TilesetEntry } from "./json-format.ts";
import type { Conjunto, Loseta } from "./map.ts";
import { classOf, type MapFiles } from "./map-files.ts";

export interface Tileset extends Conjunto {
  /** The map itself, if it is embedded. */
  file: string;
  /** Which point of a tile object its position is. */
  alignment: string;
}

export function readTileset(entry: TilesetEntry, files: MapFiles): Tileset {
  const file = "source" in entry ? files.locate(entry.source, files.map, "tileset") : files.map;
  const raw = "source" in entry ? files.load<RawTileset>(file, TILESET_SCHEMA) : entry;
  const image = (source?: string) => (source ? { imagen: files.relative(source, file) } : {});
  const tiles = (raw.tiles ?? []).map((tile): [number, Loseta] => [
    tile.id,
    {
      clase: classOf(tile),
      propiedades: files.properties(tile, file),
      ...image(tile.image),
      ...(tile.animation && {
        animacion: tile.animation.map(({ tileid, duration }) => ({ loseta: tileid, ms: duration })),
      }),
    },
  ]);
  return {
    nombre: raw.name ?? "",
    primerId: entry.firstgid,
    // A collection keeps its numbers when a tile is removed, so they can pass its count.
    cantidad: tiles.reduce((most, [id]) => Math.max(most, id + 1), raw.tilecount),
    columnas: raw.columns ?? 0,
    ...image(raw.image),
    anchoDeCelda: raw.tilewidth,
    altoDeCelda: raw.tileheight,
    margen: raw.margin ?? 0,
    separacion: raw.spacing ?? 0,
    propiedades: files.properties(raw, file),
    losetas: Object.fromEntries(tiles),
    file,
    alignment: raw.objectalignment ?? "unspecified",
  };
}
