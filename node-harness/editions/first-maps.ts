// The first reading of Tiled's maps. This JSON counts in the identity of a game on rules 1, so it can
// never change.

import path from "node:path";
import { FLIP_X, FLIP_Y } from "../../runtime/host/contract/tiles.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { relativePath } from "../files/paths.ts";
import { ONE_WAY, SOLID } from "../maps/game/collisions.ts";
import { GameImages } from "../maps/game/images.ts";
import { centreOf, denseCells } from "../maps/model/geometry.ts";
import {
  type Layer,
  type MapObject,
  type Point,
  type Properties,
  plainProperty,
  TILE_BITS,
  type TileLayer,
  type TileMap,
  type Tileset,
  tileOf,
  type Value,
} from "../maps/model/map.ts";
import { MapFiles } from "../maps/model/map-files.ts";
import { unknownTiles } from "../maps/model/unknown-tiles.ts";
import { readTiledMap } from "../maps/tiled/read-map.ts";
import type { Load } from "../recipe/loaders.ts";
import { SECOND_MAPS } from "./second-art.ts";

const FLIPS = 0xe0000000;
const LATER_MAP = explain("mapa-de-reglas-posteriores");

interface Context {
  map: TileMap;
  files: MapFiles;
  images: GameImages;
  declared: Manifiesto["imagenes"];
}

const columnsOf = (map: TileMap) => map.width / map.cell.width;
const rowsOf = (map: TileMap) => map.height / map.cell.height;

function propertiesOf(properties: Properties, { files }: Context) {
  const written = (value: Value) => {
    if (value.kind === "file") return relativePath(path.dirname(files.map), value.file);
    return "written" in value ? value.written : "value" in value && value.value;
  };
  return Object.fromEntries([...properties].map(([name, value]) => [name, written(value)]));
}

/** Layers count from -N to -1, so that what a script creates is drawn over the map. */
function lookOf(layer: Layer, { map, files }: Context) {
  if (layer.parallax.x !== layer.parallax.y) files.refuse(LATER_MAP);
  return {
    capa: map.layers.indexOf(layer) - map.layers.length,
    visible: layer.visible,
    opacidad: layer.opacity,
    paralaje: layer.parallax.x,
  };
}

function placeOf({ x, y }: Point, map: TileMap) {
  return { x: x / map.cell.width, y: rowsOf(map) - y / map.cell.width };
}

function imageName(file: string, { name }: Tileset, { files, images }: Context): string {
  const found = images.find(file, { tileset: name });
  return typeof found === "string" ? found : files.refuse(found);
}

/** The name of a tileset's one image, which the manifest must cut as Tiled does. */
function sheetName(tileset: Tileset, context: Context): string | undefined {
  if (!tileset.sheet) return undefined;
  const { file, tile, margin, spacing } = tileset.sheet;
  const imagen = imageName(file, tileset, context);
  const { fotograma, margen = 0, separacion = 0 } = context.declared[imagen] ?? {};
  const wanted = { fotograma: [tile.width, tile.height], margen: margin, separacion: spacing };
  const isDeclared = JSON.stringify({ fotograma, margen, separacion }) === JSON.stringify(wanted);
  return isDeclared ? imagen : context.files.refuse(LATER_MAP);
}

function sheetForLayer(layer: TileLayer, tileset: Tileset, context: Context) {
  const tile = tileset.sheet?.tile;
  if (tile?.width !== layer.cell.width || tile.height !== layer.cell.height) {
    context.files.refuse(LATER_MAP);
  }
  return sheetName(tileset, context);
}

/** A grid has one image, so each tileset of a layer gets its own, with values that start at 1. */
function cellsByTileset(layer: TileLayer, { map, files }: Context) {
  const grids = new Map<Tileset, number[]>();
  const all = denseCells(layer.patches, layer.extent);
  for (const [index, value] of all.entries()) {
    const found = tileOf(map.tilesets, value);
    if (!found) continue;
    if (found.tile?.animation) files.refuse(LATER_MAP);
    const cells = grids.get(found.tileset) ?? new Array<number>(all.length).fill(0);
    grids.set(found.tileset, cells);
    cells[index] = ((value & FLIPS) | (found.number + 1)) >>> 0;
  }
  return [...grids];
}

function tileLayers(layer: TileLayer, context: Context) {
  const { map } = context;
  return cellsByTileset(layer, context).map(([tileset, celdas]) => {
    const tiles = [...tileset.tiles]
      .sort(([a], [b]) => a - b)
      .map(([number, { className, properties }]) => {
        const tile = { clase: className, propiedades: propertiesOf(properties, context) };
        return [number + 1, tile] as const;
      });
    const valuesOf = (wanted: string) =>
      tiles.filter(([, { clase }]) => clase === wanted).map(([value]) => value);
    const used = new Set(celdas.map((value) => value & TILE_BITS));
    const solida = plainProperty(layer, SOLID);
    const bodies = { solidas: valuesOf(SOLID), plataformas: valuesOf(ONE_WAY) };
    const collides = Object.values(bodies).some((values) => values.some((one) => used.has(one)));
    return {
      nombre: layer.name,
      propiedades: propertiesOf(layer.properties, context),
      rejilla: {
        nombre: layer.name,
        ...placeOf(layer, map),
        ...lookOf(layer, context),
        columnas: columnsOf(map),
        filas: rowsOf(map),
        imagen: sheetForLayer(layer, tileset, context),
        ...(solida === true ? { solidas: true } : solida !== false && collides && bodies),
        celdas,
      },
      losetas: Object.fromEntries(tiles),
    };
  });
}

function pictureOf(value: number, context: Context) {
  const found = tileOf(context.map.tilesets, value);
  if (!found) return {};
  const { tileset, number, tile } = found;
  return {
    ...(tileset.sheet
      ? { imagen: sheetName(tileset, context), fotograma: number }
      : tile?.picture && { imagen: imageName(tile.picture.file, tileset, context) }),
    voltearX: (value & FLIP_X) !== 0,
    voltearY: (value & FLIP_Y) !== 0,
  };
}

function shapeOf(object: MapObject, context: Context) {
  const cell = context.map.cell.width;
  const size = { ancho: object.width / cell, alto: object.height / cell };
  if (object.points) {
    const puntos = object.points.map(({ x, y }) => ({ x: x / cell, y: -y / cell }));
    return {
      forma: object.tile ? "loseta" : object.shape === "line" ? "linea" : "poligono",
      puntos,
    };
  }
  if (size.ancho === 0 || size.alto === 0) return {};
  if (object.shape === "ellipse" && size.ancho === size.alto) {
    return { forma: "circulo", radio: size.ancho / 2 };
  }
  const isRound = object.shape === "ellipse" || object.shape === "capsule";
  const picture = object.tile ? pictureOf(object.tile, context) : {};
  return { forma: isRound ? "capsula" : "caja", ...size, ...picture };
}

function gameObject(object: MapObject, layer: Layer, context: Context) {
  const { id, name: nombre, className: clase } = object;
  const centre = centreOf(object);
  const place = placeOf({ x: centre.x + layer.x, y: centre.y + layer.y }, context.map);
  const pieza = {
    nombre,
    etiquetas: clase ? [clase] : [],
    ...place,
    angulo: (-object.degrees * Math.PI) / 180,
    ...shapeOf(object, context),
    ...lookOf(layer, context),
    visible: layer.visible && object.visible,
  };
  const propiedades = propertiesOf(object.properties, context);
  const texto = object.lettering?.text;
  return { id, nombre, clase, capa: layer.name, ...place, propiedades, pieza, texto };
}

function firstMap(context: Context): object {
  const { map, files } = context;
  const hasPictures = map.layers.some(({ kind }) => kind === "image");
  if (map.infinite || hasPictures || map.cell.width !== map.cell.height) files.refuse(LATER_MAP);
  for (const unknown of unknownTiles(map)) files.refuse(unknown);
  return {
    columnas: columnsOf(map),
    filas: rowsOf(map),
    fondo: map.background,
    propiedades: propertiesOf(map.properties, context),
    capas: map.layers.flatMap((layer) =>
      layer.kind === "tiles" ? tileLayers(layer, context) : [],
    ),
    objetos: map.layers.flatMap((layer) =>
      layer.kind === "objects" ? layer.objects.map((one) => gameObject(one, layer, context)) : [],
    ),
  };
}

export const loadFirstMap: Load = async (file, folder, manifest) => {
  const files = new MapFiles(file, SECOND_MAPS.pictureFor);
  if (/\.ldtk$/i.test(file)) files.refuse(LATER_MAP);
  const map = await readTiledMap(files, { ...SECOND_MAPS, firstRules: true });
  const images = new GameImages(files, folder);
  const contents = JSON.stringify(firstMap({ map, files, images, declared: manifest.imagenes }));
  return { contents, loader: "json", watchFiles: [...files.used], warnings: files.warnings };
};
