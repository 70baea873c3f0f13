// What the bundler does: names, additions to the library, and the widths of letters.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { WORKING_ADDITIONS } from "../../dist/node-harness/recipe/additions.js";
import { loadEngine } from "../runtime/support.mjs";
import { makeGame, root } from "./support.mjs";

const engine = await loadEngine();

const bundled = async (script, rest) => (await bundleGame(makeGame({ script, ...rest }))).paquete;

async function played(script, options) {
  const game = engine.abrir(await bundled(script, options));
  const match = game.crearPartida({ semilla: 1 });
  match.avanzar();
  const result = { ...match.marcador(), log: match.registro().map(({ texto }) => texto) };
  match.cerrar();
  game.cerrar();
  return result;
}

test("classes and functions keep their names", async () => {
  const files = {
    "scripts/other.ts":
      "export class Enemigo {} export function step() {} export const go = () => 1;",
  };
  const script = `
    import * as other from "./other";
    class Jefe { static vida = 3; static crear() { return new Jefe(); } }
    class Enemigo {}
    function step() {}
    const go = () => 2;
    const inner = (given = () => 3) => { const step = (function () {}); return [given, step]; };
    const all = [Jefe, Enemigo, other.Enemigo, step, other.step, go, other.go, ...inner(), { key: () => 4 }.key];
    juego.anotar("names", all.map(({ name }) => name).join(" "));`;
  assert.equal(
    (await played(script, { files })).datos.names,
    "Jefe Enemigo Enemigo step step go go given step key",
  );
});

test("a function that was not renamed pays nothing, and faults keep their place", async () => {
  const script = `function twice(n: number) {
  const double = (m: number) => 2 * m;
  return { double, fail: () => structuredClone(double) };
}
twice(1).fail();`;
  const { codigo } = (await bundled(script)).juego;
  assert.doesNotMatch(codigo.slice(codigo.indexOf("function twice")), /__name/);
  const { error } = await played(script);
  assert.deepEqual([error.archivo, error.linea], ["scripts/principal.ts", 3]);
});

test("each addition is there when it alone is named, and leaves azar as it was", async () => {
  const { draw } = (await played('juego.anotar("draw", azar.numero());')).datos;
  const eachSet = new Map(
    Object.entries(WORKING_ADDITIONS.modules).map(([name, modules]) => [modules.join(), name]),
  );
  for (const name of eachSet.values()) {
    const { datos, error } = await played(
      `juego.anotar("has", ${name} !== undefined); juego.anotar("draw", azar.numero());`,
    );
    assert.deepEqual(
      { name, error, datos },
      { name, error: undefined, datos: { has: true, draw } },
    );
  }
});

test("a script gets additions only if it may use them", async () => {
  const gets = async (script) => (await bundleGame(makeGame({ script }))).added.game.length > 0;
  const table = "const m = new Map([[1, 2]]);";
  for (const script of [
    `${table} for (const v of m.values()) [...m.keys()].map(String); Array.from(m.entries()).find(Boolean);`,
    "Object.keys({}).filter(Boolean); // structuredClone",
    "class Event {} const URL = 1; console.log(new Event(), URL, { union: 1 }.union);",
    "function* g() { yield* g(); } const run = g(); run.next(); for (const n of g()) [n].map(String);",
    "class Bag { *[Symbol.iterator]() {} } [...new Bag()].map(String);",
  ]) {
    assert.equal(await gets(script), false, script);
  }
  for (const script of [
    `${table} m.values().map(String);`,
    `${table} const keys = m.keys(); keys.find(Boolean);`,
    'for (const op of ["union"]) new Set()[op](new Set());',
    "function* g() {} const run = g(); run.take(1);",
    "function* g() {} [g].map((make) => make().take(1));",
    "class Bag { *all() {} } new Bag().all().toArray();",
    'globalThis["atob"]("");',
    "const { assert } = console; assert(true);",
  ]) {
    assert.equal(await gets(script), true, script);
  }
});

test("a game's own Map or Symbol does not reach the additions", async () => {
  const { datos } = await played(`
    const Map = 1, Symbol = 2, Math = 3; function Set() {} class TypeError {}
    juego.anotar("copy", structuredClone([Map, Symbol, Math, Set.name, TypeError.name]));`);
  assert.deepEqual(datos.copy, [1, 2, 3, "Set", "TypeError"]);
});

test("the rest of console writes to the log", async () => {
  const { log } = await played(`
    console.assert(true, "no"); console.assert(false, "yes");
    console.group("g"); console.count(); console.count(); console.groupEnd();
    console.assert(false, "%d left", 2); console.dir(new Set([1]));`);
  assert.deepEqual(log, [
    "Assertion failed: yes",
    "g",
    "  default: 1",
    "  default: 2",
    "Assertion failed: 2 left",
    "Set(1) { 1 }",
  ]);
});

const outfit = (subset) =>
  readFileSync(
    path.join(
      root,
      `node_modules/@fontsource-variable/outfit/files/outfit-${subset}-wght-normal.woff2`,
    ),
  );
const MEASURES = 'pantalla.texto({ texto: "A" }).medir();';

test("only a game that measures text carries widths, and they are in its identity", async () => {
  const files = { "recursos/letras/otra.woff2": outfit("latin-ext") };
  const plain = await bundled("", { files });
  assert.deepEqual([plain.fuentes, plain.identidad], [undefined, (await bundled("")).identidad]);
  const ofBot = await bundled("", { bot: MEASURES });
  assert.deepEqual([Object.keys(ofBot.fuentes), ofBot.identidad], [[""], plain.identidad]);

  const { fuentes, identidad } = await bundled(MEASURES, { files });
  const widths = (font, letter) => {
    const { letras, normal, negrita } = fuentes[font];
    const index = letras.indexOf(letter.codePointAt(0));
    return [normal[index], negrita[index]];
  };
  assert.deepEqual(widths("", "A"), [696, 729]);
  assert.deepEqual(widths("", "ő"), [undefined, undefined]);
  assert.deepEqual(widths("letras/otra.woff2", "ő"), widths("", "o"));
  assert.deepEqual(widths("letras/otra.woff2", "W"), widths("", "W"));
  assert.notEqual(identidad, (await bundled(MEASURES)).identidad);
});

test("the default font's widths never change, since they are part of the rules", async () => {
  const { fuentes } = await bundled(MEASURES);
  assert.equal(
    createHash("sha256").update(JSON.stringify(fuentes)).digest("hex").slice(0, 16),
    "8d75d0610e2c02a1",
  );
});

test("a damaged font is named", async () => {
  for (const content of ["", "no font", outfit("latin").subarray(0, 900)]) {
    await assert.rejects(bundled(MEASURES, { files: { "recursos/rota.ttf": content } }), {
      motivo: "fuente-ilegible",
      message: /rota\.ttf/,
    });
  }
});
