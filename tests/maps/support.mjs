// Games around the maps of tests/fixtures/maps, and what importing one gives.

import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { importMap } from "../../dist/node-harness/maps/game/import-map.js";
import { TileTable } from "../../dist/runtime/host/contract/tiles.js";
import { makeGame, root, writeFiles } from "../cli/support.mjs";

export const FIXTURES = path.join(root, "tests/fixtures/maps/recursos");
export const fixtureText = (name) => readFileSync(path.join(FIXTURES, name), "utf8");

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

/** A game with every fixture in `recursos/`, and `resources` over them. */
export function gameWith(resources = {}, game = {}) {
  const folder = makeGame(game);
  cpSync(FIXTURES, path.join(folder, "recursos"), { recursive: true });
  writeFiles(path.join(folder, "recursos"), resources);
  return folder;
}

/** `value` is what the module's text gives when it is run. */
export async function imported(name, folder = gameWith()) {
  const file = path.join(folder, "recursos", name);
  const editor = name.endsWith(".ldtk") ? "ldtk" : "tiled";
  const { contents, tables, warnings, watchFiles } = await importMap(file, editor, folder);
  const value = (await import(`data:text/javascript,${encodeURIComponent(contents)}`)).default;
  return {
    value,
    contents,
    watchFiles,
    warnings: warnings.map(({ mensaje }) => mensaje),
    tableOf: ({ imagen }) => new TileTable(tables[imagen]),
  };
}

export const tiles = (data, more) => ({ type: "tilelayer", name: "suelo", data, ...more });
export const objects = (list, more) => ({
  type: "objectgroup",
  name: "cosas",
  objects: list,
  ...more,
});
export const property = (name, type, value, more) => ({ name, type, value, ...more });
export const SHEET = {
  name: "hoja",
  image: "arte/suelo.png",
  tilewidth: 8,
  tileheight: 8,
  margin: 1,
  spacing: 2,
};

/** Two by two cells of 8 pixels, in Tiled's JSON. */
export const smallMap = (changes) => ({
  ...{ orientation: "orthogonal", width: 2, height: 2, tilewidth: 8, tileheight: 8 },
  tilesets: [{ firstgid: 1, source: "arte/suelo.tsx" }],
  layers: [tiles([0, 0, 1, 1])],
  ...changes,
});

export const importSmall = (changes, resources, game) =>
  imported("mapa.tmj", gameWith({ "mapa.tmj": smallMap(changes), ...resources }, game));

/** A seeded stream of integers below `limit`. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
