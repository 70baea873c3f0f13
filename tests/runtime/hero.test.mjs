// `crearHeroe`. tests/maps/match.test.mjs walks one over the slopes of a Tiled map.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KIT, withKit } from "./kit.mjs";
import { assertNear, logOf } from "./scripted.mjs";

/** Runs in the room. It gives a hero whose feet are at a point, and the means to steer it. */
function stage(x, y, handling, options) {
  mundo.gravedad = { x: 0, y: -36 };
  const orders = { x: 0, saltar: false, bajar: false };
  const hero = kit.crearHeroe(
    { x, y: y + 0.465, ...options },
    { ordenes: () => orders, ...handling },
  );
  const feet = () => hero.pieza.y - 0.465;
  /** Holds some orders for some frames, and tells the highest that it got and the frames off the ground. */
  async function hold(frames, held = {}) {
    Object.assign(orders, { x: 0, saltar: false, bajar: false }, held);
    const seen = { top: feet(), aloft: 0 };
    for (let frame = 0; frame < frames; frame++) {
      await reloj.esperar(0);
      seen.top = Math.max(seen.top, feet());
      seen.aloft += Number(hero.postura === "sube" || hero.postura === "cae");
    }
    return seen;
  }
  return { hero, piece: hero.pieza, feet, hold };
}

/** Runs in the room. A slab whose top is at `y`. */
const slab = (x, y, ancho, options) =>
  mundo.crear({ cuerpo: "fijo", x, y: y - 0.25, ancho, alto: 0.5, ...options });

const prelude = `${KIT}\n${stage}\nconst slab = ${slab};\n`;
const logged = async (script, seconds = 10) =>
  (await logOf(script, withKit({ prelude, seconds }))).flat();

test("a jump is as high as asked, at any pace, and lower if the key is let go", async () => {
  const [whole, hop, slow, twice, landings] = await logged(async () => {
    slab(0, 0, 20);
    let count = 0;
    const { hero, hold } = stage(0, 0, { salto: 2, alAterrizar: () => count++ });
    await hold(5);
    log((await hold(60, { saltar: true })).top);
    await hold(2);
    await hold(2, { saltar: true });
    log((await hold(40)).top);
    mundo.ritmo = 0.5;
    log((await hold(100, { saltar: true })).top);
    mundo.ritmo = 1;
    hero.manejo.saltosEnElAire = 1;
    for (let press = 0; press < 3; press++) {
      await hold(1);
      const { top } = await hold(19, { saltar: true });
      if (press === 2) log(top);
    }
    await hold(60);
    log(count);
  });
  assertNear(whole, 2, 0.02);
  assertNear(slow, 2, 0.02);
  assert.ok(hop > 0.4 && hop < 1, `${hop}`);
  assertNear(twice, 4, 0.05);
  assert.equal(landings, 4);
});

test("a jump counts just after a ledge and just before landing, and no further off", async () => {
  const jumped = await logged(async () => {
    slab(-5, 0, 10);
    let jumps = 0;
    const { hero, piece, feet, hold } = stage(-1, 0, { alSaltar: () => jumps++ });
    for (const late of [4, 8]) {
      Object.assign(piece, { x: -1, y: 0.465, vx: 0, vy: 0 });
      await hold(5);
      while (hero.postura !== "cae") await hold(1, { x: 1 });
      await hold(late);
      await hold(2, { saltar: true });
      log(jumps);
    }
    for (const height of [0.6, 2.5]) {
      Object.assign(piece, { x: -5, y: 4, vx: 0, vy: 0 });
      await hold(1);
      while (feet() > height) await hold(1);
      await hold(30, { saltar: true });
      log(jumps);
    }
  });
  assert.deepEqual(jumped, [1, 1, 2, 2]);
});

test("it rides a lift that has a velocity, a parent, a tween or a turn", async () => {
  const found = await logged(async () => {
    const lifts = [0, 20, 40, 60].map((x) =>
      slab(x, 0, 4, { cuerpo: "cinematico", unSentido: x === 20 }),
    );
    const riders = lifts.map((lift) => stage(lift.x + 1, 0));
    const carrier = mundo.crear({ cuerpo: "ninguno" });
    lifts[1].padre = carrier;
    await riders[0].hold(5);
    mundo.alCuadro(() => {
      // It turns back at once, after the heroes have moved.
      const way = Math.floor(reloj.cuadro / 40) % 2 ? -3 : 3;
      for (const mover of [lifts[0], carrier]) Object.assign(mover, { vx: way, vy: way });
      lifts[3].giro = way / 6;
    });
    kit.transicion(lifts[2], { x: 43, y: 2 }, 1, {
      curva: "seno-ambas",
      vaiven: true,
      veces: Infinity,
    });
    const seen = await Promise.all(riders.map(({ hold }) => hold(260)));
    for (const [index, { piece }] of riders.entries()) {
      log({ aloft: seen[index].aloft, along: piece.x - lifts[index].absoluta.x });
    }
  });
  assert.deepEqual(
    found.map(({ aloft }) => aloft),
    [0, 0, 0, 0],
  );
  for (const { along } of found) assertNear(along, 1, 0.2);
});

test("it jumps up through one-way platforms, and drops through them and nothing else", async () => {
  const heights = await logged(async () => {
    mundo.rejilla({
      x: -2,
      y: 3,
      celdas: [
        [2, 2, 2, 2],
        [0, 0, 0, 0],
        [0, 0, 0, 0],
        [1, 1, 1, 1],
      ],
      solidas: [1],
      plataformas: [2],
    });
    slab(0, 5, 4, { unSentido: true });
    const { feet, hold } = stage(0, 0);
    for (const held of ["saltar", "saltar", "bajar", "bajar", "bajar"]) {
      await hold(5);
      await hold(held === "saltar" ? 30 : 1, { [held]: true });
      await hold(40);
      log(Math.round(10 * feet()) / 10 + 0);
    }
  });
  assert.deepEqual(heights, [3, 5, 3, 0, 0]);
});

test("it keeps to a ridge at full speed, and cannot climb a steep slope", async () => {
  const [ridge, crossed, steep] = await logged(async () => {
    const hill = (puntos) =>
      mundo.crear({
        cuerpo: "fijo",
        forma: "poligono",
        puntos: puntos.map(([x, y]) => ({ x, y })),
      });
    slab(10, 0, 40);
    hill([
      [2, 0],
      [8, 0],
      [5, 3],
    ]);
    hill([
      [12, 0],
      [20, 0],
      [16, 5.5],
    ]);
    const { piece, hold } = stage(0, 0);
    await hold(5);
    log(await hold(90, { x: 1 }), piece.x);
    log(await hold(120, { x: 1 }));
  });
  assert.equal(ridge.aloft, 0);
  assertNear(ridge.top, 3, 0.1);
  assertNear(crossed, 10.25, 0.3);
  assert.ok(steep.top < 0.1 && steep.aloft === 0, JSON.stringify(steep));
});

test("it never leaves seeded hills, at any speed, and stays where it stops", async () => {
  const [aloft, slid] = await logged(async () => {
    const puntos = [
      { x: -3, y: 0 },
      { x: 1, y: 0 },
    ];
    while (puntos.length < 60) {
      const [{ x, y }, run] = [puntos.at(-1), azar.entre(0.7, 3)];
      puntos.push({ x: x + run, y: y + run * azar.elegir([-1, 1, 0, azar.entre(-1, 1)]) });
    }
    mundo.crear({ forma: "linea", puntos });
    const { hero, piece, hold } = stage(0, 0);
    await hold(5);
    let [frames, drift] = [0, 0];
    while (piece.x < puntos.at(-1).x - 10) {
      hero.manejo.velocidad = azar.entre(2, 12);
      frames += (await hold(30, { x: 1 })).aloft + (await hold(12)).aloft;
      const { x } = piece;
      frames += (await hold(10)).aloft;
      drift = Math.max(drift, Math.abs(piece.x - x));
      frames += (await hold(8, { x: -1 })).aloft;
    }
    log(frames, drift);
  }, 60);
  assert.equal(aloft, 0);
  assertNear(slid, 0, 0.01);
});

test("the game may launch it, push it, turn its gravity over and have it ignore a floor", async () => {
  const [launched, pushed, ignored, ceiling, upsideDown] = await logged(async () => {
    slab(0, 0, 40, { nombre: "ice" });
    slab(0, -2, 40);
    const { hero, piece, feet, hold } = stage(0, 0);
    await hold(5);
    hero.lanzar(5);
    log((await hold(80)).top);
    piece.vy = 6;
    log((await hold(40, { x: 1 })).top);
    piece.ignora = ["ice"];
    await hold(40);
    log(feet());
    slab(0, 4.5, 40);
    piece.escalaGravedad = -1;
    await hold(60);
    log(piece.y);
    await hold(25, { saltar: true });
    log(piece.y);
    piece.quitar();
  });
  assertNear(launched, 5, 0.03);
  assertNear(pushed, 0.5, 0.1);
  assertNear(ignored, -2, 0.02);
  assertNear(ceiling, 4 - 0.465, 0.02);
  assertNear(upsideDown, ceiling - 3.2, 0.05);
});
