// An output replaces an earlier one, and nothing else.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, makeGame, newFolder, root, writeFiles } from "./support.mjs";

const game = makeGame({
  script:
    'import data from "./data.json"; console.log("played"); juego.guardar(data); juego.ganar();',
  files: {
    "scripts/data.json": { lives: 3 },
    "recursos/words.json": ["a"],
    "package.json": { name: "mine" },
    "notes.txt": "a year of ideas",
    "old.json": { formato: 1, tipo: "grabacion" },
    "art.svg": '<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>',
    "report/informe.html": "<h1>My own page</h1>",
    "batch-2.json": { lives: 3 },
  },
});
cpSync(path.join(root, "tests/fixtures/maps/recursos/todo.tmj"), path.join(game, "map.tmj"));
cpSync(path.join(root, "tests/fixtures/levels/formato-1.json"), path.join(game, "level.json"));
symlinkSync("scripts/data.json", path.join(game, "link.json"));

const run = (line, cwd = game) => greengames(line.split(" "), { cwd });
const GENERATE = "niveles generar --tamano 40x14 --semilla 1";

for (const [line, file = line.split(" ").at(-1)] of [
  ["correr . --grabar juego.json"],
  ["correr . --grabar scripts/principal.ts"],
  ["correr . --guardado batch-2.json --grabar batch-2.json"],
  ["correr . --perfil juego.json"],
  ["correr . --perfil old.json"],
  ["correr . --guardar juego.json"],
  ["correr . --guardar link.json"],
  ["correr . --guardar recursos/words.json"],
  ["correr . --guardar package.json"],
  ["correr . --guardar notes.txt"],
  ["correr . --guardar old.json"],
  ["correr . --guardar level.json"],
  ["correr . --guardar map.tmj"],
  ["probar . --junit art.svg"],
  ["unir old.json --junit old.json"],
  ["jugabilidad . --salida report", "report/informe.html"],
  [`${GENERATE} --salida juego.json`],
  [`${GENERATE} --salida map.tmj`],
  [`${GENERATE} --imagen art.svg`],
  [`${GENERATE} --cantidad 2 --salida batch.json`, "batch-2.json"],
  ["niveles verificar level.json --salida old.json"],
]) {
  test(`${line} is refused before the work`, async () => {
    const before = readFileSync(path.join(game, file));
    const { status, json, stderr } = await run(`${line} --json`);
    assert.deepEqual([status, json.error?.codigo], [2, "SALIDA_AJENA"]);
    assert.match(stderr, new RegExp(`^error: no se escribe ${file}: .*\n$`));
    assert.deepEqual(readFileSync(path.join(game, file)), before);
    assert.equal(existsSync(path.join(game, "batch-1.json")), false);
  });
}

test("two outputs cannot share a file, nor a folder of recordings be one", async () => {
  assert.match((await run("correr . --grabar x --guardar ./x")).stderr, /dos salidas van al mismo/);
  const { status, all } = await run("determinismo . --motores node --salida notes.txt");
  assert.equal(status, 2);
  assert.match(all, /notes.txt no es una carpeta\n$/);
  assert.doesNotMatch(all, /played/);
});

test("an output replaces an empty file, a cut one of its kind, and its own earlier version", async () => {
  const cwd = writeFiles(newFolder(), { "s.json": "", "r.json": '\ufeff{"tipo":"grabacion","jue' });
  cpSync(game, path.join(cwd, "g"), { recursive: true });
  for (const line of [
    "correr g --grabar r.json --guardar s.json",
    "correr g --grabar r.json --guardar s.json --guardado s.json",
    "correr g --entradas r.json --grabar r.json",
    ...Array(2).fill("determinismo g --motores node --semilla 1 --junit j.xml"),
    ...Array(2).fill(`${GENERATE} --salida l.tmj --imagen l.svg`),
    "niveles verificar l.tmj --salida l.json",
    "niveles verificar l.json --salida l.json",
  ]) {
    const { status, all } = await run(line, cwd);
    assert.equal(status, 0, `${line}\n${all}`);
  }
  const { stderr } = await run("niveles verificar l.tmj --salida l.tmj", cwd);
  assert.match(stderr, /l.tmj: es un archivo que este comando lee/);
});
