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
