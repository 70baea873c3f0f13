// The digest of a script's values, which `determinismo` compares, and the names that it gives.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  firstDifferentField,
  firstDifferentFrame,
} from "../../dist/node-harness/cross-check/diagnose.js";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { bundleOf } from "../runtime/support.mjs";

const pool = new EnginePool();
after(() => pool.close());

const ask = (engine, script, request) =>
  pool.ask(
    engine,
    { tipo: "correr", hasta: 2, guion: true, ...request },
    { paquete: bundleOf(script) },
  );

/** In each, `$` is 1 in one match and 2 in the other, and only the named place keeps it. */
const PLACES = [
  ["let count = $;", "count"],
  ["const zero = [0, 0, -0][$];", "zero"],
  ["const state = { 'a b': [[0, $]] };", 'state["a b"][0][1]'],
  ["const sparse = []; sparse[1e6] = $;", "sparse[1000000]"],
  ["const tick = (() => { let n = $; return () => n++; })();", "tick::n"],
  ["{ let n = $; juego.alCuadro(() => n); }", "(oyente 1)::n"],
  ["setTimeout(() => {}, 9000, { n: $ });", "(argumento del oyente 1).n"],
  ["function* f(n) { yield; yield n; } const walk = f($); walk.next();", "walk::n"],
  ["function* f() { yield; yield; } const g = f(); for (let i = $; i--; ) g.next();", /^g\./],
  ["function* f() { for (const x of [0, $]) yield; } const g = f(); g.next();", /^g\..*\[1\]$/],
  ["(async () => { const hp = $; await reloj.esperar(9); return hp; })();", /^\(oyente.*::hp$/],
  ["{ const hp = $; await reloj.esperar(9); }", /^\(oyente 1\).*::hp$/],
  ["async function* f(n) { yield n; } const g = f($);", "g::n"],
  ["const done = Promise.resolve($);", "done.[[result]]"],
  ["class Orc { #hp = 0; constructor(n) { this.#hp = n; } } const orc = new Orc($);", "orc.#hp"],
  ["class Orc {} Orc.prototype.rage = $;", "Orc.prototype.rage"],
  ["const bag = new Map([['key', { n: $ }]]);", 'bag.get("key").n'],
  ["const bag = new Map([[{}, 0], [{}, $]]);", "bag.values()[1]"],
  ["const seen = new Set([0, $]);", "seen.keys()[1]"],
  [
    "const weak = new WeakMap(), a = {}; { const b = {}; weak.set(b, $).set(a, b); }",
    "weak.get(...)",
  ],
  ["const it = new Set([7, 8, 9]).values(); for (let i = $; i--; ) it.next();", "it.[[next]]"],
  ["const grid = new Float32Array(50000); grid[49999] = $;", "grid[49999]"],
  ["const part = new Uint8Array(8).subarray(4); part[1] = $;", "part.[[buffer]][5]"],
  ["const wide = new BigInt64Array([$n]);", "wide.[[buffer]][0]"],
  ["const big = $n << 200n;", "big"],
  ["const marks = { [Symbol('s')]: $ };", "marks[Symbol(s)]"],
  ["const s = [Symbol(), Symbol()]; s.push(s[$ - 1]);", "s[2]"],
  ["const a = {}, b = {}, which = [0, a, b][$];", "which"],
  ["const loop = { next: {} }; loop.next.next = [0, loop, loop.next][$];", "loop.next.next"],
  ["const text = 'x'.repeat(9000) + 'y'.repeat(9000) + $;", "text"],
  ["const when = new Date($);", "when.[[value]]"],
  ["const pattern = /a/g; pattern.lastIndex = $;", "pattern.lastIndex"],
  ["const bound = Math.max.bind(null, $);", "bound.[[argument]][0]"],
  ["const veiled = new Proxy({ n: $ }, {});", "veiled.[[target]].n"],
  ["const o = Object.defineProperty({}, 'a', { get: ((n) => () => n)($) });", "o.a.[[get]]::n"],
  ["const o = { a: 0 }; [0, Object.seal, Object.freeze][$](o);", "o.a"],
  ["mundo.crear({ datos: { deep: [$] } });", "(pieza 1).datos.deep[0]"],
  ["globalThis.loose = $;", "globalThis.loose"],
  ["let list = { n: $ }; for (let i = 0; i < 50000; i++) list = { list };", /^list \.\.\. .*\.n$/],
];

test("a difference anywhere that script can reach changes the digest, and is named", async () => {
  for (const [script, name] of PLACES) {
    const [one, two] = [1, 2].map((n) => script.replaceAll("$", n));
    const [native, wasm, other] = [
      await ask("nativo", one),
      await ask("node", one),
      await ask("nativo", two),
    ];
    assert.equal(native.partida.error, undefined, script);
    assert.deepEqual(wasm.guion, native.guion, script);
    assert.notEqual(other.guion.paginas.at(-1), native.guion.paginas.at(-1), script);

    const variables = firstDifferentFrame(native.guion.paginas, other.guion.paginas);
    const listed = async (engine, code) => (await ask(engine, code, { variables })).variables;
    const { campo } = firstDifferentField(await listed("node", one), await listed("nativo", two));
    if (typeof name === "string") assert.equal(campo, name);
    else assert.match(campo, name);
  }
});

test("how a value is stored, and what is garbage, make no difference", async () => {
  const digest = async (script) => (await ask("nativo", script)).guion.paginas;
  const start =
    "const weak = new WeakMap().set({}, 0); let a = 'x'.repeat(999), b = 'x'.repeat(999), c;";
  const stored = [
    "a += b; a += b; c = 0.5; c += 0.5; for (let i = 9; i--; ) { const k = {}; weak.set(k.k = k, i); }",
    "a = 'x'.repeat(2997); c = 1;",
  ];
  assert.deepEqual(await digest(start + stored[0]), await digest(start + stored[1]));
});

test("garbage that each engine collects at its own time leaves them equal", async () => {
  const script = `const weak = new WeakMap(), kept = [];
    juego.alCuadro(() => {
      for (let i = 0; i < 3000; i++) {
        const key = { pad: new Array(i % 40).fill(0) };
        weak.set((key.self = key), i);
        if (i % 500 === 0) kept.push(key);
      }
    });`;
  const request = { hasta: 20, guionDesde: 0 };
  const [native, wasm] = [await ask("nativo", script, request), await ask("node", script, request)];
  assert.deepEqual(wasm.guiones, native.guiones);
  assert.equal(new Set(native.guiones.map(({ paginas }) => paginas.at(-1))).size, 21);
});

test("looking runs no script and changes nothing", async () => {
  const script = `let looks = 0;
    const trap = () => juego.anotar("looks", ++looks);
    const watched = [{ get a() { trap(); } }, new Proxy({}, new Proxy({}, { get: trap }))];
    juego.alCuadro(() => watched.push(azar.entero(1, 9)));`;
  const plain = await ask("nativo", script, { hasta: 9 });
  const watched = await ask("nativo", script, { hasta: 9, guionDesde: 0, variables: 0 });
  assert.deepEqual([watched.partida, watched.guion], [plain.partida, plain.guion]);
  assert.deepEqual(watched.partida.datos, {});
});

test("a match that was cut short has a count of operations, and no digest", async () => {
  const script =
    "juego.alCuadro(() => { const all = []; for (;;) try { mundo.crear(() => all); } catch {} });";
  const [native, wasm] = [await ask("nativo", script), await ask("node", script)];
  assert.deepEqual([native.partida.error.codigo, native.guion.paginas], ["OPERACIONES", []]);
  assert.deepEqual(wasm.guion, native.guion);
});
