// Code that a program wrote: longer and deeper than Node's own stack holds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { validateGame } from "../../dist/node-harness/validate/validate-game.js";
import { greengames, makeGame } from "./support.mjs";

const repeated = (count, line, joint = "\n") =>
  Array.from({ length: count }, (_, index) => line(index)).join(joint);

const kindsIn = async (script) => [
  ...new Set(
    (await validateGame(makeGame({ script }))).map((one) => `${one.gravedad} ${one.regla}`),
  ),
];

const SUM = `juego.puntaje = reloj.cuadro + ${repeated(5000, () => "1", " + ")};
  juego.terminar();`;

test("a long run of try gets the compiler's findings", async () => {
  const line = () => "try { a = mundo.crear({ x: b?.x }); b = a.padre; a.x = b.y } catch {}";
  const script = `let a = null, b = null; for (;;) { ${repeated(120, line)} }`;
  assert.deepEqual(await kindsIn(script), ["error tipos"]);
});

test("a sum of 5,000 terms is checked, and played", async () => {
  assert.deepEqual(await kindsIn(`${SUM} Date.now();`), ["aviso reloj"]);
  const { json } = await greengames(["correr", makeGame({ script: SUM }), "--json"]);
  assert.equal(json.puntaje, 5000);
});

test("code that nests deeper than a match compiles is refused", async () => {
  const branches = repeated(3000, (n) => `if (reloj.cuadro === ${n}) juego.ganar();`, " else ");
  for (const script of [branches, `console.log(${"[".repeat(3000)}${"]".repeat(3000)});`])
    assert.deepEqual(await kindsIn(script), ["error sintaxis"]);
});

test("a variable of hundreds of shapes is named, and the rest is still checked", async () => {
  const line = (key) => `if (azar.suerte(0.5)) { a = { k${key}: b } } else { b = a?.k${key} }`;
  const script = `let a, b; ${repeated(460, line)} juego.puntaje = "1";`;
  assert.deepEqual(await kindsIn(script), ["aviso tipos", "error tipos"]);
});

test("lists that each spread the one before are followed once", async () => {
  const list = (n) => `const l${n + 1} = [${repeated(30, () => `...l${n}`, ", ")}];`;
  const lists = `${repeated(20, list)} l20[0];`;
  assert.deepEqual(await kindsIn(`const l0 = [1]; ${lists}`), []);
  assert.deepEqual(await kindsIn(`const l0 = Object.keys({}); ${lists}`), [
    "aviso orden-de-claves",
  ]);
});
