// Aseprite's own files as the images of maps.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { empaquetar } from "greengames";
import { PNG } from "pngjs";
import { readResource } from "../../dist/node-harness/aseprite/pictures.js";
import { newFolder, writeFiles } from "../cli/support.mjs";
import { cel, layer, linkedCel, palette, sprite, tilemapCel, tileset } from "./sprites.mjs";
import { gameWith, imported, importSmall, smallMap, tiles } from "./support.mjs";

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const GREY = [128, 128, 128, 255];
const CLEAR = [0, 0, 0, 0];

function pixelsOf(content, name = "a.aseprite.png") {
  const folder = newFolder();
  writeFiles(folder, { "a.aseprite": content });
  return [...PNG.sync.read(readResource(path.join(folder, name))).data];
}

const redUnder = (...chunks) => [layer(), cel(0, [RED, RED]), ...chunks];

for (const [rule, chunks, expected, options] of [
  ["a cel is placed, and cut at the edge", [layer(), cel(0, [RED, BLUE], { x: 1 })], [CLEAR, RED]],
  ["a later layer is above", redUnder(layer(), cel(1, [BLUE])), [BLUE, RED]],
  ["a z-index moves a cel", redUnder(layer(), cel(1, [BLUE], { z: -1 })), [RED, RED]],
  ["a hidden layer is left out", redUnder(layer({ flags: 0 }), cel(1, [BLUE])), [RED, RED]],
  ["so is a reference layer", redUnder(layer({ flags: 65 }), cel(1, [BLUE])), [RED, RED]],
  [
    "so is a layer of a hidden group",
    redUnder(layer({ type: 1, flags: 0 }), layer({ depth: 1 }), cel(2, [BLUE])),
    [RED, RED],
  ],
  [
    "a group's opacity is void unless the file says otherwise",
    redUnder(layer({ type: 1, opacity: 0 }), layer({ depth: 1 }), cel(2, [BLUE])),
    [BLUE, RED],
  ],
  [
    "opacities multiply",
    redUnder(layer({ opacity: 102 }), cel(1, [BLUE], { opacity: 128 })),
    [[204, 0, 51, 255], RED],
  ],
  [
    "a blend mode acts only where there is something below",
    [layer(), cel(0, [RED]), layer({ blend: 1 }), cel(1, [GREY, GREY])],
    [[128, 0, 0, 255], GREY],
  ],
  ["grey", [layer(), cel(0, [[128, 255]])], [GREY, CLEAR], { depth: 16 }],
  ["indexed", [palette([RED, BLUE]), layer(), cel(0, [[0], [1]])], [CLEAR, BLUE], { depth: 8 }],
  [
    "a background has no transparent index",
    [palette([RED, BLUE]), layer({ flags: 9 }), cel(0, [[0], [1]])],
    [RED, BLUE],
    { depth: 8 },
  ],
  [
    "a tilemap layer, with a flipped tile",
    [
      tileset([CLEAR, CLEAR, RED, BLUE]),
      layer({ type: 2, more: Buffer.alloc(4) }),
      tilemapCel(0, [1, 0x80000001]),
    ],
    [RED, BLUE, BLUE, RED],
    { width: 4 },
  ],
  [
    "layers with UUIDs",
    [layer({ more: Buffer.alloc(16, 7) }), cel(0, [RED])],
    [RED, CLEAR],
    { flags: 5 },
  ],
  ["a file of an old version", redUnder(), [RED, RED], { old: true }],
]) {
  test(`a sprite is flattened as Aseprite shows it: ${rule}`, () => {
    assert.deepEqual(pixelsOf(sprite([chunks], options)), expected.flat());
  });
}

const THREE_FRAMES = [[layer(), cel(0, [RED])], [cel(0, [BLUE])], [linkedCel(0, 0)]];

test("Tiled shows a sprite's first frame, and LDtk all of them in a square", () => {
  const content = sprite(THREE_FRAMES, { width: 1 });
  assert.deepEqual(pixelsOf(content), RED);
  assert.deepEqual(pixelsOf(content, "a.aseprite.todos.png"), [RED, BLUE, RED, CLEAR].flat());
});

const SHEET = { firstgid: 1, name: "t", image: "t.aseprite", tilewidth: 8, tileheight: 8 };
const MAP = { tilesets: [SHEET], layers: [tiles([1, 2, 0, 0])] };
const sheet = (chunks = redUnder()) => sprite([chunks], { width: 16, height: 8 });

test("a tileset may be a sprite, which is measured and joins the bundle as a picture", async () => {
  const resources = { "t.aseprite": sheet(), "m.tmj": smallMap(MAP) };
  const script = 'import map from "../recursos/m.tmj"; console.log(map);';
  const folder = gameWith(resources, { script });
  const { value, warnings, watchFiles } = await imported("m.tmj", folder);
  assert.deepEqual([value.capas[0].rejilla.celdas, warnings], [[1, 2, 0, 0], []]);
  assert.ok(watchFiles.includes(path.join(folder, "recursos/t.aseprite")));
  assert.ok((await empaquetar(folder)).recursos.includes("t.aseprite.png"));
  const old = gameWith(resources, { script, manifest: { reglas: 2 } });
  await assert.rejects(empaquetar(old), /no se puede mostrar/);
});

test("a sprite that is missing, damaged, too large or not wholly drawn is named", async () => {
  const sized = { ...MAP, tilesets: [{ ...SHEET, imagewidth: 16, imageheight: 8 }] };
  const using = (content) => importSmall(sized, content && { "t.aseprite": content });
  await assert.rejects(using(), /"t.aseprite".* no esta en recursos/);
  for (const content of ["", Buffer.alloc(4096), sheet().subarray(0, 170)]) {
    await assert.rejects(using(Buffer.from(content)), /"t.aseprite".* vacia o danada/);
  }
  await assert.rejects(using(sprite([[]], { width: 9000, height: 9000 })), /limite de 16777216/);
  const { warnings } = await using(sheet(redUnder(layer({ blend: 12 }))));
  assert.match(warnings.join(), /t.aseprite no se aplica el modo de mezcla de la capa "capa"/);
});
