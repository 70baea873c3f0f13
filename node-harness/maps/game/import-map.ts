// What a script gets by importing a map or a project.

import { readFileSync } from "node:fs";
import { hasSwitch } from "../../../runtime/host/contract/editions.ts";
import { limit, limitInMib } from "../../../runtime/host/contract/limits.ts";
import type { TablaDeLosetas } from "../../../runtime/host/contract/tiles.ts";
import type { Manifiesto } from "../../../runtime/host/contract/types.ts";
import type { Problem } from "../../files/problems.ts";
import { readLdtkProject } from "../ldtk/read-project.ts";
import type { TileMap } from "../model/map.ts";
import { MapFiles } from "../model/map-files.ts";
import { findProject } from "../tiled/properties.ts";
import { readTiledMap } from "../tiled/read-map.ts";
import { Conversion } from "./conversion.ts";
import type { Editor } from "./editor.ts";
import { firstRulesMap } from "./first-rules.ts";
import { gameLevel, gameMap } from "./game-map.ts";
import { GameImages } from "./images.ts";
import { warnOfMisreadings } from "./misreadings.ts";
import { moduleText } from "./module-text.ts";
import { explain } from "./words.ts";

export interface ImportedMap {
  /** What the script gets, and the text that gives it. */
  value: object;
  contents: string;
  loader: "js" | "json";
  watchFiles: string[];
  /** Each `archivo` is absolute. */
  warnings: Problem[];
  tables: Record<string, TablaDeLosetas>;
}

type Made = Omit<ImportedMap, "watchFiles" | "warnings">;

async function underFirstRules(
  files: MapFiles,
  folder: string,
  manifest: Manifiesto,
): Promise<Made> {
  const map = await readTiledMap(files, { firstRules: true });
  const images = new GameImages(files, folder);
  const value = firstRulesMap({ map, files, images, declared: manifest.imagenes });
  warnOfMisreadings(map, hasClasses(findProject(files.map, folder)), files);
  return { value, contents: JSON.stringify(value), loader: "json", tables: {} };
}

/** The first rules never opened a project, so a damaged one must not stop them. */
function hasClasses(project: string | undefined): boolean {
  return project !== undefined && /"members"\s*:\s*\[\s*\{/.test(readFileSync(project, "utf8"));
}

const cellsIn = ({ layers }: TileMap) =>
  layers.reduce(
    (sum, one) => sum + (one.kind === "tiles" ? one.extent.width * one.extent.height : 0),
    0,
  );

async function underLaterRules(files: MapFiles, folder: string, editor: Editor): Promise<Made> {
  const levels = editor === "ldtk" ? readLdtkProject(files) : undefined;
  const maps = levels?.map(({ map }) => map) ?? [
    await readTiledMap(files, { project: findProject(files.map, folder) }),
  ];
  const packs = maps.reduce((sum, map) => sum + cellsIn(map), 0) > limit("map_listed_cells");
  const conversion = new Conversion(files, new GameImages(files, folder), packs);
  const value = levels
    ? { niveles: levels.map((level) => gameLevel(level, conversion)) }
    : gameMap(maps[0] as TileMap, conversion);
  const contents =
    moduleText(value, limit("bundle_bytes")) ??
    files.refuse(explain("mapa-no-cabe", { mib: limitInMib("bundle_bytes") }));
  return { value, contents, loader: "js", tables: conversion.tables };
}

/** `folder` is the game's. A refusal names the file and the cause. */
export async function importMap(
  file: string,
  editor: Editor,
  folder: string,
  manifest: Manifiesto,
): Promise<ImportedMap> {
  const files = new MapFiles(file);
  const isWhole = hasSwitch(manifest, "whole_maps");
  if (!isWhole && editor === "ldtk") files.refuse(explain("ldtk-con-reglas-1"));
  const made = await (isWhole
    ? underLaterRules(files, folder, editor)
    : underFirstRules(files, folder, manifest));
  return { ...made, watchFiles: [...files.used], warnings: files.warnings };
}
