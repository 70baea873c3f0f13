// Megabytes of `[{},{},…]` cost `JSON.parse` some twenty times their size. No host may build them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, makeGame, newFolder, writeFiles } from "./support.mjs";

const game = makeGame();
const cwd = newFolder();
await greengames(["correr", game, "--grabar", "true.json"], { cwd });
const recording = readFileSync(path.join(cwd, "true.json"), "utf8");

const padding = `[${"{},".repeat(2e6)}{}]`;
writeFiles(cwd, {
  "junk.json": `{"a":${padding}}`,
  "padded.json": recording.replace("{", `{"a":${padding},`),
  "settings.json": recording.replace("{", `{"ajustes":{"a":${padding}},`),
});

/** A heap with room for the text, and not for its values. */
const env = { NODE_OPTIONS: "--max-old-space-size=80" };

for (const [words, expected] of [
  [["repetir", game, "junk.json"], "GRABACION_ILEGIBLE"],
  [["repetir", game, "padded.json"], "valida"],
  [["repetir", game, "settings.json", "--ajustes", "{}"], "DEMASIADO_GRANDE"],
  [["correr", "junk.json"], "PAQUETE_ILEGIBLE"],
]) {
  test(`${words[0]} takes ${words.find((word) => word.endsWith(".json"))} in little memory`, async () => {
    const run = await greengames([...words, "--motor", "nativo", "--json"], { cwd, env });
    assert.doesNotMatch(run.stderr, /heap/);
    const { codigo = "valida" } = run.json.error ?? run.json;
    assert.equal(codigo, expected);
  });
}
