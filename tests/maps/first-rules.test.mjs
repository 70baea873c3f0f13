// What a map gives under rules 1, which can never change, and what `validar` says of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cargarMotor, empaquetar } from "greengames";
import { makeGame } from "../cli/support.mjs";
import { imported as importFrom } from "./support.mjs";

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
    manifest: { imagenes: { "suelo.png": { fotograma: [16, 16] } }, ...manifest },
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

const read = (changes) => importFrom("mapas/nivel.tmj", gameWith(changes));
const imported = async (changes) => (await read(changes)).value;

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

for (const [changes, message] of [
  [{ map: { tilesets: [{ firstgid: 1, source: "rocas.tsj" }] } }, /falta el tileset "rocas.tsj"/],
  [{ tileset: { image: "../Suelo.png" } }, /la imagen "..\/Suelo.png" del tileset "suelo"/],
  [{ manifest: { imagenes: {} } }, /"suelo.png": \{"fotograma":\[16,16\]\}/],
  [{ tileset: { spacing: 2 } }, /"separacion":2/],
  [{ tileset: { tiles: [animated] } }, /loseta animada \(columna 0, fila 2\)/],
  [{ tileset: { image: undefined } }, /coleccion de imagenes/],
  [{ tileset: { tileheight: 32 } }, /no miden lo que las celdas/],
  [{ map: { tileheight: 8 } }, /16x8/],
  [{ map: { infinite: true } }, /infinito/],
  [{ map: { orientation: "isometric" } }, /isometric/],
  [{ map: { layers: [tiles([0, 0, 0, 5, 0, 0])] } }, /columna 1, fila 1 la loseta 5/],
  [{ map: { layers: [objects({ id: 3, gid: 5 })] } }, /el objeto 3 usa una loseta/],
  [{ map: { layers: [picture] } }, /"cielo" es una capa de imagen/],
  [{ map: { layers: [tiles([1, 0, 0, 0, 0, 0], { parallaxx: 0.5 })] } }, /paralaje/],
]) {
  test(`a map is refused with ${message}`, async () => {
    await assert.rejects(empaquetar(gameWith(changes)), { message });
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

const inLayer = (more) => ({ map: { layers: [tiles([2, 0, 0, 0, 0, 0], more)] } });
const thing = { gid: 1, width: 16, height: 16 };
const asObjects = (...list) => ({ map: { layers: [objects(...list)] } });
const part = { id: 0, image: "../suelo.png", x: 1, y: 1, width: 4, height: 4 };
const solid = { properties: [{ name: "solida", type: "bool", value: true }] };
const project = { propertyTypes: [{ name: "a", members: [{ name: "b", value: 1 }] }] };

for (const [changes, message] of [
  [inLayer({ parallaxx: 0.5, parallaxy: 0.5 }), /origen del paralaje/],
  [inLayer({ tintcolor: "#ff0000" }), /el tinte/],
  [inLayer({ mode: "add" }), /modo de mezcla/],
  [{ ...inLayer(solid), tileset: { tiles: [{ id: 1, type: "plataforma" }] } }, /un solo sentido/],
  [{ tileset: { transparentcolor: "#ff00ff" } }, /color transparente/],
  [{ tileset: { tileoffset: { x: 0, y: 4 } } }, /desplazamiento/],
  [
    { tileset: { tiles: [{ id: 1, objectgroup: { objects: [{ width: 4, height: 4 }] } }] } },
    /colisiones/,
  ],
  [{ ...asObjects(thing), tileset: { image: undefined, tiles: [part] } }, /parte de la imagen/],
  [{ ...asObjects({ ...thing, gid: 2 }), tileset: { tiles: [animated] } }, /animacion/],
  [asObjects({ ...thing, y: 9 }, { ...thing, y: 8 }), /orden de dibujo/],
  [asObjects({ ...thing, opacity: 0.5 }), /opacidad/],
  [asObjects({ gid: 1 }), /tamano de su loseta/],
  [{ files: { "juego.tiled-project": project } }, /valores por defecto/],
]) {
  test(`a misreading gets the warning ${message}`, async () => {
    const { warnings } = await read(changes);
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], message);
  });
}
