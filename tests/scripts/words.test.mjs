import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { phrases, templates } from "../../dist/runtime/host/words/en/core.js";
import { root } from "../cli/support.mjs";
import { importSource } from "../web/support.mjs";

const { wordsFor, reasonText } = await importSource("web/words/words.ts");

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

const CATALOGUE = "runtime/host/words";

/** Every entry of a language, as `topic.key` and its value. */
async function entriesOf(language) {
  const flat = (value, key) =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([inner, held]) => flat(held, `${key}.${inner}`))
      : [[key, value]];
  const { words } = await import("../../dist/runtime/host/words/command.js");
  const library = await import("../../dist/runtime/host/words/library.js");
  const { languages: _, ...pages } = wordsFor(language);
  return flat({ ...words(language), ...library.words(language), pages }, "");
}

const isText = (node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);

/** With `§` for each value, and without its markup. */
function textOf(node) {
  const parts = node.head
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    : [node];
  return parts
    .map(({ text }) => text)
    .join("§")
    .replace(/<[^>]*>/g, "\n");
}

/** Words of grammar, which no list of names has, and the nouns of results. */
const SPANISH =
  `el la los las un una de del al que no es se en con por para o sin hay falta mas semilla
  cuadro cuadros puntaje huella aviso corrida partida`.split(/\s+/);
const ENGLISH = "the an is are was has not cannot must does to and seed score warning".split(" ");

function hasProse(text, vocabulary) {
  const runs = text.match(/(?<![^\s(])[\p{L}§]+(?:[,:]? [\p{L}§]+)+(?![^\s,:.;)?])/gu) ?? [];
  return runs.some((run) => run.split(/[,: ]+/).some((word) => vocabulary.includes(word)));
}
const isSpanish = (text) => /[áéíóúñ¿¡«]/.test(text) || hasProse(text.toLowerCase(), SPANISH);
const isEnglish = (text) => /^[A-Z][a-z]+ [a-z]/.test(text) || hasProse(text, ENGLISH);

/** A bare `Error` is caught or tells of a bug of ours, in English like the rest of the source. */
function isSentence(node) {
  const text = textOf(node);
  const isBug =
    ts.isNewExpression(node.parent) && /^(Range)?Error$/.test(node.parent.expression.getText());
  return isBug ? isSpanish(text.replace(/\bno\b/g, "")) : isSpanish(text) || isEnglish(text);
}

const NO_MESSAGES = [
  // What a release froze runs inside games.
  "node-harness/editions/frozen/",
  // The lines of a reference file, the comments of a new game's types, and the API's names.
  "node-harness/match/golden.ts",
  "node-harness/create/editor-files.ts",
  "runtime/host/contract/english-names.ts",
  // SQL.
  "runtime/host/database/queries.ts",
];

test("no sentence is outside the catalogue", () => {
  const sentencesIn = (file) => nodesOf(file, isText).filter(isSentence).map(textOf);
  for (const language of ["es", "en"])
    assert.ok(sentencesIn(`${CATALOGUE}/${language}/trial.ts`).length > 15);
  const stray = ["node-harness", "runtime/host", "web"]
    .flatMap(sourcesIn)
    .filter((file) => ![CATALOGUE, ...NO_MESSAGES].some((start) => file.startsWith(start)))
    .flatMap((file) => sentencesIn(file).map((text) => `${file}: ${text}`));
  assert.deepEqual(stray, []);
});

test("both languages put the same values in a sentence", async () => {
  const valuesIn = (entry) => [
    entry.length,
    ...new Set(
      String(entry)
        .match(/\bv\.\w+/g)
        ?.sort(),
    ),
  ];
  const spanish = new Map(await entriesOf("es"));
  const sentences = (await entriesOf("en")).filter(([, entry]) => typeof entry === "function");
  assert.ok(sentences.length > 400);
  for (const [key, entry] of sentences)
    assert.deepEqual(valuesIn(entry), valuesIn(spanish.get(key)), key);
});

test("a missing translation, a stray one or one of other values fails the type check", () => {
  const file = path.join(root, CATALOGUE, "en/trial.ts");
  const written = readFileSync(file, "utf8");
  function errorsWith(text) {
    const options = { strict: true, noEmit: true, allowImportingTsExtensions: true, types: [] };
    const host = ts.createCompilerHost(options);
    host.readFile = (name) => (path.resolve(name) === file ? text : ts.sys.readFile(name));
    const program = ts.createProgram([file], { ...options, lib: ["lib.es2023.d.ts"] }, host);
    return program.getSemanticDiagnostics(program.getSourceFile(file)).map(({ code }) => code);
  }
  assert.deepEqual(errorsWith(written), []);
  assert.deepEqual(errorsWith(written.replace(/^ {2}notRenewed:.*$/m, "")), [2741]);
  assert.deepEqual(errorsWith(written.replace("notRenewed:", 'other: "", notRenewed:')), [2353]);
  assert.deepEqual(errorsWith(written.replace("v.juego", "v.game")), [2339]);
});

test("a motivo means one thing across the library, the command and the pages", async () => {
  const keys = (await entriesOf("es")).flatMap(([key]) => /\.reasons\.(.*)/.exec(key)?.[1] ?? []);
  assert.ok(keys.length > 250);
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
  assert.match(english({ motivo: "sin-memoria" }), /^no memory is left/);
  assert.equal(english({ motivo: "constructor" }), "en español");
});

const core = readdirSync(path.join(root, "src"), { recursive: true })
  .filter((name) => /\.[ch]pp$/.test(name))
  .map((name) => readFileSync(path.join(root, "src", name), "utf8"))
  .join("\n");

test("the core names each of its entries and no other, and both languages have the same values", () => {
  const valuesIn = (text) => [...new Set(text.match(/\{\w+(:q)?\}/g))].sort();
  const spanish = JSON.parse(readFileSync(path.join(root, CATALOGUE, "es/core.json"), "utf8"));
  const named = [...core.matchAll(/constexpr Wording \w+\{"([^"]+)"\}/g)].map(([, key]) => key);
  assert.deepEqual(new Set(named), new Set(Object.keys(spanish)));
  for (const key of named) assert.deepEqual(valuesIn(templates[key]), valuesIn(spanish[key]), key);
});

test("each phrase that is known by its Spanish is still the core's, and every document has one", () => {
  for (const phrase of Object.keys(phrases)) assert.ok(core.includes(`"${phrase}"`), phrase);
  for (const [, name] of core.matchAll(/(?:as_document\(|what = )"([^"]+)"/g))
    assert.ok(phrases[name], name);
});
