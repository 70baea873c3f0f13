import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { greengames, root } from "../cli/support.mjs";

export const testGame = (name) => path.join(root, "tests/explorer/games", name);

/** Natively, unless the words name an engine. */
export async function explore(game, ...words) {
  const engine = words.includes("--motor") ? [] : ["--motor", "nativo"];
  const result = await greengames(["explorar", game, ...engine, ...words]);
  const read = (file) => readFileSync(path.resolve(result.cwd, file), "utf8");
  return Object.assign(result, { read });
}

/** Every recording that a report names must hold, natively, and be marked as assisted. */
export async function verifyAll(game, { json, cwd, read }) {
  const found = [json.victoria, json.mejorPuntaje, ...json.fallos, ...json.sospechas];
  for (const { grabacion } of found.filter(Boolean)) {
    const words = ["repetir", game, grabacion, "--motor", "nativo", "--json"];
    const verdict = await greengames(words, { cwd });
    assert.equal(verdict.json.valida, true, verdict.all);
    assert.equal(JSON.parse(read(grabacion)).asistida, true);
  }
}

export const controls = (...names) => ({
  controles: Object.fromEntries(names.map((name, index) => [name, { teclas: [`Digit${index}`] }])),
});
