// Tiled's tree of layers, as a list.

import { explain } from "../../../runtime/host/words/command.ts";
import type { Unapplied } from "../../../runtime/host/words/es/maps.ts";
import type { Layer, LayerBase, Placement } from "../model/map.ts";
import { readPatches } from "./cells.ts";
import type { RawLayer, RawMap } from "./json-format.ts";
import { readObject } from "./objects.ts";
import { channelsOf } from "./properties.ts";
import { type Reading, readPicture } from "./reading.ts";
import { tilesetIn } from "./tilesets.ts";

function baseOf(layer: RawLayer, group: Placement, reading: Reading): LayerBase {
  const { files, documents, properties } = reading;
  const { name = "", tintcolor, mode } = layer;
  const ignore = (what: Unapplied) => files.warn(explain("sin-aplicar", { capa: name, ...what }));
  documents.noteUnknownKeys(layer, "layer", { capa: name });
  files.spend("items", 1 + group.groups.length);
  const tint = channelsOf(tintcolor || "#ffffff");
  if (!tint) ignore({ que: "tinte", clave: String(tintcolor) });
  // Before 0.15, an image layer had these in place of an offset.
  const isImage = layer.type === "imagelayer";
  if (!isImage && (layer.x || layer.y)) ignore({ que: "posicion" });
  const { className, properties: own } = properties.classed(layer, "layer", files.map);
  return {
    ...group,
    name,
    className,
    properties: properties.merge(group.properties, own),
    visible: group.visible && (layer.visible ?? true),
    opacity: group.opacity * (layer.opacity ?? 1),
    tint: group.tint.map((channel, index) => channel * (tint?.[index] ?? 1)),
    blend: mode && mode !== "normal" ? mode : group.blend,
    x: group.x + (layer.offsetx ?? (isImage ? (layer.x ?? 0) : 0)),
    y: group.y + (layer.offsety ?? (isImage ? (layer.y ?? 0) : 0)),
    parallax: {
      x: group.parallax.x * (layer.parallaxx ?? 1),
      y: group.parallax.y * (layer.parallaxy ?? 1),
    },
  };
}

async function readLayer(
  layer: RawLayer,
  base: LayerBase,
  map: RawMap,
  reading: Reading,
): Promise<Layer[]> {
  const { files } = reading;
  switch (layer.type) {
    case "group": {
      const inside = { ...base, groups: [...base.groups, base.name] };
      return readLayers(layer.layers ?? [], inside, map, reading);
    }
    case "tilelayer": {
      const cell = { width: map.tilewidth, height: map.tileheight };
      const extent = { width: map.width, height: map.height };
      return [
        { ...base, kind: "tiles", cell, extent, patches: await readPatches(layer, map, files) },
      ];
    }
    case "objectgroup": {
      const objects = (layer.objects ?? []).map((object) =>
        readObject(object, files.map, reading, (file) => tilesetIn(file, reading)),
      );
      return [{ ...base, kind: "objects", objects, topDown: layer.draworder !== "index" }];
    }
    case "imagelayer": {
      const picture = readPicture(layer, files.map, files);
      const copies = { x: layer.repeatx ? Infinity : 1, y: layer.repeaty ? Infinity : 1 };
      return picture ? [{ ...base, kind: "image", picture, stretch: { x: 1, y: 1 }, copies }] : [];
    }
    default:
      return files.refuse(explain("capa-desconocida", { capa: base.name, tipo: layer.type }));
  }
}

export async function readLayers(
  layers: RawLayer[],
  group: Placement,
  map: RawMap,
  reading: Reading,
): Promise<Layer[]> {
  const read: Layer[][] = [];
  for (const layer of layers) {
    read.push(await readLayer(layer, baseOf(layer, group, reading), map, reading));
  }
  return read.flat();
}
