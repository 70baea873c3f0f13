// A Tiled map in the terms of the game API: the `MapaDeTiled` of runtime/api/tiled.d.ts. This JSON
// counts in a game's identity, so what a map turns into can never change.

import { readManifest } from "../manifest/read-manifest.ts";
import { GameSheets } from "./game-sheets.ts";
import {
  type Capa,
  type CapaDeLosetas,
  type Conjunto,
  type Mapa,
  type Objeto,
  TILE_BITS,
  tileOf,
} from "./map.ts";
import { readTiledMap } from "./read-map.ts";
import { explain } from "./words.ts";

const FLIP_X = 0x80000000;
const FLIP_Y = 0x40000000;
const FLIPS = 0xe0000000;
/** The classes of tile that collide. */
const SOLID = "solida";
const ONE_WAY = "plataforma";

interface Context {
  map: Mapa;
  sheets: GameSheets;
}

/** Layers count from -N to -1, so that what a script creates is drawn over the map. */
function lookOf(layer: Capa, { map, sheets }: Context) {
  if (layer.paralaje.x !== layer.paralaje.y) {
    sheets.refuse(explain("paralaje-desigual", { capa: layer.nombre }));
  }
  return {
    capa: map.capas.indexOf(layer) - map.capas.length,
    visible: layer.visible,
    opacidad: layer.opacidad,
    paralaje: layer.paralaje.x,
  };
}

function placeOf({ x, y }: { x: number; y: number }, { filas, anchoDeCelda }: Mapa) {
  return { x: x / anchoDeCelda, y: filas - y / anchoDeCelda };
}

function sheetForLayer(layer: Capa, tileset: Conjunto, { map, sheets }: Context): string {
  const use = { capa: layer.nombre, tileset: tileset.nombre };
  if (!tileset.imagen) {
    return sheets.refuse(explain("capa-con-coleccion", use));
  }
  if (tileset.anchoDeCelda !== map.anchoDeCelda || tileset.altoDeCelda !== map.altoDeCelda) {
    sheets.refuse(explain("capa-con-otras-losetas", use));
  }
  return sheets.sheet(tileset.imagen, tileset);
}

/** A grid has one image, so each tileset of a layer gets its own, with values that start at 1. */
function cellsByTileset(layer: CapaDeLosetas, { map, sheets }: Context) {
  const grids = new Map<Conjunto, number[]>();
  for (const [index, value] of layer.celdas.entries()) {
    const found = tileOf(map.conjuntos, value);
    if (!found) continue;
    if (found.tile?.animacion) {
      sheets.refuse(
        explain("loseta-animada", {
          capa: layer.nombre,
          columna: index % map.columnas,
          fila: Math.floor(index / map.columnas),
        }),
      );
    }
    const cells = grids.get(found.tileset) ?? new Array<number>(layer.celdas.length).fill(0);
    grids.set(found.tileset, cells);
    cells[index] = ((value & FLIPS) | (found.number + 1)) >>> 0;
  }
  return [...grids];
}

function tileLayers(layer: CapaDeLosetas, context: Context) {
  const { map } = context;
  return cellsByTileset(layer, context).map(([tileset, celdas]) => {
    const tiles = Object.entries(tileset.losetas).map(
      ([number, { clase, propiedades }]) => [Number(number) + 1, { clase, propiedades }] as const,
    );
    const valuesOf = (wanted: string) =>
      tiles.filter(([, { clase }]) => clase === wanted).map(([value]) => value);
    const used = new Set(celdas.map((value) => value & TILE_BITS));
    const { solida } = layer.propiedades;
    const bodies = { solidas: valuesOf(SOLID), plataformas: valuesOf(ONE_WAY) };
    const collides = Object.values(bodies).some((values) => values.some((one) => used.has(one)));
    return {
      nombre: layer.nombre,
      propiedades: layer.propiedades,
      rejilla: {
        nombre: layer.nombre,
        ...placeOf(layer, map),
        ...lookOf(layer, context),
        columnas: map.columnas,
        filas: map.filas,
        imagen: sheetForLayer(layer, tileset, context),
        ...(solida === true ? { solidas: true } : solida !== false && collides && bodies),
        celdas,
      },
      losetas: Object.fromEntries(tiles),
    };
  });
}

function pictureOf(value: number, { map, sheets }: Context) {
  const found = tileOf(map.conjuntos, value);
  if (!found) return {};
  const { tileset, number, tile } = found;
  return {
    ...(tileset.imagen
      ? { imagen: sheets.sheet(tileset.imagen, tileset), fotograma: number }
      : tile?.imagen && { imagen: sheets.image(tile.imagen, tileset) }),
    voltearX: (value & FLIP_X) !== 0,
    voltearY: (value & FLIP_Y) !== 0,
  };
}

function shapeOf(object: Objeto, context: Context) {
  const cell = context.map.anchoDeCelda;
  const size = { ancho: object.ancho / cell, alto: object.alto / cell };
  if (object.puntos) {
    const puntos = object.puntos.map(({ x, y }) => ({ x: x / cell, y: -y / cell }));
    return { forma: object.forma, puntos };
  }
  if (size.ancho === 0 || size.alto === 0) return {};
  if (object.forma === "elipse" && size.ancho === size.alto) {
    return { forma: "circulo", radio: size.ancho / 2 };
  }
  // The physics has no ellipses, and a capsule is the nearest thing.
  const isRound = object.forma === "elipse" || object.forma === "capsula";
  const picture = object.loseta ? pictureOf(object.loseta, context) : {};
  return { forma: isRound ? "capsula" : "caja", ...size, ...picture };
}

function gameObject(object: Objeto, layer: Capa, context: Context) {
  const { id, nombre, clase, propiedades, texto } = object;
  const place = placeOf({ x: object.x + layer.x, y: object.y + layer.y }, context.map);
  const pieza = {
    nombre,
    etiquetas: clase ? [clase] : [],
    ...place,
    angulo: (-object.grados * Math.PI) / 180,
    ...shapeOf(object, context),
    ...lookOf(layer, context),
    visible: layer.visible && object.visible,
  };
  return { id, nombre, clase, capa: layer.nombre, ...place, propiedades, pieza, texto };
}

/** The JSON that a script gets by importing the map `file`, and the files that it depends on. */
export function gameMap(file: string, folder: string): { json: string; files: string[] } {
  const { map, files } = readTiledMap(file);
  const sheets = new GameSheets(file, folder, readManifest(folder));
  const context = { map, sheets };
  if (map.anchoDeCelda !== map.altoDeCelda) {
    sheets.refuse(
      explain("celdas-no-cuadradas", { ancho: map.anchoDeCelda, alto: map.altoDeCelda }),
    );
  }
  const picture = map.capas.find(({ tipo }) => tipo === "imagen");
  if (picture) {
    sheets.refuse(explain("capa-de-imagen", { capa: picture.nombre }));
  }
  const { columnas, filas, fondo, propiedades } = map;
  const capas = map.capas.flatMap((layer) =>
    layer.tipo === "losetas" ? tileLayers(layer, context) : [],
  );
  const objetos = map.capas.flatMap((layer) =>
    layer.tipo === "objetos" ? layer.objetos.map((one) => gameObject(one, layer, context)) : [],
  );
  const json = JSON.stringify({ columnas, filas, fondo, propiedades, capas, objetos });
  return { json, files: [...files, ...sheets.files] };
}
