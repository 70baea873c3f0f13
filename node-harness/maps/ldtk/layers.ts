// A level's layers and its background.

import { FLIP_X, FLIP_Y } from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import {
  type ImageLayer,
  type Layer,
  type LayerBase,
  plain,
  type TileLayer,
  UNPLACED,
} from "../model/map.ts";
import { readEntity } from "./entities.ts";
import type { LayerDefinition, RawLayer, RawLevel, RawTile } from "./json-format.ts";
import type { Reading } from "./reading.ts";
import { type PlacedTile, unstack } from "./stacks.ts";

const clamp = (value: number, end: number) => Math.max(0, Math.min(end - 1, value));

/** LDtk's factor is how much a layer lags. One that is scaled by it shrinks toward the top left. */
function baseOf(layer: RawLayer, definition: LayerDefinition, level: RawLevel): LayerBase {
  const { parallaxFactorX = 0, parallaxFactorY = 0, parallaxScaling = true } = definition;
  return {
    ...UNPLACED,
    name: layer.__identifier,
    className: "",
    x: layer.__pxTotalOffsetX,
    y: layer.__pxTotalOffsetY,
    visible: layer.visible ?? true,
    opacity: layer.__opacity,
    parallax: { x: 1 - parallaxFactorX, y: 1 - parallaxFactorY },
    ...(parallaxScaling
      ? { scale: Math.max(0.01, 1 - parallaxFactorX) }
      : { parallaxOrigin: { x: level.pxWid / 2, y: level.pxHei / 2 } }),
  };
}

function gridOf(layer: RawLayer, base: LayerBase, cells: Uint32Array): TileLayer {
  const extent = { width: layer.__cWid, height: layer.__cHei };
  const cell = { width: layer.__gridSize, height: layer.__gridSize };
  return { ...base, kind: "tiles", cell, extent, patches: [{ x: 0, y: 0, ...extent, cells }] };
}

function place(
  tile: RawTile,
  layer: RawLayer,
  definition: LayerDefinition,
  reading: Reading,
): PlacedTile {
  const { __gridSize: grid, __tilesetDefUid: uid } = layer;
  const side = reading.tiles.sideOf(uid ?? -1);
  // A rule has already put its pivot into the tile's place.
  const slack = layer.__type === "Tiles" ? grid - side : 0;
  const left = tile.px[0] + slack * (definition.tilePivotX ?? 0);
  const top = tile.px[1] + slack * (definition.tilePivotY ?? 0);
  const column = clamp(Math.floor(tile.px[0] / grid), layer.__cWid);
  const row = clamp(Math.floor(tile.px[1] / grid), layer.__cHei);
  const cut = { x: tile.src[0], y: tile.src[1], width: side, height: side };
  const offset = { x: left - column * grid, y: top + side - (row + 1) * grid };
  const value = reading.tiles.valueFor(uid ?? -1, cut, offset, tile.a);
  const placed = {
    value: value && value | (tile.f & 1 ? FLIP_X : 0) | (tile.f & 2 ? FLIP_Y : 0),
    column,
    row,
    left: Math.min(column, clamp(Math.floor(left / grid), layer.__cWid)),
    top: Math.min(row, clamp(Math.floor(top / grid), layer.__cHei)),
    right: Math.max(column, clamp(Math.ceil((left + side) / grid) - 1, layer.__cWid)),
    bottom: Math.max(row, clamp(Math.ceil((top + side) / grid) - 1, layer.__cHei)),
  };
  reading.files.spend("read", (placed.right - placed.left) * (placed.bottom - placed.top));
  return placed;
}

function tileGrids(
  layer: RawLayer,
  definition: LayerDefinition,
  base: LayerBase,
  reading: Reading,
) {
  const { __cWid: width, __cHei: height, autoLayerTiles = [], gridTiles = [] } = layer;
  const written = width * height > 0 ? [...autoLayerTiles, ...gridTiles] : [];
  const tiles = written.map((tile) => place(tile, layer, definition, reading));
  const newGrid = () => {
    reading.files.spend("read", width * height);
    return new Uint32Array(width * height);
  };
  return unstack(tiles, { width, height }, newGrid).map((cells) => gridOf(layer, base, cells));
}

function intGrid(
  layer: RawLayer,
  definition: LayerDefinition,
  base: LayerBase,
  { files }: Reading,
) {
  const { intGridCsv: cells = [], __identifier: capa } = layer;
  const { intGridValues = [], intGridValuesGroups = [] } = definition;
  const esperadas = layer.__cWid * layer.__cHei;
  if (cells.length !== esperadas) {
    files.refuse(explain("capa-de-otro-tamano", { capa, celdas: cells.length, esperadas }));
  }
  files.spend("read", cells.length);
  files.spend("items", intGridValues.length);
  const groups = new Map(intGridValuesGroups.map(({ uid, identifier }) => [uid, identifier]));
  const legend = intGridValues.map(({ value, identifier, color, groupUid = 0 }, index) => {
    const group = groups.get(groupUid);
    const properties = new Map(group ? [["grupo", plain(group)]] : []);
    return [value ?? index + 1, { className: identifier ?? "", properties, color }] as const;
  });
  return { ...gridOf(layer, base, Uint32Array.from(cells)), legend: new Map(legend) };
}

export function readLayer(layer: RawLayer, level: RawLevel, reading: Reading): Layer[] {
  const { __identifier: name, layerDefUid: uid } = layer;
  const definition =
    reading.layers.get(uid) ??
    reading.files.refuse(explain("definicion-ausente", { nombre: name, uid }));
  const base = baseOf(layer, definition, level);
  switch (layer.__type) {
    case "Entities": {
      const objects = (layer.entityInstances ?? []).map((one) => readEntity(one, layer, reading));
      return [{ ...base, kind: "objects", objects, topDown: false }];
    }
    case "IntGrid": {
      const values = intGrid(layer, definition, base, reading);
      if (typeof layer.__tilesetDefUid !== "number") return [values];
      // As in the editor, the tiles of its rules are shown in the place of its colours.
      return [{ ...values, visible: false }, ...tileGrids(layer, definition, base, reading)];
    }
    case "Tiles":
    case "AutoLayer":
      return tileGrids(layer, definition, base, reading);
    default:
      return reading.files.refuse(explain("capa-desconocida", { capa: name, tipo: layer.__type }));
  }
}

export function readBackground(level: RawLevel, { files }: Reading): ImageLayer[] {
  const { bgRelPath, __bgPos: position, pxWid, pxHei } = level;
  if (!bgRelPath) return [];
  const file = files.picture(bgRelPath, files.map, "all");
  const size = files.imageSize(file);
  const layer = { ...UNPLACED, kind: "image", name: "fondo", className: "" } as const;
  const once = { x: 1, y: 1 };
  if (position && level.bgPos !== "Repeat") {
    const {
      cropRect: [x, y, width, height],
      topLeftPx,
      scale,
    } = position;
    const picture = { file, cut: { x, y, width, height } };
    const stretch = { x: scale[0], y: scale[1] };
    return [{ ...layer, x: topLeftPx[0], y: topLeftPx[1], picture, stretch, copies: once }];
  }
  const picture = { file, cut: size && { x: 0, y: 0, ...size } };
  if (!size || level.bgPos !== "Repeat")
    return [{ ...layer, picture, stretch: once, copies: once }];
  const copies = { x: Math.ceil(pxWid / size.width), y: Math.ceil(pxHei / size.height) };
  const spare = { x: pxWid - copies.x * size.width, y: pxHei - copies.y * size.height };
  if (spare.x || spare.y) files.warn(explain("fondo-sin-recortar", { nivel: level.identifier }));
  const corner = { x: spare.x * (level.bgPivotX ?? 0), y: spare.y * (level.bgPivotY ?? 0) };
  return [{ ...layer, ...corner, picture, stretch: once, copies }];
}
