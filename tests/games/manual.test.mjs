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

const manifest = JSON.parse(examples("writing-a-game.md", "json")[0]);
const scripts = examples("writing-a-game.md", "ts");
const bots = examples("bots.md", "ts");

test("the examples of a game type-check together, and play until the time runs out", async () => {
  const game = makeGame({
    manifest: {
      ...manifest,
      limiteSegundos: 20,
      imagenes: { "heroe.svg": { fotograma: [64, 64] } },
    },
    script: scripts.join("\n"),
  });
  cpSync(path.join(root, "games/patio-de-monedas/recursos"), path.join(game, "recursos"), {
    recursive: true,
  });
  await assertSucceeds("validar", game, "--estricto");
  const { json } = await assertSucceeds("correr", game, "--json");
  assert.deepEqual([json.resultado, json.segundos], ["derrota", 10]);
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
