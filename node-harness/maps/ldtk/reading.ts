import type { MapFiles } from "../model/map-files.ts";
import type { EntityDefinition, LayerDefinition, RawEntity } from "./json-format.ts";
import type { ProjectTiles } from "./tiles.ts";

/** What the parts of the reader share while they read one project. */
export interface Reading {
  files: MapFiles;
  tiles: ProjectTiles;
  /** Both by `uid`. */
  layers: Map<number, LayerDefinition>;
  entities: Map<number, EntityDefinition>;
  /** Entities are numbered from 1 through the whole project. */
  ids: Map<RawEntity, number>;
  /** By `iid`. */
  targets: Map<string, { id: number; level: string }>;
}
