import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf, loadEngine } from "./support.mjs";

const engine = await loadEngine();
const open = (script, manifest = {}) => {
  const bundle = bundleOf(script);
  return engine.abrir({ ...bundle, manifiesto: { ...bundle.manifiesto, ...manifest } });
};

test("every part of an input reaches its player, quantised", () => {
  const controles = { x: { eje: {} }, y: { eje: {} } };
  for (let i = 0; i < 32; i++) controles[`a${i}`] = {};
  const match = open(
    `juego.alCuadro(() => juego.anotar("manos", [entrada, entrada.jugador(2)].map((hands) => [
       hands.mantenida("a0"), hands.mantenida("a31"), hands.eje("y") * 127,
       hands.puntero.x, hands.puntero.y, hands.puntero.mantenido])))`,
    { controles },
  ).crearPartida();
  const second = {
    acciones: ["a31"],
    ejes: { y: -0.5, x: undefined },
    puntero: { x: 10.6, y: 1e9, mantenido: true },
  };
  match.avanzar({ jugadores: [{ acciones: ["a0"], ejes: null }, second] });
  const held = [
    [true, false, 0, 0, 0, false],
    [false, true, -64, 11, 32767, true],
  ];
  assert.deepEqual(match.marcador().datos.manos, held);
  for (const [input, message] of [
    [{ jugadores: [{ acciones: "a0" }] }, /"jugadores\[0\].acciones" debe ser una lista/],
    [{ jugadores: [{}, { puntero: { x: 1 } }] }, /"jugadores\[1\].puntero.y" debe ser un numero/],
    [{ jugadores: [null] }, /"jugadores\[0\]" debe ser un objeto/],
    [{ jugada: 1.5 }, /"jugada" debe ser un entero entre 0 y 4095/],
  ]) {
    assert.throws(() => match.avanzar(input), { codigo: "PETICION_INVALIDA", message });
  }
  match.avanzarHasta(5);
  assert.deepEqual(match.marcador().datos.manos, held, "a refused input is not held");
});

test("with the wall clock, frames that are played again give the same fingerprint", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const game = open("juego.alCuadro(() => { juego.puntaje = Date.now(); })", { reloj: "real" });
  const match = game.crearPartida();
  const start = match.instantanea();
  match.avanzarHasta(5);
  const { huella } = match;
  t.mock.timers.tick(1000);
  match.restaurar(start);
  match.avanzarHasta(5);
  assert.equal(match.huella, huella);
  match.avanzar();
  assert.equal(match.marcador().puntaje, 1e12 + 1000, "a new frame has the new time");
  assert.equal(game.verificar(match.grabacion()).valida, true);
});

test("a recording that ends out of memory gets no verdict where there is more", () => {
  const hungry = (bytes) => open(`reloj.despues(1, () => { new Uint8Array(${bytes}); })`);
  const match = hungry(1e9).crearPartida();
  match.avanzarHasta(Infinity);
  assert.equal(match.marcador().error.codigo, "MEMORIA");
  // The same identity, as if on an engine where it fits.
  const roomy = hungry(1);
  assert.equal(roomy.verificar(match.grabacion()).codigo, "SIN_VEREDICTO");
  const playback = roomy.crearPartida({ grabacion: match.grabacion() });
  playback.avanzarHasta(60);
  assert.deepEqual(playback.comprobacion(), { comprobadas: 0, total: 2, primerFallo: null });
});

test("a wrong name gets the right hint, or none", () => {
  for (const [script, hint] of [
    ["mundo.crear({ hp: 3 })", undefined],
    ["mundo.crear({ width: 3 })", "ancho"],
    ["mundo.crear({ anco: 3 })", "ancho"],
    ["mundo.crear({ ángulo: 3 })", "angulo"],
    ["pantalla.texto({ font_size: 3 })", "tamano"],
    ["juego.score = 3", "puntaje"],
    ["entrada.pulsada('salta')", "saltar"],
  ]) {
    const match = open(script).crearPartida();
    const { mensaje } = match.marcador().error;
    assert.equal(/Quiza querias "(.*)"$/.exec(mensaje)?.[1], hint, mensaje);
    match.cerrar();
  }
});

test("a full module refuses by code, and plays on once there is room", async () => {
  const game = (await loadEngine()).abrir(
    bundleOf(`let grid;
    juego.alCuadro(() => {
      grid ??= mundo.rejilla({ columnas: 1000, filas: 1000 });
      grid.rellenar(reloj.cuadro);
    })`),
  );
  const match = game.crearPartida();
  match.avanzar();
  const full = { name: "Rechazo", codigo: "SIN_VEREDICTO" };
  // Matches take addresses and touch few, so this is cheap. Snapshots then fill what is left.
  const others = [];
  const snapshots = [];
  assert.throws(() => {
    for (;;) others.push(game.crearPartida());
  }, full);
  assert.throws(() => {
    // Each frame changes every cell, so that they share little.
    for (; ; match.avanzar()) snapshots.push(match.instantanea());
  }, full);
  assert.throws(() => match.escena(), full);
  for (const other of others) other.cerrar();
  assert.equal(match.escena().piezas[0].aspecto.celdas.length, 1e6);
});

test("a restore changes nothing of what is played next", () => {
  const script = `entrada.escribiendo = true;
    let seen = "";
    juego.alCuadro(() => {
      seen += [entrada.letra, entrada.puntero.rueda, entrada.mantenida("saltar")] + ";";
      juego.anotar("seen", seen);
    });`;
  const game = engine.abrir(bundleOf(script, `bot.mantener("saltar"); bot.escribir("xyz");`));
  const input = { acciones: ["saltar"], letra: "a", puntero: { x: 1, y: 1, rueda: 2 } };
  const seenWith = (options, detour) => {
    const match = game.crearPartida(options);
    match.avanzar(options.bot ? {} : { jugadores: [input] });
    if (detour) {
      const moment = match.instantanea();
      match.avanzar({ jugadores: [{ letra: "b" }] });
      match.restaurar(moment);
    }
    match.tomarControl();
    match.avanzarHasta(3);
    return match.marcador().datos.seen;
  };
  for (const detour of [false, true]) {
    assert.equal(seenWith({}, detour), "a,2,true;,0,true;,0,true;");
    assert.equal(seenWith({ bot: true }, detour), "x,0,true;,0,false;,0,false;");
  }
});
