// Atlases and Aseprite's files, as the preview and an exported site draw them.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { cel, layer, sprite } from "../maps/sprites.mjs";
import { makeGame, newPage, preview, report, scratch, serveScratch, stateOf } from "./support.mjs";

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];

/** A red pixel with a blue padding, and then a green one. */
function sheet() {
  const png = new PNG({ width: 4, height: 3 });
  png.data.set(Array.from({ length: 12 }, (_, at) => ({ 5: RED, 3: GREEN })[at] ?? BLUE).flat());
  return PNG.sync.write(png);
}

const ART = '"spriteSourceSize":{"x":0,"y":0,"w":1,"h":1},"sourceSize":{"w":1,"h":1}';
const ATLAS = `{"meta":{"image":"C:\\\\arte\\\\hoja.png"},"frames":{
  "09":{"frame":{"x":0,"y":0,"w":3,"h":3},${ART}},
  "10":{"frame":{"x":3,"y":0,"w":1,"h":1},${ART}}}}`;

const TILED = `<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
  <tileset firstgid="1" name="t" tilewidth="1" tileheight="1"><image source="t.aseprite"/></tileset>
  <layer name="l" width="1" height="1"><data encoding="csv">1</data></layer></map>`;

const LDTK = {
  jsonVersion: "1.5.3",
  defs: {
    layers: [{ uid: 2, gridSize: 1 }],
    entities: [],
    tilesets: [
      {
        uid: 1,
        identifier: "T",
        relPath: "t.aseprite",
        pxWid: 2,
        pxHei: 2,
        tileGridSize: 1,
        spacing: 0,
        padding: 0,
      },
    ],
  },
  levels: [
    {
      ...{ identifier: "N", uid: 3, iid: "n", pxWid: 1, pxHei: 1, worldX: 0, worldY: 0 },
      ...{ __bgColor: "#000000", __neighbours: [], fieldInstances: [] },
      layerInstances: [
        {
          ...{ __identifier: "L", __type: "Tiles", layerDefUid: 2, __tilesetDefUid: 1 },
          ...{ __cWid: 1, __cHei: 1, __gridSize: 1, __opacity: 1, visible: true },
          ...{ __pxTotalOffsetX: 0, __pxTotalOffsetY: 0 },
          gridTiles: [{ px: [0, 0], src: [1, 0], f: 0, t: 1 }],
        },
      ],
    },
  ],
};

const FILES = {
  "recursos/hoja.png": sheet(),
  "recursos/a.json": Buffer.from(`\ufeff${ATLAS}`, "utf16le"),
  "recursos/t.aseprite": sprite([[layer(), cel(0, [BLUE])], [cel(0, [GREEN])]], { width: 1 }),
  "recursos/m.tmx": TILED,
  "recursos/m.ldtk": JSON.stringify(LDTK),
};
const ATLAS_SCRIPT = `
  const show = (x, imagen, fotograma) => pantalla.crear({ x, y: 40, ancho: 60, alto: 60, imagen, fotograma });
  show(40, "a.json", 0);
  show(120, "a.json", 1);`;

/** The colours near the corner of each of the first `count` pieces, which a pause may dim. */
async function colours(t, address, count) {
  const page = await newPage(t);
  await page.goto(address);
  await stateOf(page, "pausa");
  const { data, width } = PNG.sync.read(await page.locator(".screen").screenshot());
  const scaled = (length) => Math.round((length * width) / 320);
  return Array.from({ length: count }, (_, index) => {
    const at = 4 * (scaled(16) * width + scaled(20 + 80 * index));
    return [...data.subarray(at, at + 4)].map((channel) => (channel > 80 ? 255 : 0));
  });
}

test("they are drawn as their editors show them, and a sprite itself is not published", async (t) => {
  const script = `import tiled from "../recursos/m.tmx"; import ldtk from "../recursos/m.ldtk";
    ${ATLAS_SCRIPT}
    show(200, tiled.capas[0].rejilla.imagen, 0);
    show(280, ldtk.niveles[0].capas[0].rejilla.imagen, 1);`;
  const game = makeGame("arte", script, { pixelado: true }, FILES);
  const expected = [RED, GREEN, BLUE, GREEN];
  assert.deepEqual(await colours(t, `${await preview(game)}&cuadro=1`, 4), expected);

  const site = path.join(scratch, "sitio-de-arte");
  await report("exportar", game, "--salida", site);
  const address = `${await serveScratch()}sitio-de-arte/marco.html?juego=arte&cuadro=1`;
  assert.deepEqual(await colours(t, address, 4), expected);
  const published = readdirSync(site, { recursive: true });
  assert.deepEqual(
    published.filter((name) => name.endsWith(".aseprite")),
    [],
  );
});

test("a bundle of rules 2 still counts an atlas's frames as it did", async (t) => {
  const game = makeGame("arte-viejo", ATLAS_SCRIPT, { reglas: 2, pixelado: true }, FILES);
  assert.deepEqual(await colours(t, `${await preview(game)}&cuadro=1`, 2), [GREEN, RED]);
});
