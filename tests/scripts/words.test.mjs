import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { root } from "../cli/support.mjs";
import { importSource } from "../web/support.mjs";

const { TABLES, wordsFor, reasonText } = await importSource("web/words/words.ts");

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
  assert.ok(withProse.includes("web/words/es.ts"));
  // `incrustar` throws a TypeError at the programmer, which no page shows.
  assert.deepEqual(
    withProse.filter((file) => !file.startsWith("web/words/")),
    ["web/embed/embed.ts"],
  );
});

test("a motivo means one thing across the library, the command and the pages", () => {
  const tables = [...sourcesIn("runtime/host"), ...sourcesIn("node-harness")].filter((file) =>
    file.endsWith("words.ts"),
  );
  const isEntry = (node) => ts.isPropertyAssignment(node) && ts.isArrowFunction(node.initializer);
  const keys = tables.flatMap((file) => nodesOf(file, isEntry).map(({ name }) => name.text));
  keys.push(...Object.keys(wordsFor("es").reasons));
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test("a reader gets the first of their languages that has a table, or else English", () => {
  const spoken = (...languages) => wordsFor(...languages).locale;
  assert.equal(spoken("es-MX", "en"), "es");
  assert.equal(spoken(undefined, "ca", "ES"), "es");
  assert.equal(spoken("fr", "en-GB", "es"), "en");
});

test("the engine's refusals are worded from their values, parts and hints included", () => {
  const english = (why) => reasonText({ mensaje: "en español", ...why }, wordsFor("en"));
  const problema = { motivo: "no-es-entero", valores: { minimo: 0, maximo: 9 } };
  const valores = { documento: "la grabacion", ruta: "semilla", problema };
  assert.equal(
    english({ motivo: "valor-invalido", valores }),
    'in the recording, "semilla" must be an integer from 0 to 9',
  );
  assert.equal(
    english({ motivo: "opcion-inexistente", valores: { nombre: "width", sugerencia: "ancho" } }),
    'there is no option "width" here. Did you mean "ancho"?',
  );
  assert.equal(english({ motivo: "constructor" }), "en español");
});

test("all that the core can tell a page has its translations, with the same values", () => {
  const valuesIn = (text = "{missing}") => [...new Set(text.match(/\{\w+(:q)?\}/g))].sort();
  const wordings = ["base", "world", "levels", "script", "match"].flatMap((layer) =>
    readdirSync(path.join(root, "src", layer), { recursive: true })
      .filter((name) => /\.[ch]pp$/.test(name))
      .map((name) => readFileSync(path.join(root, "src", layer, name), "utf8"))
      .flatMap((text) => [
        ...text.matchAll(/constexpr Wording \w+\{\s*"([^"]+)",([^;]*(?:; [^;]*)*)\};/g),
      ]),
  );
  assert.ok(wordings.length > 150);
  for (const { locale, engine } of TABLES.filter(({ locale }) => locale !== "es")) {
    for (const [, key, spanish] of wordings)
      assert.deepEqual(valuesIn(engine[key]), valuesIn(spanish), `${locale}: ${key}`);
  }
});
