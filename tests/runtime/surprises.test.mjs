// What an author would take for granted of timers, bodies, sensors and looks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, logOf, slipOf } from "./scripted.mjs";

const firstLine = async (script, options) => (await logOf(script, options))[0];

test("numbers that only affect looks and sound are clamped", async () => {
  const script = () => {
    const piece = mundo.crear({ cuerpo: "ninguno", opacidad: 1.019, ancho: -1 });
    log(piece.opacidad, piece.ancho);
    Object.assign(piece, { opacidad: -0.03, fotograma: 2.7, grosor: -Infinity });
    log(piece.opacidad, piece.fotograma, piece.grosor);
    sonido.tocar("a.ogg", { volumen: 1.2, tono: 0, balance: 3 });
    sonido.musica("a.ogg", { volumen: -1 });
    pantalla.camara.sacudir(-1, 99);
    mundo.particulas({ x: 0, y: 0, cantidad: 1e4 });
  };
  assert.deepEqual(await logOf(script), [
    [1, 0],
    [0, 2, 0],
  ]);
});

test("what is no number, or would change the physics, is still refused", async () => {
  assert.equal(await slipOf(() => mundo.crear({ opacidad: NaN })), "argumento-invalido");
  assert.equal(await slipOf(() => mundo.crear({ densidad: -1 })), "argumento-invalido");
  assert.equal(await slipOf(() => mundo.crear({ ancho: -1 })), "cuerpo-diminuto");
});

test("repeating timers do not drift", async () => {
  const script = async () => {
    const calls = [0, 0, 0, 0];
    for (const [i, period] of [1 / 25, 1 / 40, 60 / 140].entries()) {
      reloj.cada(period, () => calls[i]++);
    }
    setInterval(() => calls[3]++, 40);
    await reloj.esperar(120);
    log(...calls);
  };
  assert.deepEqual(await firstLine(script, { seconds: 120 }), [3000, 4800, 280, 3000]);
});

test("a slow motor keeps its bodies awake", async () => {
  const script = async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const arm = mundo.crear({});
    const a = mundo.crear({ cuerpo: "fijo" });
    mundo.unir({ tipo: "bisagra", a, b: arm, velocidadMotor: 0.03, fuerzaMotor: 100 });
    await reloj.esperar(10);
    log(arm.angulo);
  };
  const [now] = await firstLine(script, { seconds: 10 });
  assertNear(now, 0.3, 0.002);
});

test("a sensor grid is solid through", async () => {
  const script = async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const celdas = Array(6).fill(Array(6).fill(1));
    mundo.rejilla({ x: -3, y: 3, celdas, solidas: true, sensor: true });
    const diver = mundo.crear({ forma: "circulo", radio: 0.2, y: 4, vy: -4 });
    const events = [];
    diver.alTocar(() => events.push(`in ${Math.round(diver.y)}`));
    diver.alSeparar(() => events.push(`out ${Math.round(diver.y)}`));
    await reloj.esperar(1);
    events.push(diver.contactos().length);
    await reloj.esperar(1.5);
    log(...events);
  };
  assert.deepEqual(await firstLine(script), ["in 3", 1, "out -3"]);
});

test("a hero never catches on the seams of abutting boxes", async () => {
  const script = async () => {
    const heroes = Array.from({ length: 60 }, (_, i) => {
      for (let x = 0; x < 40; x++) mundo.crear({ cuerpo: "fijo", x, y: 10 * i });
      const size = { ancho: 0.6, alto: 0.9 };
      return mundo.crear({ ...size, y: 10 * i + 1, sinRotacion: true, friccion: 0 });
    });
    juego.alCuadro(() => {
      for (const [i, hero] of heroes.entries()) {
        hero.vx = 4 + i / 30;
        if (reloj.ahora < 4 && hero.enSuelo && azar.suerte(0.05)) hero.vy = 1 + 3 * azar.numero();
      }
    });
    await reloj.esperar(6);
    log(heroes.filter((hero, i) => hero.x < 6 * (4 + i / 30) - 0.2).length);
  };
  const [now] = await firstLine(script, { seconds: 6 });
  assert.equal(now, 0);
});

test("fast bodies trip sensors, and fast sensors notice bodies", async () => {
  const script = async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const events = [0, 0, 0, 0];
    for (let i = 0; i < 40; i++) {
      const sensing = i >= 20;
      mundo.crear({ cuerpo: "fijo", x: 10, y: 3 * i, ancho: 0.3, sensor: !sensing });
      const flight = { x: i / 20, y: 3 * i, vx: 60, rapida: true, sensor: sensing };
      const bullet = mundo.crear({ forma: "circulo", radio: 0.1, ...flight });
      bullet.alTocar(() => events[Number(sensing)]++);
      bullet.alSeparar(() => events[2 + Number(sensing)]++);
    }
    await reloj.esperar(0.5);
    log(...events);
  };
  const now = await firstLine(script);
  assert.deepEqual(now, [20, 20, 20, 20]);
});

test("the speed under which nothing bounces can be set", async () => {
  const [[usual, lowered]] = await logOf(async () => {
    mundo.gravedad = { x: 0, y: 0 };
    mundo.crear({ cuerpo: "fijo", x: 1.5, alto: 20 });
    const ball = { forma: "circulo", rebote: 1, vx: 0.9 };
    const balls = [mundo.crear(ball), mundo.crear({ ...ball, y: 3, umbralRebote: 0.1 })];
    await reloj.esperar(2);
    log(...balls.map((one) => one.vx));
  });
  assertNear(usual, 0, 0.01);
  assertNear(lowered, -0.9, 0.01);
});

test("the clock's start comes from the seed", async () => {
  const start = async (semilla) => (await logOf(() => log(Date.now()), { semilla }))[0][0];
  assert.equal(await start(1), await start(1));
  assert.notEqual(await start(1), await start(2));
  assert.ok(Number.isInteger(await start(3)));
});

test("a recursive flood fill of 70 by 70 fits", async () => {
  const script = () => {
    const seen = new Set();
    function fill(x, y) {
      if (x < 0 || y < 0 || x >= 70 || y >= 70 || seen.has(x + 70 * y)) return;
      seen.add(x + 70 * y);
      fill(x + 1, y);
      fill(x - 1, y);
      fill(x, y + 1);
      fill(x, y - 1);
    }
    try {
      fill(0, 0);
      log(seen.size);
    } catch (error) {
      log(error.name);
    }
  };
  assert.deepEqual(await firstLine(script), [4900]);
});
