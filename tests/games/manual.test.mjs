// The examples of the manual, as a reader would paste them.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, makeGame, root } from "../cli/support.mjs";

function examples(page, language) {
  const text = readFileSync(path.join(root, "docs", page), "utf8");
  const blocks = [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const found = blocks.filter((block) => block[1] === language).map((block) => block[2]);
  assert.ok(found.length > 0, `${page} has no ${language} example`);
  return found;
}

async function assertSucceeds(...words) {
  const run = await greengames(words);
  assert.equal(run.status, 0, run.all);
  return run;
}

const manifest = JSON.parse(examples("guides/writing-a-game.md", "json")[0]);
const scripts = examples("guides/writing-a-game.md", "ts");
const bots = examples("guides/testing.md", "ts");

/** All the examples as one game, with the files that they name. */
function wholeGame(bot) {
  const game = makeGame({
    manifest: {
      ...manifest,
      jugadores: 2,
      limiteSegundos: 20,
      imagenes: { "heroe.svg": { fotograma: [64, 64] } },
    },
    script: scripts.join("\n"),
    bot,
  });
  const copy = (from, to) =>
    cpSync(path.join(root, from), path.join(game, "recursos", to), { recursive: true });
  copy("games/patio-de-monedas/recursos", "");
  copy("examples/horda/recursos/marco.svg", "marco.svg");
  copy("games/pinball/recursos/lanzar.wav", "viento.wav");
  return game;
}

test("the examples of a game type-check together, and do what the page says", async () => {
  const game = wholeGame(`
    const texts = () => pantalla.piezas().map((piece) => (piece as Texto).texto);
    const check = (holds: unknown, what: string) => { if (!holds) throw new Error(what); };
    await bot.escribir("Anx\\ba\\n");
    check(texts().includes("Ana") && !entrada.escribiendo, "the name is typed");

    const crab = mundo.buscar("enemigo") as Pieza;
    bot.eje("x", 1);
    await bot.esperarHasta(() => crab.datos.health < 3);
    bot.eje("x", 0);
    check(crab.hijas[0].escalaX === 2 / 3, "the bar shrinks");

    const before = pantalla.piezas().length;
    await bot.esperarHasta(() => mundo.ritmo === 0);
    await reloj.esperar(1);
    const [panel, button] = pantalla.piezas().slice(before);
    check(panel.opacidad === 1, "the menu fades in during the pause");
    await bot.clic(button);
    await bot.esperarCuadros(1);
    check(mundo.ritmo === 1 && pantalla.piezas().length === before, "the menu goes");
    console.log("all checked");`);
  await assertSucceeds("validar", game, "--estricto");
  const { json, all } = await assertSucceeds("correr", game, "--json");
  assert.deepEqual([json.resultado, json.segundos], ["derrota", 10]);
  assert.match(all, /all checked/);
});

test("each example of a bot wins the first game", async () => {
  const games = bots.map((bot) =>
    makeGame({ manifest: { ...manifest, limiteSegundos: 20 }, script: scripts[0], bot }),
  );
  await assertSucceeds("validar", ...games, "--estricto");
  for (const game of games) {
    const { json } = await assertSucceeds("correr", game, "--dificultad", "dificil", "--json");
    assert.deepEqual([json.resultado, json.puntaje], ["victoria", 1]);
  }
});

test("the examples of a map, a generated level and a secret play", async () => {
  const games = ["maps.md", "levels.md", "online.md"].map((page) => {
    const game = makeGame({
      manifest: { ...manifest, jugadores: 2, limiteSegundos: 2 },
      script: examples(`guides/${page}`, "ts")[0],
    });
    const art = path.join(root, "templates/plataformas/recursos");
    cpSync(art, path.join(game, "recursos"), { recursive: true });
    return game;
  });
  await assertSucceeds("validar", ...games);
  for (const game of games) {
    const { json } = await assertSucceeds("correr", game, "--json");
    assert.equal(json.resultado, "tiempo");
  }
});
