import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { greengames, makeGame, newFolder } from "../cli/support.mjs";
import { BUGGY } from "./bug.mjs";
import { lineOf } from "./support.mjs";

const game = makeGame(BUGGY);
const shop = (name) => `scripts/shop.ts:${lineOf(BUGGY.files["scripts/shop.ts"], name)}`;
const main = (name) => `scripts/principal.ts:${lineOf(BUGGY.script, name)}`;
const depurar = (...words) => greengames(["depurar", game, ...words]);
const answer = async (...words) => (await depurar(...words, "--json")).json;

test("--en and --mostrar give a value at every pass", async () => {
  assert.deepEqual(await answer("--en", shop("pay"), "--mostrar", "({ item, price })"), {
    muestras: [
      { cuadro: 120, valor: { item: "shield", price: { value: 3 } } },
      { cuadro: 3960, valor: { item: "sword", price: null } },
    ],
  });
  const { muestras } = await answer("--en", main("earn"), "--mostrar", "visits");
  assert.deepEqual([muestras.length, muestras.at(-1)], [3960, { cuadro: 3960, valor: 65 }]);
  const some = await depurar(
    "--en",
    main("earn"),
    "--mostrar",
    "hero.name",
    "--si",
    "visits === 1",
    "--cuadro",
    62,
  );
  assert.equal(some.stdout, "[cuadro 61] 'Ana'\n[cuadro 62] 'Ana'\n");
  const [, failed] = (await answer("--en", shop("pay"), "--mostrar", "price.value")).muestras;
  assert.equal(failed.error.motivo, "expresion-lanza");
});

for (const motor of ["node", "nativo"]) {
  test(`${motor}: --quien finds the write through the alias`, async () => {
    const { escritura } = await answer(
      "--quien",
      "PRICES.shield.value",
      "--cuadro",
      3900,
      "--motor",
      motor,
    );
    const { cuadro, archivo, linea, antes, despues, pila } = escritura;
    assert.deepEqual([cuadro, `${archivo}:${linea}`, antes, despues], [300, shop("wear"), 3, -1]);
    assert.match(pila, /at Hero\.takeHit \(scripts\/shop\.ts:\d+:5\)\n.*scripts\/principal\.ts:9:/);
  });
}

test("--quien counts its own frame, gives null for no write, and starts from a line if given one", async () => {
  const frameOf = async (...words) => (await answer("--quien", ...words)).escritura?.cuadro;
  assert.equal(await frameOf("hero.shield", "--cuadro", 120), 120);
  assert.equal(await frameOf("hero.shield", "--cuadro", 119), 0);
  assert.equal(await frameOf("armour.value", "--en", shop("wear")), 300);
  assert.deepEqual(await answer("--quien", "hero.level", "--cuadro", 50), { escritura: null });
});

test("it warns when the match ends before the frame that was asked about", async () => {
  const stderrAt = async (frame) => (await depurar("--quien", "visits", "--cuadro", frame)).stderr;
  assert.equal(await stderrAt(3960), "");
  assert.match(await stderrAt(3961), /termina en el cuadro 3960: error/);
});

test("it takes a recording as correr does, and with no question stops at the fault", async () => {
  const file = path.join(newFolder(), "fallo.grabacion.json");
  await greengames(["correr", game, "--semilla", 9, "--grabar", file]);
  const { parada } = await answer("--entradas", file);
  assert.deepEqual([parada.cuadro, `${parada.archivo}:${parada.linea}`], [3960, shop("pay")]);
  assert.deepEqual([parada.variables.item, parada.variables.price], ["'sword'", "undefined"]);
  const seed = await answer("--entradas", file, "--mostrar", "juego.semilla", "--cuadro", 1);
  assert.deepEqual(seed.muestras, [{ cuadro: 1, valor: 9 }]);
});

test("a wrong question is refused with its cause", async () => {
  const cases = [
    [["--en", "scripts/shop.ts:5", "--mostrar", "1"], /shop\.ts:5 no tiene codigo.* es la 6/],
    [
      ["--en", "scripts/nada.ts:1", "--mostrar", "1"],
      /ningun archivo scripts\/nada\.ts.*scripts\/shop\.ts/,
    ],
    [["--en", "shop.ts", "--mostrar", "1"], /no nombra una linea/],
    [["--en", shop("pay"), "--mostrar", "price."], /no es una expresion.*columna 7/],
    [["--en", shop("pay"), "--mostrar", "prize"], /'prize' is not defined/],
    [["--en", shop("pay"), "--mostrar", "(() => { while (true); })()"], /no termina/],
    [["--quien", "visits + 1", "--cuadro", 5], /no nombra un lugar/],
    [["--quien", "nadie.x", "--cuadro", 5], /'nadie' is not defined/],
  ];
  for (const [words, message] of cases) {
    const { status, stderr, json } = await depurar(...words, "--json");
    assert.deepEqual(
      [status, message.test(stderr), message.test(json.error.mensaje)],
      [2, true, true],
      stderr,
    );
  }
});

test("crear writes a launch.json that the extension, which --extension packs, takes", async () => {
  const { cwd } = await greengames(["crear", "nuevo"]);
  await greengames(["depurar", "--extension", "g.vsix"], { cwd });
  const files = unzipSync(readFileSync(path.join(cwd, "g.vsix")));
  const { main, contributes } = JSON.parse(Buffer.from(files["extension/package.json"]));
  assert.ok(files[path.posix.join("extension", main)]);
  const [{ type, configurationAttributes }] = contributes.debuggers;
  const { configurations } = JSON.parse(readFileSync(path.join(cwd, "nuevo/.vscode/launch.json")));
  const { name: _, request, type: used, ...launch } = configurations[0];
  assert.equal(used, type);
  for (const key of Object.keys(launch))
    assert.ok(configurationAttributes[request].properties[key], key);
});
