// Entities, and the fields of entities and levels.

import type { Rectangle } from "../../../runtime/host/contract/tiles.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { isRecord } from "../../json/json.ts";
import { type MapObject, type Point, type Properties, plain, type Value } from "../model/map.ts";
import type { EntityDefinition, RawEntity, RawField, RawLayer } from "./json-format.ts";
import type { Reading } from "./reading.ts";
import { rectangleOf } from "./tiles.ts";

/** The middle of a cell, in the level. */
export type Grid = (column: number, row: number) => Point;

function fieldValue(value: unknown, field: RawField, grid: Grid, reading: Reading): Value {
  const { files, tiles, targets } = reading;
  files.spend("items", 1);
  if (Array.isArray(value)) {
    return { kind: "list", items: value.map((item) => fieldValue(item, field, grid, reading)) };
  }
  const type = field.__type.replace(/^Array<(.*)>$/, "$1");
  if (type === "FilePath" && typeof value === "string" && value !== "") {
    return { kind: "file", file: files.resolve(value, files.map) };
  }
  if (!isRecord(value)) return plain(value ?? null);
  const number = (key: string) => Number(value[key]) || 0;
  if (type === "Point") return { kind: "point", point: grid(number("cx"), number("cy")) };
  if (type === "Tile") {
    const cut = { x: number("x"), y: number("y"), width: number("w"), height: number("h") };
    const tile = tiles.valueFor(number("tilesetUid"), cut);
    return tile ? { kind: "tile", tile } : plain(null);
  }
  if (type !== "EntityRef") return plain(value);
  const iid = String(value.entityIid);
  const target = targets.get(iid);
  if (!target) files.warn(explain("referencia-rota", { campo: field.__identifier, iid }));
  return plain(target ? { id: target.id, iid, nivel: target.level } : null);
}

export function readFields(fields: RawField[], grid: Grid, reading: Reading): Properties {
  return new Map(
    fields.map((field) => [field.__identifier, fieldValue(field.__value, field, grid, reading)]),
  );
}

/** The part of `cut`, around the pivot, that is no larger than this. */
function cropped(cut: Rectangle, most: [number, number], pivot: Point): Rectangle {
  const [width, height] = [Math.min(cut.width, most[0]), Math.min(cut.height, most[1])];
  const x = cut.x + (cut.width - width) * pivot.x;
  return { x, y: cut.y + (cut.height - height) * pivot.y, width, height };
}

function pictureOf(
  entity: RawEntity,
  { tileRenderMode, nineSliceBorders = [] }: EntityDefinition,
  pivot: Point,
  { files, tiles }: Reading,
): Pick<MapObject, "tile" | "fill"> {
  const { __tile: shown, width, height } = entity;
  if (!shown) return {};
  const whole = rectangleOf(shown);
  const show = (cut: Rectangle, fill?: MapObject["fill"]) => {
    const tile = tiles.valueFor(shown.tilesetUid, cut);
    return tile ? { tile, fill } : {};
  };
  switch (tileRenderMode) {
    case "Stretch":
      return show(whole);
    case "Cover": {
      const scale = Math.max(width / whole.width, height / whole.height) || 1;
      return show(cropped(whole, [width / scale, height / scale], pivot));
    }
    case "Crop":
    case "FullSizeCropped":
      return show(cropped(whole, [width, height], pivot), { kind: "unscaled", pivot });
    case "FullSizeUncropped":
      return show(whole, { kind: "unscaled", pivot });
    case "Repeat":
      return show(whole, { kind: "repeat" });
    case "NineSlice":
      if (new Set(nineSliceBorders).size > 1 && tiles.sideOf(shown.tilesetUid) > 0) {
        files.warn(explain("bordes-desiguales", { entidad: entity.__identifier }));
      }
      return show(whole, {
        kind: "nine-slice",
        border: Math.max(0, ...nineSliceBorders.slice(0, 4)),
      });
    default:
      return show(whole, { kind: "inside", pivot });
  }
}

export function readEntity(entity: RawEntity, layer: RawLayer, reading: Reading): MapObject {
  const { __identifier: name, __pivot: [x, y] = [0, 0], defUid: uid } = entity;
  const definition =
    reading.entities.get(uid) ??
    reading.files.refuse(explain("definicion-ausente", { nombre: name, uid }));
  reading.files.spend("items", 1);
  const grid: Grid = (column, row) => ({
    x: (column + 0.5) * layer.__gridSize + layer.__pxTotalOffsetX,
    y: (row + 0.5) * layer.__gridSize + layer.__pxTotalOffsetY,
  });
  const picture = pictureOf(entity, definition, { x, y }, reading);
  return {
    id: reading.ids.get(entity) as number,
    uuid: entity.iid,
    name,
    className: name,
    tags: entity.__tags,
    properties: readFields(entity.fieldInstances, grid, reading),
    shape: definition.renderMode === "Ellipse" && !picture.tile ? "ellipse" : "box",
    x: entity.px[0],
    y: entity.px[1],
    width: entity.width,
    height: entity.height,
    toMiddle: { x: 0.5 - x, y: 0.5 - y },
    degrees: 0,
    visible: true,
    opacity: picture.tile ? (definition.tileOpacity ?? 1) : 1,
    color: picture.tile ? undefined : (entity.__smartColor ?? definition.color),
    ...picture,
  };
}
