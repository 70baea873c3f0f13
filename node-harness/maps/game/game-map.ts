// A map in the terms of the game API: the `MapaDeTiled` and `NivelDeLdtk` of runtime/api/mapas.d.ts. It is
// part of the rules, like the kit.

import type { Level, TileMap } from "../model/map.ts";
import { unknownTiles } from "../model/unknown-tiles.ts";
import { type Conversion, placeOf } from "./conversion.ts";
import { imageGrid, tileGrids } from "./grids.ts";
import { gameObjects } from "./objects.ts";

/** LDtk's letters. */
const DIRECTIONS = new Map(
  Object.entries({
    n: "norte",
    s: "sur",
    e: "este",
    w: "oeste",
    ne: "noreste",
    nw: "noroeste",
    se: "sureste",
    sw: "suroeste",
    ">": "encima",
    "<": "debajo",
    o: "solapado",
  }),
);

/** A tile whose image is missing is an error where it is used. One that no longer exists is not. */
function checkTiles(map: TileMap, conversion: Conversion): void {
  const { table, gaps } = conversion.tiles(map);
  const isDrawn = (value: number) => {
    if (table.picture(value)) return true;
    const gap = gaps.find(({ first, count }) => value >= first && value < first + count);
    return gap ? conversion.files.refuse(gap.why) : false;
  };
  for (const why of [...unknownTiles(map, isDrawn), ...gaps.map(({ why }) => why)]) {
    conversion.files.warn(why);
  }
}

export function gameMap(map: TileMap, conversion: Conversion) {
  checkTiles(map, conversion);
  const { width, height, cell, layers } = map;
  const depthOf = (index: number) => index - layers.length;
  return {
    columnas: Math.ceil(width / cell.width),
    filas: Math.ceil(height / cell.height),
    ancho: width / cell.width,
    alto: height / cell.width,
    origen: placeOf(map.origin, map),
    clase: map.className,
    fondo: map.background,
    propiedades: conversion.properties(map.properties, map),
    tilesets: conversion.tiles(map).tilesets,
    capasDeObjetos: layers.flatMap((layer) =>
      layer.kind === "objects" ? [conversion.about(layer, map)] : [],
    ),
    capas: layers.flatMap((layer, index): object[] => {
      if (layer.kind === "tiles") return tileGrids(layer, depthOf(index), map, conversion);
      const grid = layer.kind === "image" && imageGrid(layer, depthOf(index), map, conversion);
      return grid ? [grid] : [];
    }),
    objetos: layers.flatMap((layer, index) =>
      layer.kind === "objects" ? gameObjects(layer, depthOf(index), map, conversion) : [],
    ),
  };
}

export function gameLevel(level: Level, conversion: Conversion) {
  const { map } = level;
  return {
    nombre: level.name,
    iid: level.uuid,
    mundo: level.world,
    x: level.x / map.cell.width,
    y: -(level.y + map.height) / map.cell.width,
    profundidad: level.depth,
    vecinos: level.neighbours.map(({ level: { name, uuid }, direction }) => ({
      nombre: name,
      iid: uuid,
      direccion: DIRECTIONS.get(direction) ?? direction,
    })),
    ...gameMap(map, conversion),
  };
}
