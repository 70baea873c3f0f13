// The parts of LDtk's JSON that are read. Keys that came after 0.8 are optional. The rest of a
// project is for the editor: LDtk saves the tiles that its rules make.

import {
  all,
  count,
  defined,
  type Fitting,
  flag,
  integer,
  list,
  number,
  orNull,
  record,
  type Schema,
  size,
  text,
  unchecked,
} from "../../json/schema-parts.ts";

const numbers = { type: "array", items: number };
const pair: Schema<[number, number]> = { ...numbers, minItems: 2 };
const four: Schema<[number, number, number, number]> = { ...numbers, minItems: 4 };
const intGridValue = (from: Schema<number>): Schema<number> => ({ ...from, maximum: 2 ** 16 });

/** Before 1.0 it had `srcRect` for the other four. */
const tileRect = record({ tilesetUid: number }, { ...all("x y w h", number), srcRect: four });
export type RawTileRect = Fitting<typeof tileRect>;

const field = record(all("__identifier __type", text), { __value: unchecked() });
export type RawField = Fitting<typeof field>;

const entity = record(
  {
    __identifier: text,
    ...all("defUid width height", number),
    px: pair,
    fieldInstances: list(field),
  },
  { ...all("__smartColor iid", text), __pivot: pair, __tags: list(text), __tile: orNull(tileRect) },
);
export type RawEntity = Fitting<typeof entity>;

/** Bit 0 of `f` flips x, and bit 1 flips y. */
const tile = record({ ...all("px src", pair), f: count }, { a: number });
export type RawTile = Fitting<typeof tile>;

const layer = record(
  {
    ...all("__identifier __type", text),
    ...all("__cWid __cHei", count),
    ...all("__opacity __pxTotalOffsetX __pxTotalOffsetY layerDefUid", number),
    __gridSize: size,
  },
  {
    ...all("autoLayerTiles gridTiles", list(tile)),
    __tilesetDefUid: orNull(number),
    visible: flag,
    intGridCsv: list(intGridValue(count)),
    entityInstances: list(entity),
  },
);
export type RawLayer = Fitting<typeof layer>;

export const LEVEL_SCHEMA = record(
  { identifier: text, ...all("uid worldX worldY", number), ...all("pxWid pxHei", size) },
  {
    ...all("iid __bgColor", text),
    ...all("bgRelPath bgPos externalRelPath", orNull(text)),
    ...all("worldDepth bgPivotX bgPivotY", number),
    __bgPos: orNull(record({ ...all("topLeftPx scale", pair), cropRect: four })),
    __neighbours: list(record({ dir: text }, { levelIid: text, levelUid: orNull(number) })),
    fieldInstances: list(field),
    layerInstances: orNull(list(layer)),
  },
);
export type RawLevel = Fitting<typeof LEVEL_SCHEMA>;

const named = { identifier: orNull(text) };
const layerDefinition = record(
  { uid: number, gridSize: size },
  {
    ...all("parallaxFactorX parallaxFactorY tilePivotX tilePivotY", number),
    parallaxScaling: flag,
    intGridValues: list(
      record({ color: text }, { ...named, value: intGridValue(size), groupUid: number }),
    ),
    intGridValuesGroups: list(record({ uid: number }, named)),
  },
);
export type LayerDefinition = Fitting<typeof layerDefinition>;

const entityDefinition = record(
  { uid: number },
  {
    ...all("color renderMode tileRenderMode", text),
    tileOpacity: number,
    nineSliceBorders: list(number),
  },
);
export type EntityDefinition = Fitting<typeof entityDefinition>;

const tilesetDefinition = record(
  {
    uid: number,
    identifier: text,
    ...all("pxWid pxHei spacing padding", count),
    tileGridSize: size,
  },
  {
    relPath: orNull(text),
    enumTags: list(record({ enumValueId: text, tileIds: list(integer) })),
    customData: list(record({ tileId: integer, data: text })),
  },
);
export type TilesetDefinition = Fitting<typeof tilesetDefinition>;

const levels = list(defined<RawLevel>("level"));
const ofWorld = { identifier: text, worldLayout: orNull(text) };
const world = record({ levels }, ofWorld);
export type RawWorld = Fitting<typeof world>;

const defs = record({
  layers: list(layerDefinition),
  entities: list(entityDefinition),
  tilesets: list(tilesetDefinition),
});
const project = record(
  { jsonVersion: text, defs, levels },
  { ...ofWorld, defaultGridSize: size, worlds: list(world) },
);
export type RawProject = Fitting<typeof project>;

export const PROJECT_SCHEMA: typeof project = { ...project, definitions: { level: LEVEL_SCHEMA } };
