import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { readTiledMap } from "../../dist/node-harness/tiled/read-map.js";
import { newFolder, writeFiles } from "../cli/support.mjs";

const FLIPPED = 0x80000000;
const CELLS = [0, 1, FLIPPED + 2, 0xe0000003];
const TILESET = {
  name: "roca",
  tilewidth: 16,
  tileheight: 16,
  tilecount: 4,
  columns: 2,
  image: "roca.png",
  tiles: [{ id: 1, type: "cofre", properties: [{ name: "oro", type: "int", value: 5 }] }],
};

const tiles = (more) => ({ type: "tilelayer", name: "suelo", data: CELLS, ...more });
const objects = (...list) => ({ type: "objectgroup", name: "cosas", objects: list });
const bytes = (cells) => Buffer.from(Uint32Array.from(cells).buffer);
const packed = (compression, data) => tiles({ compression, data: data.toString("base64") });

function read(changes, files = {}) {
  const map = {
    orientation: "orthogonal",
    width: 2,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, ...TILESET }],
    layers: [tiles()],
    ...changes,
  };
  const folder = writeFiles(newFolder(), { "mapas/año 1.tmj": map, ...files });
  return readTiledMap(path.join(folder, "mapas/año 1.tmj"));
}

test("every layer encoding gives the same cells, flips included", () => {
  const raw = bytes(CELLS);
  const layers = [
    tiles(),
    packed("", raw),
    packed("zlib", deflateSync(raw)),
    packed("gzip", gzipSync(raw)),
  ];
  assert.deepEqual(
    read({ layers }).map.capas.map(({ celdas }) => celdas),
    Array(4).fill(CELLS),
  );
});

test("an external tileset's files are named from the map's folder", () => {
  const { map, files } = read(
    { tilesets: [{ firstgid: 1, source: "../arte/roca.tsj" }] },
    { "arte/roca.tsj": TILESET },
  );
  assert.equal(map.conjuntos[0].imagen, "../arte/roca.png");
  assert.deepEqual(map.conjuntos[0].losetas, { 1: { clase: "cofre", propiedades: { oro: 5 } } });
  assert.deepEqual(
    files.map((file) => path.basename(file)),
    ["año 1.tmj", "roca.tsj"],
  );
});

test("a layer takes on the offset, opacity and properties of its groups", () => {
  const group = (name, layers) => ({ type: "group", name, offsetx: 3, opacity: 0.5, layers });
  const tint = [{ name: "tinte", type: "color", value: "#80ff0000" }];
  const inner = { ...group("dentro", [tiles({ offsetx: 1 })]), visible: false, properties: tint };
  const [{ grupos, x, opacidad, visible, propiedades }] = read({
    layers: [group("fuera", [inner])],
  }).map.capas;
  assert.deepEqual(
    { grupos, x, opacidad, visible, propiedades },
    {
      grupos: ["fuera", "dentro"],
      x: 7,
      opacidad: 0.25,
      visible: false,
      propiedades: { tinte: "#ff000080" },
    },
  );
});

test("objects are placed by their middle, whichever corner Tiled stores", () => {
  const box = { x: 10, y: 20, width: 8, height: 4 };
  const layer = objects(
    box,
    { ...box, gid: FLIPPED + 2 },
    { ...box, rotation: 90 },
    { x: 1, y: 2, point: true },
  );
  const found = read({ layers: [layer] }).map.capas[0].objetos;
  assert.deepEqual(
    found.map(({ forma, x, y, clase }) => [forma, x, y, clase]),
    [
      ["caja", 14, 22, ""],
      ["loseta", 14, 18, "cofre"],
      ["caja", 8, 24, ""],
      ["punto", 1, 2, ""],
    ],
  );
});

test("an object overrides its template, whose tile is renumbered for the map", () => {
  const property = (name, value) => ({ name, type: "int", value });
  const template = {
    tileset: { firstgid: 1, source: "roca.tsj" },
    object: {
      gid: 2,
      name: "tesoro",
      width: 16,
      height: 16,
      properties: [property("a", 1), property("b", 1)],
    },
  };
  const { map } = read(
    {
      tilesets: [{ firstgid: 11, source: "roca.tsj" }],
      layers: [
        objects({ id: 7, x: 0, y: 16, template: "cofre.tj", properties: [property("b", 2)] }),
      ],
    },
    { "mapas/roca.tsj": TILESET, "mapas/cofre.tj": template },
  );
  const [{ nombre, loseta, propiedades }] = map.capas[0].objetos;
  assert.deepEqual([nombre, loseta, propiedades], ["tesoro", 12, { oro: 5, a: 1, b: 2 }]);
});

const REFUSALS = [
  [{ tilesets: [{ firstgid: 1, source: "perdido.tsj" }] }, /falta el tileset "perdido.tsj"/],
  [{ tilesets: [{ firstgid: 1, source: "viejo.tsx" }] }, /viejo.tsx: esta en XML/],
  [{ infinite: true }, /mapa infinito/],
  [{ orientation: "isometric" }, /isometric/],
  [{ layers: [packed("zstd", bytes(CELLS))] }, /"suelo" usa compresion zstd/],
  [{ layers: [packed("zlib", bytes(CELLS))] }, /danados/],
  [{ layers: [packed("gzip", gzipSync(Buffer.alloc(1e7)))] }, /danados/],
  [{ layers: [tiles({ data: [1, 1, 1] })] }, /tiene 3 celdas y el mapa, 4/],
  [{ layers: [tiles({ data: [0, 0, 0, 5] })] }, /columna 1, fila 1 la loseta 5/],
  [{ layers: [objects({ template: "nada.tj" })] }, /falta la plantilla/],
  [{ layers: [objects({ template: "año 1.tmj" })] }, /object/],
  [{ width: 1e5, height: 1e5 }, /limite/],
  [{ width: "2" }, /año 1.tmj:\d+:\d+ .*width/],
];

for (const [changes, message] of REFUSALS) {
  test(`a map is refused with ${message}`, () => {
    const files = { "mapas/viejo.tsx": '<?xml version="1.0"?><tileset/>' };
    assert.throws(() => read(changes, files), { message, status: 2 });
  });
}
