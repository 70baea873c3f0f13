// JSON and XML that is small on disk and huge in memory: every reader refuses it before building it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { parseJson, positionAt, positionOfPath } from "../../dist/node-harness/json/json.js";
import { greengames, makeGame, newFolder, writeFiles } from "./support.mjs";

const listOf = (item, count) => `[${`${item},`.repeat(count - 1)}${item}]`;
const WIDE = listOf("{}", 5e6);
const NODES = /pasa del limite de \d+ objetos y listas/;

/** A heap with room for the text, and not for its values. */
const env = { NODE_OPTIONS: "--max-old-space-size=120" };

async function assertRefused(words, cwd, expected) {
  const { status, stderr } = await greengames(words, { cwd, env });
  assert.notEqual(status, 0);
  assert.match(stderr, expected);
}

for (const [what, name, text, expected] of [
  ["deep JSON", "a.json", "[".repeat(2e6) + "]".repeat(2e6), /a.json: anida mas de 500 niveles/],
  ["deep data in a module", "a.js", `export default ${"[{a:".repeat(1e6)}`, /a.js: anida mas de/],
  ["empty objects", "a.json", WIDE, NODES],
  ["more numbers than a bundle holds", "a.json", listOf("0", 5e6), /limite de 2097152 valores/],
  ["an LDtk project of empty objects", "a.ldtk", `{"levels":${WIDE}}`, NODES],
  ["a Tiled map of empty lists", "a.tmj", `{"layers":${listOf("[]", 5e6)}}`, NODES],
  ["empty elements", "a.tmx", `<map>${"<a/>".repeat(3e6)}</map>`, /limite de \d+ elementos/],
  ["a map with a fault in each item", "a.tmj", `{"layers":${listOf("{}", 5e5)}}`, /falta la clave/],
]) {
  test(`an import is refused in little memory: ${what}`, async () => {
    const script = `import data from "../recursos/${name}"; console.log(data);`;
    const game = makeGame({
      manifest: { reglas: 2 },
      script,
      files: { [`recursos/${name}`]: text },
    });
    await assertRefused(["correr", game], game, expected);
  });
}

test("so are settings, reports and levels", async () => {
  const cwd = newFolder();
  writeFiles(cwd, { "a.json": `{"a":${WIDE}}` });
  await assertRefused(["correr", makeGame(), "--ajustes", "a.json"], cwd, NODES);
  await assertRefused(["unir", "a.json"], cwd, NODES);
  await assertRefused(["niveles", "verificar", "a.json"], cwd, NODES);
});

test("the densest list that LDtk writes is read, past a million objects and lists", () => {
  const tile = '{"px":[0,0],"src":[0,0],"f":0,"t":0,"d":[0]}';
  assert.equal(parseJson(listOf(tile, 3e5), "a.ldtk").length, 3e5);
});

test("a place is found where a syntax tree has it", () => {
  const text = '{\n"a": [{"b": 1}, [2, {"c": []}]],\n  "b": {"a": [\n3, {"b": null}]}}';
  const paths = [["a"], ["b"], ["a", 1, 0], ["a", 1, 1, "c"], ["b", "a", 1], ["b", "a", 1, "b"]];
  for (const steps of paths) {
    const node = findNodeAtLocation(parseTree(text), steps);
    const { offset } = node.parent.type === "property" ? node.parent : node;
    assert.deepEqual(positionOfPath(text, steps), positionAt(text, offset));
  }
  assert.deepEqual(positionOfPath(text, ["b", "absent"]), { linea: 3, columna: 3 });
});
