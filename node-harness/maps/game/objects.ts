// A map's objects, as the options of pieces.

import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { centreOf, fromOrigin, sizeOfTile } from "../model/geometry.ts";
import {
  type FoundTile,
  type Lettering,
  type MapObject,
  type ObjectLayer,
  type Point,
  type Size,
  TILE_BITS,
  type TileMap,
  tileOf,
} from "../model/map.ts";
import { shapesOf } from "./collisions.ts";
import { type Conversion, drawnPlaceOf, placeOf } from "./conversion.ts";

const ALIGNMENTS = ["izquierda", "centro", "derecha"];

/** `metre` is in the object's pixels. */
function shapeOf({ shape, points, width, height }: MapObject, metre: number) {
  if (points && shape !== "box") {
    const puntos = points.map(({ x, y }) => ({ x: x / metre, y: -y / metre }));
    return { forma: shape === "line" ? "linea" : "poligono", puntos };
  }
  if (width === 0 || height === 0) return {};
  const [ancho, alto] = [Math.abs(width) / metre, Math.abs(height) / metre];
  if (shape === "ellipse" && ancho === alto) return { forma: "circulo", radio: ancho / 2 };
  // The physics has no ellipses, and a capsule is the nearest thing.
  return { forma: shape === "ellipse" || shape === "capsule" ? "capsula" : "caja", ancho, alto };
}

/** How large its tile is drawn. */
function drawnSize({ fill, width, height }: MapObject, tile: Size): Size {
  if (fill?.kind === "unscaled") return tile;
  if (fill?.kind !== "inside") return { width, height };
  const scale = Math.min(width / tile.width, height / tile.height);
  return { width: tile.width * scale, height: tile.height * scale };
}

/** Old maps leave a tile object's size to its tile. A tileset's offset moves the whole object. */
function settled(object: MapObject, { tileset }: FoundTile, tile: Size): MapObject {
  const sized = {
    ...object,
    width: object.width || tile.width,
    height: object.height || tile.height,
  };
  const { width, height } = drawnSize(sized, tile);
  const { x, y } = tileset.offset;
  if (x === 0 && y === 0) return sized;
  return {
    ...sized,
    ...fromOrigin(sized, { x: (x * width) / tile.width, y: (y * height) / tile.height }),
  };
}

function fillOf(object: MapObject, tile: Size, metre: number) {
  const { fill } = object;
  if (!fill) return {};
  if (fill.kind === "repeat") return { mosaico: tile.width / metre };
  if (fill.kind === "nine-slice") return { esquinas: fill.border, grosor: fill.border / metre };
  const { width, height } = drawnSize(object, tile);
  const [escalaX, escalaY] = [width / object.width, height / object.height];
  // The drawing and the box have their pivots at one point.
  const anchor = (pivot: number, scale: number) => pivot + (0.5 - pivot) / scale;
  return {
    ...(escalaX !== 1 && { escalaX, anclaX: anchor(fill.pivot.x, escalaX) }),
    ...(escalaY !== 1 && { escalaY, anclaY: anchor(fill.pivot.y, escalaY) }),
  };
}

/** The point of a text object's box that its text is set against. */
function textAnchor(object: MapObject, { alignment }: Lettering): Point {
  return fromOrigin(object, { x: alignment.x * object.width, y: alignment.y * object.height });
}

function letteringOf(object: MapObject, lettering: Lettering, metre: number) {
  const { text, size, color, bold, font, wraps, alignment } = lettering;
  return {
    texto: text,
    tamano: size / metre,
    color,
    negrita: bold,
    ...(font && { fuente: font }),
    ...(wraps && { ancho: object.width / metre }),
    alineacion: ALIGNMENTS[2 * alignment.x],
    anclaY: alignment.y,
  };
}

/** Its tile's shapes, from its centre. */
function bodiesOf(
  object: MapObject,
  found: FoundTile,
  tile: Size,
  metre: number,
  conversion: Conversion,
) {
  const drawn = drawnSize(object, tile);
  const [width, height] = [drawn.width / metre, drawn.height / metre];
  const box = { x: -width / 2, y: -height / 2, width, height };
  return shapesOf(found, (object.tile ?? 0) & ~FLIP_DIAGONAL, box, conversion.files).map(
    (outline) => ({
      forma: "poligono",
      puntos: outline.map(({ x, y }) => ({ x, y: -y })),
    }),
  );
}

/** The tile of an object, if it can be drawn. */
function tileIn({ tile: value = 0 }: MapObject, map: TileMap, conversion: Conversion) {
  const found = tileOf(map.tilesets, value);
  const size = found && conversion.tiles(map).table.picture(value & TILE_BITS) && sizeOfTile(found);
  return found && size && { value, found, size };
}

function gameObject(
  written: MapObject,
  layer: ObjectLayer,
  depth: number,
  map: TileMap,
  conversion: Conversion,
) {
  const tile = tileIn(written, map, conversion);
  const object = tile ? settled(written, tile.found, tile.size) : written;
  const { id, name: nombre, className: clase, tags = [], lettering } = object;
  if (tile && tile.value & FLIP_DIAGONAL) {
    conversion.files.warn(explain("sin-aplicar", { objeto: id, que: "volteo" }));
  }
  const metre = map.cell.width / layer.scale;
  const centre = centreOf(object);
  const common = {
    nombre,
    etiquetas: [clase, ...tags].filter(Boolean),
    ...drawnPlaceOf(centre, layer, map),
    angulo: (-object.degrees * Math.PI) / 180,
  };
  const look = {
    ...conversion.look(layer, depth, object.opacity),
    visible: layer.visible && object.visible,
  };
  const picture = tile && {
    ...conversion.picture(tile.value, map),
    voltearX: (tile.value & FLIP_X) !== 0,
    voltearY: (tile.value & FLIP_Y) !== 0,
    ...fillOf(object, tile.size, metre),
  };
  const bodies = tile ? bodiesOf(object, tile.found, tile.size, metre, conversion) : [];
  return {
    id,
    iid: object.uuid,
    nombre,
    clase,
    capa: layer.name,
    ...placeOf({ x: layer.x + centre.x, y: layer.y + centre.y }, map),
    propiedades: conversion.properties(object.properties, map),
    pieza: {
      ...common,
      ...shapeOf(object, metre),
      ...picture,
      ...(object.color && { color: object.color }),
      ...look,
    },
    colisiones:
      bodies.length > 0
        ? bodies.map((body) => ({ ...common, ...body, visible: false }))
        : undefined,
    texto: lettering?.text,
    rotulo: lettering && {
      ...common,
      ...drawnPlaceOf(textAnchor(object, lettering), layer, map),
      ...look,
      ...letteringOf(object, lettering, metre),
    },
  };
}

/** In the order of the file. Where the layer draws from the top down, their `capa` has a fraction. */
export function gameObjects(
  layer: ObjectLayer,
  depth: number,
  map: TileMap,
  conversion: Conversion,
) {
  const drawn = layer.topDown
    ? layer.objects.filter(({ tile, lettering }) => tile || lettering)
    : [];
  const ranks = new Map(drawn.sort((a, b) => a.y - b.y).map((object, rank) => [object, rank]));
  const step = 2 ** -Math.ceil(Math.log2(drawn.length + 1));
  return layer.objects.map((object) =>
    gameObject(object, layer, depth + step * (ranks.get(object) ?? 0), map, conversion),
  );
}
