import { type RawObject, type RawTemplate, TEMPLATE_SCHEMA } from "./json-format.ts";
import { type Objeto, tileOf } from "./map.ts";
import { classOf, type MapFiles } from "./map-files.ts";
import type { Tileset } from "./tilesets.ts";
import { explain } from "./words.ts";

function withTemplate(own: RawObject, tilesets: Tileset[], files: MapFiles) {
  if (!own.template) return { raw: own, inherited: {} };
  const file = files.locate(own.template, files.map, "plantilla");
  const { object, tileset } = files.load<RawTemplate>(file, TEMPLATE_SCHEMA);
  const raw = { ...object, ...own };
  if (tileset && object.gid && !own.gid) {
    // A template numbers its tile by its own list of tilesets, not by the map's.
    const source = files.locate(tileset.source, file, "tileset");
    const inMap = tilesets.find((candidate) => candidate.file === source);
    if (!inMap)
      files.refuse(explain("tileset-de-plantilla-ausente", { tileset: tileset.source }), file);
    raw.gid = object.gid - tileset.firstgid + inMap.primerId;
  }
  return { raw: { ...raw, properties: own.properties }, inherited: files.properties(object, file) };
}

function shapeOf(raw: RawObject): Objeto["forma"] {
  if (raw.gid) return "loseta";
  if (raw.polygon) return "poligono";
  if (raw.polyline) return "linea";
  if (raw.text) return "texto";
  if (raw.point) return "punto";
  if (raw.capsule) return "capsula";
  return raw.ellipse ? "elipse" : "caja";
}

/** From the point that Tiled stores to the middle of the box, as shares of its width and height. */
function towardMiddle(alignment: string): [number, number] {
  const anchor = alignment === "unspecified" ? "bottomleft" : alignment;
  const along = (low: string, high: string) =>
    Number(anchor.includes(low)) / 2 - Number(anchor.includes(high)) / 2;
  return [along("left", "right"), along("top", "bottom")];
}

export function readObject(own: RawObject, tilesets: Tileset[], files: MapFiles): Objeto {
  const { raw, inherited } = withTemplate(own, tilesets, files);
  const { id = 0, x = 0, y = 0, width = 0, height = 0, rotation = 0, gid } = raw;
  const found = gid ? tileOf(tilesets, gid) : undefined;
  if (gid && !found) files.refuse(explain("objeto-sin-tileset", { objeto: id }));
  const points = raw.polygon ?? raw.polyline;

  const [across, down] = towardMiddle(
    (found?.tileset as Tileset | undefined)?.alignment ?? "topleft",
  );
  const [dx, dy] = points ? [0, 0] : [across * width, down * height];
  const [sin, cos] = [Math.sin((rotation * Math.PI) / 180), Math.cos((rotation * Math.PI) / 180)];
  // A map is part of a game's identity, and the last bits of a sine may differ between hosts.
  const steady = (value: number) => Math.round(value * 1e4) / 1e4;
  return {
    id,
    nombre: raw.name ?? "",
    clase: classOf(raw) || (found?.tile?.clase ?? ""),
    forma: shapeOf(raw),
    x: steady(x + dx * cos - dy * sin),
    y: steady(y + dx * sin + dy * cos),
    ancho: width,
    alto: height,
    grados: rotation,
    visible: raw.visible ?? true,
    ...(points && { puntos: points.map(({ x, y }) => ({ x, y })) }),
    ...(gid && { loseta: gid }),
    ...(raw.text && { texto: raw.text.text }),
    propiedades: { ...found?.tile?.propiedades, ...inherited, ...files.properties(raw, files.map) },
  };
}
