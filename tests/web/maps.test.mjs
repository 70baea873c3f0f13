// The player draws a map as Tiled does. `npm run compare-maps -- --guardar` makes Tiled's pictures.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  cropped,
  difference,
  playerPicture,
  writeViewer,
} from "../../scripts/maps/player-picture.mjs";
import { makeGame, newPage, preview, ROOT } from "./support.mjs";

const FIXTURES = path.join(ROOT, "tests/fixtures/maps");

async function open(t, name, change = String) {
  const tiled = PNG.sync.read(readFileSync(path.join(FIXTURES, `${name}.png`)));
  const view = { width: tiled.width, height: tiled.height, cell: 8 };
  const game = makeGame(name, "");
  cpSync(path.join(FIXTURES, "recursos"), path.join(game, "recursos"), { recursive: true });
  const file = path.join(game, "recursos", name);
  writeFileSync(file, change(readFileSync(file, "utf8")));
  writeViewer(game, name, view);
  const [page, address] = await Promise.all([newPage(t), preview(game)]);
  return { tiled, at: (frame) => playerPicture(page, address, view, frame) };
}

for (const name of ["orden.tmx", "infinito.tmx"]) {
  test(`${name} is drawn as Tiled draws it`, async (t) => {
    const { tiled, at } = await open(t, name);
    assert.equal(difference(await at(1), tiled), 0);
  });
}

// Tiled 1.8 repeats an image layer in the editor, but not in its pictures.
test("an image layer repeats both ways from where it is", async (t) => {
  const { tiled, at } = await open(t, "orden.tmx", (xml) =>
    xml.replace("<imagelayer", '$& repeatx="1"'),
  );
  const ours = await at(1);
  const strip = (picture, x, width) => cropped(picture, { x, y: 3, width, height: 12 });
  assert.equal(difference(strip(ours, 0, 5), strip(tiled, 20, 5)), 0);
  assert.equal(difference(strip(ours, 125, 20), strip(tiled, 5, 20)), 0);
});

test("todo.tmx is drawn as Tiled draws it, until its water moves on", async (t) => {
  const { tiled, at } = await open(t, "todo.tmx");
  assert.equal(difference(await at(1), tiled), 0);
  // A cell and an object of two cells by two show it, less their marks and what covers them.
  const changed = difference(await at(36), tiled) * tiled.width * tiled.height;
  assert.ok(changed > 3 * 64 && changed < 5 * 64, `${changed} pixels changed`);
});
