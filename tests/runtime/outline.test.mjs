import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { outlineOf } from "../../dist/runtime/host/contract/outline.js";

test("an outline has two levels of keys, and nothing from inside a list", () => {
  const text =
    '{"a":1,"b":{"c":"x","d":{"e":1},"f":[1]},"g":[{"a":2}],"__proto__":{"h":1},"i":null}';
  assert.deepEqual(outlineOf(text), {
    keys: { a: 1, b: { c: "x", d: {}, f: [] }, g: [], i: null },
    isWhole: true,
  });
  assert.deepEqual(outlineOf('[{"a":1}]'), { keys: {}, isWhole: true });
});

test("what is not JSON to its end keeps the keys before the flaw", () => {
  for (const rest of ["", ",}", "}\0junk", "} // no", `,"__proto__":${"[".repeat(1e6)}`])
    assert.deepEqual(outlineOf(`{"a":1${rest}`), { keys: { a: 1 }, isWhole: false });
});

test("millions of empty objects are read in a heap that could not hold them", () => {
  const module = new URL("../../dist/runtime/host/contract/outline.js", import.meta.url);
  const code = `import { outlineOf } from "${module}";
    console.log(JSON.stringify(outlineOf('{"a":[' + "{},".repeat(5e6) + "{}]}")));`;
  const words = ["--max-old-space-size=64", "--input-type=module", "-e", code];
  assert.deepEqual(JSON.parse(execFileSync(process.execPath, words)), {
    keys: { a: [] },
    isWhole: true,
  });
});
