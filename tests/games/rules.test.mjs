// What is particular to each game. What all of them must do is in tests/cli/conformance.test.mjs.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, newFolder, root, writeFiles } from "../cli/support.mjs";

/** Plays a copy of a catalogue game, with another bot or other settings if they are given. */
async function play(name, { bot, settings, difficulty = "normal" } = {}) {
  const folder = path.join(newFolder(), name);
  cpSync(path.join(root, "games", name), folder, { recursive: true });
  const manifest = JSON.parse(readFileSync(path.join(folder, "juego.json"), "utf8"));
  Object.assign(manifest.ajustes, settings);
  writeFiles(folder, { "juego.json": manifest, ...(bot && { "pruebas/guion.ts": bot }) });
  const run = await greengames([
    "correr",
    folder,
    "--dificultad",
    difficulty,
    "--motor",
    "nativo",
    "--json",
  ]);
  assert.equal(run.status, 0, run.all);
  return run.json;
}

test("the easy coin yard is two coins in about three seconds", async () => {
  const match = await play("patio-de-monedas", { difficulty: "facil" });
  assert.deepEqual(
    [match.resultado, match.puntaje, Math.round(match.segundos)],
    ["victoria", 2, 3],
  );
});

test("standing in a beetle's lane loses before the time is up", async () => {
  const bot = `await bot.irA(mundo.buscar("jugador")!, { x: 0, y: 0 }); bot.soltar();`;
  const match = await play("patio-de-monedas", { bot });
  assert.equal(match.resultado, "derrota");
  assert.equal(match.motivo.en, "A beetle got you.");
  assert.ok(match.segundos < 10);
});

test("moving through red lights costs every life", async () => {
  const bot = `bot.alCuadro(() => bot.eje("y", Math.sign(Math.sin(4 * reloj.ahora))));`;
  const match = await play("circuito-luz-verde", { bot });
  assert.deepEqual([match.resultado, match.datos.vidas], ["derrota", 0]);
});

test("each strategy wins the circuit, and the careful one leaves coins behind", async () => {
  const coins = {};
  for (const estrategia of ["prudente", "codiciosa", "temeraria"]) {
    const match = await play("circuito-luz-verde", { settings: { estrategia } });
    assert.deepEqual([match.resultado, match.datos.vidas], ["victoria", 2], estrategia);
    coins[estrategia] = match.datos.monedas;
  }
  assert.ok(coins.prudente < coins.codiciosa);
});

test("the pinball bot plays for over a minute, and launching without flipping loses", async () => {
  assert.ok((await play("pinball")).segundos > 60);
  const match = await play("pinball", { bot: `for (;;) await bot.pulsar("lanzar", 30);` });
  assert.deepEqual([match.resultado, match.datos.bolas], ["derrota", 0]);
});

for (const difficulty of ["facil", "normal", "dificil"]) {
  test(`on ${difficulty}, a castle of 100 bodies stands until it is hit`, async () => {
    // It shoots only if the castle is whole and still, so only then does it run out of acorns.
    const bot = `
      const bodies = mundo.piezas().filter((piece) => piece.masa > 0);
      const start = bodies.map(({ x, y }) => ({ x, y }));
      await reloj.esperar(5);
      const stands = bodies.every((b, i) => Math.hypot(b.x - start[i].x, b.y - start[i].y) < 0.4);
      bot.eje("fuerza", -1);
      await reloj.esperar(2);
      while (bodies.length >= 100 && stands) await bot.pulsar("disparar", 30);`;
    const match = await play("demolicion", { bot, difficulty });
    assert.deepEqual([match.resultado, match.puntaje, match.datos.bellotas], ["derrota", 0, 0]);
  });
}

test("every game speaks both languages", () => {
  const games = path.join(root, "games");
  const names = readdirSync(games).filter((name) => !name.endsWith(".json"));
  assert.ok(names.length >= 7);
  for (const name of names) {
    const { descripcion, controles } = JSON.parse(
      readFileSync(path.join(games, name, "juego.json")),
    );
    for (const text of [
      descripcion,
      ...Object.values(controles ?? {}).map((one) => one.descripcion),
    ])
      assert.deepEqual(Object.keys(text), ["es", "en"], name);
  }
});
