// Seats, their cameras and turns, endings that name a winner, typed text and the wheel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { logOf, play, slipOf } from "./scripted.mjs";
import { loadEngine } from "./support.mjs";

const engine = await loadEngine();

/** Replays a recording with some channels of its inputs replaced, and gives what it logs. */
function withInputs({ paquete, grabacion }, entradas) {
  const game = engine.abrir(paquete);
  const match = game.crearPartida({
    grabacion: JSON.stringify({ ...JSON.parse(grabacion), entradas }),
  });
  match.avanzarHasta(20);
  const logged = match.registro().map((line) => JSON.parse(line.texto));
  match.cerrar();
  game.cerrar();
  return logged;
}

test("the seats that are taken and connected are an input, from frame 0", async () => {
  const run = await play(
    async () => {
      const report = () =>
        log(
          entrada.jugadores,
          entrada.enLinea,
          entrada.jugador(2).conectado,
          entrada.jugador(3).ocupado,
        );
      report();
      await reloj.esperar(0.1);
      report();
    },
    { jugadores: 2 },
  );
  assert.deepEqual(run.logged, Array(2).fill([[1, 2], false, true, false]));
  assert.deepEqual(JSON.parse(run.grabacion).entradas, { asientos: [0, 4] });
  assert.deepEqual(withInputs(run, { asientos: [0, 0x100, 3, 0x120] }), [
    [[1, 2, 3], true, true, true],
    [[1, 2, 3], true, false, true],
  ]);
});

test("a seat has the shared camera until its own is changed", async () => {
  const logged = await logOf(() => {
    const own = pantalla.camaraDe(2);
    pantalla.camara.x = 5;
    log(own.x, own === pantalla.camaraDe(2));
    own.seguir(mundo.crear({ cuerpo: "fijo", x: -7 }));
    pantalla.camara.x = 6;
    log(
      own.x,
      pantalla.camaraDe(1).x,
      entrada.jugador(2).puntero.enMundo.x,
      entrada.puntero.enMundo.x,
    );
    own.angulo = Math.PI / 2;
    const above = own.aPantalla({ x: -7, y: 1 });
    const back = own.aMundo(above);
    log(...[above.x, above.y, back.x, back.y].map(Math.round));
  });
  assert.deepEqual(logged, [
    [5, true],
    [-7, 6, -19, -6],
    [520, 270, -7, 1],
  ]);
});

const turnGame = () => {
  let seat = 1;
  const turns = juego.turnos({
    turno: () => seat,
    acciones: () => ["pasar"],
    etiqueta: (action) => action,
    vista: (player) => ({ mano: 10 * player }),
    jugar(_, player) {
      log("played", player, reloj.cuadro);
      seat = (seat % 3) + 1;
    },
  });
  pantalla.boton({ x: 100, y: 100, alPulsar: () => turns.jugar("pasar") });
  pantalla.boton({ x: 400, y: 100, visiblePara: [2], alPulsar: (player) => log("secret", player) });
};

test("each seat has its view, and a move counts only from the seat that is to move", async () => {
  const run = await play(turnGame, {
    bot: async () => {
      await bot.jugar(0);
      log(bot.turno(), bot.vista(), bot.vista(3));
    },
  });
  assert.deepEqual(run.logged, [
    ["played", 1, 1],
    [2, { mano: 20 }, { mano: 30 }],
  ]);
  const moves = { jugada: [1, 1, 4, 0], "jugada.asiento": [1, 2, 1, 1, 2, 2] };
  assert.deepEqual(withInputs(run, moves), [
    ["played", 1, 2],
    ["played", 2, 4],
  ]);
});

test("online a click is its own seat's; on one device the pointer is passed around", async () => {
  const run = await play(turnGame);
  const clicks = (player, x) => ({
    [`${player}.puntero.x`]: [1, 100, 8, x],
    [`${player}.puntero.y`]: [1, 100],
    [`${player}.puntero.mantenido`]: [1, 1, 1, 0, 8, 1, 1, 0],
  });
  const online = { asientos: [0, 0x100] };
  const first = ["played", 1, 2];
  assert.deepEqual(withInputs(run, clicks(1, 100)), [first, ["played", 2, 11]]);
  assert.deepEqual(withInputs(run, clicks(1, 400)), [first, ["secret", 2]]);
  assert.deepEqual(withInputs(run, { ...online, ...clicks(1, 100) }), [first]);
  assert.deepEqual(withInputs(run, { ...online, ...clicks(1, 400) }), [first]);
  assert.deepEqual(withInputs(run, { ...online, ...clicks(2, 400) }), [["secret", 2]]);
});

test("an ending can say who won and why, and a recording cannot lie about it", async () => {
  const motivo = { es: "Ultima en pie", en: "Last one standing" };
  const run = await play(
    `() => juego.ganar({ ganador: [3, 1], motivo: ${JSON.stringify(motivo)} })`,
  );
  assert.deepEqual([run.partida.ganadores, run.partida.motivo], [[1, 3], motivo]);
  const game = engine.abrir(run.paquete);
  assert.equal(game.verificar(run.grabacion).valida, true);
  const forged = run.grabacion.replace('"ganadores":[1,3]', '"ganadores":[2]');
  assert.equal(game.verificar(forged).codigo, "RESULTADO_DISTINTO");
  game.cerrar();
  assert.equal((await play(() => juego.perder("Sin aire"))).partida.motivo, "Sin aire");
  assert.equal(await slipOf(() => juego.ganar({ ganador: 4 })), "argumento-invalido");
});

test("an ending can still be passed as a callback", async () => {
  const { partida } = await play(() => {
    mundo.crear({});
    mundo.crear({}).alTocar(juego.ganar);
  });
  assert.deepEqual([partida.resultado, partida.ganadores], ["victoria", undefined]);
});

test("typed text and the wheel are recorded like any input", async () => {
  const run = await play(
    () => {
      let [name, zoom] = ["", 0];
      entrada.escribiendo = true;
      juego.alCuadro(() => {
        name = entrada.editar(name, 5);
        zoom += entrada.puntero.rueda;
        if (entrada.letra === "\n") log(name, zoom);
      });
    },
    {
      bot: async () => {
        await bot.rueda(-2);
        await bot.escribir("\bLl😀\blañxyz\n");
      },
    },
  );
  assert.deepEqual(run.logged, [["Lllañ", -2]]);
  assert.deepEqual(withInputs(run, JSON.parse(run.grabacion).entradas), run.logged);

  const game = engine.abrir(run.paquete);
  const match = game.crearPartida();
  match.avanzar({ jugadores: [{ letra: "é", puntero: { x: 0, y: 0, rueda: 1 } }] });
  match.avanzarHasta(3);
  match.avanzar({ jugadores: [{ letra: "\n" }] });
  assert.equal(match.registro()[0].texto, '["é",1]');
  assert.throws(() => match.avanzar({ jugadores: [{ letra: "ab" }] }), /una sola letra/);
  match.cerrar();
  game.cerrar();
});
