// What the first rules leave out of a map, or get wrong. They must go on doing so, and say so.

import { eachCell } from "../model/geometry.ts";
import {
  type FoundTile,
  type Layer,
  type ObjectLayer,
  plainProperty,
  type TileLayer,
  type TileMap,
  tileOf,
} from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import type { Part } from "../model/words.ts";
import { ONE_WAY, SOLID } from "./collisions.ts";
import { explain, type Misreading } from "./words.ts";

type Note = (part: Part, found: Partial<Record<Misreading, unknown>>) => void;

function noteTile({ tileset, tile }: FoundTile, note: Note): void {
  note(
    { tileset: tileset.name },
    {
      recorte: tile?.picture?.partial,
      transparente: (tileset.sheet ?? tile?.picture)?.transparent,
      desplazamiento: tileset.offset.x || tileset.offset.y,
      colisiones: tile?.shapes?.length,
    },
  );
}

function noteCells(layer: TileLayer, map: TileMap, note: Note): void {
  const used = new Set<number>();
  eachCell(layer.patches, (value) => used.add(value));
  for (const found of [...used].flatMap((value) => tileOf(map.tilesets, value) ?? [])) {
    noteTile(found, note);
    const plataformas = found.tile?.className === ONE_WAY && plainProperty(layer, SOLID) === true;
    note({ capa: layer.name }, { plataformas });
  }
}

function noteObjects(layer: ObjectLayer, map: TileMap, note: Note): void {
  const drawn = layer.objects.filter(({ tile }) => tile);
  const isUnsorted = drawn.some(({ y }, index) => y < (drawn[index - 1]?.y ?? y));
  note({ capa: layer.name }, { orden: layer.topDown && isUnsorted });
  for (const { id, tile = 0, opacity, width, height } of layer.objects) {
    note({ objeto: id }, { opacidad: opacity !== 1 });
    const found = tileOf(map.tilesets, tile);
    if (!found) continue;
    noteTile(found, note);
    note({ tileset: found.tileset.name }, { proporcion: found.tileset.keepsAspect });
    note({ objeto: id }, { animacion: found.tile?.animation, tamano: !width || !height });
  }
}

function noteLayer(layer: Layer, map: TileMap, note: Note): void {
  const { parallax, parallaxOrigin: origin, blend, tint } = layer;
  note(
    { capa: layer.name },
    {
      paralaje: parallax.x !== 1 && (origin.x !== 0 || origin.y !== map.height),
      mezcla: blend !== "normal",
      tinte: tint.some((channel) => channel !== 1),
    },
  );
  if (layer.kind === "tiles") noteCells(layer, map, note);
  if (layer.kind === "objects") noteObjects(layer, map, note);
}

export function warnOfMisreadings(map: TileMap, hasClasses: boolean, files: MapFiles): void {
  const note: Note = (part, found) => {
    for (const que of Object.keys(found) as Misreading[]) {
      if (found[que]) files.warn(explain("mal-leido-con-reglas-1", { ...part, que }));
    }
  };
  note({}, { clases: hasClasses });
  for (const layer of map.layers) noteLayer(layer, map, note);
}
