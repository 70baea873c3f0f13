import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Ajv } from "ajv";
import { readManifest } from "../../dist/node-harness/manifest/read-manifest.js";
import { NEWEST_EDITION } from "../../dist/runtime/host/contract/editions.js";
import { newFolder, root, writeFiles } from "./support.mjs";

const read = (content) => readManifest(writeFiles(newFolder(), { "juego.json": content }));
const withKeys = (text) => `{ "formato": 1, "titulo": "T",\n  ${text} }`;
const controls = (amount, control) =>
  withKeys(
    `"controles": ${JSON.stringify(Object.fromEntries(Array.from({ length: amount }, (_, n) => [`c${n}`, control])))}`,
  );

const schema = JSON.parse(readFileSync(path.join(root, "schemas/juego.schema.json"), "utf8"));

test("the schema is valid JSON Schema", () => assert.equal(new Ajv().validateSchema(schema), true));

test("the least manifest gets the defaults that the schema states", () => {
  const defaults = Object.entries(schema.properties).flatMap(([key, rule]) =>
    "default" in rule ? [[key, rule.default]] : [],
  );
  assert.deepEqual(read({ $schema: "x", formato: 1, titulo: "T" }), {
    formato: 1,
    reglas: NEWEST_EDITION,
    titulo: "T",
    ajustes: {},
    dificultades: { facil: {}, normal: {}, dificil: {} },
    controles: {},
    imagenes: {},
    ...Object.fromEntries(defaults),
  });
});

test("the resolution can be a pair or an object", () => {
  for (const text of ["[320, 200]", '{ "alto": 200, "ancho": 320 }']) {
    assert.deepEqual(read(withKeys(`"resolucion": ${text}`)).resolucion, { ancho: 320, alto: 200 });
  }
});

for (const [text, message] of [
  ["", /el archivo esta vacio$/],
  ["[]", /:1:1 el documento debe ser un objeto, y es una lista$/],
  ['{ "formato": 1 }', /:1:1 falta la clave "titulo"$/],
  [
    '{ "formato": 1, "título": "T" }',
    /:1:17 no existe la clave "título". Quisiste decir "titulo"\?$/,
  ],
  ['{ "formato": "1", "titulo": "T" }', /"formato" debe ser 1, y es "1"$/],
  ['{ "formato": 2, "nuevo": 1 }', /tiene formato 2 .* Actualiza greengames$/],
  ["{ “formato”: 1 }", /:1:3 no es JSON valido: .*comillas dobles rectas/],
  [withKeys(""), /:2:4 no es JSON valido: .*sobra una coma$/],
  [withKeys('// nota\n"reloj": "real"'), /:2:3 no es JSON valido: JSON no admite comentarios$/],
  [withKeys('"titulo": "U"'), /:2:3 la clave "titulo" esta repetida/],
  [withKeys('"ajustes": { "a": 1e999 }'), /:2:21 numero demasiado grande$/],
  [withKeys(`"ajustes": ${"[".repeat(100_000)}`), /anida mas de \d+ niveles$/],
  [withKeys('"limiteSegundo": 3'), /:2:3 .* Quisiste decir "limiteSegundos"\?$/],
  [withKeys('"limiteSegundos": 0'), /debe ser mayor que 0, y es 0$/],
  [
    withKeys('"dificultades": { "extremo": {} }'),
    /:2:21 .* en "dificultades". Las que hay: facil, normal, dificil$/,
  ],
  [withKeys('"reloj": "utc"'), /"reloj" debe ser "partida" o "real", y es "utc"$/],
  [withKeys('"resolucion": [1]'), /"resolucion" debe tener al menos 2 elementos$/],
  [
    withKeys('"controles": { "a/b": { "teclas": ["KeyA", 3] } }'),
    /:2:46 "controles.a\/b.teclas\[1\]" debe ser un texto, y es 3$/,
  ],
  [
    withKeys('"controles": { "x": { "eje": {}, "teclas": [] } }'),
    /"x" es un eje: sus teclas van en eje.menos/,
  ],
  [controls(33, {}), /hay 33 acciones y el limite es 32$/],
  [controls(9, { eje: {} }), /hay 9 ejes y el limite es 8$/],
  [Buffer.from(withKeys('"descripcion": "año"'), "latin1"), /no esta en UTF-8/],
  [Buffer.from(withKeys('"descripcion": "a"'), "utf16le"), /no esta en UTF-8/],
]) {
  test(`a manifest is refused in one line that matches ${message}`, () => {
    assert.throws(() => read(text), { message, status: 2 });
    assert.throws(() => read(text), { message: /^.*juego\.json.*$/ });
  });
}

test("texts given by language read as their first, and keep the rest apart", () => {
  const titulo = { en: "Frog", "pt-BR": "Sapo" };
  const tactil = { en: "Hop", es: "Saltar" };
  const manifest = read({ formato: 1, titulo, controles: { saltar: { tactil }, b: {} } });
  assert.deepEqual(
    [manifest.titulo, manifest.controles, manifest.traducciones],
    ["Frog", { saltar: { tactil: "Hop" }, b: {} }, { titulo, controles: { saltar: { tactil } } }],
  );
});

test("a wrong language, colour or mouse binding is named", () => {
  for (const [keys, message] of [
    ['"descripcion": { "ingles": "Hi" }', /"ingles" no es el codigo de un idioma/],
    ['"idioma": "Spanish"', /"Spanish" no es el codigo/],
    ['"pagina": { "colores": { "fondo": "red;}" } }', /"red;}" no es un color/],
    ['"controles": { "x": { "eje": {}, "raton": ["derecho"] } }', /solo pulsan acciones/],
  ]) {
    assert.throws(
      () => read(withKeys(keys)),
      ({ lines }) => message.test(lines.join()),
      keys,
    );
  }
});
