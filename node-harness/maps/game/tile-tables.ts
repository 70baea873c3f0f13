// Tilesets, as the tables that a bundle holds for the painter.

import { hash } from "node:crypto";
import {
  type Rectangle,
  type TablaDeLosetas,
  type TramoDeLosetas,
  tileBox,
} from "../../../runtime/host/contract/tiles.ts";
import type { Explicacion } from "../../../runtime/host/contract/types.ts";
import { sizeOfTile } from "../model/geometry.ts";
import type { FoundTile, Picture, Size, TileMap, Tileset } from "../model/map.ts";
import type { GameImages } from "./images.ts";

const pairOf = ({ width, height }: Size): [number, number] => [width, height];

/** The part of a run that says where a grid draws its tiles. */
function placing({ tileset, tile }: Omit<FoundTile, "number">, cut: Rectangle, cell: Size) {
  const fitted = [cell.width / cut.width, cell.height / cut.height];
  const [across = 1, down = 1] = !tileset.fitsCell
    ? []
    : tileset.keepsAspect
      ? fitted.map(() => Math.min(...fitted))
      : fitted;
  const [width, height] = [cut.width * across, cut.height * down];
  const { x, y } = tile?.offset ?? tileset.offset;
  // One that is fitted to its cell and leaves room is centred in it.
  const room = tileset.fitsCell ? [cell.width - width, cell.height - height] : [];
  const [dx, dy] = [x * across + (room[0] ?? 0) / 2, y * down - (room[1] ?? 0) / 2];
  return {
    recorte: [cut.x, cut.y, cut.width, cut.height],
    ...((across !== 1 || down !== 1) && { tamano: [width, height] }),
    ...((dx !== 0 || dy !== 0) && { desplazamiento: [dx, dy] }),
  } satisfies Partial<TramoDeLosetas>;
}

/** What a tile covers with the flips of `value`, in cells from the top left corner of its own. */
export function drawnBox(found: FoundTile, value: number, cell: Size): Rectangle | undefined {
  const size = sizeOfTile(found);
  return size && tileBox(pairOf(cell), placing(found, { ...size, x: 0, y: 0 }, cell), value);
}

/** Tiles whose image cannot be shown. */
export interface Gap {
  first: number;
  count: number;
  why: Explicacion;
}

function runsOf(tileset: Tileset, cell: Size, images: GameImages, gaps: Gap[]): TramoDeLosetas[] {
  const { sheet, first, name } = tileset;
  if (sheet) {
    const imagen = images.findDrawable(sheet.file, { tileset: name }, sheet.columns > 0);
    if (typeof imagen !== "string") {
      gaps.push({ first, count: tileset.count, why: imagen });
      return [];
    }
    const cut = { x: sheet.margin, y: sheet.margin, ...sheet.tile };
    const run = { desde: first, cantidad: sheet.count, columnas: sheet.columns, imagen };
    const rest = { transparente: sheet.transparent, separacion: sheet.spacing || undefined };
    return [{ ...run, ...rest, ...placing({ tileset }, cut, cell) }];
  }
  return [...tileset.tiles]
    .sort(([a], [b]) => a - b)
    .flatMap(([number, tile]) => {
      if (!tile.picture) return [];
      const { file, cut, transparent } = tile.picture;
      const imagen = images.findDrawable(file, { tileset: name }, cut !== undefined);
      if (typeof imagen !== "string") gaps.push({ first: first + number, count: 1, why: imagen });
      if (typeof imagen !== "string" || !cut) return [];
      const run = { desde: first + number, cantidad: 1, columnas: 1, imagen };
      const rest = {
        transparente: transparent,
        opacidad: tile.opacity === 1 ? undefined : tile.opacity,
      };
      return [{ ...run, ...rest, ...placing({ tileset, tile }, cut, cell) }];
    });
}

function animationsOf({ first, tiles }: Tileset): NonNullable<TablaDeLosetas["animadas"]> {
  return [...tiles].flatMap(([number, { animation = [] }]) => {
    const pasos = animation.map(({ tile, ms }): [number, number] => [first + tile, ms]);
    return pasos.length > 0 ? [{ valor: first + number, pasos }] : [];
  });
}

export function tableOfTilesets(map: TileMap, cell: Size, images: GameImages) {
  const gaps: Gap[] = [];
  const animadas = map.tilesets.flatMap(animationsOf);
  const table: TablaDeLosetas = {
    celda: pairOf(cell),
    tramos: map.tilesets.flatMap((tileset) => runsOf(tileset, cell, images, gaps)),
    ...(animadas.length > 0 && { animadas }),
    ...(map.fromBottom && { desdeAbajo: true }),
    ...(map.fromRight && { desdeLaDerecha: true }),
  };
  return { table, gaps };
}

/** One tile, which fills its cell. */
export function tableOfPicture(
  imagen: string,
  { transparent }: Picture,
  cut: Rectangle,
): TablaDeLosetas {
  const run = { desde: 1, cantidad: 1, columnas: 1, imagen, transparente: transparent };
  return {
    celda: pairOf(cut),
    tramos: [{ ...run, recorte: [cut.x, cut.y, cut.width, cut.height] }],
  };
}

/** It follows the contents, so maps that share their tilesets share a table. */
export function nameOfTable(table: TablaDeLosetas): string {
  const text = JSON.stringify(table).normalize("NFC");
  return `losetas:${hash("sha256", text).slice(0, 12)}`;
}
