// The parts of LDtk's JSON that are read, as types and as schemas. Keys that came after 0.8 are
// optional. The rest of a project is for the editor: LDtk saves the tiles that its rules make.

import {
  all,
  count,
  flag,
  integer,
  list,
  number,
  orNull,
  record,
  size,
  text,
} from "../model/schema-parts.ts";

type Pair = [number, number];
type Four = [number, number, number, number];

/** Before 1.0 it had `srcRect` for the other four. */
export interface RawTileRect {
  tilesetUid: number;
  x?: number;
  y?: number;
  w?: number;
  h?: number;
  srcRect?: Four;
}

export interface RawField {
  __identifier: string;
  __type: string;
  __value?: unknown;
}

export interface RawEntity {
  __identifier: string;
  __pivot?: Pair;
  __tags?: string[];
  __tile?: RawTileRect | null;
  __smartColor?: string;
  iid?: string;
  defUid: number;
  px: Pair;
  width: number;
  height: number;
  fieldInstances: RawField[];
}

export interface RawTile {
  px: Pair;
  src: Pair;
  /** Bit 0 flips x, and bit 1 flips y. */
  f: number;
  a?: number;
}

export interface RawLayer {
  __identifier: string;
  __type: string;
  __cWid: number;
  __cHei: number;
  __gridSize: number;
  __opacity: number;
  __pxTotalOffsetX: number;
  __pxTotalOffsetY: number;
  __tilesetDefUid?: number | null;
  layerDefUid: number;
  visible?: boolean;
  intGridCsv?: number[];
  autoLayerTiles?: RawTile[];
  gridTiles?: RawTile[];
  entityInstances?: RawEntity[];
}

export interface RawLevel {
  identifier: string;
  uid: number;
  iid?: string;
  pxWid: number;
  pxHei: number;
  worldX: number;
  worldY: number;
  worldDepth?: number;
  __bgColor?: string;
  bgRelPath?: string | null;
  bgPos?: string | null;
  bgPivotX?: number;
  bgPivotY?: number;
  __bgPos?: { topLeftPx: Pair; scale: Pair; cropRect: Four } | null;
  __neighbours?: { dir: string; levelIid?: string; levelUid?: number | null }[];
  externalRelPath?: string | null;
  fieldInstances?: RawField[];
  layerInstances?: RawLayer[] | null;
}

export interface RawWorld {
  identifier?: string;
  worldLayout?: string | null;
  levels: RawLevel[];
}

export interface LayerDefinition {
  uid: number;
  gridSize: number;
  parallaxFactorX?: number;
  parallaxFactorY?: number;
  parallaxScaling?: boolean;
  tilePivotX?: number;
  tilePivotY?: number;
  intGridValues?: {
    value?: number;
    identifier?: string | null;
    color: string;
    groupUid?: number;
  }[];
  intGridValuesGroups?: { uid: number; identifier?: string | null }[];
}

export interface EntityDefinition {
  uid: number;
  color?: string;
  renderMode?: string;
  tileRenderMode?: string;
  tileOpacity?: number;
  nineSliceBorders?: number[];
}

export interface TilesetDefinition {
  uid: number;
  identifier: string;
  relPath?: string | null;
  pxWid: number;
  pxHei: number;
  tileGridSize: number;
  spacing: number;
  padding: number;
  enumTags?: { enumValueId: string; tileIds: number[] }[];
  customData?: { tileId: number; data: string }[];
}

export interface RawProject extends RawWorld {
  jsonVersion: string;
  defaultGridSize?: number;
  defs: { layers: LayerDefinition[]; entities: EntityDefinition[]; tilesets: TilesetDefinition[] };
  worlds?: RawWorld[];
}

const pair = list(number, 2);
const four = list(number, 4);

const tileRect = record({ ...all("tilesetUid x y w h", number), srcRect: four }, "tilesetUid");
const fields = list(record(all("__identifier __type", text), "__identifier __type"));

const entity = record(
  {
    ...all("__identifier __smartColor iid", text),
    ...all("__pivot px", pair),
    ...all("defUid width height", number),
    __tags: list(text),
    __tile: orNull(tileRect),
    fieldInstances: fields,
  },
  "__identifier defUid px width height fieldInstances",
);

const tiles = list(record({ ...all("px src", pair), f: count, a: number }, "px src f"));

const layer = record(
  {
    ...all("__identifier __type", text),
    ...all("__cWid __cHei", count),
    ...all("__opacity __pxTotalOffsetX __pxTotalOffsetY layerDefUid", number),
    ...all("autoLayerTiles gridTiles", tiles),
    __gridSize: size,
    __tilesetDefUid: orNull(number),
    visible: flag,
    intGridCsv: list({ ...count, maximum: 2 ** 16 }),
    entityInstances: list(entity),
  },
  "__identifier __type __cWid __cHei __gridSize __opacity __pxTotalOffsetX __pxTotalOffsetY layerDefUid",
);

export const LEVEL_SCHEMA = record(
  {
    ...all("identifier iid __bgColor", text),
    ...all("bgRelPath bgPos externalRelPath", orNull(text)),
    ...all("uid worldX worldY worldDepth bgPivotX bgPivotY", number),
    ...all("pxWid pxHei", size),
    __bgPos: orNull(
      record({ ...all("topLeftPx scale", pair), cropRect: four }, "topLeftPx scale cropRect"),
    ),
    __neighbours: list(record({ ...all("dir levelIid", text), levelUid: orNull(number) }, "dir")),
    fieldInstances: fields,
    layerInstances: orNull(list(layer)),
  },
  "identifier uid pxWid pxHei worldX worldY",
);

const named = { identifier: orNull(text) };

const layerDefinition = record(
  {
    ...all("uid parallaxFactorX parallaxFactorY tilePivotX tilePivotY", number),
    gridSize: size,
    parallaxScaling: flag,
    intGridValues: list(
      record(
        { ...named, value: { ...size, maximum: 2 ** 16 }, color: text, groupUid: number },
        "color",
      ),
    ),
    intGridValuesGroups: list(record({ ...named, uid: number }, "uid")),
  },
  "uid gridSize",
);

const entityDefinition = record(
  {
    ...all("uid tileOpacity", number),
    ...all("color renderMode tileRenderMode", text),
    nineSliceBorders: list(number),
  },
  "uid",
);

const tilesetDefinition = record(
  {
    uid: number,
    identifier: text,
    relPath: orNull(text),
    ...all("pxWid pxHei spacing padding", count),
    tileGridSize: size,
    enumTags: list(record({ enumValueId: text, tileIds: list(integer) }, "enumValueId tileIds")),
    customData: list(record({ tileId: integer, data: text }, "tileId data")),
  },
  "uid identifier pxWid pxHei tileGridSize spacing padding",
);

const world = {
  identifier: text,
  worldLayout: orNull(text),
  levels: list({ $ref: "#/definitions/level" }),
};

export const PROJECT_SCHEMA = {
  ...record(
    {
      ...world,
      jsonVersion: text,
      defaultGridSize: size,
      defs: record(
        {
          layers: list(layerDefinition),
          entities: list(entityDefinition),
          tilesets: list(tilesetDefinition),
        },
        "layers entities tilesets",
      ),
      worlds: list(record(world, "levels")),
    },
    "jsonVersion defs levels",
  ),
  definitions: { level: LEVEL_SCHEMA },
};
