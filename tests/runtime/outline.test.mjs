import assert from "node:assert/strict";
import { test } from "node:test";
import { outlineOf } from "../../dist/runtime/host/contract/outline.js";

test("an outline has the top keys, those of `juego`, and nothing from inside a list", () => {
  const text = '{"a":1,"juego":{"c":"x","d":{"e":1}},"f":{"g":[1]},"h":[{"a":2}],"i":null}';
  assert.deepEqual(outlineOf(text), {
    keys: { a: 1, juego: { c: "x", d: {} }, f: {}, h: [], i: null },
    sources: new Map([
      ["juego", '{"c":"x","d":{"e":1}}'],
      ["f", '{"g":[1]}'],
    ]),
    isWhole: true,
  });
  for (const other of ['[{"a":1}]', '{"__proto__":{"a":1}}'])
    assert.deepEqual(outlineOf(other).keys, {});
});

test("what is not JSON to its end keeps the keys before the flaw", () => {
  for (const rest of ["", ",}", "}\0junk", "} // no", `,"__proto__":${"[".repeat(1e6)}`])
    assert.deepEqual(outlineOf(`{"a":1${rest}`), {
      keys: { a: 1 },
      sources: new Map(),
      isWhole: false,
    });
});
