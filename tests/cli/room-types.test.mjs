// What `validar` believes of the room, held against the room.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { readManifest } from "../../dist/node-harness/manifest/read-manifest.js";
import { WORKING_ADDITIONS } from "../../dist/node-harness/recipe/additions.js";
import { createProgram } from "../../dist/node-harness/validate/program.js";
import { ABSENT } from "../../dist/node-harness/validate/rules/globals.js";
import { ABSENT_MEMBERS } from "../../dist/node-harness/validate/rules/standard.js";
import { ts } from "../../dist/node-harness/validate/typescript.js";
import { greengames, makeGame } from "./support.mjs";

const absent = [...ABSENT.keys(), ...ABSENT_MEMBERS.keys()];

/** `Object.groupBy`, `Array.prototype.at` and every other name that the standard library declares. */
function declaredNames() {
  const folder = makeGame();
  const entry = path.join(folder, "scripts/principal.ts");
  const program = createProgram(folder, readManifest(folder), [entry]);
  const checker = program.getTypeChecker();
  const isStandard = (file) =>
    program.isSourceFileDefaultLibrary(file) || /standard\/|globales/.test(file.fileName);
  const membersOf = (type) =>
    type
      .getProperties()
      .filter(({ name, flags }) => !name.startsWith("__") && !(flags & ts.SymbolFlags.Optional));
  return checker
    .getSymbolsInScope(program.getSourceFile(entry), ts.SymbolFlags.Value)
    .filter(
      ({ name, declarations }) =>
        !absent.includes(name) && declarations?.some((node) => isStandard(node.getSourceFile())),
    )
    .flatMap((global) => [
      global.name,
      ...membersOf(checker.getTypeOfSymbol(global)).flatMap((member) => [
        `${global.name}.${member.name}`,
        ...(member.name === "prototype" ? membersOf(checker.getTypeOfSymbol(member)) : [])
          .filter(({ flags }) => flags & ts.SymbolFlags.Method)
          .map(({ name }) => `${global.name}.prototype.${name}`),
      ]),
    ]);
}

const added = Object.keys(WORKING_ADDITIONS.modules);

test(`the room has what the types offer and lacks what the advice says`, async () => {
  const abstract = "Iterator.prototype.next";
  const declared = declaredNames().filter((name) => ![...absent, abstract].includes(name));
  assert.ok(declared.includes("Array.prototype.toSorted"));
  assert.deepEqual(
    added.filter((name) => declared.includes(name)),
    added,
  );
  // Each name is a list of texts, so that the bundler sees it mentioned.
  const paths = (names) => JSON.stringify(names.map((name) => name.split(".")));
  const script = `
      const exists = (steps: string[]) =>
        steps.at(-1) in Object(steps.slice(0, -1).reduce((owner, step) => owner?.[step], globalThis));
      juego.anotar("missing", ${paths(declared)}.filter((steps) => !exists(steps)));
      juego.anotar("present", ${paths(absent)}.filter(exists));
      juego.terminar();`;
  const { json } = await greengames(["correr", makeGame({ script }), "--json"]);
  assert.deepEqual(json.datos, { missing: [], present: [] });
});
