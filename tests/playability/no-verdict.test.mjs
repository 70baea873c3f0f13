// Figures that would mislead get no verdict, in any of the reports, and fail --estricto.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { greengames, makeGame } from "../cli/support.mjs";
import { run } from "./support.mjs";

const TURN_KEYS = {
  rules: 1,
  maxSteps: 5,
  gate: { entropyMin: 1, domFreeMin: 1, emergenceMin: 1, bandMin: 1 },
};

const turns = (play, more = "") => `juego.turnos({
  acciones: () => [0, 1], etiqueta: String, vista: () => null, jugar(door) { ${play} }, ${more} });`;
const GUESS = "if (door === juego.ajustes.premio) juego.ganar(); else juego.perder();";

function gameOf(script, id, keys = TURN_KEYS) {
  const config = {
    seeds: [1, 2, 3, 4],
    variants: [{ id: "base" }],
    policies: [{ id }],
    band: { swept: "premio", from: 1, to: 2, policy: id },
    ...keys,
  };
  const files = { "jugabilidad.json": config };
  return makeGame({ script, bot: "export {};", manifest: { ajustes: { premio: 0 } }, files });
}

for (const [name, game, cause, text] of [
  ["runs out of steps", gameOf(turns(""), "aleatoria"), "NONE_FINISHED", /ninguna partida termina/],
  [
    "runs out of time",
    gameOf("export {};", "bot", { gate: { domFreeMin: 1, bandMin: 1 } }),
    "NONE_FINISHED",
    /ninguna partida termina/,
  ],
  ["shows its secrets", gameOf(turns(GUESS), "busqueda"), "NO_REDEAL", /sin rehacerOculto/],
]) {
  test(`a game that ${name} has no verdict`, async () => {
    const { status, stdout, all, cwd, read } = await run(game, null, "--estricto");
    assert.equal(status, 1, all);
    const [row] = JSON.parse(read("json")).rows;
    assert.deepEqual([row.pass, row.noVerdict, row.failed], [null, [cause], []]);
    for (const shown of [stdout, read("html"), read("svg")]) {
      assert.match(shown, /SIN VEREDICTO/);
      assert.doesNotMatch(shown, /PASA|FALLA/);
    }
    const margins = await greengames(["margenes", path.join(cwd, "out/informe.json")]);
    for (const shown of [stdout, read("html"), margins.stdout]) assert.match(shown, text);
  });
}

test("a game that hides nothing says so with an empty rehacerOculto", async () => {
  const { json } = await run(
    gameOf(turns(GUESS, "rehacerOculto() {}"), "busqueda"),
    null,
    "--json",
  );
  assert.deepEqual([json.rows[0].pass, json.rows[0].noVerdict], [true, undefined]);
});
