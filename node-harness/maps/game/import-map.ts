// What a script gets by importing a map or a project.

import { limit, limitInMib } from "../../../runtime/host/contract/limits.ts";
import type { TablaDeLosetas } from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import type { pictureFor } from "../../aseprite/pictures.ts";
import type { Problem } from "../../files/problems.ts";
import { readLdtkProject } from "../ldtk/read-project.ts";
import type { TileMap } from "../model/map.ts";
import { MapFiles } from "../model/map-files.ts";
import { findProject } from "../tiled/project.ts";
import { readTiledMap, type TiledOptions } from "../tiled/read-map.ts";
import { Conversion } from "./conversion.ts";
import type { Editor } from "./editor.ts";
import { gameLevel, gameMap } from "./game-map.ts";
import { GameImages } from "./images.ts";
import { moduleText } from "./module-text.ts";

export interface ImportedMap {
  /** The text of a module. */
  contents: string;
  watchFiles: string[];
  /** Each `archivo` is absolute. */
  warnings: Problem[];
  tables: Record<string, TablaDeLosetas>;
}

/** What a released edition reads otherwise. */
export interface MapReading extends Pick<TiledOptions, "classesOf" | "lineage"> {
  pictureFor?: typeof pictureFor;
}

const cellsIn = ({ layers }: TileMap) =>
  layers.reduce(
    (sum, one) => sum + (one.kind === "tiles" ? one.extent.width * one.extent.height : 0),
    0,
  );

/** `folder` is the game's. A refusal names the file and the cause. */
export async function importMap(
  file: string,
  editor: Editor,
  folder: string,
  reading: MapReading = {},
): Promise<ImportedMap> {
  const files = new MapFiles(file, reading.pictureFor);
  const levels = editor === "ldtk" ? readLdtkProject(files) : undefined;
  const maps = levels?.map(({ map }) => map) ?? [
    await readTiledMap(files, { ...reading, project: findProject(files.map, folder) }),
  ];
  const packs = maps.reduce((sum, map) => sum + cellsIn(map), 0) > limit("map_listed_cells");
  const conversion = new Conversion(files, new GameImages(files, folder), packs);
  const value = levels
    ? { niveles: levels.map((level) => gameLevel(level, conversion)) }
    : gameMap(maps[0] as TileMap, conversion);
  const contents =
    moduleText(value, limit("bundle_bytes")) ??
    files.refuse(explain("mapa-no-cabe", { mib: limitInMib("bundle_bytes") }));
  return {
    contents,
    tables: conversion.tables,
    watchFiles: [...files.used],
    warnings: files.warnings,
  };
}
