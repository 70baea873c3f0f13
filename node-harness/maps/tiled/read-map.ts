// The one reader of Tiled's maps: for a game's maps and for `niveles verificar`.

import { limit } from "../../../runtime/host/contract/limits.ts";
import type { Rectangle } from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { eachCell, union } from "../model/geometry.ts";
import { type Layer, type Point, type TileMap, UNPLACED } from "../model/map.ts";
import type { MapFiles } from "../model/map-files.ts";
import { Documents } from "./documents.ts";
import type { RawMap } from "./json-format.ts";
import { readLayers } from "./layers.ts";
import { lineage } from "./objects.ts";
import { classesOf } from "./project.ts";
import { cssColour, PropertyReader } from "./properties.ts";
import type { Lineage, Reading } from "./reading.ts";
import { readTileset } from "./tilesets.ts";

export interface TiledOptions {
  /** The `.tiled-project` that holds the defaults of its classes. */
  project?: string;
  /** The rest are for released editions, which read some things otherwise. */
  firstRules?: boolean;
  classesOf?: typeof classesOf;
  lineage?: Lineage;
}

/** An infinite map keeps the size that it was made with while its tiles fit in it. */
function boundsOf(raw: RawMap, layers: Layer[]): Rectangle {
  const written = { x: 0, y: 0, width: raw.width, height: raw.height };
  let painted: Rectangle | undefined;
  for (const layer of layers) {
    if (layer.kind !== "tiles" || !raw.infinite) continue;
    eachCell(layer.patches, (_, x, y) => {
      painted = union(painted, { x, y, width: 1, height: 1 });
    });
  }
  const both = union(painted, written);
  return painted && (both.width > raw.width || both.height > raw.height) ? painted : written;
}

/** The layer, as seen from the top left corner of `bounds`, which is in cells. */
function moved(layer: Layer, bounds: Rectangle, raw: RawMap): Layer {
  const shift = ({ x, y }: Point) => ({
    x: x - bounds.x * raw.tilewidth,
    y: y - bounds.y * raw.tileheight,
  });
  const parallaxOrigin = shift(layer.parallaxOrigin);
  if (layer.kind !== "tiles") return { ...layer, ...shift(layer), parallaxOrigin };
  const patches = layer.patches.map((one) => ({
    ...one,
    x: one.x - bounds.x,
    y: one.y - bounds.y,
  }));
  return { ...layer, parallaxOrigin, extent: bounds, patches };
}

/** Reads `files.map`, with its tilesets and templates. A refusal names the file and the cause. */
export async function readTiledMap(files: MapFiles, options: TiledOptions = {}): Promise<TileMap> {
  const { project = "", firstRules = false } = options;
  const documents = new Documents(files, firstRules);
  const raw = documents.load(files.map, "map");
  if (raw.orientation !== "orthogonal") {
    files.refuse(explain("mapa-no-ortogonal", { orientacion: raw.orientation }));
  }
  documents.noteUnknownKeys(raw, "map", {});
  const rawProject = project ? documents.load(project, "project") : {};
  const classes = (options.classesOf ?? classesOf)(rawProject, project, files, documents);
  const properties = new PropertyReader(files, classes);
  const reading: Reading = {
    files,
    documents,
    properties,
    lineage: options.lineage ?? lineage,
    tilesets: [],
  };
  reading.tilesets = raw.tilesets
    .map((entry) => readTileset(entry, reading))
    .sort((a, b) => a.first - b.first);

  const parallaxOrigin = { x: raw.parallaxoriginx ?? 0, y: raw.parallaxoriginy ?? 0 };
  const layers = await readLayers(raw.layers, { ...UNPLACED, parallaxOrigin }, raw, reading);
  const bounds = boundsOf(raw, layers);
  if (raw.infinite && Math.max(bounds.width, bounds.height) > limit("length")) {
    files.refuse(explain("mapa-extenso", { limite: limit("length") }));
  }
  return {
    ...properties.classed(raw, "map", files.map),
    width: bounds.width * raw.tilewidth,
    height: bounds.height * raw.tileheight,
    cell: { width: raw.tilewidth, height: raw.tileheight },
    background: raw.backgroundcolor ? cssColour(raw.backgroundcolor) : undefined,
    infinite: raw.infinite,
    origin: { x: 0 - bounds.x * raw.tilewidth, y: 0 - bounds.y * raw.tileheight },
    fromBottom: raw.renderorder?.endsWith("-up") ?? false,
    fromRight: raw.renderorder?.startsWith("left-") ?? false,
    tilesets: reading.tilesets,
    layers: layers.map((layer) => moved(layer, bounds, raw)),
  };
}
