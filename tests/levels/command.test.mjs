import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, newFolder, root, writeFiles } from "../cli/support.mjs";

const sample = (name) => path.join(root, "tests/fixtures/levels", name);
const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), "utf8"));
const niveles = (line, cwd) => greengames(["niveles", ...line.split(" ")], cwd && { cwd });
const verify = (file, ...more) => greengames(["niveles", "verificar", file, ...more]);

test("a generated level is written with its picture, and verifies with the same metrics", async () => {
  const made = await niveles(
    "generar --metodo pf-astar --tamano 30x30x30 --semilla 5 --salida a.json --imagen a.svg --json",
  );
  assert.equal(made.json.veredicto, "resoluble");
  assert.match(readFileSync(path.join(made.cwd, "a.svg"), "utf8"), /^<svg .*animateTransform/s);
  const checked = await niveles("verificar a.json --json", made.cwd);
  assert.equal(checked.status, 0);
  assert.deepEqual(checked.json.metricas, made.json.metricas);
});

test("a batch writes one file for each seed, with the sections that were asked", async () => {
  const { cwd, json } = await niveles(
    "generar --tamano 105x16 --semilla 8 --cantidad 3 --tramo densidad=2 --tramo densidad=10,0,separacion=5 --salida lote --json",
  );
  assert.deepEqual(readdirSync(path.join(cwd, "lote")).sort(), [
    "nivel-10.json",
    "nivel-8.json",
    "nivel-9.json",
  ]);
  assert.deepEqual(
    json.niveles.map(({ semilla, metricas }) => [semilla, metricas.cambios]),
    [
      [8, 6],
      [9, 6],
      [10, 6],
    ],
  );
});

for (const flags of ["--tamano 40x14 --mecanica mundos", "--tamano 16x16x16"]) {
  test(`a level comes back from its Tiled map unchanged: ${flags}`, async () => {
    const generate = `generar --metodo mixto --semilla 2 ${flags} --salida`;
    const { cwd } = await niveles(`${generate} a.json`);
    await niveles(`${generate} a.tmj`, cwd);
    assert.ok(existsSync(path.join(cwd, readJson(cwd, "a.tmj").tilesets[0].image)));
    await niveles("verificar a.tmj --salida b.json", cwd);
    assert.deepEqual(readJson(cwd, "b.json"), readJson(cwd, "a.json"));
  });
}

test("the sample of format 1, and the map that Tiled saved of it, have the stored witness", async () => {
  const { testigo } = readJson(sample("formato-1.json"));
  for (const name of ["formato-1.json", "guardado-por-tiled.tmj"]) {
    assert.deepEqual((await verify(sample(name), "--json")).json.testigo, testigo);
  }
});

test("a wall painted in Tiled makes the level impossible, and nothing is written as a success", async () => {
  const map = readJson(sample("guardado-por-tiled.tmj"));
  const data = Array.from({ length: map.width * map.height }, (_, i) =>
    Number(i % map.width === 4),
  );
  map.layers.push({ type: "tilelayer", name: "muro", data });
  const cwd = writeFiles(newFolder(), { "muro.tmj": map });
  const { status, all } = await niveles("verificar muro.tmj --salida b.json --imagen b.svg", cwd);
  assert.equal(status, 1);
  assert.match(all, /imposible\n.*lo mas cerca que se llega .* es \(3, \d+\)/);
  assert.deepEqual(readdirSync(cwd).sort(), ["b.svg", "muro.tmj"]);
});

test("a search that runs out of budget exits 1 as indeciso", async () => {
  const { status, json } = await verify(sample("formato-1.json"), "--presupuesto", "10", "--json");
  assert.deepEqual([status, json.veredicto], [1, "indeciso"]);
});

test("bad knobs and sizes exit 2 with a code, and write nothing", async () => {
  const cases = [
    ["--densidad 30 --separacion 10", "PERILLAS_IMPOSIBLES"],
    ["--tamano 500x500x500", "NIVEL_DEMASIADO_GRANDE"],
    ["--tamano grande", "LLAMADA_INVALIDA"],
  ];
  for (const [flags, code] of cases) {
    const { status, json, cwd } = await niveles(`generar ${flags} --salida a.json --json`);
    assert.deepEqual([status, json.error.codigo, readdirSync(cwd)], [2, code, []]);
  }
});

test("a malformed file exits 2 with its name and the cause", async () => {
  const level = readJson(sample("formato-1.json"));
  const map = readJson(sample("guardado-por-tiled.tmj"));
  const pieces = map.layers.at(-1);
  const withObjects = (objects) => ({ ...map, layers: [map.layers[0], { ...pieces, objects }] });
  const stray = { id: 99, type: "obstaculo", properties: [{ name: "ruta", value: "3> 2<" }] };
  const cases = {
    "cortado.json": ['{"formato": 1,', /cortado.json:1:\d+ no es JSON/],
    "lista.json": ["[]", /lista.json: .*objeto/],
    "nuevo.json": [{ ...level, formato: 2 }, /nuevo.json: .*Actualiza/],
    "sin-meta.tmj": [withObjects(pieces.objects.slice(0, 1)), /clase meta, y tiene 0/],
    "ruta.tmj": [withObjects([...pieces.objects, stray]), /objeto 99 debe terminar donde empieza/],
  };
  for (const [name, [content, message]] of Object.entries(cases)) {
    const { status, stderr } = await niveles(
      `verificar ${name}`,
      writeFiles(newFolder(), { [name]: content }),
    );
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});
