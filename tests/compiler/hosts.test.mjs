// Where the compiler runs, what it tells, and what a script cannot make it do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { bundleOf, loadEngine } from "../runtime/support.mjs";
import { differenceOf, engineIn } from "./differences.mjs";

const WASM_ENGINES = ["node", "chromium", "firefox", "webkit"].filter(
  (name) => process.env.GREENGAMES_MOTORES?.split(",").includes(name) ?? true,
);

const HOT = `const step = (n) => (n * 31 + 7) % 1009;
juego.alCuadro(() => { for (let i = 0; i < 5000; i++) juego.puntaje = step(juego.puntaje); });`;

async function inMode(mode, use) {
  process.env.GREENGAMES_COMPILADOR = mode;
  try {
    return await use();
  } finally {
    delete process.env.GREENGAMES_COMPILADOR;
  }
}

const playOn = (name, mode, script, hasta) =>
  inMode(mode, async () => {
    const engine = new Engine(name);
    const game = { paquete: bundleOf(script) };
    try {
      const { partida, guion } = await engine.ask({ tipo: "correr", hasta, guion: true }, game);
      return { match: { partida, guion }, totals: await engine.ask({ tipo: "compilador" }, game) };
    } finally {
      await engine.close();
    }
  });

/** Compiled frames take all the real stack that they may, and then calls through C take theirs. */
const DEEPEST = `const through = (n) => (n === 0 ? 0 : [n - 1].map(through)[0] + 1);
const getter = { get levels() { try { return this.levels + 1; } catch { return 0; } } };
const plain = (n, then) => (n === 0 ? then() : plain(n - 1, then) + 1);
for (let i = 0; i < 300; i++) plain(20, () => through(5));
juego.anotar("levels", plain(2000, () => getter.levels));
try { plain(2000, () => through(1e6)); } catch (error) { juego.anotar("error", error.message); }`;

for (const name of WASM_ENGINES) {
  test(`compiled code runs on ${name} by default, and gives what the native core gives`, async () => {
    const script = `${HOT}\n${DEEPEST}`;
    const expected = await playOn("nativo", "", script, 5);
    assert.equal(expected.totals.compilaciones, 0);
    assert.ok(expected.match.partida.datos.levels > 490);
    const { match, totals } = await playOn(name, "", script, 5);
    assert.deepEqual(match, expected.match);
    assert.ok(totals.entradas > 0 && totals.rechazadas === 0, JSON.stringify(totals));
  });

  test(`${name} obeys GREENGAMES_COMPILADOR`, async () => {
    const once = "const twice = (n) => 2 * n; juego.puntaje = twice(4);";
    assert.equal((await playOn(name, "nunca", HOT, 5)).totals.compilaciones, 0);
    assert.ok((await playOn(name, "siempre", once, 1)).totals.entradas > 0);
  });
}

test("a script that runs little is not compiled", async () => {
  const { totals } = await playOn("node", "", "juego.alCuadro(() => juego.puntaje++);", 600);
  assert.equal(totals.compilaciones, 0);
});

test("a mode that does not exist is refused by its name", async () => {
  await assert.rejects(inMode("jamas", loadEngine), {
    codigo: "OPCION_INVALIDA",
    message: /jamas/,
  });
});

test("a host that refuses the modules plays on", async (t) => {
  const engines = { off: await engineIn("nunca"), on: await engineIn("auto") };
  t.mock.method(WebAssembly, "Instance", () => assert.fail("no room for code"));
  assert.equal(differenceOf(engines, HOT, { hasta: 5 }).difference, null);
  const { compilaciones, rechazadas } = engines.on.totals();
  assert.ok(compilaciones === 0 && rechazadas > 0 && rechazadas < 10);
});

test("large functions are compiled over several pauses, though their types change between two", async () => {
  const engines = { off: await engineIn("nunca"), on: await engineIn("auto") };
  const steps = Array.from({ length: 60 }, (_, i) => `cells[${i}] = (cells[${i}] + step(n)) % 9;`);
  const large = `(n) => { for (let i = 0; i < 3; i++) { ${steps.join(" ")} } }`;
  for (let change = 20; change < 200; change += 20) {
    const script = `const cells = Array(60).fill(0), step = (n) => n + 1;
      const [one, other] = [${large}, ${large}];
      for (let n = 0; n < 400; n++) { one(n < ${change} ? n : n / 4); other(n); }
      juego.anotar("cells", cells);`;
    assert.equal(differenceOf(engines, script, { hasta: 1 }).difference, null);
  }
  const { compilaciones, pausas, entradas } = engines.on.totals();
  assert.ok(entradas > 9000 && pausas > compilaciones + 18, `${pausas} for ${compilaciones}`);
});

test("a script cannot have code without bound, and its code goes with its game", async (t) => {
  const grow = t.mock.method(WebAssembly.Table.prototype, "grow");
  const engines = { off: await engineIn("nunca"), on: await engineIn("siempre") };
  const functions = Array.from({ length: 2500 }, (_, i) => `(n) => n * ${i} + 1`);
  const many = `for (const f of [${functions}]) for (let i = 0; i < 4; i++) juego.puntaje = f(i);`;
  assert.equal(differenceOf(engines, many, { hasta: 1 }).difference, null);
  const { compilaciones, bytes } = engines.on.totals();
  assert.ok(compilaciones > 500 && compilaciones <= 1500, `${compilaciones} modules`);
  assert.ok(bytes < 13 * 2 ** 20, `${bytes} bytes`);

  const entries = grow.mock.callCount();
  differenceOf(engines, HOT, { hasta: 1 });
  assert.ok(engines.on.totals().bytes < 2 ** 20);
  assert.equal(grow.mock.callCount(), entries, "the table's entries are used again");
});

test("code whose guards keep failing is given up", async () => {
  const engine = await engineIn("auto");
  // No instruction of `size` learns anything from an array that gains a hole under its loop.
  engine.open(`function size(list) { let n = 0; for (const item of list) list.length = ++n < 3 ? 3 : n; }
    juego.alCuadro(() => { for (let i = 0; i < 2000; i++) size([1]); });`);
  engine.ask({ tipo: "correr", hasta: 30 });
  const { salidas, compilaciones } = engine.totals();
  assert.ok(salidas > 1000 && salidas < 10_000 && compilaciones < 30, `${salidas} exits`);
});

test("a profile says why a costly function stayed interpreted", async () => {
  const work = "let sum = 0; for (let i = 0; i < 4000; i++) sum += i % 7;";
  const game = (await inMode("", loadEngine)).abrir(
    bundleOf(`function compiled() { ${work} for (let i = 0; i < 40000; i++) sum += i % 7; }
      function guarded() { for (let i = 0; i < 4000; i++) try { juego.puntaje; } finally { i++; } }
      function dynamic() { ${work} return eval("sum"); }
      function* waiting() { for (let i = 0; i < 4000; i++) yield i; }
      juego.alCuadro(() => { compiled(); guarded(); dynamic(); [...waiting()]; });`),
  );
  const match = game.crearPartida({ perfilarCada: 1 });
  match.avanzarHasta(100);
  const why = new Map(match.perfil().funciones.map((f) => [f.nombre, f.interpretada ?? null]));
  assert.deepEqual(
    ["compiled", "guarded", "dynamic", "waiting"].map((name) => why.get(name)),
    [null, "finally", "eval", "espera"],
  );
  game.cerrar();
});

test("a function whose only loops are built-ins' is compiled for the turns that they take", async () => {
  const game = (await inMode("", loadEngine)).abrir(
    bundleOf(`const list = Array(1000).fill(1);
      function total() { return list.reduce((sum, n) => sum + n, 0); }
      juego.alCuadro(() => { juego.puntaje = total(); });`),
  );
  const match = game.crearPartida({ perfilarCada: 1 });
  match.avanzarHasta(60);
  const total = match.perfil().funciones.find(({ nombre }) => nombre === "total");
  assert.equal(total.interpretada ?? null, null);
  game.cerrar();
});

test("a compiled square has the bits of the interpreter's, which are not always those of a product", async () => {
  const engines = { off: await engineIn("nunca"), on: await engineIn("siempre") };
  const squares = `let unlike = 0;
    for (let i = 0; i < 300000; i++) {
      const n = (Math.random() - 0.5) * 2 ** ((i % 241) - 120);
      if (n ** 2 !== n * n) unlike += i;
    }
    juego.puntaje = unlike;`;
  assert.equal(differenceOf(engines, squares, { hasta: 0 }).difference, null);
  assert.ok(engines.off.ask({ tipo: "correr", hasta: 0 }).partida.puntaje > 0);
});
