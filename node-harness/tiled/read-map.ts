// The one reader of Tiled's JSON maps: for a game's maps and for `niveles verificar`.

import { readCells } from "./cells.ts";
import { MAP_SCHEMA, type RawLayer, type RawMap } from "./json-format.ts";
import type { Capa, CapaDeImagen, Mapa } from "./map.ts";
import { cssColour, MapFiles } from "./map-files.ts";
import { readObject } from "./objects.ts";
import { readTileset, type Tileset } from "./tilesets.ts";
import { explain } from "./words.ts";

/** Over all tile layers. */
const MAX_CELLS = 2 ** 23;

type Inherited = Omit<CapaDeImagen, "tipo" | "imagen" | "nombre" | "clase">;

const TOP_LEVEL: Inherited = {
  grupos: [],
  visible: true,
  opacidad: 1,
  x: 0,
  y: 0,
  paralaje: { x: 1, y: 1 },
  propiedades: {},
};

function inherit(layer: RawLayer, group: Inherited, files: MapFiles): Inherited {
  return {
    grupos: group.grupos,
    visible: group.visible && (layer.visible ?? true),
    opacidad: group.opacidad * (layer.opacity ?? 1),
    x: group.x + (layer.offsetx ?? 0),
    y: group.y + (layer.offsety ?? 0),
    paralaje: {
      x: group.paralaje.x * (layer.parallaxx ?? 1),
      y: group.paralaje.y * (layer.parallaxy ?? 1),
    },
    propiedades: { ...group.propiedades, ...files.properties(layer, files.map) },
  };
}

function readLayers(map: RawMap, tilesets: Tileset[], files: MapFiles): Capa[] {
  let cells = 0;
  const read = (layer: RawLayer, group: Inherited): Capa | Capa[] => {
    const inherited = inherit(layer, group, files);
    const common = { nombre: layer.name, clase: layer.class ?? "", ...inherited };
    switch (layer.type) {
      case "group": {
        const inside = { ...inherited, grupos: [...group.grupos, layer.name] };
        return (layer.layers ?? []).flatMap((child) => read(child, inside));
      }
      case "tilelayer":
        cells += map.width * map.height;
        if (cells > MAX_CELLS) files.refuse(explain("mapa-grande", { limite: MAX_CELLS }));
        return { tipo: "losetas", ...common, celdas: readCells(layer, map, tilesets, files) };
      case "objectgroup": {
        const objetos = (layer.objects ?? []).map((object) => readObject(object, tilesets, files));
        return { tipo: "objetos", ...common, objetos };
      }
      case "imagelayer":
        if (!layer.image) return [];
        return { tipo: "imagen", ...common, imagen: files.relative(layer.image, files.map) };
      default:
        return files.refuse(explain("capa-desconocida", { capa: layer.name, tipo: layer.type }));
    }
  };
  return map.layers.flatMap((layer) => read(layer, TOP_LEVEL));
}

/**
 * Reads a map with its external tilesets and templates; `files` are the absolute paths of them all.
 * Throws a `CommandError` that names the file and the cause. It does not open any image.
 */
export function readTiledMap(file: string): { map: Mapa; files: string[] } {
  const files = new MapFiles(file);
  const raw = files.load<RawMap>(files.map, MAP_SCHEMA);
  if (raw.orientation !== "orthogonal") {
    files.refuse(explain("mapa-no-ortogonal", { orientacion: raw.orientation }));
  }
  if (raw.infinite) {
    files.refuse(explain("mapa-infinito"));
  }
  const tilesets = raw.tilesets
    .map((entry) => readTileset(entry, files))
    .sort((a, b) => a.primerId - b.primerId);
  const map: Mapa = {
    columnas: raw.width,
    filas: raw.height,
    anchoDeCelda: raw.tilewidth,
    altoDeCelda: raw.tileheight,
    ...(raw.backgroundcolor && { fondo: cssColour(raw.backgroundcolor) }),
    propiedades: files.properties(raw, files.map),
    conjuntos: tilesets.map(({ file: _file, alignment: _alignment, ...tileset }) => tileset),
    capas: readLayers(raw, tilesets, files),
  };
  return { map, files: [...files.read.keys()] };
}
