import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { empaquetar, verificar } from "../../dist/node-harness/library.js";
import { findGames } from "../../dist/node-harness/manifest/find-game.js";
import { greengames, makeGame, newFolder, root, writeFiles } from "./support.mjs";

const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const { newest, switches } = JSON.parse(read(root, "schemas/editions.json"));
const released = (...parts) => path.join(root, "tests/released/e25168c", ...parts);

test("the manual's table lists every switch", () => {
  execFileSync(process.execPath, [path.join(root, "scripts/rules-table.mjs"), "--check"]);
});

test("the catalogue and what crear writes are on the newest rules", async () => {
  const created = readdirSync(path.join(root, "templates"))
    .filter((name) => !["common", "tsconfig.json"].includes(name))
    .map(
      async (name) => (await greengames(["crear", "nuevo", "--plantilla", name, "--json"])).json,
    );
  const folders = [...findGames([]), ...(await Promise.all(created)).map(({ carpeta }) => carpeta)];
  assert.ok(folders.length >= 9);
  for (const folder of folders) assert.equal(JSON.parse(read(folder, "juego.json")).reglas, newest);
});

test("validar tells a game on old rules what it lacks, and counts no warning", async () => {
  const [old, upgraded] = [makeGame(), makeGame({ manifest: { reglas: newest } })];
  const { status, stdout } = await greengames(["validar", old, "--estricto"]);
  assert.equal(status, 0);
  assert.match(stdout, /^nota: .* usa las reglas 1.*\nOK {4}mi juegó\n$/s);
  for (const { ventaja } of switches) assert.ok(stdout.includes(ventaja), ventaja);

  const { json } = await greengames(["validar", old, upgraded, "--estricto", "--json"]);
  assert.deepEqual(
    json.juegos.map((game) => [
      game.ok,
      game.avisos,
      game.reglas,
      game.mejoras.map((m) => m.nombre),
    ]),
    [
      [true, [], 1, switches.map(({ name }) => name)],
      [true, [], newest, []],
    ],
  );
});

test("later rules are refused by name, before any key that they bring", async () => {
  const game = makeGame({ manifest: { reglas: newest + 1, claveNueva: true } });
  for (const words of [["validar"], ["correr"], ["probar"], ["exportar", "--salida", "sitio"]]) {
    const { status, json } = await greengames([...words, game, "--json"]);
    assert.deepEqual([status, json.error.codigo], [2, "REGLAS_NUEVAS"], words[0]);
  }
  await assert.rejects(empaquetar(game), { codigo: "REGLAS_NUEVAS" });
});

test("a game that upgrades has another identity, and its kept recordings still count", async () => {
  const game = makeGame({ script: "await reloj.esperar(0.5); juego.ganar();" });
  const kept = path.join(game, "pruebas/una.grabacion.json");
  await greengames(["correr", game, "--grabar", kept]);
  const before = await empaquetar(game);
  writeFiles(game, { "juego.json": { ...JSON.parse(read(game, "juego.json")), reglas: newest } });
  assert.notEqual((await empaquetar(game)).identidad, before.identidad);
  assert.equal((await verificar(before, read(kept))).valida, true);
  const { json } = await greengames(["probar", game, "--json"]);
  const check = json.comprobaciones.find(({ tipo }) => tipo === "grabacion");
  assert.deepEqual(check.fallos, []);
  assert.match(check.detalle, /^victoria.*el juego cambio/);
});

/** A package of its own, whose kit and catalogue a test may edit. */
function copyOfPackage() {
  const home = newFolder();
  const parts = ["package.json", "dist/node-harness", "dist/runtime", "runtime/kit", "schemas"];
  for (const part of [...parts, "games/gravedad-cero"])
    cpSync(path.join(root, part), path.join(home, part), { recursive: true });
  for (const part of ["node_modules", "build"])
    symlinkSync(path.join(root, part), path.join(home, part));
  return home;
}

function release(home) {
  const outfile = path.join(home, "release.mjs");
  const entryPoints = [path.join(root, "scripts/release.ts")];
  buildSync({ entryPoints, outfile, bundle: true, packages: "external", format: "esm" });
  execFileSync(process.execPath, [outfile]);
}

test("editing the kit changes no released game, and a release keeps the catalogue's bundles", async () => {
  const home = copyOfPackage();
  const copy = await import(path.join(home, "dist/node-harness/library.js"));
  const bundle = async (game) => {
    const { identidad, juego } = await copy.empaquetar(game);
    return [identidad, juego.codigo];
  };
  const edit = (text) => appendFileSync(path.join(home, "runtime/kit/hero.ts"), text);
  const first = JSON.parse(read(released("bundles/gravedad-cero.paquete.json")));
  const current = await bundle("gravedad-cero");

  edit("// A comment.\n");
  assert.deepEqual(await bundle("gravedad-cero"), current);

  release(home);
  edit("juego.puntaje += 1000;\n");
  assert.deepEqual(await bundle("gravedad-cero"), current);
  assert.deepEqual(await bundle(released("sources/gravedad-cero")), [
    first.identidad,
    first.juego.codigo,
  ]);
  const kept = readdirSync(path.join(home, "games/gravedad-cero/versiones"));
  for (const identity of [first.identidad, current[0]])
    assert.ok(kept.includes(`${identity}.paquete.json`), identity);
});

test("a bundle on later rules has a format that the first release refuses", async () => {
  const formatOf = async (manifest) => (await empaquetar(makeGame({ manifest }))).formato;
  assert.deepEqual([await formatOf({}), await formatOf({ reglas: 2 })], [1, 2]);
});
