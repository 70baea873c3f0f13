// Tile layers and image layers, as the options of grids.

import { limit } from "../../../runtime/host/contract/limits.ts";
import type { Rectangle } from "../../../runtime/host/contract/tiles.ts";
import { denseCells, eachCell, union } from "../model/geometry.ts";
import type { ImageLayer, Patch, Size, TileLayer, TileMap } from "../model/map.ts";
import { type Conversion, drawnPlaceOf } from "./conversion.ts";
import { tableOfPicture } from "./tile-tables.ts";

const BLOCK_SIDE = Math.sqrt(limit("grid_cells"));

/** A layer that is too large for one grid is cut into squares, each trimmed to what it holds. */
function blocksOf({ patches, extent }: TileLayer, spend: (cells: number) => void): Patch[] {
  const { width, height } = extent;
  if (width * height <= limit("grid_cells")) {
    spend(width * height);
    return width * height > 0
      ? [{ x: 0, y: 0, width, height, cells: denseCells(patches, extent) }]
      : [];
  }
  const keyOf = (x: number, y: number) =>
    Math.floor(y / BLOCK_SIDE) * width + Math.floor(x / BLOCK_SIDE);
  const bounds = new Map<number, Rectangle>();
  eachCell(patches, (_, x, y) => {
    bounds.set(keyOf(x, y), union(bounds.get(keyOf(x, y)), { x, y, width: 1, height: 1 }));
  });
  const blocks = new Map<number, Patch>();
  for (const [key, block] of [...bounds].sort(([a], [b]) => a - b)) {
    spend(block.width * block.height);
    blocks.set(key, { ...block, cells: new Uint32Array(block.width * block.height) });
  }
  eachCell(patches, (value, x, y) => {
    const block = blocks.get(keyOf(x, y)) as Patch;
    block.cells[(y - block.y) * block.width + x - block.x] = value;
  });
  return [...blocks.values()];
}

/** The option `tramos`: values in base 36, each with how often it repeats. */
export function packed(cells: Uint32Array): string {
  const runs: string[] = [];
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (cells[end] === cells[start]) end++;
    const value = (cells[start] as number).toString(36);
    runs.push(end - start > 1 ? `${value}*${(end - start).toString(36)}` : value);
  }
  return runs.join(",");
}

/** `cell` is in pixels, and `block` in cells. */
function gridOptions(
  layer: TileLayer | ImageLayer,
  cell: Size,
  block: Patch,
  map: TileMap,
  conversion: Conversion,
) {
  const [celda, altoCelda] = [cell.width, cell.height].map(
    (side) => (side * layer.scale) / map.cell.width,
  );
  return {
    nombre: layer.name,
    ...drawnPlaceOf({ x: block.x * cell.width, y: block.y * cell.height }, layer, map),
    columnas: block.width,
    filas: block.height,
    ...(celda !== 1 && { celda }),
    ...(altoCelda !== celda && { altoCelda }),
    ...(conversion.packs ? { tramos: packed(block.cells) } : { celdas: Array.from(block.cells) }),
  };
}

/** Value `v` is drawn in entry `v - 1`. A grid takes only so many. */
function coloursOf(legend: NonNullable<TileLayer["legend"]>): string[] {
  const last = [...legend.keys()].reduce((most, value) => Math.max(most, value), 0);
  const length = Math.min(last, limit("list_items"));
  return Array.from({ length }, (_, index) => legend.get(index + 1)?.color ?? "#ffffff");
}

export function tileGrids(layer: TileLayer, depth: number, map: TileMap, conversion: Conversion) {
  const { legend, cell } = layer;
  const { collisions, losetas } = conversion.legend(layer, map);
  const used = new Set<number>();
  eachCell(layer.patches, (value) => used.add(value));
  const shared = {
    ...conversion.look(layer, depth),
    ...(legend ? { colores: coloursOf(legend) } : { imagen: conversion.tiles(map, cell).imagen }),
    ...collisions.of(layer, used),
  };
  const about = { ...conversion.about(layer, map), tipo: legend ? "valores" : "losetas" };
  return blocksOf(layer, (cells) => conversion.files.spend("made", cells)).map((block) => ({
    ...about,
    rejilla: { ...shared, ...gridOptions(layer, cell, block, map, conversion) },
    losetas,
  }));
}

/** Its image is the one tile of a grid, so that a script makes every layer in the same way. */
export function imageGrid(layer: ImageLayer, depth: number, map: TileMap, conversion: Conversion) {
  const { picture, stretch, copies } = layer;
  const imagen = conversion.images.findDrawable(picture.file, { capa: layer.name }, !!picture.cut);
  // Editors open a map whose backdrop is missing, and a match plays the same without it.
  if (typeof imagen !== "string") {
    conversion.files.warn(imagen);
    return undefined;
  }
  const cut = picture.cut as Rectangle;
  const table = {
    ...tableOfPicture(imagen, picture, cut),
    ...(copies.x === Infinity && { repiteX: true }),
    ...(copies.y === Infinity && { repiteY: true }),
  };
  const [width = 1, height = 1] = [copies.x, copies.y].map((count) =>
    count === Infinity ? 1 : count,
  );
  conversion.files.spend("made", width * height);
  const block = { x: 0, y: 0, width, height, cells: new Uint32Array(width * height).fill(1) };
  const cell = { width: cut.width * stretch.x, height: cut.height * stretch.y };
  return {
    ...conversion.about(layer, map),
    tipo: "imagen",
    rejilla: {
      ...conversion.look(layer, depth),
      imagen: conversion.keep(table),
      ...gridOptions(layer, cell, block, map, conversion),
    },
    losetas: {},
  };
}
