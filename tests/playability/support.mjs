import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { greengames, newFolder, root, writeFiles } from "../cli/support.mjs";

export const ASHDECK = path.join(root, "games/ashdeck");
export const DUEL = path.join(root, "tests/fixtures/playability/duelo");

export const sample = (name) => path.join(root, "tests/playability/samples", name);
export const configOf = (game) =>
  JSON.parse(readFileSync(path.join(game, "jugabilidad.json"), "utf8"));

/** A file with this content, in a new folder. */
export const fileOf = (content) =>
  path.join(writeFiles(newFolder(), { "a.json": content }), "a.json");

/** Runs `jugabilidad` with some keys of the game's configuration replaced. */
export async function run(game, changes, ...words) {
  const config = changes ? ["--config", fileOf({ ...configOf(game), ...changes })] : [];
  const engine = words.includes("--motor") ? [] : ["--motor", "nativo"];
  const result = await greengames([
    "jugabilidad",
    game,
    ...config,
    ...engine,
    "--salida",
    "out",
    ...words,
  ]);
  const read = (ending) => readFileSync(path.join(result.cwd, "out", `informe.${ending}`), "utf8");
  return Object.assign(result, { read });
}

export async function reportOf(game, changes, ...words) {
  const result = await run(game, changes, "--json", ...words);
  assert.equal(result.status, 0, result.all);
  return result.json;
}

export const vectorOf = ({ entropy, domFree, emergence, band }) => [
  entropy,
  domFree,
  emergence,
  band,
];
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
