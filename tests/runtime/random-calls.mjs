// A game that calls the API at random, and how to compare its matches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FONTS, KIT } from "./kit.mjs";
import { bundleOf } from "./support.mjs";

const script = readFileSync(new URL("api-calls.js", import.meta.url), "utf8");

export const RANDOM_CALLS = {
  ...bundleOf(KIT + script),
  fuentes: FONTS,
  animaciones: { "a.json#a": { fotogramas: [1, 2], ms: [30, 70], bucle: true } },
};
export const requestOf = (semilla) => ({
  tipo: "correr",
  semilla,
  azar: semilla,
  huellas: true,
  campos: true,
});

export function assertSame(actual, expected, what) {
  for (const key of ["campos", "huellas", "partida"]) {
    assert.deepEqual(actual[key], expected[key], `${what}: ${key}`);
  }
}
