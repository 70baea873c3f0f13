// The defaults that a Tiled project gives to what is in its maps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cargarMotor, empaquetar } from "greengames";
import { gameWith, importSmall, objects, property, SHEET, smallMap, tiles } from "./support.mjs";

const ints = (values) =>
  Object.entries(values).map(([name, value]) => property(name, "int", value));
const type = (name, useAs, values) => ({ name, type: "class", useAs, members: ints(values) });
const propertiesIn = ({ value }) => value.objetos.map(({ propiedades }) => propiedades);

const PROJECT = {
  propertyTypes: [
    type("Enemigo", ["object", "tile"], { vida: 1, botin: 7 }),
    type("Jefe", ["object", "tile"], { vida: 50 }),
    type("Jefe", ["layer"], { niebla: 2 }),
    { name: "Jefe", type: "enum", values: ["a"] },
  ],
};
const TILESETS = [
  { firstgid: 1, ...SHEET, tiles: [{ id: 0, type: "Enemigo", properties: ints({ peso: 3 }) }] },
];
const BOSS_MAP = { tilesets: TILESETS, layers: [objects([{ id: 1, gid: 1, type: "Jefe" }])] };

test("an object has its own class's defaults, under its tile's, its template's and its own values", async () => {
  const list = [
    { id: 1, gid: 1 },
    { id: 2, gid: 1, type: "Jefe" },
    { id: 3, gid: 1, template: "a.tj", type: "" },
    { id: 4, gid: 1, template: "a.tj", type: "Enemigo", properties: ints({ peso: 5 }) },
  ];
  const template = { object: { class: "Jefe", properties: ints({ peso: 4 }) } };
  const map = await importSmall(
    { tilesets: TILESETS, layers: [objects(list)] },
    { "a.tiled-project": PROJECT, "a.tj": template },
  );
  assert.deepEqual(propertiesIn(map), [
    { vida: 1, botin: 7, peso: 3 },
    { vida: 50, peso: 3 },
    { vida: 50, peso: 4 },
    { vida: 1, botin: 7, peso: 5 },
  ]);
});

test("of the types that share a name, a layer has the one that is for layers", async () => {
  const layers = [tiles([0, 0, 1, 1], { class: "Jefe" })];
  const { value } = await importSmall({ layers }, { "a.tiled-project": PROJECT });
  assert.deepEqual(value.capas[0].propiedades, { niebla: 2 });
});

const TYPES = {
  "tipos/t.xml": `<objecttypes><objecttype name="Jefe" color="#a0a0a4">
    <property name="vida" type="int" default="7"/><property name="vuela" type="bool" default="true"/>
    <property name="lema" type="string"/><property name="cara" type="file" default="../arte/suelo.png"/>
  </objecttype></objecttypes>`,
  "tipos/t.json": [
    {
      name: "Jefe",
      properties: [
        ...ints({ vida: 7 }),
        property("vuela", "bool", true),
        property("lema", "string", ""),
        property("cara", "file", "../arte/suelo.png"),
      ],
    },
  ],
};

for (const objectTypesFile of Object.keys(TYPES)) {
  test(`the object types of ${objectTypesFile} replace the project's classes`, async () => {
    const map = await importSmall(BOSS_MAP, {
      ...TYPES,
      "a.tiled-project": { ...PROJECT, objectTypesFile },
    });
    assert.deepEqual(propertiesIn(map), [
      { vida: 7, vuela: true, lema: "", cara: "arte/suelo.png", peso: 3 },
    ]);
    assert.ok(map.watchFiles.some((file) => file.endsWith(objectTypesFile)));
  });
}

test("a missing file of object types is named", async () => {
  const { warnings } = await importSmall(BOSS_MAP, {
    "a.tiled-project": { objectTypesFile: "t.xml" },
  });
  assert.match(warnings.join(), /falta "t.xml", donde a.tiled-project tiene sus tipos/);
});

test("a match sees them, and one of rules 2 sees what it saw", async () => {
  const engine = await cargarMotor();
  const script = 'import m from "../recursos/m.tmj"; juego.anotar("p", m.objetos[0].propiedades);';
  const project = { propertyTypes: PROJECT.propertyTypes.slice(0, 2) };
  const resources = { "m.tmj": smallMap(BOSS_MAP), "a.tiled-project": project };
  const seen = async (manifest) => {
    const bundle = await empaquetar(gameWith(resources, { script, manifest }));
    return engine.abrir(bundle).crearPartida().marcador().datos.p;
  };
  assert.deepEqual(await seen(), { vida: 50, peso: 3 });
  assert.deepEqual(await seen({ reglas: 2 }), { vida: 1, botin: 7, peso: 3 });
});
