import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { MANIFEST, makeGame, newFolder, writeFiles } from "./support.mjs";

const GAME = {
  "juego.json": JSON.stringify({ ...MANIFEST, ajustes: { n: 1 } }, null, 2),
  "scripts/principal.ts": `import "./effect";
import old from "old";
import { young } from "young";
import data from "../recursos/data.json";
import { Box } from "./box.js";
import marked from "./marked.cjs";
globalThis.seen = [old, young, data, Object.keys(new Box()), marked, \`a
ñ\`, globalThis.effect];
`,
  "scripts/effect.ts": "globalThis.effect = process.env.NODE_ENV;\n",
  "scripts/box.ts": "export class Box {\n  side?: number;\n}\n",
  "scripts/marked.cjs": 'exports.__esModule = true;\nexports.default = "marked";\n',
  "recursos/data.json": '{\n  "a": 1\n}\n',
  "pruebas/guion.ts": "bot.espera({});\n",
};

const PACKAGES = {
  "node_modules/old/package.json": { name: "old", version: "1.0.0", browser: { fs: false } },
  "node_modules/old/index.js":
    'require("fs");\ntry { require("optional"); } catch {}\nmodule.exports = require("./part");\n',
  "node_modules/old/part.js": 'module.exports = "commonjs";\n',
  "node_modules/young/package.json": {
    name: "young",
    version: "2.0.0",
    type: "module",
    exports: "./main.js",
  },
  "node_modules/young/main.js": 'export const young = "esm";\n',
};

async function bundled(files, above = {}, place = "juego") {
  const folder = writeFiles(path.join(writeFiles(newFolder(), above), place), files);
  return (await bundleGame(folder)).paquete;
}

const saved = (change) =>
  Object.fromEntries(Object.entries(GAME).map(([name, text]) => [name, change(text)]));
const reference = await bundled({ ...GAME, ...PACKAGES });

test("a bundle holds the game's files, its JSON and packages of both kinds", () => {
  new Function(reference.juego.codigo)();
  assert.deepEqual(globalThis.seen, [
    "commonjs",
    "esm",
    { a: 1 },
    ["side"],
    "marked",
    "a\nñ",
    "production",
  ]);
  assert.deepEqual(reference.recursos, ["data.json"]);
  assert.ok(JSON.parse(reference.juego.mapa).sources.includes("scripts/box.ts"));
});

const SURROUNDINGS = {
  "a deeper folder, with packages installed above it": [GAME, PACKAGES, "año nuevo/C# ?b/juego"],
  "CRLF line ends": [saved((text) => text.replaceAll("\n", "\r\n")), PACKAGES],
  "a byte order mark": [saved((text) => `\ufeff${text}`), PACKAGES],
  "UTF-16": [saved((text) => Buffer.from(`\ufeff${text}`, "utf16le")), PACKAGES],
  "a tsconfig.json above": [
    GAME,
    {
      ...PACKAGES,
      "tsconfig.json": {
        compilerOptions: { useDefineForClassFields: false, paths: { young: ["./other.js"] } },
      },
      "other.js": "export const young = 0;",
    },
  ],
  "an ES package.json above": [
    GAME,
    { ...PACKAGES, "package.json": { type: "module", sideEffects: false } },
  ],
  "a CommonJS package.json above": [GAME, { ...PACKAGES, "package.json": { type: "commonjs" } }],
  "a browser field above": [
    GAME,
    { ...PACKAGES, "package.json": { browser: { young: "old", "./juego/scripts/box.js": false } } },
  ],
  "a broken package.json above": [GAME, { ...PACKAGES, "package.json": "{", "tsconfig.json": "{" }],
};

for (const [name, where] of Object.entries(SURROUNDINGS)) {
  test(`the bundle is the same with ${name}`, async () =>
    assert.deepEqual(await bundled(...where), reference));
}

const manifestWith = (keys) => ({ "juego.json": { ...MANIFEST, ajustes: { n: 1 }, ...keys } });

for (const [what, change, isSameGame] of [
  ["the title", manifestWith({ titulo: "Otro" }), true],
  ["a default written out", manifestWith({ resolucion: [960, 540] }), true],
  ["the art", { "recursos/a.png": "" }, true],
  ["the bot", { "pruebas/guion.ts": "" }, true],
  ["a file that nothing imports", { "scripts/spare.ts": "1" }, true],
  ["a setting", manifestWith({ ajustes: { n: 2 } }), false],
  ["a difficulty", manifestWith({ dificultades: { facil: { n: 0 } } }), false],
  ["the time limit", manifestWith({ limiteSegundos: 3 }), false],
  ["the controls", manifestWith({ controles: { a: {} } }), false],
  ["a script", { "scripts/effect.ts": "globalThis.effect = 1;" }, false],
  ["imported JSON", { "recursos/data.json": "{}" }, false],
  ["a package", { "node_modules/old/part.js": "" }, false],
]) {
  test(`changing ${what} ${isSameGame ? "keeps" : "changes"} the identity`, async () => {
    const { identidad } = await bundled({ ...GAME, ...PACKAGES, ...change });
    assert.equal(identidad === reference.identidad, isSameGame);
  });
}

test("rebinding a key keeps the identity", async () => {
  const identity = async (key) =>
    (await bundleGame(makeGame({ manifest: { controles: { a: { teclas: [key] } } } }))).paquete
      .identidad;
  assert.equal(await identity("KeyA"), await identity("KeyB"));
});

for (const [script, message] of [
  ['"ñ"; const a = ;', /principal\.ts:1:16 error de sintaxis: no se esperaba ";"/],
  ["f(1", /principal\.ts:1:4 error de sintaxis: se esperaba "\)" y hay el final del archivo/],
  ['import "./nada";', /principal\.ts:1:8 no existe el archivo "\.\/nada"/],
  ['import "nada";', /no se encuentra el paquete "nada"/],
  ['import "node:fs";', /"node:fs" es de Node/],
  ['import "https://example.com/a.js";', /no se puede importar "https:/],
  ['import "../recursos/a.png";', /no se puede importar recursos\/a\.png/],
  ['import { b } from "./a"; b();', /"scripts\/a\.ts" no exporta "b"/],
  ['import "./latin1";', /latin1\.ts: el texto no esta en UTF-8/],
]) {
  test(`${script} is refused with its place and cause`, async () => {
    const files = {
      "recursos/a.png": "",
      "scripts/a.ts": "export const a = 1;",
      "scripts/latin1.ts": Buffer.from('"año"', "latin1"),
    };
    await assert.rejects(bundleGame(makeGame({ script, files })), message);
  });
}

test("a game that does not compile still says which files to watch, the missing one too", async () => {
  const folder = makeGame({ script: 'import "./later";' });
  const { watchFiles } = await bundleGame(folder).catch((error) => error);
  assert.deepEqual(
    watchFiles.map((file) => path.relative(folder, file)),
    ["juego.json", "pruebas/guion.ts", "scripts/later.ts", "scripts/principal.ts"],
  );
});
