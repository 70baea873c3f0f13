// The cells of a tile layer, in any of Tiled's encodings.

import { gunzipSync, inflateSync } from "node:zlib";
import type { ZSTDDecoder } from "zstddec";
import { explain, words } from "../../../runtime/host/words/command.ts";
import { messageOf } from "../../errors/errors.ts";
import { type Patch, type Size, TILE_BITS } from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import type { RawLayer, RawMap } from "./json-format.ts";

const HEXAGONAL_ROTATION = 0x10000000;

let zstd: Promise<ZSTDDecoder> | undefined;

async function startZstd(): Promise<ZSTDDecoder> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  return decoder;
}

/** None gives more than `most` bytes, so a small file cannot unpack into a huge one. */
const UNPACKERS = new Map<string, (bytes: Buffer, most: number) => Promise<Buffer> | Buffer>([
  ["", (bytes) => bytes],
  ["zlib", (bytes, most) => inflateSync(bytes, { maxOutputLength: most })],
  ["gzip", (bytes, most) => gunzipSync(bytes, { maxOutputLength: most })],
  [
    "zstd",
    async (bytes, most) => {
      zstd ??= startZstd();
      const unpacked = (await zstd).decode(bytes, most);
      if (unpacked.length === 0) throw new Error(words().editors.notZstandard);
      return Buffer.from(unpacked);
    },
  ],
]);

async function decode(data: string, layer: RawLayer, most: number, files: MapFiles) {
  const { name: capa = "", compression: compresion = "", encoding } = layer;
  if (encoding && !["base64", "csv"].includes(encoding)) {
    files.refuse(explain("codificacion-no-admitida", { capa, codificacion: encoding }));
  }
  const unpack =
    UNPACKERS.get(compresion) ??
    files.refuse(explain("compresion-no-admitida", { capa, compresion }));
  try {
    const bytes = await unpack(Buffer.from(data, "base64"), Math.max(1, 4 * most));
    return new Uint32Array(bytes.length >>> 2).map((_, index) => bytes.readUInt32LE(4 * index));
  } catch (error) {
    return files.refuse(explain("capa-danada", { compresion, capa, detalle: messageOf(error) }));
  }
}

const areaOf = ({ width, height }: Size) => width * height;

/** The data fills the first of `sizes` that it has the cells for. */
async function readPatch(
  data: number[] | string,
  sizes: Size[],
  layer: RawLayer,
  files: MapFiles,
): Promise<Omit<Patch, "x" | "y">> {
  const areas = sizes.map(areaOf);
  const most =
    typeof data === "string" || !areas.includes(data.length) ? Math.max(...areas) : data.length;
  files.spend("read", most);
  const cells =
    typeof data === "string" ? await decode(data, layer, most, files) : Uint32Array.from(data);
  const size = sizes[areas.indexOf(cells.length)];
  if (!size) {
    const counts = { celdas: cells.length, esperadas: areas[0] ?? 0 };
    files.refuse(explain("capa-de-otro-tamano", { capa: layer.name ?? "", ...counts }));
  }
  for (let index = 0; index < cells.length; index++) {
    const value = cells[index] as number;
    cells[index] = value & TILE_BITS ? value & ~HEXAGONAL_ROTATION : 0;
  }
  return { width: size.width, height: size.height, cells };
}

export async function readPatches(layer: RawLayer, map: RawMap, files: MapFiles): Promise<Patch[]> {
  const { data = [], width, height } = layer;
  if (!map.infinite || data.length > 0) {
    // Old releases let a layer have a size of its own.
    const isSized = [width, height].every((side) => Number.isInteger(side) && Number(side) > 0);
    const sizes = isSized ? [map, layer as Size] : [map];
    return [{ x: 0, y: 0, ...(await readPatch(data, sizes, layer, files)) }];
  }
  const patches: Patch[] = [];
  for (const chunk of layer.chunks ?? []) {
    patches.push({
      x: chunk.x,
      y: chunk.y,
      ...(await readPatch(chunk.data, [chunk], layer, files)),
    });
  }
  return patches;
}
