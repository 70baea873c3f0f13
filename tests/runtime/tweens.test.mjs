// `greengames/matematicas` and `greengames/transiciones`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { makeGame } from "../cli/support.mjs";
import { withKit } from "./kit.mjs";
import { logOf } from "./scripted.mjs";

const logged = (script) => logOf(script, withKit());

test("vectors take pieces, and keep their laws on seeded numbers", async () => {
  const lines = await logged(() => {
    const { vector, polar, distancia, direccion, anguloHacia, giroEntre, girarHacia, envolver } =
      kit;
    const piece = mundo.crear({ ...vector(3, 4), ...vector(1, 2).comoVelocidad });
    log(
      vector(piece).largo,
      kit.velocidadDe(piece),
      direccion(piece, piece),
      vector(0, 0).limitado(0),
    );
    log(
      kit.limitar(7, 0, 5),
      kit.interpolar(2, 4, 1.5),
      kit.proporcion(2, 4, 3),
      kit.acercar(1, 0, 5),
    );
    log(envolver(-1, 0, 10), envolver(10, 0, 10), envolver(-1e-20, 0, 10));
    let worst = 0;
    for (let round = 0; round < 300; round++) {
      const [a, b] = [0, 0].map(() => vector(azar.entre(-9, 9), azar.entre(-9, 9)));
      const turn = azar.entre(-3, 3);
      worst = Math.max(
        worst,
        distancia(a.mas(direccion(a, b).por(distancia(a, b))), b),
        distancia(polar(anguloHacia(a, b), b.menos(a).largo).mas(a), b),
        distancia(a.acercado(b, distancia(a, b) / 4), a.interpolado(b, 0.25)),
        Math.abs(giroEntre(a.angulo + 4 * Math.PI, a.girado(turn).angulo) - turn),
        Math.abs(
          Math.atan2(a.productoCruz(b), a.productoEscalar(b)) - giroEntre(a.angulo, b.angulo),
        ),
        Math.abs(girarHacia(3, 3 + turn - 2 * Math.PI, 1) - 3 - kit.limitar(turn, -1, 1)),
        Math.abs(a.limitado(5).largo - Math.min(5, a.largo)),
      );
    }
    log(worst < 1e-12);
  });
  assert.deepEqual(lines, [
    [5, { x: 1, y: 2 }, { x: 0, y: 0 }, { x: 0, y: 0 }],
    [5, 5, 0.5, 0],
    [9, 0, 0],
    [true],
  ]);
});

test("every curve goes from 0 to 1 with no leap, and the usual ones have their known values", async () => {
  const [[leap], known] = await logged(() => {
    let widest = 0;
    for (const family of "seno cuadratica cubica quintica exponencial circular retroceso elastica rebote".split(
      " ",
    )) {
      for (const where of ["entrada", "salida", "ambas"]) {
        const at = (step) => kit.suavizar(`${family}-${where}`, step / 1000);
        for (let step = 0; step < 1000; step++)
          widest = Math.max(widest, Math.abs(at(step + 1) - at(step)));
      }
    }
    log(widest);
    const curves = [
      "lineal",
      "cubica-entrada",
      "cuadratica-salida",
      "seno-ambas",
      "retroceso-salida",
      "rebote-salida",
    ];
    log(...curves.map((curve) => kit.suavizar(curve, 0.5).toFixed(4)));
  });
  assert.ok(leap < 0.05, `${leap}`);
  assert.deepEqual(known, ["0.5000", "0.1250", "0.7500", "0.5000", "1.0877", "0.7656"]);
});

test("tweens of numbers and colours run in sequence and together, and end exactly", async () => {
  const lines = await logged(async () => {
    const piece = pantalla.crear({ color: "#000" });
    const plain = { level: 0.1 };
    const curva = "lineal";
    reloj.despues(0.25, () =>
      queueMicrotask(() => log(Math.round(piece.x), piece.color, piece.borde, piece.suave)),
    );
    log(
      await kit.transicion(piece, { x: 100, color: "#c8c8c8", borde: "#f00000fe" }, 0.5, { curva }),
    );
    log(reloj.cuadro, piece.x, piece.color);
    await Promise.all([
      kit.transicion(plain, { level: 0.3 }, 0.1, { espera: 0.1 }),
      kit.transicion(piece, { y: 9 }, 0.1, { vaiven: true, veces: 2, curva: "elastica-salida" }),
    ]);
    log(reloj.cuadro, plain.level, piece.y);
  });
  assert.match(lines[0][2], /^#f00000(7f|80)$/);
  assert.deepEqual(lines.with(0, lines[0].toSpliced(2, 1)), [
    [50, "#646464", false],
    [true],
    [30, 100, "#c8c8c8"],
    [54, 0.3, 0],
  ]);
});

test("a piece of the world goes by the world's clock, unless it is told another", async () => {
  const lines = await logged(async () => {
    mundo.ritmo = 0.5;
    const frames = async (subject, options) => {
      const first = reloj.cuadro;
      await kit.transicion(subject, { x: 1 }, 0.2, options);
      return reloj.cuadro - first;
    };
    const drawn = () => mundo.crear({ cuerpo: "ninguno" });
    log(await frames(drawn()), await frames(drawn(), { reloj }));
    log(await frames(pantalla.camara), await frames({ x: 0 }, { reloj: mundo.reloj }));
    log(
      await kit.transicion(mundo, { ritmo: 0 }, 0.1),
      await kit.transicion(mundo, { ritmo: 1 }, 0),
    );
  });
  assert.deepEqual(lines, [
    [24, 12],
    [12, 24],
    [true, true],
  ]);
});

test("a tween ends with its piece, its group, a later one or a call to cancel", async () => {
  const lines = await logged(async () => {
    const [gone, shared, stopped, owned] = [1, 2, 3, 4].map(() => pantalla.crear({}));
    const slide = (piece, goals = { x: 60 }) =>
      kit.transicion(piece, goals, 1, { curva: "lineal" });
    const tweens = [
      slide(gone),
      slide(shared, { x: 60, y: 60 }),
      slide(stopped),
      slide(shared, { angulo: 1 }),
    ];
    const group = juego.grupo(() => slide(owned).then(() => log("never")));
    await reloj.esperar(0.5);
    gone.quitar();
    tweens[2].cancelar();
    group.terminar();
    kit.transicion(shared, { x: -5, angulo: 0 }, 0.1);
    log(...(await Promise.all([...tweens, slide(gone)])));
    log(shared.x, shared.y, Math.round(stopped.x), Math.round(owned.x));
  });
  assert.deepEqual(lines, [
    [false, true, false, false, false],
    [-5, 60, 30, 30],
  ]);
});

test("a game gets only the parts of the kit that it uses", async () => {
  const codeOf = async (script) => (await bundleGame(makeGame({ script }))).paquete.juego.codigo;
  const clamping = await codeOf(`import { limitar } from "greengames/matematicas";
    import { centro } from "greengames/plataformas";
    import "greengames/transiciones";
    import "greengames/interfaz";
    juego.puntaje = limitar(centro({ x: 9, y: 0 }).x, 0, 5);`);
  assert.match(clamping, /function limitar/);
  assert.doesNotMatch(clamping, /Vector|Footing|WeakMap|rebote|must be/);
});
