// The reader of LDtk's projects.

import { explain } from "../../../runtime/host/words/command.ts";
import { displayPath } from "../../files/paths.ts";
import { isRecord, readDocument } from "../../json/json.ts";
import type { Level, TileMap } from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import { readFields } from "./entities.ts";
import {
  LEVEL_SCHEMA,
  PROJECT_SCHEMA,
  type RawLevel,
  type RawProject,
  type RawWorld,
} from "./json-format.ts";
import { readBackground, readLayer } from "./layers.ts";
import type { Reading } from "./reading.ts";
import { ProjectTiles } from "./tiles.ts";

function loadProject(files: MapFiles): RawProject {
  const parsed = readDocument(files.map);
  const version = isRecord(parsed.value) ? String(parsed.value.jsonVersion) : "";
  if (/^0\.[0-7]\b/.test(version)) files.refuse(explain("ldtk-antiguo", { version }));
  return files.check(files.map, PROJECT_SCHEMA, parsed);
}

/** The project's entry says where a level is, even if its own file was saved before it moved. */
function withLayers(level: RawLevel, files: MapFiles): RawLevel {
  if (level.layerInstances) return level;
  if (!level.externalRelPath) files.refuse(explain("nivel-sin-capas", { nivel: level.identifier }));
  const file = files.locate(level.externalRelPath, files.map, "nivel");
  if (files.used.has(file)) files.refuse(explain("nivel-repetido", { ruta: displayPath(file) }));
  const { layerInstances, fieldInstances } = files.check(file, LEVEL_SCHEMA, readDocument(file));
  if (!layerInstances) files.refuse(explain("nivel-sin-capas", { nivel: level.identifier }), file);
  return { ...level, layerInstances, fieldInstances: fieldInstances ?? level.fieldInstances };
}

/** The pixels of one metre: the project's default grid, unless no layer has it. */
function metreOf({ defaultGridSize = 16, defs: { layers } }: RawProject): number {
  const sizes = layers.map(({ gridSize }) => gridSize);
  return sizes.includes(defaultGridSize) ? defaultGridSize : (sizes.at(-1) ?? defaultGridSize);
}

function readingOf({ defs }: RawProject, levels: RawLevel[], files: MapFiles): Reading {
  const reading: Reading = {
    files,
    tiles: new ProjectTiles(defs.tilesets, files),
    layers: new Map(defs.layers.map((layer) => [layer.uid, layer])),
    entities: new Map(defs.entities.map((entity) => [entity.uid, entity])),
    ids: new Map(),
    targets: new Map(),
  };
  for (const { identifier, layerInstances } of levels) {
    for (const entity of layerInstances?.toReversed().flatMap((one) => one.entityInstances ?? []) ??
      []) {
      const id = reading.ids.size + 1;
      reading.ids.set(entity, id);
      if (entity.iid) reading.targets.set(entity.iid, { id, level: identifier });
    }
  }
  return reading;
}

function mapOf(level: RawLevel, metre: number, reading: Reading): TileMap {
  const grid = (column: number, row: number) => ({
    x: (column + 0.5) * metre,
    y: (row + 0.5) * metre,
  });
  // LDtk lists the top layer first.
  const layers = (level.layerInstances ?? []).toReversed();
  return {
    className: "",
    properties: readFields(level.fieldInstances ?? [], grid, reading),
    width: level.pxWid,
    height: level.pxHei,
    cell: { width: metre, height: metre },
    background: level.__bgColor,
    origin: { x: 0, y: 0 },
    fromBottom: false,
    fromRight: false,
    tilesets: reading.tiles.tilesets,
    layers: [
      ...readBackground(level, reading),
      ...layers.flatMap((layer) => readLayer(layer, level, reading)),
    ],
  };
}

/** A linear layout saves neither places nor neighbours: its levels follow one another. */
function lineUp(levels: Level[], isAcross: boolean): void {
  for (const [index, level] of levels.entries()) {
    const before = levels[index - 1];
    level.x = before && isAcross ? before.x + before.map.width : 0;
    level.y = before && !isAcross ? before.y + before.map.height : 0;
    level.neighbours = before ? [{ level: before, direction: isAcross ? "w" : "n" }] : [];
    before?.neighbours.push({ level, direction: isAcross ? "e" : "s" });
  }
}

function readWorld(world: RawWorld, metre: number, reading: Reading): Level[] {
  const byId = new Map<string | number | null | undefined, Level>();
  const levels = world.levels.map((raw) => {
    const level: Level = {
      map: mapOf(raw, metre, reading),
      name: raw.identifier,
      uuid: raw.iid ?? String(raw.uid),
      world: world.identifier ?? "",
      x: raw.worldX,
      y: raw.worldY,
      depth: raw.worldDepth ?? 0,
      neighbours: [],
    };
    byId.set(raw.uid, level).set(level.uuid, level);
    return level;
  });
  for (const [index, { __neighbours = [] }] of world.levels.entries()) {
    for (const { dir, levelIid, levelUid } of __neighbours) {
      const level = byId.get(levelIid ?? levelUid);
      if (level) levels[index]?.neighbours.push({ level, direction: dir });
    }
  }
  if (world.worldLayout?.startsWith("Linear"))
    lineUp(levels, world.worldLayout === "LinearHorizontal");
  return levels;
}

/** Reads `files.map`, with any separate level files. A refusal names the file and the cause. */
export function readLdtkProject(files: MapFiles): Level[] {
  const project = loadProject(files);
  const worlds = [project, ...(project.worlds ?? [])].map((world) => ({
    ...world,
    levels: world.levels.map((level) => withLayers(level, files)),
  }));
  const reading = readingOf(
    project,
    worlds.flatMap(({ levels }) => levels),
    files,
  );
  return worlds.flatMap((world) => readWorld(world, metreOf(project), reading));
}
