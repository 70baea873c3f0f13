// The player draws a map as Tiled does. `npm run compare-maps -- --guardar` makes Tiled's pictures.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { difference, playerPicture, writeViewer } from "../../scripts/maps/player-picture.mjs";
import { makeGame, newPage, preview, ROOT } from "./support.mjs";

const FIXTURES = path.join(ROOT, "tests/fixtures/maps");

async function open(t, name) {
  const tiled = PNG.sync.read(readFileSync(path.join(FIXTURES, `${name}.png`)));
  const view = { width: tiled.width, height: tiled.height, cell: 8 };
  const game = makeGame(name, "");
  cpSync(path.join(FIXTURES, "recursos"), path.join(game, "recursos"), { recursive: true });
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

test("todo.tmx is drawn as Tiled draws it, until its water moves on", async (t) => {
  const { tiled, at } = await open(t, "todo.tmx");
  assert.equal(difference(await at(1), tiled), 0);
  // A cell and an object of two cells by two show it, less their marks and what covers them.
  const changed = difference(await at(36), tiled) * tiled.width * tiled.height;
  assert.ok(changed > 3 * 64 && changed < 5 * 64, `${changed} pixels changed`);
});
