// A child's body, cells and clicks are where its parents have it drawn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, logOf } from "./scripted.mjs";

test("a polygon sword touches what it is drawn over, as its hero turns about", async () => {
  const logged = await logOf(async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const hero = mundo.crear({ cuerpo: "cinematico", escalaX: -1 });
    const puntos = [
      { x: 0.6, y: -0.2 },
      { x: 2.5, y: 0 },
      { x: 0.6, y: 0.2 },
    ];
    const sword = mundo.crear({
      padre: hero,
      forma: "poligono",
      puntos,
      cuerpo: "cinematico",
      sensor: true,
    });
    mundo.crear({ nombre: "left", x: -2 });
    mundo.crear({ nombre: "right", x: 2 });
    for (const change of [{}, { escalaX: 1 }, { escala: -1 }, { escala: 1, voltearX: true }]) {
      Object.assign(hero, change);
      await reloj.esperar(0.6);
      log(...sword.contactos().map(({ nombre }) => nombre));
    }
  });
  assert.deepEqual(logged, [["left"], ["right"], ["left"], ["right"]]);
});

test("rays, zones, cells and contacts find a mirrored family as the mirror of a plain one", async () => {
  const script = async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const any = (most) => most * (2 * azar.numero() - 1);
    const points = (...all) => all.map(([x, y]) => ({ x, y }));
    const puntos = points([0.5, 0], [3, 0], [3, 2.5], [2, 1], [0.5, 2]);
    const celdas = [
      [1, 0, 2],
      [1, 1, 0],
      [3, 0, 1],
    ];
    const formas = { 3: [points([0, 1], [1, 0], [1, 1])] };
    const body = { cuerpo: "cinematico" };
    const makers = [
      (options) => mundo.crear({ ...options, ...body, forma: "poligono", puntos }),
      (options) => mundo.crear({ ...options, ...body, forma: "linea", puntos }),
      (options) => mundo.crear({ ...options, ...body, forma: "capsula", ancho: 3 }),
      (options) => mundo.crear({ ...options, ...body, ancho: 4, unSentido: true }),
      (options) => mundo.rejilla({ ...options, celdas, solidas: [1], plataformas: [2] }),
      (options) => mundo.rejilla({ ...options, celdas, solidas: [1], formas }),
      (options) => mundo.rejilla({ ...options, celdas, solidas: true, sensor: true }),
    ];
    const wrong = [];
    let found = 0;
    for (let round = 0; round < 28; round++) {
      const [sx, sy] = azar.elegir([
        [-1, 1],
        [1, -1],
        [-1, -1],
      ]);
      const [outer, inner] = [0, 1].map(() => ({ x: any(1), y: any(1), angulo: any(3) }));
      const [way, flipped] = [azar.entero(0, 2), azar.elegir([1, -1])];
      const group = juego.grupo();
      // The mirror comes before the child, after it, or with a new parent.
      const sides = [
        [-16, 1, 1],
        [16, sx, sy],
      ].map(([x, escalaX, escalaY]) =>
        group.dentro(() => {
          const mirror = { escalaX, escalaY };
          const root = mundo.crear({ cuerpo: "ninguno", x, ...(way !== 1 && mirror) });
          const arm = mundo.crear({ cuerpo: "ninguno", padre: way === 2 ? null : root });
          const piece = makers[round % makers.length]({ ...inner, padre: arm });
          Object.assign(root, mirror);
          Object.assign(arm, { padre: root, ...outer, escalaX: flipped });
          const to = (point) => ({ x: x + point.x * escalaX, y: point.y * escalaY });
          return { piece, to, ...mirror };
        }),
      );
      const compare = (what, measure) => {
        const [plain, mirrored] = sides.map((side) => [measure(side) ?? []].flat());
        if (plain.length > 0) found++;
        const differs = plain.some((value, i) => !(Math.abs(value - mirrored[i]) < 0.02));
        if (differs || plain.length !== mirrored.length) wrong.push([round, what, plain, mirrored]);
      };
      for (const edit of [false, true]) {
        if (edit) for (const { piece } of sides) piece.poner?.(1, 0, 1);
        for (let i = 0; i < 15; i++) {
          const [from, at] = [0, 1].map(() => ({ x: any(4), y: any(4) }));
          compare("ray", ({ to, escalaX, escalaY }) => {
            const hit = mundo.rayo(to(from), to(at), { sensores: true });
            return hit && [hit.distancia, hit.normal.x * escalaX, hit.normal.y * escalaY];
          });
          compare("zone", ({ to }) =>
            mundo.enZona({ ...to(at), ancho: 2, alto: 0.2 }).map(() => 1),
          );
          compare("cell", ({ to, piece }) =>
            Object.values(piece.casillaEn?.(to(at).x, to(at).y) ?? {}),
          );
        }
      }
      const turn = any(3);
      for (const side of sides) {
        const { to, piece, escalaX, escalaY } = side;
        const middle = sides[0].piece.centro?.(1, 1) ?? sides[0].piece.absoluta;
        const [dx, dy] = [Math.cos(turn), Math.sin(turn)];
        const start = to({ x: middle.x + 16 - 4.5 * dx, y: middle.y - 4.5 * dy });
        const motion = { vx: 60 * dx * escalaX, vy: 60 * dy * escalaY, rapida: true };
        group.dentro(() => mundo.crear({ forma: "circulo", radio: 0.2, ...start, ...motion }));
        piece.alTocar((_, { normal, velocidad }) => {
          side.met ??= [normal.x * escalaX, normal.y * escalaY, velocidad / 60];
        });
      }
      await reloj.esperar(0.1);
      compare("contact", ({ met }) => met);
      group.terminar();
    }
    log(wrong, found);
    juego.terminar();
  };
  for (const semilla of [1, 2, 3]) {
    const [[wrong, found]] = await logOf(script, { semilla, seconds: 4 });
    assert.deepEqual(wrong, []);
    assert.ok(found > 300, `only ${found} probes found anything`);
  }
});

test("a query finds a child's body where its parent was just put, and so does leaving it", async () => {
  const logged = await logOf(() => {
    const hero = mundo.crear({ cuerpo: "ninguno" });
    const sword = mundo.crear({ padre: mundo.crear({ padre: hero }), x: 2, cuerpo: "cinematico" });
    const isAt = (x, y) => mundo.enZona({ x, y })[0] === sword;
    hero.x = 10;
    log(isAt(2, 0), isAt(12, 0));
    hero.escala = 2;
    log(isAt(12, 0), isAt(14, 0));
    hero.y = 5;
    sword.padre = null;
    log(sword.x, sword.y);
  });
  assert.deepEqual(logged, [
    [false, true],
    [false, true],
    [14, 5],
  ]);
});

test("a sensor stops touching whoever becomes its grandparent, until they part", async () => {
  const logged = await logOf(async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const hero = mundo.crear({});
    const holder = mundo.crear({ cuerpo: "ninguno" });
    const sensor = mundo.crear({ padre: holder, cuerpo: "cinematico", sensor: true });
    for (const padre of [null, hero, null]) {
      holder.padre = padre;
      const atOnce = sensor.contactos().length;
      await reloj.esperar(0.8);
      log(atOnce, sensor.contactos().length);
    }
  });
  assert.deepEqual(logged, [
    [0, 1],
    [0, 0],
    [0, 1],
  ]);
});

test("a child's body strikes, drags and sweeps as a kinematic body that moves alike", async () => {
  const trials = await logOf(async () => {
    const kinematic = { cuerpo: "cinematico" };
    const movers = [
      (vx, options) => mundo.crear({ ...kinematic, vx, ...options }),
      (vx, options) =>
        mundo.crear({ ...kinematic, padre: mundo.crear({ cuerpo: "ninguno", vx }), ...options }),
      (vx, options) => {
        const padre = mundo.crear({
          vx: vx / 2,
          escalaX: -1,
          escalaGravedad: 0,
          chocaCon: ["nada"],
        });
        return mundo.crear({ ...kinematic, padre, vx: -vx / 2, ...options });
      },
    ];
    const speed = 2 + azar.numero();
    const results = movers.map((make, i) => {
      const [y, result] = [30 * i, {}];
      make(speed, { y });
      const ball = mundo.crear({ forma: "circulo", x: 2, y, rebote: 1, escalaGravedad: 0 });
      ball.alTocar((_, { velocidad }) => Object.assign(result, { velocidad }));
      make(speed, { y: y + 10, ancho: 9 });
      const crate = mundo.crear({ y: y + 11.015, friccion: 1 });
      make(60, { y: y + 20, ancho: 0.1, sensor: true, rapida: true });
      const post = mundo.crear({ cuerpo: "fijo", x: 4.5, y: y + 20, ancho: 0.1 });
      post.alTocar(() => Object.assign(result, { swept: reloj.cuadro }));
      return () => ({ ...result, ball: ball.vx, crate: crate.vx });
    });
    await reloj.esperar(1);
    for (const result of results) log(result());
  });
  const [[plain], ...children] = trials;
  assert.deepEqual(Object.keys(plain), ["swept", "velocidad", "ball", "crate"]);
  for (const [child] of children) {
    for (const [key, value] of Object.entries(plain)) assertNear(child[key], value, 0.01);
  }
});

test("a joint's anchor on a child is mirrored with it", async () => {
  const logged = await logOf(async () => {
    const angler = mundo.crear({ cuerpo: "ninguno" });
    const rod = mundo.crear({ padre: angler, x: 1, ancho: 2, alto: 0.1, cuerpo: "cinematico" });
    const bait = mundo.crear({ x: 2, y: -3 });
    const line = mundo.unir({ tipo: "cuerda", a: rod, b: bait, ancla: { x: 2, y: 0 } });
    angler.escalaX = -1;
    bait.x = -2;
    await reloj.esperar(1);
    log(...[bait.x, bait.y, line.fuerza].map((value) => value.toFixed(1)));
  });
  assert.deepEqual(logged, [["-2.0", "-3.0", "10.0"]]);
});

test("forces on a child do not wait for it to be let go", async () => {
  const logged = await logOf(async () => {
    const stone = mundo.crear({ padre: mundo.crear({ cuerpo: "ninguno" }), cuerpo: "cinematico" });
    stone.aplicarFuerza(600, 0);
    await reloj.esperar(0.1);
    Object.assign(stone, { padre: null, cuerpo: "dinamico" });
    await reloj.esperar(0.1);
    log(stone.vx);
  });
  assert.deepEqual(logged, [[0]]);
});

test("a board's cells follow its parent's scale and mirror", async () => {
  const logged = await logOf(() => {
    const table = pantalla.crear({ x: 500, y: 100, escala: 2, escalaX: -1 });
    const board = pantalla.rejilla({ padre: table, columnas: 4, filas: 4, celda: 10 });
    log(board.centro(3, 1), board.casillaEn(430, 130), board.casillaEn(505, 105));
    table.escala = 0;
    log(board.casillaEn(500, 100));
  });
  assert.deepEqual(logged, [[{ x: 430, y: 130 }, { columna: 3, fila: 1 }, null], [null]]);
});

test("a click goes to the button that is drawn there: flipped, masked or sorted", async () => {
  const script = () => {
    const button = (texto, options) =>
      pantalla.boton({ texto, alPulsar: () => log(texto, entrada.puntero.x), ...options });
    button("flipped", { x: 200, y: 50, anclaX: 0, voltearX: true });
    const padre = pantalla.crear({ x: 200, y: 150, escalaX: -1 });
    const puntos = [
      { x: 0, y: -20 },
      { x: 70, y: 0 },
      { x: 0, y: 20 },
    ];
    button("masked", { padre, mascara: pantalla.crear({ padre, forma: "poligono", puntos }) });
    button("lower", { x: 200, y: 260, ordenY: true });
    button("higher", { x: 200, y: 240, ordenY: true });
  };
  const bot = async () => {
    for (const y of [50, 150, 250]) for (const x of [150, 220]) await bot.clic({ x, y });
  };
  assert.deepEqual(await logOf(script, { bot }), [
    ["flipped", 150],
    ["masked", 150],
    ["lower", 150],
    ["lower", 220],
  ]);
});
