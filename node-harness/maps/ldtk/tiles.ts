// A project's tilesets. LDtk may show any part of an image, moved or faded: each such use becomes
// a tile of its own, in one more tileset after the project's.

import type { Rectangle } from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { type Point, plain, TILE_BITS, type Tile, type Tileset } from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import type { RawTileRect, TilesetDefinition } from "./json-format.ts";

const NO_OFFSET = { x: 0, y: 0 };

const emptyTileset = (name: string, first: number): Tileset => ({
  name,
  className: "",
  properties: new Map(),
  first,
  count: 0,
  offset: NO_OFFSET,
  fitsCell: false,
  keepsAspect: false,
  tiles: new Map(),
});

/** A tile's enum values are its `etiquetas`, and the first is its class. Its text is its `datos`. */
function tilesOf({ enumTags = [], customData = [] }: TilesetDefinition): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  const tileAt = (id: number, className: string) => {
    if (!tiles.has(id)) tiles.set(id, { className, properties: new Map() });
    return (tiles.get(id) as Tile).properties;
  };
  for (const { enumValueId, tileIds } of enumTags) {
    for (const id of tileIds) {
      const properties = tileAt(id, enumValueId);
      const earlier = properties.get("etiquetas");
      if (earlier?.kind === "list") earlier.items.push(plain(enumValueId));
      else properties.set("etiquetas", { kind: "list", items: [plain(enumValueId)] });
    }
  }
  for (const { tileId, data } of customData) tileAt(tileId, "").set("datos", plain(data));
  return tiles;
}

function tilesetOf(definition: TilesetDefinition, first: number, files: MapFiles): Tileset {
  const { identifier, relPath, tileGridSize: side, spacing, padding } = definition;
  if (!relPath) return emptyTileset(identifier, first);
  // Unlike Tiled, LDtk counts a last tile that the image cuts short.
  const fitting = (length: number) =>
    Math.max(0, Math.ceil((length - 2 * padding) / (side + spacing)));
  const columns = fitting(definition.pxWid);
  const count = columns * fitting(definition.pxHei);
  const file = files.picture(relPath, files.map, "all");
  const sheet = {
    file,
    tile: { width: side, height: side },
    margin: padding,
    spacing,
    columns,
    count,
  };
  return { ...emptyTileset(identifier, first), count, sheet, tiles: tilesOf(definition) };
}

export function rectangleOf({ x = 0, y = 0, w = 0, h = 0, srcRect }: RawTileRect): Rectangle {
  const [left, top, width, height] = srcRect ?? [x, y, w, h];
  return { x: left, y: top, width, height };
}

export class ProjectTiles {
  /** It is whole once every level has been read. */
  readonly tilesets: Tileset[] = [];
  readonly #files: MapFiles;
  readonly #byUid = new Map<number, Tileset>();
  readonly #extra: Tileset;
  readonly #extraValues = new Map<string, number>();

  constructor(definitions: TilesetDefinition[], files: MapFiles) {
    this.#files = files;
    let first = 1;
    for (const definition of definitions) {
      const tileset = tilesetOf(definition, first, files);
      this.#byUid.set(definition.uid, tileset);
      if (tileset.count > 0) this.tilesets.push(tileset);
      first += tileset.count;
    }
    if (first > TILE_BITS / 2) {
      files.refuse(explain("mapa-con-demasiadas-cosas", { limite: Math.floor(TILE_BITS / 2) }));
    }
    this.#extra = emptyTileset("", first);
    this.tilesets.push(this.#extra);
  }

  /** The side of a tileset's tiles. */
  sideOf(uid: number): number {
    return this.#byUid.get(uid)?.sheet?.tile.width ?? 0;
  }

  /** The value of the tile that shows a part of a tileset's image, or 0 if it has no image. */
  valueFor(uid: number, cut: Rectangle, offset: Point = NO_OFFSET, opacity = 1): number {
    const tileset = this.#byUid.get(uid);
    if (!tileset?.sheet) {
      this.#files.warn(explain("iconos-de-ldtk", { tileset: tileset?.name ?? String(uid) }));
      return 0;
    }
    const { file, margin, spacing, columns, count, tile } = tileset.sheet;
    const [column, row] = [cut.x, cut.y].map((at) => (at - margin) / (tile.width + spacing)) as [
      number,
      number,
    ];
    const number = row * columns + column;
    const isOneTile =
      [column, row].every((index) => Number.isInteger(index) && index >= 0) &&
      column < columns &&
      number < count &&
      cut.width === tile.width &&
      cut.height === tile.height;
    if (isOneTile && !offset.x && !offset.y && opacity === 1) return tileset.first + number;

    const key = JSON.stringify([uid, cut, offset, opacity]);
    if (!this.#extraValues.has(key)) {
      this.#files.spend("items", 1);
      const original = isOneTile ? tileset.tiles.get(number) : undefined;
      const { className = "", properties = new Map() } = original ?? {};
      this.#extra.tiles.set(this.#extra.count, {
        className,
        properties,
        picture: { file, cut },
        offset,
        opacity,
      });
      this.#extraValues.set(key, this.#extra.first + this.#extra.count++);
    }
    return this.#extraValues.get(key) as number;
  }
}
