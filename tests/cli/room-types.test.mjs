// What `validar` believes of the room, held against the room.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { readManifest } from "../../dist/node-harness/manifest/read-manifest.js";
import { ABSENT } from "../../dist/node-harness/validate/global-advice.js";
import { createProgram } from "../../dist/node-harness/validate/program.js";
import { ts } from "../../dist/node-harness/validate/typescript.js";
import { greengames, makeGame } from "./support.mjs";

const absent = ABSENT.flatMap(([names]) => names);

/** `Object.groupBy`, `Array.prototype.at` and every other name that the standard library declares. */
function declaredNames() {
  const folder = makeGame();
  const entry = path.join(folder, "scripts/principal.ts");
  const program = createProgram(folder, readManifest(folder), [entry]);
  const checker = program.getTypeChecker();
  const membersOf = (type) =>
    type
      .getProperties()
      .filter(({ name, flags }) => !name.startsWith("__") && !(flags & ts.SymbolFlags.Optional));
  return checker
    .getSymbolsInScope(program.getSourceFile(entry), ts.SymbolFlags.Value)
    .filter(
      ({ name, declarations }) =>
        !absent.includes(name) &&
        declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile())),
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

test("the room has what the types offer, and lacks what the advice says it lacks", async () => {
  const declared = declaredNames().filter((name) => !absent.includes(name));
  assert.ok(declared.includes("Array.prototype.toSorted"));
  const script = `
    const exists = (name: string) => {
      const steps = name.split(".");
      const last = steps.pop();
      return last in Object(steps.reduce((owner, step) => owner?.[step], globalThis));
    };
    juego.anotar("missing", ${JSON.stringify(declared)}.filter((name) => !exists(name)));
    juego.anotar("present", ${JSON.stringify(absent)}.filter(exists));
    juego.terminar();`;
  const { json } = await greengames(["correr", makeGame({ script }), "--json"]);
  assert.deepEqual(json.datos, { missing: [], present: [] });
});
