// What each feature of Tiled gives. tests/web/maps.test.mjs checks the picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  FLIP_DIAGONAL,
  FLIP_X,
  gameWith,
  imported,
  importSmall,
  objects,
  property,
  SHEET,
  smallMap,
  tiles,
} from "./support.mjs";

const { value: map, tableOf } = await imported("todo.tmx");
const layer = (name) => map.capas.find(({ nombre }) => nombre === name);
const object = (wanted) => map.objetos.find(({ id }) => id === wanted);
const pick = (from, keys) => keys.split(" ").map((key) => from[key]);
const corners = (outline) =>
  outline
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(" ");

test("a layer is one grid with Tiled's own values, whatever its tilesets", () => {
  assert.deepEqual(
    map.capas.map(({ nombre, tipo, rejilla }) => [nombre, tipo, rejilla.capa, rejilla.visible]),
    [
      ["cielo", "imagen", -5, true],
      ["suelo", "losetas", -4, true],
      ["muros", "losetas", -3, true],
      ["oculta", "losetas", -2, false],
    ],
  );
  const { rejilla, losetas } = layer("suelo");
  assert.deepEqual(rejilla.celdas.slice(10, 14), [4, 0, 9, 10 + FLIP_X]);
  assert.deepEqual(losetas[4], { clase: "agua", propiedades: { hondo: 1.5 } });
});

test("a layer takes on the offset, opacity, tint and properties of its groups", async () => {
  const { grupos, rejilla } = layer("muros");
  assert.deepEqual(
    [grupos, ...pick(rejilla, "x y opacidad color")],
    [["adornos"], 0.25, 11.875, 1, "#80c080"],
  );
  const outer = {
    type: "group",
    visible: false,
    mode: "add",
    opacity: 0.5,
    tintcolor: "#80ffffff",
    layers: [tiles([1, 0, 0, 0])],
  };
  const properties = [property("tinte", "color", "#80ff0000")];
  const [inner] = (await importSmall({ layers: [{ ...outer, properties }] })).value.capas;
  assert.deepEqual(pick(inner.rejilla, "visible mezcla opacidad"), [false, "suma", 0.251]);
  assert.deepEqual(inner.propiedades, { tinte: "#ff000080" });
});

test("objects are placed by their middle, whichever point Tiled stores", () => {
  assert.deepEqual(
    [1, 4, 6, 7].map((id) => pick(object(id), "x y")),
    [
      [79 / 8, 23 / 8],
      // Centred on 30, 66. Its tileset's offset is doubled across, and turns with it.
      [28 / 8, 36 / 8],
      [1.5, 2],
      [16, 10],
    ],
  );
  assert.deepEqual(pick(object(7).pieza, "forma radio"), ["circulo", 1]);
  assert.deepEqual(object(8).pieza.puntos[1], { x: 1, y: 0.5 });
});

test("a layer that draws from the top down orders its objects by their y, within its own depth", () => {
  const drawn = map.objetos.filter(({ pieza, rotulo }) => pieza.imagen || rotulo);
  assert.deepEqual(
    drawn.toSorted((a, b) => a.pieza.capa - b.pieza.capa).map(({ id }) => id),
    [9, 5, 4, 2, 1, 3],
  );
  assert.ok(drawn.every(({ pieza }) => pieza.capa >= -1 && pieza.capa < 0));
});

test("an object overrides its template, whose tile and files are renamed for the map", () => {
  const { nombre, clase, propiedades, pieza } = object(3);
  assert.deepEqual(
    [nombre, clase, propiedades],
    ["roca", "piedra", { peso: 5, sobre: 1, sonido: "golpe.wav" }],
  );
  assert.equal(tableOf(pieza).picture(pieza.fotograma + 1).run.imagen, "arte/roca.png");
});

test("a template brings its tileset to a map that lacks it", async () => {
  const { value, tableOf } = await importSmall({
    layers: [objects([{ template: "plantillas/roca.tx" }])],
  });
  const [{ pieza }] = value.objetos;
  assert.equal(tableOf(pieza).picture(pieza.fotograma + 1).run.imagen, "arte/roca.png");
});

test("a text object comes with its place and style", () => {
  assert.deepEqual(
    pick(object(9).rotulo, "texto x y ancho tamano color negrita alineacion anclaY"),
    ["Año & día", 13, 9, 8, 1.5, "#ff000080", true, "derecha", 1],
  );
});

test("an animated tile shows each frame for its own time", () => {
  const table = tableOf(layer("suelo").rejilla);
  assert.deepEqual(
    [0, 499, 500, 749, 750].map((ms) => table.shown(4, ms)),
    [5, 5, 6, 6, 5],
  );
});

test("a layer lies where Tiled shows it, wherever the camera is", async () => {
  const layers = [tiles([1, 0, 0, 0], { parallaxx: 0.5, parallaxy: 0, offsetx: 4 })];
  const { value } = await importSmall({ layers, parallaxoriginx: 40, parallaxoriginy: -8 });
  const { x, y, paralajeX, paralajeY } = value.capas[0].rejilla;
  for (const [viewX, viewY] of [
    [40, -8],
    [0, 0],
    [100, 60],
  ]) {
    const inTiled = [4 + 0.5 * (viewX - 40), viewY + 8];
    const [cameraX, cameraY] = [viewX / 8, 2 - viewY / 8];
    const drawn = [x + cameraX * (1 - paralajeX), y + cameraY * (1 - paralajeY)];
    assert.deepEqual([8 * drawn[0], 16 - 8 * drawn[1]], inTiled);
  }
});

test("a tile of a collection may be a part of its image, fitted to the cell", async () => {
  const part = { id: 2, image: "arte/arbol.png", x: 2, y: 3, width: 4, height: 16 };
  const tileset = {
    firstgid: 1,
    tilewidth: 4,
    tileheight: 16,
    tiles: [part],
    tilerendersize: "grid",
  };
  const boxOf = async (fillmode) => {
    const layers = [
      tiles([3, 0, 0, 0]),
      objects([{ gid: 3, width: 16, height: 16, opacity: 0.5 }]),
    ];
    const { value, tableOf } = await importSmall({ tilesets: [{ ...tileset, fillmode }], layers });
    const table = tableOf(value.capas[0].rejilla);
    const { run, cut } = table.picture(3);
    assert.deepEqual(cut, { x: 2, y: 3, width: 4, height: 16 });
    return [Object.values(table.box(run, 0)), pick(value.objetos[0].pieza, "escalaX opacidad")];
  };
  assert.deepEqual(await boxOf("stretch"), [
    [0, 0, 1, 1],
    [undefined, 0.5],
  ]);
  assert.deepEqual(await boxOf("preserve-aspect-fit"), [
    [0.375, 0, 0.25, 1],
    [0.25, 0.5],
  ]);
});

test("cells that are not square keep their proportions", async () => {
  const { value } = await imported("orden.tmx");
  assert.deepEqual(
    [...pick(value, "filas alto"), ...pick(value.capas[1].rejilla, "y altoCelda")],
    [6, 9, 9, 1.5],
  );
});

test("an infinite map is as large as its tiles, and says where Tiled's origin is", async () => {
  const { columnas, filas, origen, capas, objetos } = (await imported("infinito.tmx")).value;
  assert.deepEqual([columnas, filas, origen], [20, 12, { x: 6, y: 8 }]);
  assert.deepEqual(
    [0, 3 * 20 + 5, 4 * 20 + 6, 239].map((at) => capas[0].rejilla.celdas[at]),
    [1, 2 + FLIP_X, 3, 8],
  );
  assert.deepEqual(pick(objetos[0], "x y"), [3.875, 5.375]);
});

test("tiles that are far apart cost only their own cells", async () => {
  const chunks = [0, 50_000].map((x) => ({ x, y: x, width: 2, height: 1, data: [1, 1] }));
  const { value } = await importSmall({ infinite: true, layers: [tiles(undefined, { chunks })] });
  assert.deepEqual(
    value.capas.map(({ rejilla }) => pick(rejilla, "x y columnas filas tramos")),
    [
      [0, 50_001, 2, 1, "1*2"],
      [50_000, 1, 2, 1, "1*2"],
    ],
  );
});

test("classes and shapes say what collides, and a slope drawn by hand meets its cell's corners", () => {
  const { solidas, plataformas, formas } = layer("suelo").rejilla;
  assert.deepEqual([solidas, plataformas, Object.keys(formas)], [[1, 3, 7, 13], [2], ["3", "13"]]);
  assert.equal(corners(formas[3][0]), "0,1 1,0 1,1");
  assert.equal(layer("muros").rejilla.solidas, undefined);
});

test("a solid layer keeps its one-way tiles", async () => {
  const properties = [property("solida", "bool", true)];
  const { value } = await importSmall({ layers: [tiles([2, 8, 0, 0], { properties })] });
  assert.deepEqual(pick(value.capas[0].rejilla, "solidas plataformas"), [true, [2]]);
});

test("the shapes of a large tile flip with its drawing, in a layer and as an object", async () => {
  const [mirrored, turned] = [1 + FLIP_X, 1 + FLIP_DIAGONAL];
  const tilesets = [{ firstgid: 1, source: "arte/cosas.tsx" }];
  const { formas } = (await importSmall({ tilesets, layers: [tiles([1, mirrored, turned, 0])] }))
    .value.capas[0].rejilla;
  assert.equal(corners(formas[1][0]), "0.25,0 0.25,1 0.75,0 0.75,1");
  assert.equal(corners(formas[mirrored][0]), "1,0 1,1 1.5,0 1.5,1");
  assert.equal(corners(formas[turned][0]), "1.75,-0.5 1.75,0 2.75,-0.5 2.75,0");
  assert.equal(
    corners(object(2).colisiones[0].puntos),
    "0.125,-0.375 0.125,-1.375 0.625,-0.375 0.625,-1.375",
  );
});

test("lists and classes are plain values, in XML as in JSON, with the project's defaults", async () => {
  const propertyTypes = [
    {
      name: "orco",
      members: [
        property("vida", "int", 3),
        property("arma", "class", {}, { propertyType: "arma" }),
      ],
    },
    {
      name: "arma",
      members: [property("color", "color", "#ff0000ff"), property("filo", "float", 0.5)],
    },
  ];
  const properties = [
    property("arma", "class", { color: "#80ff0000" }, { propertytype: "arma" }),
    property("botin", "list", [
      { type: "int", value: 1 },
      { type: "list", value: [{ type: "bool", value: true }] },
    ]),
    property("__proto__", "string", "nada"),
  ];
  const game = gameWith({
    "../juego.tiled-project": { propertyTypes },
    "a.tmj": smallMap({ tilesets: [], layers: [objects([{ type: "orco", properties }])] }),
    "a.tmx": `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
      <objectgroup name="cosas"><object type="orco"><properties>
        <property name="arma" type="class" propertytype="arma">
          <properties><property name="color" type="color" value="#80ff0000"/></properties>
        </property>
        <property name="botin" type="list">
          <item type="int" value="1"/><item type="list"><item type="bool" value="true"/></item>
        </property>
        <property name="__proto__" value="nada"/>
      </properties></object></objectgroup></map>`,
  });
  for (const name of ["a.tmj", "a.tmx"]) {
    assert.equal(
      JSON.stringify((await imported(name, game)).value.objetos[0].propiedades),
      '{"__proto__":"nada","arma":{"color":"#ff000080","filo":0.5},"botin":[1,[true]],"vida":3}',
    );
  }
});

const shaped = (...shapes) => ({
  tilesets: [{ firstgid: 1, ...SHEET, tiles: [{ id: 0, objectgroup: { objects: shapes } }] }],
});
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const STAR = Array.from({ length: 100 }, (_, i) => ({
  x: 4 + (3 + (i % 2) / 2) * Math.cos(i / 16),
  y: 4 + (3 + (i % 2) / 2) * Math.sin(i / 16),
}));

test("a shape's class can make its tile one-way", async () => {
  const { value, warnings } = await importSmall(
    shaped({ width: 8, height: 2, type: "plataforma" }),
  );
  assert.deepEqual([value.capas[0].rejilla.plataformas, warnings], [[1], []]);
});

test("object layers and tilesets keep their class and properties", async () => {
  const about = { class: "hielo", properties: [property("roce", "float", 0.1)] };
  const { value } = await importSmall({
    tilesets: [{ firstgid: 3, ...SHEET, ...about }],
    layers: [objects([], about)],
  });
  const told = { clase: "hielo", propiedades: { roce: 0.1 } };
  assert.deepEqual(value.tilesets, [{ nombre: "hoja", primerValor: 3, ...told }]);
  assert.deepEqual(value.capasDeObjetos, [{ nombre: "cosas", grupos: [], ...told }]);
});

for (const [changes, message] of [
  [
    { layers: [tiles([1, 0, 0, 0], { mode: "overlay" })] },
    /capa "suelo" no se aplica la mezcla "overlay"/,
  ],
  [{ layers: [tiles([1, 0, 0, 0], { tintcolor: "rojo" })] }, /el tinte "rojo"/],
  [{ layers: [tiles([1, 0, 0, 0], { desenfoque: 2 })] }, /capa "suelo" no se aplica "desenfoque"/],
  [{ layers: [tiles([1, 0, 0, 0], { x: 1 })] }, /su posicion en celdas/],
  [
    { layers: [tiles([1, 0, 0, 0], { parallaxx: 0.5 })] },
    /tiene paralaje, y sus losetas no chocan/,
  ],
  [{ layers: [tiles([0, 0, 0, 9])] }, /columna 1, fila 1 la loseta 9/],
  [{ layers: [objects([{ id: 4, gid: 9 }])] }, /el objeto 4 usa una loseta/],
  [{ layers: [objects([{ id: 4, gid: 1 + FLIP_DIAGONAL }])] }, /el volteo diagonal/],
  [{ layers: [objects([{ id: 4, text: { text: "a", italic: true } }])] }, /objeto 4 .* "italic"/],
  [
    { layers: [{ type: "imagelayer", name: "cielo", image: "no.png" }] },
    /"no.png" de la capa "cielo"/,
  ],
  [
    { tilesets: [{ firstgid: 1, ...SHEET, image: "no.png" }], layers: [] },
    /"no.png" del tileset "hoja"/,
  ],
  [{ tilesets: [{ firstgid: 1, source: ":/automap-tiles.tsx" }], layers: [] }, /del propio Tiled/],
  [shaped({ point: true }), /loseta 0 del tileset "hoja" no choca una forma que es un punto/],
  [shaped({ polygon: points([0, 0], [8, 8], [8, 0], [0, 8]) }), /lados que se cruzan/],
  [shaped({ width: 4, height: 4, type: "escalera" }), /su clase y sus propiedades no llegan/],
  [shaped({ polygon: STAR }), /se reduce a 64 puntos/],
]) {
  test(`what is not applied gets the warning ${message}`, async () => {
    assert.match((await importSmall(changes)).warnings.join("\n"), message);
  });
}
