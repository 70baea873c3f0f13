import assert from "node:assert/strict";
import { test } from "node:test";
import { unstack } from "../../dist/node-harness/maps/ldtk/stacks.js";
import { FLIP_X, FLIP_Y, gameWith, imported, seeded } from "./support.mjs";

const pick = (from, keys) => keys.split(" ").map((key) => from[key]);
const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });
const rect = (x, y, w = 8, h = 8, tilesetUid = 1) => ({ tilesetUid, x, y, w, h });
/** Tile `id` of arte/suelo.png, which has four to a row. */
const tile = (px, id, more) => ({
  px,
  src: [1 + 10 * (id % 4), 1 + 10 * (id >> 2)],
  f: 0,
  t: id,
  a: 1,
  ...more,
});

const LAYERS = [
  { uid: 10, gridSize: 8 },
  {
    ...{ uid: 11, gridSize: 8, intGridValuesGroups: [{ uid: 1, identifier: "Blando" }] },
    intGridValues: [
      { value: 1, identifier: "Solida", color: "#111111", groupUid: 0 },
      { value: 3, identifier: "agua", color: "#0000ff", groupUid: 1 },
    ],
  },
  { uid: 12, gridSize: 4 },
];
const TILESETS = [
  {
    ...{ uid: 1, identifier: "Suelo", relPath: "arte/suelo.png", pxWid: 40, pxHei: 20 },
    ...{ tileGridSize: 8, spacing: 2, padding: 1 },
    enumTags: [
      { enumValueId: "Hielo", tileIds: [5] },
      { enumValueId: "Plataforma", tileIds: [5] },
    ],
    customData: [{ tileId: 5, data: "resbala" }],
  },
  {
    uid: 2,
    identifier: "Iconos",
    relPath: null,
    pxWid: 16,
    pxHei: 16,
    tileGridSize: 16,
    spacing: 0,
    padding: 0,
  },
];

const layer = (name, type, layerDefUid, more) => ({
  ...{
    __identifier: name,
    __type: type,
    layerDefUid,
    __cWid: 3,
    __cHei: 2,
    __gridSize: 8,
    __opacity: 1,
  },
  ...{ __pxTotalOffsetX: 0, __pxTotalOffsetY: 0, __tilesetDefUid: null, visible: true },
  ...more,
});
const entity = (iid, more) => ({
  ...{
    __identifier: "Puerta",
    iid,
    defUid: 20,
    px: [12, 16],
    width: 8,
    height: 16,
    __pivot: [0.5, 1],
  },
  ...{ __tags: ["util"], __tile: null, __smartColor: "#ff0000", fieldInstances: [] },
  ...more,
});
const entities = (...entityInstances) => layer("Cosas", "Entities", 10, { entityInstances });
const level = (identifier, uid, layerInstances, more) => ({
  ...{ identifier, uid, iid: `nivel-${uid}`, pxWid: 24, pxHei: 16, worldX: 0, worldY: 0 },
  ...{ __bgColor: "#202020", __neighbours: [], fieldInstances: [], layerInstances },
  ...more,
});

const door = entity("puerta", {
  fieldInstances: [
    field("Destino", "EntityRef", { entityIid: "llave", levelIid: "nivel-2" }),
    field("Ruta", "Array<Point>", [{ cx: 2, cy: 0 }]),
    field("Icono", "Tile", rect(11, 1)),
    field("Sonido", "FilePath", "sonidos/abrir.wav"),
    field("Estado", "LocalEnum.Estado", "Cerrada"),
    field("Nada", "Int", null),
  ],
});
const LEVELS = [
  level(
    "Patio",
    1,
    [
      entities(door),
      layer("Muros", "IntGrid", 11, {
        ...{ __tilesetDefUid: 1, intGridCsv: [0, 0, 3, 1, 1, 1] },
        autoLayerTiles: [
          tile([0, 8], 0),
          tile([8, 8], 1, { f: 3 }),
          tile([0, 8], 5, { f: 1 }),
          tile([18, -3], 2, { a: 0.5 }),
        ],
      }),
    ],
    {
      __neighbours: [{ levelIid: "nivel-2", dir: "se" }],
      fieldInstances: [field("Tema", "String", "sol")],
    },
  ),
  level("Cueva", 2, [entities(entity("llave"))], { worldX: 24, worldY: 16, worldDepth: -1 }),
];

const project = ({ entity: look, layers = LAYERS, ...changes } = {}) => ({
  ...{ jsonVersion: "1.5.3", defaultGridSize: 8, worldLayout: "Free", worlds: [], levels: LEVELS },
  defs: { layers, tilesets: TILESETS, entities: [{ uid: 20, renderMode: "Rectangle", ...look }] },
  ...changes,
});
const load = (changes, files) =>
  imported("mundo.ldtk", gameWith({ "mundo.ldtk": project(changes), ...files }));
const only = (layers, more) => ({ levels: [level("Solo", 1, layers, more)] });

const whole = await load();
const [yard, cave] = whole.value.niveles;

test("a level has its name, its place in the world and its neighbours", () => {
  assert.deepEqual(whole.warnings, []);
  assert.deepEqual(pick(cave, "nombre x y profundidad columnas filas fondo"), [
    "Cueva",
    3,
    -4,
    -1,
    3,
    2,
    "#202020",
  ]);
  assert.deepEqual(yard.vecinos, [{ nombre: "Cueva", iid: "nivel-2", direccion: "sureste" }]);
  assert.deepEqual(yard.propiedades, { Tema: "sol" });
});

test("the levels of a linear layout follow one another", async () => {
  const levels = LEVELS.map((one) => ({ ...one, worldX: -1, worldY: -1, __neighbours: [] }));
  const placed = async (worldLayout) =>
    (await load({ worldLayout, levels })).value.niveles.map(({ x, y, vecinos }) => [
      x,
      y,
      vecinos[0].direccion,
    ]);
  assert.deepEqual(await placed("LinearHorizontal"), [
    [0, -2, "este"],
    [3, -2, "oeste"],
  ]);
  assert.deepEqual(await placed("LinearVertical"), [
    [0, -2, "sur"],
    [0, -4, "norte"],
  ]);
});

test("an IntGrid gives its values, which collide by name, under the tiles of its rules", () => {
  const [values, ...drawn] = yard.capas;
  assert.deepEqual(
    [values.tipo, ...pick(values.rejilla, "celdas solidas visible")],
    ["valores", [0, 0, 3, 1, 1, 1], [1], false],
  );
  assert.deepEqual(values.losetas[3], { clase: "agua", propiedades: { grupo: "Blando" } });
  assert.deepEqual(
    drawn.map(({ rejilla }) => pick(rejilla, "celdas plataformas")),
    [
      [[0, 0, 9, 1, 2 + FLIP_X + FLIP_Y, 0], undefined],
      [[0, 0, 0, 6 + FLIP_X, 0, 0], [6]],
    ],
  );
  assert.deepEqual(drawn[1].losetas[6].propiedades, {
    etiquetas: ["Hielo", "Plataforma"],
    datos: "resbala",
  });
});

test("a tile keeps the offset and the opacity that its rule gave it", () => {
  const table = whole.tableOf(yard.capas[1].rejilla);
  const { run, cut } = table.picture(9);
  assert.deepEqual(
    [cut.x, run.opacidad, table.box(run, 0)],
    [21, 0.5, { x: 0.25, y: -0.375, width: 1, height: 1 }],
  );
});

test("an entity is placed by its pivot, and its fields are in the game's terms", () => {
  const [{ propiedades, pieza, ...rest }] = yard.objetos;
  assert.deepEqual(
    [...pick(rest, "clase iid x y"), pieza.etiquetas],
    ["Puerta", "puerta", 1.5, 1, ["Puerta", "util"]],
  );
  assert.deepEqual(propiedades, {
    Destino: { id: cave.objetos[0].id, iid: "llave", nivel: "Cueva" },
    Ruta: [{ x: 2.5, y: 1.5 }],
    Icono: { imagen: yard.capas[1].rejilla.imagen, fotograma: 1 },
    Sonido: "sonidos/abrir.wav",
    Estado: "Cerrada",
    Nada: null,
  });
  assert.notEqual(rest.id, cave.objetos[0].id);
});

for (const [tileRenderMode, cut, look] of [
  ["Stretch", [1, 1, 8, 8], {}],
  ["FitInside", [1, 1, 8, 8], { escalaY: 0.5, anclaY: 0 }],
  ["Cover", [3, 1, 4, 8], {}],
  ["Repeat", [1, 1, 8, 8], { mosaico: 1 }],
  ["NineSlice", [1, 1, 8, 8], { esquinas: 2, grosor: 0.25 }],
]) {
  test(`an entity's tile fills its box as ${tileRenderMode}`, async () => {
    const { value, tableOf } = await load({
      entity: { tileRenderMode, nineSliceBorders: [2, 2, 2, 2] },
      ...only([entities(entity("a", { __tile: rect(1, 1) }))]),
    });
    const { pieza } = value.niveles[0].objetos[0];
    assert.deepEqual(Object.values(tableOf(pieza).picture(pieza.fotograma + 1).cut), cut);
    const keys = "escalaX escalaY anclaY mosaico esquinas grosor";
    assert.deepEqual(pick(pieza, keys), pick(look, keys));
  });
}

test("a layer has its own cells, offset and parallax", async () => {
  const fine = layer("Fina", "Tiles", 12, {
    __gridSize: 4,
    __pxTotalOffsetX: 4,
    __tilesetDefUid: 1,
    gridTiles: [tile([0, 0], 0)],
  });
  const gridWith = async (parallaxScaling) => {
    const layers = [LAYERS[0], { ...LAYERS[2], parallaxFactorX: 0.5, parallaxScaling }];
    const { value, tableOf } = await load({ layers, ...only([fine]) });
    const { rejilla } = value.niveles[0].capas[0];
    const table = tableOf(rejilla);
    assert.deepEqual(table.box(table.picture(rejilla.celdas[0]).run, 0), {
      x: 0,
      y: 0,
      width: 2,
      height: 2,
    });
    return pick(rejilla, "x celda paralajeX paralajeY");
  };
  assert.deepEqual(await gridWith(false), [-0.25, 0.5, 0.5, 1]);
  assert.deepEqual(await gridWith(true), [0.25, 0.25, 0.5, 1]);
});

test("a background is cropped and scaled as the editor shows it", async () => {
  const __bgPos = { topLeftPx: [4, 0], scale: [2, 2], cropRect: [6, 2, 8, 8] };
  const { value, tableOf } = await load(only([], { bgRelPath: "arte/cielo.png", __bgPos }));
  const [{ tipo, rejilla }] = value.niveles[0].capas;
  assert.deepEqual([tipo, ...pick(rejilla, "x y celda")], ["imagen", 0.5, 2, 2]);
  assert.deepEqual(tableOf(rejilla).picture(1).cut, { x: 6, y: 2, width: 8, height: 8 });
});

test("a project is the same with separate level files, or as one of several worlds", async () => {
  const levels = LEVELS.map((one) => ({
    ...one,
    layerInstances: null,
    externalRelPath: `mundo/${one.uid}.ldtkl`,
  }));
  const files = Object.fromEntries(LEVELS.map((one) => [`mundo/${one.uid}.ldtkl`, one]));
  assert.equal((await load({ levels }, files)).contents, whole.contents);
  const worlds = [{ identifier: "Norte", worldLayout: "Free", levels }];
  assert.deepEqual(
    (await load({ levels: [], worldLayout: null, worlds }, files)).value.niveles,
    whole.value.niveles.map((one) => ({ ...one, mundo: "Norte" })),
  );
  await assert.rejects(load({ levels }), /falta el nivel "mundo\/1.ldtkl"/);
});

test("tiles that overlap are drawn in the order of their list", () => {
  const random = seeded(7);
  for (let round = 0; round < 200; round++) {
    const list = Array.from({ length: 30 }, (_, index) => {
      const [column, row] = [random(5), random(4)];
      const reach = {
        left: column - random(2),
        top: row - random(2),
        right: column + random(2),
        bottom: row,
      };
      return { value: index + 1, column, row, ...reach };
    });
    const drawn = unstack(list, { width: 5, height: 4 }, () => new Uint32Array(20)).flatMap(
      (cells) => [...cells],
    );
    for (const a of list) {
      assert.equal(drawn.indexOf(a.value) % 20, a.row * 5 + a.column);
      const meets = (b) =>
        a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
      for (const b of list.slice(a.value).filter(meets))
        assert.ok(drawn.indexOf(a.value) < drawn.indexOf(b.value));
    }
  }
});

for (const [changes, message] of [
  [
    only([entities(entity("a", { __tile: rect(0, 0, 16, 16, 2) }))]),
    /"Iconos" no tiene un archivo/,
  ],
  [only([entities(door)]), /"Destino" apunta a la entidad llave, que ya no existe/],
  [only([], { bgRelPath: "no.png" }), /"no.png" de la capa "fondo" no esta en recursos/],
  [only([], { bgRelPath: "arte/cielo.png", bgPos: "Repeat" }), /copias enteras/],
]) {
  test(`what is not applied gets the warning ${message}`, async () => {
    assert.match((await load(changes)).warnings.join("\n"), message);
  });
}

for (const [changes, message] of [
  [{ jsonVersion: "0.6.2" }, /es de LDtk 0.6.2/],
  [only([layer("Muros", "IntGrid", 11, { intGridCsv: [1] })]), /tiene 1 celdas/],
  [only([layer("Muros", "Tiles", 99)]), /definicion 99/],
  [only([layer("Muros", "Tiles", 10, { __cWid: 1e5, __cHei: 1e5 })]), /limite de 8388608/],
  [only([entities(entity("a", { px: "0" }))]), /mundo.ldtk:\d+:\d+ .*px/],
]) {
  test(`a project is refused with ${message}`, () =>
    assert.rejects(load(changes), { message, status: 2 }));
}
