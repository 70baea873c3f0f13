// `probar`

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { split } from "shlex";
import { copyOf, fixture, greengames, makeGame, writeFiles } from "./support.mjs";

const ONE = ["--semilla", 1, "--dificultad", "normal", "--trabajadores", 1];
const repeatCommandIn = (text) => split(/para repetirla: greengames (.*)/.exec(text)[1]);

test("each run gets the contract's line, in order, and --rebobinar one more", async () => {
  const { status, stdout } = await greengames(["probar", fixture("pelota"), "--rebobinar"]);
  assert.equal(status, 0, stdout);
  const line =
    /^ {2}OK {4}(\w+ semilla \d): victoria, puntaje \d+, 3\.0 s de partida en \d+ ms; script \d+\.\d{3} ms\/cuadro \(max \d+\.\d\d\), 2 piezas$/gm;
  const runs = ["facil", "normal", "dificil"].flatMap((name) => [
    `${name} semilla 1`,
    `${name} semilla 2`,
  ]);
  assert.deepEqual(
    [...stdout.matchAll(line)].map(([, name]) => name),
    runs,
  );
  assert.equal(stdout.match(/OK .* rebobinada: 180 cuadros/g).length, 6);
});

test("a run that misses the bot's declaration prints a command that fails the same way", async () => {
  const script =
    "juego.puntaje = juego.semilla; if (juego.dificultad === 'dificil') juego.perder(); else juego.ganar();";
  const game = makeGame({ script, bot: "bot.espera({ puntajeMinimo: { normal: 2 } });" });
  const { status, stdout } = await greengames(["probar", game]);
  assert.equal(status, 1);
  assert.deepEqual(stdout.match(/(?<=^ {2}FALLA ).*?(?=:)/gm), [
    "normal semilla 1",
    "dificil semilla 1",
    "dificil semilla 2",
  ]);
  assert.match(stdout, /esperaba victoria y la partida termino en derrota/);
  const again = await greengames(repeatCommandIn(stdout));
  assert.equal(again.status, 1);
  assert.match(again.stdout, /esperaba al menos 2 puntos y la partida dio 1/);
});

test("a game that reads the real clock fails with the contract's message", async () => {
  const script =
    "reloj.despues(1, () => { juego.puntaje = new Date().getUTCHours() + Date.now(); juego.terminar(); });";
  const real = await greengames([
    "probar",
    makeGame({ script, manifest: { reloj: "real" } }),
    ...ONE,
  ]);
  assert.equal(real.status, 1);
  assert.match(
    real.stdout,
    /el juego no es reproducible: con la misma semilla dio \d+ puntos en 1\.0 s y despues \d+ en 1\.0 s\. Usa azar y reloj en vez de Date$/m,
  );
  assert.equal((await greengames(["probar", makeGame({ script }), ...ONE])).status, 0);
});

test("a fault of the bot fails the run, at the bot's line", async () => {
  const { status, stdout } = await greengames([
    "probar",
    makeGame({ script: "", bot: '\nthrow new Error("ay");' }),
    ...ONE,
  ]);
  assert.equal(status, 1);
  assert.match(stdout, /pruebas\/guion\.ts:2:\d+ error del bot: .*ay/);
});

test("half of the memory limit gets a warning, and passes", async () => {
  const script = "globalThis.kept = new Uint8Array(40 * 2 ** 20); juego.terminar();";
  const { status, stdout } = await greengames(["probar", makeGame({ script }), ...ONE]);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /aviso: .*mitad del limite de memoria/);
});

test("a game is held to its own golden file, which only a passing --actualizar renews", async () => {
  const scoring = (points) => ({
    "scripts/principal.ts": `juego.puntaje = ${points}; juego.ganar();`,
  });
  const game = makeGame({ files: scoring(1) });
  const golden = () => readFileSync(path.join(game, "pruebas/referencia.json"), "utf8");
  assert.equal((await greengames(["probar", game, ...ONE, "--actualizar"])).status, 0);
  const first = golden();
  assert.match(first, /"normal semilla 1": "victoria, puntaje 1, /);

  writeFiles(game, scoring(2));
  const changed = await greengames(["probar", game, ...ONE]);
  assert.equal(changed.status, 1);
  assert.match(changed.stdout, /antes: victoria, puntaje 1.*\n.*ahora: victoria, puntaje 2/);

  writeFiles(game, scoring("null.a"));
  assert.equal((await greengames(["probar", game, ...ONE, "--actualizar"])).status, 1);
  assert.equal(golden(), first);
});

test("kept recordings are checked in full, and after a change by their outcome alone", async () => {
  const game = copyOf("pelota");
  const script = readFileSync(path.join(game, "scripts/principal.ts"), "utf8");
  const checks = async (files) => {
    const { json } = await greengames(["probar", writeFiles(game, files), ...ONE, "--json"]);
    return Object.fromEntries(
      json.comprobaciones.map(({ nombre, detalle, fallos }) => [
        path.basename(nombre),
        fallos[0] ?? detalle,
      ]),
    );
  };
  const same = await checks({
    "pruebas/cut.json": '{ "formato": 1, "tipo": "grab',
    "pruebas/data.json": [1],
  });
  assert.deepEqual(Object.keys(same), [
    "cut.json",
    "derrota.grabacion.json",
    "victoria.grabacion.json",
  ]);
  assert.match(same["victoria.grabacion.json"], /las mismas huellas/);
  assert.doesNotMatch(same["cut.json"], /las mismas huellas/);

  const changed = await checks({
    "scripts/principal.ts": script
      .replace("juego.perder", "juego.terminar")
      .replace("y: 2", "y: 3"),
  });
  assert.match(changed["victoria.grabacion.json"], /^victoria.*solo cuenta el resultado/);
  assert.equal(
    changed["derrota.grabacion.json"],
    "la grabacion terminaba en derrota y ahora termina en fin",
  );
});

test("--azar saves a short recording of a fault, which is a test until the fault is mended", async () => {
  const script = `let presses = 0;
    juego.alCuadro(() => { if (entrada.pulsada("a") && ++presses === 5) throw new Error("ay"); });`;
  const manifest = { limiteSegundos: 60, controles: { a: {}, b: {}, x: { eje: {} } } };
  const game = makeGame({ script, manifest });
  const found = await greengames(["probar", ".", ...ONE, "--azar", 1, "--salida", "pruebas"], {
    cwd: game,
  });
  assert.equal(found.status, 1);
  const [name] = readdirSync(path.join(game, "pruebas"));
  const { entradas, partida } = JSON.parse(readFileSync(path.join(game, "pruebas", name), "utf8"));
  assert.deepEqual(
    [Object.keys(entradas), partida.resultado, partida.cuadros],
    [["1.accion.a"], "error", 9],
  );
  assert.match((await greengames(repeatCommandIn(found.stdout), { cwd: game })).stderr, /ay/);

  assert.equal((await greengames(["probar", game, ...ONE])).status, 1);
  const mended = await greengames([
    "probar",
    writeFiles(game, { "scripts/principal.ts": "" }),
    ...ONE,
    "--azar",
    3,
  ]);
  assert.equal(mended.status, 0);
  assert.match(mended.stdout, /4 de 4 comprobaciones/);
  assert.equal(existsSync(path.join(mended.cwd, "greengames-fallos")), false);
});

test("a bot that declares nothing may end in any way but a defeat, and no bot may lose too", async () => {
  const trial = (script, bot) => greengames(["probar", makeGame({ script, bot }), ...ONE]);
  const lost = await trial("juego.perder();", "export {};");
  assert.equal(lost.status, 1);
  assert.match(lost.stdout, /el bot perdio.*bot\.espera/);
  for (const [script, bot] of [
    ["juego.terminar();", "export {};"],
    ["reloj.despues(1, () => juego.perder());", 'bot.espera({ resultados: ["derrota"] });'],
    ["juego.perder();"],
  ]) {
    const { status, all } = await trial(script, bot);
    assert.equal(status, 0, all);
  }
});
