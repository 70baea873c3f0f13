import type { Explicacion } from "../../../runtime/host/contract/types.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { eachCell } from "./geometry.ts";
import { TILE_BITS, type TileLayer, type TileMap, tileOf } from "./map.ts";

/** The first use in each layer, and each use by an object, of a tile that is not `known`. */
export function unknownTiles(
  map: TileMap,
  known = (value: number) => tileOf(map.tilesets, value) !== undefined,
): Explicacion[] {
  const inCells = ({ name: capa, patches }: TileLayer) => {
    const seen = new Set<number>();
    const found: Explicacion[] = [];
    eachCell(patches, (value, columna, fila) => {
      const loseta = value & TILE_BITS;
      if (found.length > 0 || seen.has(loseta)) return;
      seen.add(loseta);
      if (!known(loseta))
        found.push(explain("loseta-sin-tileset", { capa, columna, fila, loseta }));
    });
    return found;
  };
  return map.layers.flatMap((layer) => {
    if (layer.kind === "tiles") return layer.legend ? [] : inCells(layer);
    if (layer.kind !== "objects") return [];
    return layer.objects
      .filter(({ tile }) => tile && !known(tile & TILE_BITS))
      .map(({ id }) => explain("objeto-sin-tileset", { objeto: id }));
  });
}
