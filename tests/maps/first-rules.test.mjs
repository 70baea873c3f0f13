// What a map gives under rules 1, which can never change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cargarMotor, empaquetar } from "greengames";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { makeGame } from "../cli/support.mjs";

const FLIP_X = 0x80000000;
const SHEET = { name: "suelo", image: "../suelo.png", tilewidth: 16, tileheight: 16, tilecount: 4 };
const TILESET = { ...SHEET, tiles: [{ id: 1, type: "solida" }] };
const tiles = (data, more) => ({ type: "tilelayer", name: "terreno", data, ...more });
const objects = (...list) => ({ type: "objectgroup", name: "cosas", objects: list });
const MAP = {
  ...{ width: 2, height: 3, tilewidth: 16, tileheight: 16, orientation: "orthogonal" },
  tilesets: [{ firstgid: 1, source: "suelo.tsj" }],
  layers: [
    tiles([0, 0, 0, 0, 2 + FLIP_X, 2]),
    objects({ id: 1, type: "bola", x: 4, y: 0, width: 8, height: 8, ellipse: true }),
  ],
};

function gameWith({ map, tileset, manifest, files } = {}) {
  return makeGame({
    manifest: { reglas: 1, imagenes: { "suelo.png": { fotograma: [16, 16] } }, ...manifest },
    script: `
      import map from "../recursos/mapas/nivel.tmj";
      for (const layer of map.capas) mundo.rejilla(layer.rejilla);
      const [ball] = map.objetos.map(({ pieza }) => mundo.crear(pieza));
      juego.alCuadro(() => juego.anotar("bola", [ball.x, ball.y, ball.es("bola")]));`,
    files: {
      "recursos/mapas/nivel.tmj": { ...MAP, ...map },
      "recursos/mapas/suelo.tsj": { ...TILESET, ...tileset },
      "recursos/suelo.png": "",
      ...files,
    },
  });
}

async function read(changes) {
  const { sources } = await bundleGame(gameWith(changes));
  return sources.game.find(({ name }) => name.endsWith(".tmj")).loaded;
}
const imported = async (changes) => JSON.parse((await read(changes)).contents);

test("an object comes to rest on a solid tile, flipped or not", async () => {
  const match = (await cargarMotor()).abrir(await empaquetar(gameWith())).crearPartida();
  match.avanzarHasta(Infinity);
  const [x, y, tagged] = match.marcador().datos.bola;
  assert.deepEqual([x, y.toFixed(1), tagged], [0.5, "1.3", true]);
});

test("a map's identity follows its contents, not how it was saved, and never drifts", async () => {
  const identity = async (changes) => (await empaquetar(gameWith(changes))).identidad;
  const saved = Buffer.from(`\ufeff${JSON.stringify(MAP, null, 1).replaceAll("\n", "\r\n")}`);
  assert.equal(await identity(), "16e863aaf5ab2b2c16738df18f7a795a");
  assert.equal(await identity({ files: { "recursos/mapas/nivel.tmj": saved } }), await identity());
  assert.notEqual(await identity({ tileset: { tiles: [] } }), await identity());
});

test("each tileset of a layer gets a grid whose values start at 1", async () => {
  const tilesets = [...MAP.tilesets, { ...SHEET, firstgid: 5 }];
  const { capas } = await imported({
    map: { tilesets, layers: [tiles([2, 5 + FLIP_X, 8, 0, 0, 0])] },
  });
  assert.deepEqual(
    capas.map(({ rejilla }) => [rejilla.celdas.slice(0, 3), rejilla.solidas, rejilla.imagen]),
    [
      [[2, 0, 0], [2], "suelo.png"],
      [[0, 1 + FLIP_X, 4], undefined, "suelo.png"],
    ],
  );
});

test("objects come in metres with y up, and a tile object with its picture", async () => {
  const polygon = [0, 16, 32].map((x) => ({ x, y: x === 16 ? -16 : 0 }));
  const layer = objects(
    { id: 1, x: 0, y: 48, polygon, rotation: 90 },
    { id: 2, x: 16, y: 48, width: 16, height: 32, gid: 3 + FLIP_X },
  );
  const [hill, tile] = (await imported({ map: { layers: [{ ...layer, offsety: -16 }] } })).objetos;
  assert.deepEqual([hill.y, hill.pieza.puntos[1]], [1, { x: 1, y: 1 }]);
  assert.equal(hill.pieza.angulo, -Math.PI / 2);
  const { x, y, alto, fotograma, voltearX } = tile.pieza;
  assert.deepEqual([x, y, alto, fotograma, voltearX], [1.5, 2, 2, 2, true]);
});

const animated = { id: 1, animation: [{ tileid: 0, duration: 100 }] };
const picture = { type: "imagelayer", name: "cielo", image: "../suelo.png" };

for (const [what, changes] of Object.entries({
  "a sheet that the manifest cuts otherwise": { tileset: { spacing: 2 } },
  "an animated tile": { tileset: { tiles: [animated] } },
  "a collection of images": { tileset: { image: undefined } },
  "tiles of another size": { tileset: { tileheight: 32 } },
  "cells that are not square": { map: { tileheight: 8 } },
  "no bounds": { map: { infinite: true } },
  "an image layer": { map: { layers: [picture] } },
  "uneven parallax": { map: { layers: [tiles([1, 0, 0, 0, 0, 0], { parallaxx: 0.5 })] } },
})) {
  test(`a map with ${what} is refused, with the way out`, async () => {
    await assert.rejects(empaquetar(gameWith(changes)), { message: /nivel\.tmj.*Quita "reglas"/ });
  });
}

test("a map in XML gives what it gives in JSON", async () => {
  const xml = `<map orientation="orthogonal" width="2" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" source="suelo.tsj"/>
    <layer name="terreno"><data encoding="csv">0,0,0,0,${2 + FLIP_X},2</data></layer>
    <objectgroup name="cosas">
      <object id="1" type="bola" x="4" y="0" width="8" height="8"><ellipse/></object>
    </objectgroup></map>`;
  const fromXml = await read({ files: { "recursos/mapas/nivel.tmj": xml } });
  assert.deepEqual([fromXml.contents, fromXml.warnings], [(await read()).contents, []]);
});

test("files are named from the map, and lists stay as Tiled writes them", async () => {
  const list = [{ type: "int", value: 1 }];
  const properties = [
    { name: "sonido", type: "file", value: "../a.wav" },
    { name: "lista", type: "list", value: list },
  ];
  assert.deepEqual((await imported({ map: { properties } })).propiedades, {
    sonido: "../a.wav",
    lista: list,
  });
});

test("a map that is saved as .json stays plain JSON", async () => {
  const files = {
    "recursos/mapa.json": MAP,
    "scripts/principal.ts": 'import "../recursos/mapa.json";',
  };
  const { sources } = await bundleGame(gameWith({ files }));
  assert.deepEqual(
    JSON.parse(sources.game.find(({ name }) => name.endsWith(".json")).contents),
    MAP,
  );
});
