// Turns a Tiled map into a level document. What Tiled cannot get wrong for it, such as the ranges of
// numbers, is left to the validator.

import { type Cell, TILE } from "../../runtime/host/contract/levels.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { InputError } from "../errors/errors.ts";
import { parseJson } from "../files/json.ts";
import { type Capa, type CapaDeLosetas, type Mapa, type Objeto, tileOf } from "../tiled/map.ts";
import { parseRoute } from "./route-text.ts";
import { TILE_CLASSES } from "./to-tiled.ts";
import { explain, type Property } from "./words.ts";

const TILES = new Map<string, string>(Object.entries(TILE_CLASSES));
const KINDS = ["inicio", "meta", "plataforma", "obstaculo"];
const MAX_CELLS = limit("level_cells");

function refuse(why: Explicacion): never {
  throw new InputError(why, "NIVEL_INVALIDO");
}

function indexBelow(limit: number, value: unknown, what: Property): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < limit)
    return value;
  return refuse(explain("propiedad-fuera-de-rango", { ...what, maximo: limit - 1 }));
}

function paint(map: Mapa, layer: CapaDeLosetas, terrains: string[][], depth: number): void {
  const name = layer.nombre;
  if (layer.x !== 0 || layer.y !== 0) refuse(explain("capa-desplazada", { capa: name }));
  const { capa, z = 0 } = layer.propiedades;
  const offset = indexBelow(depth, z, { propiedad: "z", capa: name }) * layer.celdas.length;
  // A layer that names no world is in both.
  const targets =
    capa === undefined
      ? terrains
      : [terrains[indexBelow(terrains.length, capa, { propiedad: "capa", capa: name })] ?? []];
  for (const [index, value] of layer.celdas.entries()) {
    if (value === 0) continue;
    const tile = TILES.get(tileOf(map.conjuntos, value)?.tile?.clase ?? "");
    if (!tile) {
      refuse(
        explain("loseta-sin-clase", {
          capa: name,
          columna: index % map.columnas,
          fila: Math.floor(index / map.columnas),
        }),
      );
    }
    for (const cells of targets) cells[offset + index] = tile;
  }
}

function terrainRows(map: Mapa, layers: Capa[], count: number, depth: number): string[][] {
  const size = map.columnas * map.filas * depth;
  if (size > MAX_CELLS) refuse(explain("nivel-de-tiled-grande", { limite: MAX_CELLS }));
  const terrains = Array.from({ length: count }, () => Array<string>(size).fill(TILE.open));
  for (const layer of layers) if (layer.tipo === "losetas") paint(map, layer, terrains, depth);
  return terrains.map((cells) =>
    Array.from({ length: map.filas * depth }, (_, row) =>
      cells.slice(row * map.columnas, (row + 1) * map.columnas).join(""),
    ),
  );
}

function kindOf({ id, clase, nombre }: Objeto): string {
  const kind = clase || nombre;
  if (KINDS.includes(kind)) return kind;
  return refuse(explain("objeto-de-otra-clase", { objeto: id, clase: kind, clases: KINDS }));
}

export function fromTiled(map: Mapa): object {
  const { formato = 1, fondo = 1, mecanica, periodo, generador } = map.propiedades;
  const { velocidad, salto, alcance } = map.propiedades;
  const depth = Math.max(1, indexBelow(1025, fondo, { propiedad: "fondo" }));
  const layers = map.capas.filter((layer) => !layer.propiedades.decorado);
  const objects = layers.flatMap((layer) =>
    layer.tipo === "objetos"
      ? layer.objetos.map((object) => ({ ...object, x: object.x + layer.x, y: object.y + layer.y }))
      : [],
  );
  const widthOf = (object: Objeto) => Math.max(1, Math.round(object.ancho / map.anchoDeCelda));
  /** An object that was dragged off the grid is in the cell that holds most of it. */
  const cellOf = (object: Objeto, width = 1): Cell => ({
    x: Math.floor(object.x / map.anchoDeCelda - (width - 1) / 2),
    y: map.filas - 1 - Math.floor(object.y / map.altoDeCelda),
    ...(depth > 1 && {
      z: indexBelow(depth, object.propiedades.z, { propiedad: "z", objeto: object.id }),
    }),
  });
  const all = (kind: string) => objects.filter((object) => kindOf(object) === kind);
  const only = (kind: string) => {
    const [object, ...others] = all(kind);
    if (object && others.length === 0) return cellOf(object);
    return refuse(explain("objeto-no-unico", { clase: kind, cantidad: all(kind).length }));
  };
  const mover = (object: Objeto) => {
    const { capa, paso, ruta = "." } = object.propiedades;
    const route = parseRoute(String(ruta), cellOf(object, widthOf(object)), object.id);
    if (!Array.isArray(route)) refuse(route);
    return { capa, ancho: widthOf(object), paso, ruta: route };
  };
  return {
    formato,
    ancho: map.columnas,
    alto: map.filas,
    fondo: depth,
    mecanica,
    periodo,
    ...(depth === 1 && { perfil: { velocidad, salto, alcance } }),
    inicio: only("inicio"),
    meta: only("meta"),
    generador: generador ? parseJson(String(generador), "la propiedad generador") : undefined,
    capas: terrainRows(map, layers, mecanica === "mundos" ? 2 : 1, depth),
    plataformas: all("plataforma").map(mover),
    obstaculos: all("obstaculo").map(mover),
  };
}
