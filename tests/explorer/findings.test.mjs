// What a search finds in games whose flaws are known. Budgets count frames, so no result here depends
// on the machine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { loadGame } from "../../dist/node-harness/bundle/load-game.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { greengames, makeGame } from "../cli/support.mjs";
import { controls, explore, testGame, verifyAll } from "./support.mjs";

const PLANTED = testGame("planted");
const lineOf = (text) =>
  readFileSync(path.join(PLANTED, "scripts/principal.ts"), "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;

test("it finds a far fault, a gap, a wall to be stuck in and a room with no way out", async () => {
  const random = ["--dificultad", "normal", "--semillas", 1, "--azar", 100, "--segundos", 20];
  const missed = await greengames(["probar", PLANTED, ...random, "--motor", "nativo"]);
  assert.doesNotMatch(missed.all, /EXCEPCION/);
  assert.match(missed.stdout, /100 de 100/);

  const result = await explore(PLANTED, "--cuadros", 300_000, "--json");
  const { victoria, fallos, sospechas, sinAlcanzar, cuadros, lcov } = result.json;
  assert.equal(result.status, 1);
  assert.equal(cuadros, 300_000);
  assert.equal(victoria.partida.resultado, "victoria");
  assert.deepEqual(
    fallos.map(({ codigo, archivo, linea }) => [codigo, archivo, linea]),
    [["EXCEPCION", "scripts/principal.ts", lineOf("relics[0]")]],
  );
  const where = (wanted) =>
    sospechas.filter(({ tipo }) => tipo === wanted).map(({ lugar }) => lugar);
  assert.equal(where("fuera-del-nivel").length, 1);
  assert.ok(where("dentro-de-un-muro")[0][0] > 37);
  assert.ok(where("sin-salida").some(([x, y]) => x > 2 && x < 6 && y < -6));

  assert.deepEqual(sinAlcanzar.piezas, [{ nombre: "vault", x: 27, y: -6 }]);
  const unreached = sinAlcanzar.lineas[0].lineas;
  assert.deepEqual(unreached, [lineOf("+= 100")]);
  assert.match(result.read(lcov), new RegExp(`^DA:${unreached[0]},0$`, "m"));
  assert.match(result.read(lcov), new RegExp(`^DA:${lineOf("relics[0]")},1$`, "m"));
  await verifyAll(PLANTED, result);
});

test("a sound level with no win gets no win, no fault and no suspicion", async () => {
  const words = ["--dificultad", "dificil", "--cuadros", 100_000];
  const { status, stdout } = await explore(PLANTED, ...words);
  assert.equal(status, 0);
  assert.match(stdout, /no se encontro una victoria en 100000 cuadros/);
  assert.doesNotMatch(stdout, /imposible|sospecha|error/i);
});

test("a game of turns is won in the fewest moves, or said to be exhausted", async () => {
  const game = testGame("crates");
  const won = await explore(game, "--hasta-ganar", "--json");
  assert.equal(won.json.victoria.jugadas, 33);
  assert.equal(won.json.turnos.minima, true);
  await verifyAll(game, won);

  const lost = await explore(
    game,
    "--dificultad",
    "dificil",
    "--cuadros",
    5000,
    "--exigir-victoria",
  );
  assert.equal(lost.status, 1);
  assert.match(lost.stdout, /todas las jugadas de \d+ estados, suponiendo que vista\(\)/);
});

test("a view that leaves out the state does not hide the shortest win", async () => {
  const script = `let at = 1;
    juego.turnos<number>({ acciones: () => [0, 1, 2], etiqueta: String, vista: () => null,
      jugar(way) { at = [at + 1, at * 3, at - 1][way] % 100; if (at === 80) juego.ganar(); } });`;
  const { json } = await explore(
    makeGame({ script, manifest: { limiteSegundos: 60 } }),
    "--hasta-ganar",
    "--json",
  );
  assert.deepEqual([json.victoria.jugadas, json.turnos.agotados], [5, false]);
});

const turnGame = (script) => makeGame({ script, manifest: { limiteSegundos: 300 } });
const button = (x, code) => `pantalla.boton({ x: ${x}, y: 99, alPulsar: () => { ${code} } });`;

test("a button between turns is pressed, and a menu before them forbids the claim of fewest", async () => {
  const rounds = turnGame(`let n = 0, paused = false;
    juego.turnos<number>({ acciones: () => paused ? [] : [1, 5], etiqueta: String, vista: () => [n, paused],
      jugar(step) { n += step; paused = step === 5; if (n >= 6 && !paused) juego.ganar(); } });
    ${button(400, "paused = false;")}`);
  const { json } = await explore(rounds, "--hasta-ganar", "--json");
  assert.deepEqual([json.victoria.jugadas, json.turnos.minima], [2, true]);

  const menu = turnGame(`let n = 0, goal = 0;
    juego.turnos<number>({ acciones: () => goal ? [1] : [], etiqueta: String, vista: () => [n, goal],
      jugar() { if (++n >= goal) juego.ganar(); } });
    ${button(200, "goal ||= 2;")} ${button(600, "goal ||= 9;")}`);
  assert.equal((await explore(menu, "--hasta-ganar", "--json")).json.turnos.minima, false);
});

test("a field with no walls is part of the level, and lasting is a way to win", async () => {
  const script = `mundo.gravedad = { x: 0, y: 0 };
    mundo.crear({ ancho: 60, alto: 60, cuerpo: "ninguno" });
    mundo.crear({ x: 2, y: 2, cuerpo: "fijo" });
    const hero = mundo.crear({ forma: "circulo" });
    pantalla.camara.seguir(hero);
    juego.alCuadro(() => { hero.vx = entrada.mantenida("a") && hero.x < 25 ? 9 : 0; });
    reloj.despues(45, () => juego.ganar());`;
  const game = makeGame({ script, manifest: { ...controls("a"), limiteSegundos: 60 } });
  const { json } = await explore(game, "--cuadros", 30_000, "--json");
  assert.deepEqual([json.victoria.partida.cuadros, json.sospechas], [2700, []]);
});

test("a win that chance finds soon takes under three times the frames of random play", async () => {
  // Nothing tells one moment from the next, so there is nothing for the search to go on from.
  const script = `void (async () => {
      let presses = 0;
      for (let frame = 0; frame < 900; frame++) {
        await reloj.esperar(0);
        presses += Number(entrada.pulsada("a"));
      }
      if (presses % 7 === 3) juego.ganar(); else juego.perder();
    })();`;
  const game = makeGame({ script, manifest: { ...controls("a"), limiteSegundos: 60 } });
  const { paquete } = await loadGame(game);
  const engine = new Engine("nativo");
  let frames = 0;
  for (let azar = 1, isWon = false; !isWon; azar++) {
    const { partida } = await engine.ask({ tipo: "correr", azar }, { paquete });
    frames += partida.cuadros;
    isWon = partida.resultado === "victoria";
  }
  await engine.close();
  const result = await explore(game, "--cuadros", 3 * frames, "--hasta-ganar", "--json");
  assert.ok(result.json.victoria);
  await verifyAll(game, result);
});

test("a long game of turns is won by always taking the first move, or the last", async () => {
  for (const right of [0, 19]) {
    const game = turnGame(`let n = 0, isWaiting = false;
      juego.turnos<number>({ acciones: () => isWaiting ? [] : [...Array(20).keys()], etiqueta: String, vista: () => null,
        jugar(move) {
          n = move === ${right} ? n + 1 : -1e9;
          isWaiting = true;
          reloj.despues(0.2, () => { isWaiting = false; if (n === 40) juego.ganar(); });
        } });`);
    const { json } = await explore(game, "--cuadros", 12_000, "--hasta-ganar", "--json");
    assert.equal(json.victoria?.jugadas, 40);
  }
});

test("each place in the code is one fault, with only the presses that it needs", async () => {
  const script = `let presses = 0;
    juego.alCuadro(() => {
      if (entrada.pulsada("a") && ++presses === 9) throw new Error("nine at " + reloj.cuadro);
      if (entrada.mantenida("b") && entrada.mantenida("c") && presses === 2) for (;;) presses++;
    });`;
  const game = makeGame({
    script,
    manifest: { ...controls("a", "b", "c", "d"), limiteSegundos: 60 },
  });
  const result = await explore(game, "--cuadros", 60_000, "--json");
  const faults = result.json.fallos.toSorted((a, b) => a.codigo.localeCompare(b.codigo));
  assert.deepEqual(
    faults.map(({ codigo }) => codigo),
    ["EXCEPCION", "OPERACIONES"],
  );
  const { entradas, partida } = JSON.parse(result.read(faults[0].grabacion));
  assert.deepEqual(Object.keys(entradas), ["1.accion.a"]);
  assert.ok(partida.cuadros <= 25, `${partida.cuadros} frames`);
});

test("a match that ends as it starts is reported, with nothing to search", async () => {
  const won = await explore(makeGame(), "--json");
  assert.deepEqual([won.status, won.json.victoria.partida.cuadros, won.json.cuadros], [0, 0, 0]);
  const broken = await explore(makeGame({ script: "null!.x;" }), "--json");
  assert.deepEqual([broken.status, broken.json.fallos[0].linea], [1, 1]);
});

for (const name of ["keys", "push", "lander", "menu", "bricks", "golf", "lock"]) {
  test(`it wins a game of another kind: ${name}`, async () => {
    const { json } = await explore(testGame(name), "--hasta-ganar", "--json");
    assert.equal(json.victoria?.partida.resultado, "victoria");
  });
}
