// The room's console against Node's own, natively and in wasm.

import assert from "node:assert/strict";
import { Console } from "node:console";
import { Writable } from "node:stream";
import { after, test } from "node:test";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { bundleOf } from "./support.mjs";

const pool = new EnginePool();
after(() => pool.close());

async function inRoom(code) {
  const ask = (engine) =>
    pool.ask(engine, { tipo: "correr", hasta: 0, guion: true }, { paquete: bundleOf(code) });
  const [native, wasm] = await Promise.all([ask("nativo"), ask("node")]);
  assert.deepEqual([wasm.registro, wasm.guion], [native.registro, native.guion]);
  assert.equal(native.partida.error, undefined);
  return native.registro.map((line) => line.texto);
}

function inNode(code) {
  const lines = [];
  const write = (text, _encoding, done) => {
    lines.push(String(text).slice(0, -1));
    done();
  };
  new Function("console", `"use strict"; ${code}`)(new Console(new Writable({ write })));
  return lines;
}

async function assertAsNode(code) {
  const [ours, theirs] = [await inRoom(code), inNode(code)];
  for (const [index, line] of theirs.entries()) assert.equal(ours[index], line);
  assert.equal(ours.length, theirs.length);
}

/** One expression a line. */
const VALUES = String.raw`
{ x: NaN, y: -0, z: -Infinity, u: undefined, n: null, big: 10n ** 30n, s: Symbol("s") }
new Map([["key", 1], [{ a: 1 }, new Set([1, "2"])]])
[new Map(), new Set(), [], {}, new WeakMap(), new WeakSet()]
new (class Point { x = 1; #hidden = 2; get y() { return this.#hidden; } })()
[new (class Empty {})(), new (class Bag extends Map {})([[1, 2]]), new (class List extends Array {})(2)]
[class A {}, class B extends Map {}, function f() {}, () => {}, async function g() {}, function* h() {}, Math.max]
Object.assign(function f() {}, { a: 1 })
[Object.create(null), Object.assign(Object.create(null), { a: 1 }), Object.create({ a: 1 })]
{ a: { b: { c: { d: 1 }, e: [1], f: new Map([[1, 1]]), g: [], h: {}, i: new (class K { k = 1 })(), j() {} } } }
{ get a() { throw 1; }, set b(_) {}, get c() {}, set c(_) {}, 2: 0, 1: 0, "a-b": 0, $: 0, é: 0 }
[1, , , 4, , ]
[new Array(5), Object.assign([1], { name: "a" }), Object.assign([], { 2000000000: 1 })]
Array.from({ length: 120 }, (_, i) => i * 37 % 1000)
Array.from({ length: 30 }, (_, i) => "abcdefg".slice(i % 7))
Array.from({ length: 9 }, (_, i) => "漢字😀".repeat(i % 3))
Array.from({ length: 8 }, (_, i) => ({ id: i, name: "creep", at: [i, i] }))
new Set(Array.from({ length: 103 }, (_, i) => i))
[new Uint8Array(3), new Float64Array([0.5, -0]), new BigInt64Array([1n]), new Int16Array(200)]
[new Date(0), new Date(NaN), /a\/b/gi, new Number(-0), new String("a"), new Boolean(true), Object(1n)]
["it's", 'it\'s "so"', "a\nb\t\x00\x7f\\", "\ud800", ""]
{ text: "a long line of text\n".repeat(6), long: "x".repeat(10005) }
[(function* () {})(), [1].values()]
[new Map([[1, 2]]).keys(), new Map([[1, 2]]).entries(), new Set([1]).values()]
(() => { const it = new Map([[1, "a"], [2, "b"]]).values(); it.next(); return it; })()
(() => { const a = { list: [] }; a.list.push(a, a.list); a.self = a; return a; })()
(() => { const shared = { a: 1 }; return [shared, shared]; })()
(function () { return arguments; })(1, "a")
new (class Tagged { get [Symbol.toStringTag]() { return "tag"; } })()
{ in: { [Symbol.for("nodejs.util.inspect.custom")]: () => "<mine>" } }
{ aaaaaaaaaaaaaaaaaaaaaaa: 1, bbbbbbbbbbbbbbbbbbbbbbbbb: 2, cccccccccccccccccccccc: 3 }
`;

test("values are written as Node writes them", () =>
  assertAsNode(VALUES.replace(/^.+$/gm, (value) => `console.log(${value});`)));

test("so are seeded values of every shape and width", () =>
  assertAsNode(`let seed = 1;
    const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
    const some = (make) => Array.from({ length: below(below(3) ? 4 : 14) }, make);
    const word = () => "abcdefghijklmnopqrstuvwxyz".slice(below(26));
    function value(depth) {
      const inner = () => value(depth - 1);
      return [
        () => below(10 ** below(7)) / 4, word, () => some(() => below(999)), () => some(word),
        () => some(inner), () => new Set(some(inner)), () => new Map(some(() => [word(), inner()])),
        () => Object.fromEntries(some(() => [word(), inner()])),
      ][below(depth > 0 ? 8 : 4)]();
    }
    for (let i = 0; i < 300; i++) console.dir(value(4), { depth: below(5) });`));

test("format strings, groups and tables", () =>
  assertAsNode(`
    console.log("%s has %d%% of %i, %f %j%c", "a", "5", 2.9, "1.5x", { a: [1] }, "css", "more", 1);
    console.log("%s %s %s %s", -0, 1n, { a: { b: 1 } }, new (class { toString() { return "t"; } })());
    console.log("%O %o %d %d %s", new Set([1]), [1], {}, 2n);
    console.log("100%", 1); console.log("%%"); console.log("%x %", 1); console.log(1, "%s", 2); console.log();
    console.group("in %s", "a"); console.group();
    console.warn("%s\\nb", "a", { text: "x".repeat(80) });
    console.groupEnd(); console.groupEnd(); console.groupEnd(); console.dir("out");
    console.table([{ a: 1, b: "x" }, { a: NaN, c: [1, 2, 3, 4] }, 5, { a: { x: 1, y: 2, z: 3 } }]);
    console.table({ hero: { hp: 3, mp: 1 }, 漢字: { hp: 10 } }, ["hp"]);
    console.table([[1, 2], [3, 4]]); console.table(new Map([["a", { b: 1 }]]));
    console.table(new Set([1, 2])); console.table([]); console.table("text");`));

test("pieces, errors and what Node's versions write differently", async () => {
  const lines = await inRoom(`
    const hero = mundo.crear({ nombre: "heroe", x: 2, datos: { vida: 3 } });
    console.log("%O", hero); hero.quitar(); console.log([hero]);
    class Bad extends TypeError { code = 7; }
    console.log(new Error("a"), [new Bad("b", { cause: 1 })]);
    console.log({ [Symbol("s")]: new ArrayBuffer(2) });
    console.log(Promise.resolve({ a: 1 }), new Promise(() => {}));
    console.log(new Proxy({ a: 1 }, { ownKeys() { throw 1; } }));`);
  assert.deepEqual(
    lines.map((line) => line.replace(/\s+/g, " ")),
    [
      "Pieza { id: 1, nombre: 'heroe', forma: 'caja', x: 2, y: 0, ancho: 1, alto: 1, angulo: 0, cuerpo: 'dinamico', vx: 0, vy: 0, datos: { vida: 3 } }",
      "[ Pieza { id: 1, existe: false, datos: { vida: 3 } } ]",
      "Error: a [ [Bad [TypeError]: b] { [cause]: 1, code: 7 } ]",
      "{ [Symbol(s)]: ArrayBuffer { [Uint8Contents]: <00 00>, byteLength: 2 } }",
      "Promise { { a: 1 } } Promise { <pending> }",
      "{ a: 1 }",
    ],
  );
});

test("a value of any size is cut short, and one that never ends is refused", async () => {
  const [wide, deep, endless] = await inRoom(`
    let wide = "x".repeat(1e6), deep = {};
    for (let i = 0; i < 9; i++) wide = new Array(100).fill(wide);
    for (let i = 0; i < 1e5; i++) deep = { deep };
    console.dir(wide, { depth: null });
    console.dir(deep, { depth: Infinity });
    const endless = () => ({ [Symbol.for("nodejs.util.inspect.custom")]: endless });
    try { console.log(endless()); } catch (error) { console.log(error.message); }`);
  assert.ok(wide.length < 100_000 && wide.endsWith("... 99 more items\n]"));
  assert.equal(deep.match(/deep/g).length, 33);
  assert.equal(endless, "console.log: escritura-anidada");
});
