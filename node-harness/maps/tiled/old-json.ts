// Before 1.2, Tiled's JSON kept properties and tiles in objects, by name and by number. Many
// tutorials' maps still do.

import { isRecord } from "../../json/json.ts";

type Raw = Record<string, unknown>;

const recordAt = (raw: Raw, key: string): Raw => (isRecord(raw[key]) ? raw[key] : {});

function listProperties(raw: Raw): void {
  const types = recordAt(raw, "propertytypes");
  raw.properties = Object.entries(recordAt(raw, "properties")).map(([name, value]) => ({
    name,
    type: types[name],
    value,
  }));
  delete raw.propertytypes;
}

function listTiles(raw: Raw): void {
  const [tiles, properties] = [recordAt(raw, "tiles"), recordAt(raw, "tileproperties")];
  raw.tiles = Object.keys({ ...tiles, ...properties }).map((id) => ({
    ...recordAt(tiles, id),
    id: Number(id),
    properties: recordAt(properties, id),
    propertytypes: recordAt(recordAt(raw, "tilepropertytypes"), id),
  }));
  delete raw.tileproperties;
  delete raw.tilepropertytypes;
}

/**
 * Changes a map, a tileset or any part of them, in place, into today's form. The first rules read a
 * tileset that has `tileproperties` and no `tiles` as if it had neither.
 */
export function modernise(raw: unknown, firstRules: boolean): void {
  if (!isRecord(raw)) return;
  if (isRecord(raw.properties)) listProperties(raw);
  const hasOnlyProperties = isRecord(raw.tileproperties) && !raw.tiles;
  if (isRecord(raw.tiles) || (hasOnlyProperties && !firstRules)) listTiles(raw);
  for (const key of ["tilesets", "tiles", "layers", "objects", "objectgroup", "object"]) {
    for (const part of [raw[key]].flat()) modernise(part, firstRules);
  }
}
