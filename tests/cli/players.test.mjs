// `--jugadores` in each command that plays, and `--ajustes` in `probar`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, makeGame } from "./support.mjs";

/** The house takes the empty seats, and only its skill depends on the difficulty. */
const table = (manifest) =>
  makeGame({
    manifest: {
      jugadores: 3,
      ajustes: { skill: 2 },
      dificultades: { facil: { skill: 1 }, normal: {}, dificil: { skill: 3 } },
      ...manifest,
    },
    script: `juego.puntaje = (3 - entrada.jugadores.length) * juego.ajustes.skill;
      reloj.despues(0.1, () => { if (juego.puntaje > 50) throw new Error("too good"); juego.ganar(); });`,
  });
const run = (...words) => greengames([...words, "--json"]);
const scores = ({ json }) => json.corridas.map(({ partida }) => partida.puntaje);

test("each command leaves the other seats empty, and what it records verifies", async () => {
  const game = table();
  const played = await run("correr", game, "--jugadores", 1, "--grabar", "a.json");
  assert.equal(played.json.puntaje, 4);
  assert.equal((await run("repetir", game, path.join(played.cwd, "a.json"))).json.valida, true);

  const checks = ["--semillas", 1, "--rebobinar", "--azar", 1];
  const tried = await run("probar", game, "--jugadores", 2, ...checks);
  assert.deepEqual(scores(tried), [1, 2, 3]);
  assert.ok(tried.json.comprobaciones.every(({ ok, corrida }) => ok && corrida.jugadores === 2));

  const engines = ["--motores", "nativo,node", "--semilla", 1, "--dificultad", "dificil"];
  const [compared] = (await run("determinismo", game, "--jugadores", 1, ...engines)).json.corridas;
  assert.deepEqual([compared.ok, compared.motores.nativo.puntaje], [true, 6]);

  const search = ["--hasta-ganar", "--motor", "nativo"];
  const { victoria } = (await run("explorar", game, "--jugadores", 1, ...search)).json;
  assert.equal(victoria.partida.puntaje, 4);
  assert.match(victoria.grabacion, /normal-1-1j-victoria/);
});

test("probar says when the difficulty made no difference", async () => {
  const game = table();
  const full = await greengames(["probar", game]);
  assert.equal(full.status, 0);
  assert.match(full.stdout, /la dificultad no cambio nada.*--jugadores 1/s);
  const isAlike = async (...words) =>
    (await run("probar", game, ...words)).json.juegos[0].dificultadesIguales;
  assert.equal(await isAlike(), true);
  assert.equal(await isAlike("--jugadores", 1), false);
  assert.equal(await isAlike("--dificultad", "facil"), false);
});

test("a reference file keeps each number of players apart, and no changed settings", async () => {
  const game = table();
  const only = ["probar", game, "--semilla", 1, "--dificultad", "normal"];
  for (const players of [3, 1]) await run(...only, "--jugadores", players, "--actualizar");
  const { partidas } = JSON.parse(readFileSync(path.join(game, "pruebas/referencia.json"), "utf8"));
  assert.deepEqual(Object.keys(partidas), ["normal semilla 1", "normal semilla 1 jugadores 1"]);

  const changed = await run(...only, "--jugadores", 1, "--ajustes", '{"skill": 7}');
  assert.deepEqual([changed.status, scores(changed)], [0, [14]]);
  const failed = await run(...only, "--jugadores", 1, "--ajustes", '{"skill": 70}');
  assert.match(failed.json.corridas[0].comando, /--jugadores 1 --ajustes .*skill.*70/);
});

test("a run is played online with the same seats", async () => {
  const { json } = await run("probar", table(), "--semilla", 1, "--jugadores", 2, "--latencia", 50);
  assert.deepEqual(
    [json.ok, json.corridas.map(({ red }) => red.partida.puntaje)],
    [true, [1, 2, 3]],
  );
});

test("seats and settings that the game lacks are refused", async () => {
  const refusal = async (...words) => {
    const { status, json } = await run(...words);
    assert.equal(status, 2);
    return json.error;
  };
  const game = table();
  assert.equal((await refusal("probar", game, "--jugadores", 4)).motivo, "jugadores-de-mas");
  assert.equal((await refusal("probar", game, "--ajustes", '{"a":1}')).codigo, "AJUSTES_INVALIDOS");
  await refusal("probar", game, "--ajustes", "{}", "--actualizar");
  const alone = await refusal("probar", game, "--jugadores", 1, "--latencia", 50);
  assert.equal(alone.motivo, "uno-solo-en-linea");
  await refusal("probar", game, "--ajustes", "{}", "--latencia", 50);
  const old = table({ reglas: 1 });
  assert.equal((await refusal("correr", old, "--jugadores", 1)).motivo, "reglas-sin-asientos");
});
