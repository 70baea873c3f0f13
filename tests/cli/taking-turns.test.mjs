// Commands that rewrite one file at the same time.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { withLock } from "../../dist/node-harness/terminal/lock.js";
import { greengames, makeGame, newFolder, root, start, writeFiles } from "./support.mjs";

const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), "utf8"));

/** Holds `file` until every command waits for it, so that they all overlap. */
async function atOnce(file, ...commands) {
  const runs = await withLock(file, async () => {
    const started = commands.map((words) => start(words));
    const waits = ({ child, done }) =>
      new Promise((resolve, reject) => {
        child.stderr.on("data", (text) => text.includes("esperando a otro") && resolve());
        done.then(({ all }) => reject(new Error(`it did not wait:\n${all}`)));
      });
    await Promise.all(started.map(waits));
    return started;
  });
  for (const { done } of runs) assert.equal((await done).status, 0, (await done).all);
}

test("two probar --actualizar keep each other's matches", async () => {
  const game = makeGame();
  const file = path.join(game, "pruebas/referencia.json");
  const renew = (name) => ["probar", game, "--actualizar", "--semilla", 1, "--dificultad", name];
  await atOnce(file, renew("facil"), renew("dificil"));
  const names = Object.keys(readJson(file).partidas);
  assert.deepEqual(names.sort(), ["dificil semilla 1", "facil semilla 1"]);
  assert.deepEqual(readdirSync(path.dirname(file)), ["referencia.json"]);
});

test("two exports into one site keep both versions", async () => {
  const site = newFolder();
  const exports = [1, 2].map((score) => {
    return ["exportar", makeGame({ script: `juego.puntaje = ${score};` }), "--salida", site];
  });
  await atOnce(path.join(site, "greengames-exportado.json"), ...exports);
  const { juegos, anteriores } = readJson(site, "catalogo.json");
  assert.deepEqual([juegos.length, anteriores.length], [1, 1]);
  assert.equal((await greengames(exports[0])).status, 0);
});

test("two matches that go on from one file of progress both count", async () => {
  const game = makeGame({ script: "juego.guardar(Number(juego.guardado) + 1); juego.ganar();" });
  const file = path.join(writeFiles(newFolder(), { "a.json": "0" }), "a.json");
  const play = ["correr", game, "--guardado", file, "--guardar", file];
  await atOnce(file, play, play);
  assert.equal(readJson(file), 2);
});

test("an export that runs out of room says so, and leaves no lock", () => {
  const cwd = newFolder();
  const main = path.join(root, "dist/node-harness/main.js");
  const command = [process.execPath, main, "exportar", makeGame(), "--salida", "sitio"];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...command], {
    cwd,
  });
  assert.equal(status, 2, String(stderr));
  assert.deepEqual(readdirSync(cwd), []);
});
