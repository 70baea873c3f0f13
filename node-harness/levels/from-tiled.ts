// Turns a Tiled map into a level document. What Tiled cannot get wrong for it, such as the ranges of
// numbers, is left to the validator.

import { type Cell, TILE } from "../../runtime/host/contract/levels.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import type { Property } from "../../runtime/host/words/es/levels.ts";
import { InputError } from "../errors/errors.ts";
import { parseJson } from "../json/json.ts";
import { centreOf, eachCell } from "../maps/model/geometry.ts";
import {
  type Layer,
  type MapObject,
  plainProperty,
  type Tile,
  type TileLayer,
  type TileMap,
  tileOf,
} from "../maps/model/map.ts";
import { unknownTiles } from "../maps/model/unknown-tiles.ts";
import { parseRoute } from "./route-text.ts";
import { TILE_CLASSES } from "./to-tiled.ts";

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

const sizeOf = ({ width, height, cell }: TileMap) => ({
  ancho: width / cell.width,
  alto: height / cell.height,
});

const collides = (tile?: Tile) =>
  ["solida", "plataforma"].includes(tile?.className ?? "") || Boolean(tile?.shapes?.length);

/** Whether its tiles say what collides as those of a game's own map do. */
function hasGameTiles({ tilesets, layers }: TileMap): boolean {
  return (
    layers.some((layer) => plainProperty(layer, "solida") === true) ||
    tilesets.some(({ tiles }) => [...tiles.values()].some(collides))
  );
}

/** In a game's map, whatever collides is rock. Undefined for scenery. */
function gameTerrain(tile: Tile | undefined, layer: TileLayer): string | undefined {
  const solida = plainProperty(layer, "solida");
  return solida === true || (solida !== false && collides(tile)) ? TILE.rock : undefined;
}

function paint(map: TileMap, layer: TileLayer, terrains: string[][], depth: number): void {
  const { name } = layer;
  const { ancho, alto } = sizeOf(map);
  if (layer.x !== 0 || layer.y !== 0) refuse(explain("capa-desplazada", { capa: name }));
  const [capa, z = 0] = ["capa", "z"].map((key) => plainProperty(layer, key));
  const offset = indexBelow(depth, z, { propiedad: "z", capa: name }) * ancho * alto;
  // A layer that names no world is in both.
  const targets =
    capa === undefined
      ? terrains
      : [terrains[indexBelow(terrains.length, capa, { propiedad: "capa", capa: name })] ?? []];
  const isOfGame = hasGameTiles(map);
  eachCell(layer.patches, (value, columna, fila) => {
    const { tile } = tileOf(map.tilesets, value) ?? {};
    const known = TILES.get(tile?.className ?? "");
    if (!known && !isOfGame) refuse(explain("loseta-sin-clase", { capa: name, columna, fila }));
    const terrain = known ?? gameTerrain(tile, layer);
    if (!terrain || columna >= ancho || fila >= alto) return;
    for (const cells of targets) cells[offset + fila * ancho + columna] = terrain;
  });
}

function terrainRows(map: TileMap, layers: Layer[], count: number, depth: number): string[][] {
  const { ancho, alto } = sizeOf(map);
  const size = ancho * alto * depth;
  if (size > MAX_CELLS) refuse(explain("nivel-de-tiled-grande", { limite: MAX_CELLS }));
  const terrains = Array.from({ length: count }, () => Array<string>(size).fill(TILE.open));
  for (const layer of layers) if (layer.kind === "tiles") paint(map, layer, terrains, depth);
  return terrains.map((cells) =>
    Array.from({ length: alto * depth }, (_, row) =>
      cells.slice(row * ancho, (row + 1) * ancho).join(""),
    ),
  );
}

const kindOf = ({ className, name }: MapObject) => className || name;

/** What the level leaves out of the map. */
function notesOn(map: TileMap, objects: MapObject[]): Explicacion[] {
  const counts = new Map<string, number>();
  for (const kind of objects.map(kindOf)) {
    if (!KINDS.includes(kind)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const notes = [...counts].map(([clase, cantidad]) =>
    explain("objetos-omitidos", { clase, cantidad }),
  );
  if (hasGameTiles(map)) notes.push(explain("losetas-de-un-juego"));
  const isOfGame = notes.length > 0 && (hasGameTiles(map) || !map.properties.has("formato"));
  return isOfGame ? [...notes, explain("mapa-de-un-juego")] : notes;
}

/** Each object is at its middle. */
function objectsOf(layers: Layer[]): MapObject[] {
  return layers.flatMap((layer) =>
    (layer.kind === "objects" ? layer.objects : []).map((object) => {
      const { x, y } = centreOf(object);
      return { ...object, x: x + layer.x, y: y + layer.y };
    }),
  );
}

export function fromTiled(map: TileMap): { document: object; notes: Explicacion[] } {
  for (const unknown of unknownTiles(map)) refuse(unknown);
  const own = (name: string) => plainProperty(map, name);
  const [mecanica, generador] = [own("mecanica"), own("generador")];
  const depth = Math.max(1, indexBelow(1025, own("fondo") ?? 1, { propiedad: "fondo" }));
  const layers = map.layers.filter((layer) => !plainProperty(layer, "decorado"));
  const objects = objectsOf(layers);
  const widthOf = (object: MapObject) => Math.max(1, Math.round(object.width / map.cell.width));
  /** An object that was dragged off the grid is in the cell that holds most of it. */
  const cellOf = (object: MapObject, width = 1): Cell => ({
    x: Math.floor(object.x / map.cell.width - (width - 1) / 2),
    y: sizeOf(map).alto - 1 - Math.floor(object.y / map.cell.height),
    ...(depth > 1 && {
      z: indexBelow(depth, plainProperty(object, "z"), { propiedad: "z", objeto: object.id }),
    }),
  });
  const all = (kind: string) => objects.filter((object) => kindOf(object) === kind);
  const only = (kind: string) => {
    const [object, ...others] = all(kind);
    if (object && others.length === 0) return cellOf(object);
    return refuse(explain("objeto-no-unico", { clase: kind, cantidad: all(kind).length }));
  };
  const mover = (object: MapObject) => {
    const [capa, paso, ruta = "."] = ["capa", "paso", "ruta"].map((key) =>
      plainProperty(object, key),
    );
    const route = parseRoute(String(ruta), cellOf(object, widthOf(object)), object.id);
    if (!Array.isArray(route)) refuse(route);
    return { capa, ancho: widthOf(object), paso, ruta: route };
  };
  const perfil = { velocidad: own("velocidad"), salto: own("salto"), alcance: own("alcance") };
  const document = {
    formato: own("formato") ?? 1,
    ...sizeOf(map),
    fondo: depth,
    mecanica,
    periodo: own("periodo"),
    ...(depth === 1 && { perfil }),
    inicio: only("inicio"),
    meta: only("meta"),
    generador: generador
      ? parseJson(String(generador), words().levels.generatorProperty)
      : undefined,
    capas: terrainRows(map, layers, mecanica === "mundos" ? 2 : 1, depth),
    plataformas: all("plataforma").map(mover),
    obstaculos: all("obstaculo").map(mover),
  };
  return { document, notes: notesOn(map, objects) };
}
