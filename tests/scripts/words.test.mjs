import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { root } from "../cli/support.mjs";

const sourcesIn = (folder) =>
  readdirSync(path.join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `${folder}/${name}`);

/** The nodes of a file for which `wanted` holds. */
function nodesOf(file, wanted) {
  const text = readFileSync(path.join(root, file), "utf8");
  const found = [];
  const visit = (node) => {
    if (wanted(node)) found.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return found;
}

test("no sentence that a page shows is outside its table of words", () => {
  const isProse = (node) =>
    (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) &&
    /[áéíóúñ¿¡«…]|^[A-Z][a-z]+ [a-z]/.test(node.text);
  const withProse = sourcesIn("web").filter((file) => nodesOf(file, isProse).length > 0);
  assert.ok(withProse.includes("web/words/es/player.ts"));
  // `incrustar` throws a TypeError at the programmer, which no page shows.
  assert.deepEqual(
    withProse.filter((file) => !file.startsWith("web/words/")),
    ["web/embed/embed.ts"],
  );
});

test("a motivo means one thing across the library, the command and the pages", () => {
  const tables = [
    ...sourcesIn("runtime/host"),
    ...sourcesIn("node-harness"),
    ...sourcesIn("web/words"),
  ].filter((file) => /(words|reasons)\.ts$/.test(file));
  const isEntry = (node) => ts.isPropertyAssignment(node) && ts.isArrowFunction(node.initializer);
  const keys = tables.flatMap((file) => nodesOf(file, isEntry).map(({ name }) => name.text));
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});
