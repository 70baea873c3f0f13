// A slowed world passes through the same forces, speeds and times as one at full pace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, logOf } from "./scripted.mjs";

const LONG = { seconds: 120, campos: false, grabar: false };

test("a joint's force is in newtons at any pace, awake or asleep, and in a pause", async () => {
  const logged = await logOf(async () => {
    const post = mundo.crear({ cuerpo: "fijo", y: 5 });
    const kinds = ["cuerda", "distancia", "bisagra", "soldadura", "deslizante", "rueda"];
    const joints = [false, true].flatMap((puedeDormir) =>
      kinds.map((tipo) => {
        const b = mundo.crear({ y: 2, puedeDormir, chocaCon: ["nada"] });
        return mundo.unir({ tipo, a: post, b });
      }),
    );
    await reloj.esperar(3);
    for (const pace of [1, 0.5, 0.1, 0, 0.01, 1]) {
      mundo.ritmo = pace;
      for (const seconds of [0, 0.2]) {
        await reloj.esperar(seconds);
        log(...new Set(joints.map(({ fuerza }) => Math.round(fuerza))));
      }
    }
    juego.terminar();
  }, LONG);
  assert.deepEqual(logged, Array(12).fill([10]));
});

test("a pile that sleeps through a change of pace wakes without a jump", async () => {
  const [[fastest]] = await logOf(async () => {
    mundo.crear({ cuerpo: "fijo", y: -0.5, ancho: 9 });
    const boxes = Array.from({ length: 8 }, (_, i) => mundo.crear({ y: 0.515 + 1.015 * i }));
    await reloj.esperar(4);
    let fastest = 0;
    for (const pace of [0.02, 1]) {
      mundo.ritmo = pace;
      await reloj.esperar(0.1);
      boxes[0].aplicarImpulso(0, 0);
      await reloj.esperar(0);
      fastest = Math.max(fastest, ...boxes.map(({ vy }) => Math.abs(vy)));
      await mundo.reloj.esperar(0.6);
    }
    log(fastest);
    juego.terminar();
  }, LONG);
  assertNear(fastest, 0, 0.001);
});

/** Logs by name what many small scenes have come to after one second of the world's time. */
async function gauges() {
  const pace = juego.guardado;
  juego.alCuadro(() => {
    mundo.ritmo = pace ?? [0, 0.1, 0.5, 1, 0.25][reloj.cuadro % 5];
  });
  const any = (low, high) => low + (high - low) * azar.numero();
  const read = {};
  let x = 0;
  const make = (options) => {
    x += 10;
    return mundo.crear({ x, escalaGravedad: 0, ...options });
  };
  const fixed = (options) => mundo.crear({ cuerpo: "fijo", x, ...options });
  const gauge = (name, piece, key) => {
    read[name] = () => piece[key];
    return piece;
  };

  const [force, torque] = [any(2, 9), any(1, 2)];
  const pushed = gauge("force", make({}), "vy");
  const twisted = gauge("torque", make({}), "giro");
  mundo.alCuadro(() => pushed.aplicarFuerza(0, force));
  juego.alCuadro(() => twisted.aplicarTorque(torque));
  gauge("impulse", make({}), "y").aplicarImpulso(0, any(2, 9));
  gauge("gravity", make({ escalaGravedad: any(0.5, 2) }), "vy");
  gauge("damping", make({ vy: 9, amortiguacion: any(0.5, 1) }), "vy");
  gauge("spin damping", make({ giro: 9, amortiguacionGiro: any(0.5, 1) }), "giro");
  gauge("top speed", make({ vy: any(200, 900) }), "vy");
  gauge("top spin", make({ giro: any(200, 900) }), "giro");
  const drifter = gauge("drift", make({ cuerpo: "ninguno", vy: any(2, 9) }), "y");
  const padre = make({ cuerpo: "cinematico", giro: any(0.5, 1) });
  const child = mundo.crear({ padre, cuerpo: "cinematico", vx: any(1, 2) });
  read.child = () => child.absoluta.y;

  gauge("friction", make({ escalaGravedad: 1, vx: any(4, 5), sinRotacion: true }), "vx");
  fixed({ y: -1.015, ancho: 9 });
  gauge("bounce", make({ forma: "circulo", vy: any(4, 9), rebote: any(0.4, 0.9) }), "vy");
  fixed({ y: 3 }).alTocar((_, { velocidad }) => {
    read["closing speed"] = () => velocidad;
  });
  gauge("one way", make({ vy: any(8, 8.5), escalaGravedad: 1.5, sinRotacion: true }), "y");
  fixed({ y: 1, alto: 0.2, unSentido: true });
  const sunk = make({ ancho: 4, alto: 4, sinRotacion: true });
  fixed({ y: -any(0.1, 0.2), ancho: 4, alto: 4 });
  mundo.reloj.esperar(2 / 60).then(() => {
    const speed = sunk.y / drifter.y;
    read["parting overlap"] = () => speed;
  });

  const join = (options, body) => {
    const b = make(body);
    return mundo.unir({ a: fixed({ y: 3 }), b, ...options });
  };
  gauge("motor", join({ tipo: "bisagra", velocidadMotor: 99, fuerzaMotor: any(1, 2) }).b, "giro");
  const slider = { tipo: "deslizante", eje: { x: 0, y: -1 }, fuerzaMotor: 99 };
  gauge("slider", join({ ...slider, velocidadMotor: any(1, 3) }), "posicion");
  const spring = join({ tipo: "distancia", frecuencia: any(1, 2) }, { escalaGravedad: 2 });
  gauge("spring", spring, "posicion");
  gauge("spring's force", spring, "fuerza");
  gauge("rope's force", join({ tipo: "cuerda" }, { escalaGravedad: any(1, 9) }), "fuerza");

  const sprite = gauge("animation", make({ cuerpo: "ninguno" }), "fotograma");
  sprite.animar({ fotogramas: [0, 1, 2, 3, 4, 5, 6, 7], fps: azar.entero(2, 6) + 0.5 });
  let ticks = 0;
  mundo.reloj.cada(1 / (azar.entero(3, 9) + 0.5), () => ticks++);
  read.timer = () => ticks;

  await mundo.reloj.esperar(1);
  log(Object.fromEntries(Object.entries(read).map(([name, value]) => [name, value()])));
  juego.terminar();
}

test("a world at any pace, steady or changing, comes to what one at full pace does", async () => {
  for (const semilla of [1, 2, 3]) {
    const at = async (guardado) => (await logOf(gauges, { ...LONG, semilla, guardado }))[0][0];
    const full = await at(1);
    assert.equal(Object.keys(full).length, 22);
    for (const pace of [0.5, 0.13 / semilla, null]) {
      const slow = await at(pace);
      for (const [name, value] of Object.entries(full)) {
        const near = Math.abs(slow[name] - value) <= Math.abs(value) * 0.04;
        assert.ok(
          near,
          `${name} is ${slow[name]} at pace ${pace}, and ${value} at 1; seed ${semilla}`,
        );
      }
    }
  }
});

test("a timer of the world fires in the frame that is nearest to its time", async () => {
  const logged = await logOf(async () => {
    for (const pace of [1, 0.5, 0.25, 0.1, 0.02]) {
      mundo.ritmo = pace;
      const start = reloj.cuadro;
      await mundo.reloj.esperar(0.1);
      log(reloj.cuadro - start);
    }
    juego.terminar();
  }, LONG);
  assert.deepEqual(logged.flat(), [6, 12, 24, 60, 300]);
});

test("the world's clock keeps with its physics, wherever in a frame the pace changes", async () => {
  const [[gap, backward]] = await logOf(async () => {
    const runner = mundo.crear({ cuerpo: "cinematico", vx: 1 });
    let [last, backward] = [0, false];
    const change = (paces) => {
      mundo.ritmo = azar.elegir(paces);
      backward ||= mundo.reloj.ahora < last;
      last = mundo.reloj.ahora;
    };
    const early = juego.alCuadro(() => change([1, 0.5, 0.1]));
    for (let i = 0; i < 150; i++) await reloj.esperar(0).then(() => change([0, 0, 1]));
    early.cancelar();
    mundo.ritmo = 1;
    await reloj.esperar(0.1);
    log(mundo.reloj.ahora - runner.x, backward);
  });
  assertNear(gap, 0, 1e-4);
  assert.equal(backward, false);
});
