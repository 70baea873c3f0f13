// Two states that differ must not share a fingerprint.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf } from "../runtime/support.mjs";
import { ask, QUICK } from "./play.mjs";

async function fingerprintOf(script, manifest) {
  const paquete = bundleOf(script, undefined, manifest);
  const [native, wasm] = await Promise.all(
    QUICK.map((engine) => ask(engine, { tipo: "correr", hasta: 1 }, paquete)),
  );
  assert.equal(native.partida.error, undefined);
  assert.equal(wasm.partida.huella, native.partida.huella);
  return native.partida.huella;
}

const withData = (data) => `mundo.crear({ datos: ${data} })`;
const PAIRS = {
  "the keys of datos": ["{ vida: 3 }", "{ mana: 3 }"].map(withData),
  "which key has which value": ["{ a: 1, b: 2 }", "{ b: 1, a: 2 }"].map(withData),
  "keys that are numbers": ["{ 1: 3 }", "{ 2: 3 }"].map(withData),
  "the items of a list": ["[1, 2]", "[1, 3]"].map(withData),
  "the items of a typed array": ["Int8Array.of(1)", "Int8Array.of(2)"].map(withData),
  "the length of a long text": ['"a".repeat(70)', '"a".repeat(71)'].map(withData),
  "a bare value and a field": ["3", "{ vida: 3 }"].map(withData),
  "published keys, past a null character": ["b", "c"].map(
    (end) => `juego.vigilar("a\\0${end}", () => 1)`,
  ),
};

for (const [name, [first, second]] of Object.entries(PAIRS)) {
  test(`the fingerprint sees ${name}`, async () => {
    assert.notEqual(await fingerprintOf(first), await fingerprintOf(second));
    const released = { reglas: 2 };
    assert.equal(await fingerprintOf(first, released), await fingerprintOf(second, released));
  });
}

test("a bot reads the same of datos as the fingerprint does", async () => {
  const script = ["[1, 'b']", "{ 7: true, vida: 3 }"].map(withData).join(";");
  const bot = "console.log(JSON.stringify(mundo.piezas().map((piece) => piece.datos)))";
  for (const engine of QUICK) {
    const request = { tipo: "correr", hasta: 1, bot: true };
    const { registro } = await ask(engine, request, bundleOf(script, bot));
    assert.deepEqual(JSON.parse(registro[0].texto), [[1, "b"], { 7: true, vida: 3 }]);
  }
});
