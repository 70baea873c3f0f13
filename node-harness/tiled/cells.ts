import { gunzipSync, inflateSync } from "node:zlib";
import { messageOf } from "../errors/errors.ts";
import type { RawLayer, RawMap } from "./json-format.ts";
import { type Conjunto, TILE_BITS, tileOf } from "./map.ts";
import type { MapFiles } from "./map-files.ts";
import { explain } from "./words.ts";

const HEXAGONAL_ROTATION = 0x10000000;

function decode(data: string, layer: RawLayer, cells: number, files: MapFiles): number[] {
  const { compression = "", name } = layer;
  if (!["", "zlib", "gzip"].includes(compression)) {
    files.refuse(explain("compresion-no-admitida", { capa: name, compresion: compression }));
  }
  let bytes = Buffer.from(data, "base64");
  try {
    // The limit keeps a small file from unpacking into a huge one.
    const limit = { maxOutputLength: 4 * cells };
    if (compression) bytes = (compression === "zlib" ? inflateSync : gunzipSync)(bytes, limit);
  } catch (error) {
    files.refuse(
      explain("capa-danada", { compresion: compression, capa: name, detalle: messageOf(error) }),
    );
  }
  return Array.from({ length: Math.floor(bytes.length / 4) }, (_, i) => bytes.readUInt32LE(4 * i));
}

export function readCells(
  layer: RawLayer,
  map: RawMap,
  tilesets: Conjunto[],
  files: MapFiles,
): number[] {
  const { data = [], name } = layer;
  const expected = map.width * map.height;
  const cells = typeof data === "string" ? decode(data, layer, expected, files) : data;
  if (cells.length !== expected) {
    files.refuse(
      explain("capa-de-otro-tamano", { capa: name, celdas: cells.length, esperadas: expected }),
    );
  }
  const known = new Set([0]);
  return cells.map((value, index) => {
    const id = value & TILE_BITS;
    if (!known.has(id) && !tileOf(tilesets, id)) {
      files.refuse(
        explain("loseta-sin-tileset", {
          capa: name,
          columna: index % map.width,
          fila: Math.floor(index / map.width),
          loseta: id,
        }),
      );
    }
    known.add(id);
    return id === 0 ? 0 : (value & ~HEXAGONAL_ROTATION) >>> 0;
  });
}
