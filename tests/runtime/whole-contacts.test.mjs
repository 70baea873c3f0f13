// All the listeners of one contact hear it, whatever the first of them removes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { logOf, slipOf } from "./scripted.mjs";

test("a bullet that removes itself hurts its target, whichever is older", async () => {
  const logged = await logOf(async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const hits = [0, 0];
    const shoot = (y) => {
      const bullet = mundo.crear({ nombre: "bala", y, vx: 10, ancho: 0.2, alto: 0.2 });
      bullet.alTocar(() => bullet.quitar());
    };
    const target = (y, i) =>
      mundo.crear({ cuerpo: "fijo", x: 4, y }).alTocar("bala", () => hits[i]++);
    shoot(0);
    target(0, 0);
    target(10, 1);
    shoot(10);
    await reloj.esperar(1);
    log(hits, mundo.piezas().length);
  });
  assert.deepEqual(logged, [[[1, 1], 2]]);
});

test("each listener is called once and can use both pieces, whoever removes what and how", async () => {
  const [[wrong, removed]] = await logOf(async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const trials = Array.from({ length: 150 }, (_, i) => {
      const event = azar.elegir(["alTocar", "alSeparar"]);
      const trial = { heard: [0, 0, 0, 0, 0], sides: [] };
      const makers = [
        () => mundo.crear({ y: 9 * i, vx: 10, rebote: 1, sensor: azar.suerte(0.5) }),
        () => {
          const padre = mundo.crear({ cuerpo: "ninguno", x: 2, y: 9 * i });
          return mundo.crear({ padre, cuerpo: "cinematico" });
        },
      ];
      for (const make of azar.mezclar(makers)) {
        const group = juego.grupo();
        const piece = Object.assign(group.dentro(make), { nombre: "uno", datos: { i } });
        trial.sides.push({ group, piece });
      }
      const listener = (place) => () => {
        trial.heard[place]++;
        for (const { piece } of trial.sides) {
          if (piece.datos.i !== i || Math.abs(piece.absoluta.y - 9 * i) > 1)
            trial.heard[place] = -9;
          Object.assign(piece, { color: "#f00", friccion: azar.numero(), nombre: "otro" });
          piece.aplicarImpulso(0, 0);
        }
        const { group, piece } = azar.elegir(trial.sides);
        azar.elegir([
          () => group.terminar(),
          () => (piece.padre ?? piece).quitar(),
          () => piece.quitar(),
        ])();
      };
      const owned = (make) => azar.elegir(trial.sides).group.dentro(make);
      for (const [side, { piece }] of trial.sides.entries()) {
        owned(() => piece[event]("uno", listener(side)));
        piece[event](listener(2 + side));
      }
      owned(() => mundo[event]((a) => a === trial.sides[0].piece && listener(4)()));
      return trial;
    });
    await reloj.esperar(1);
    log(
      trials.map(({ heard }) => heard.join("")).filter((heard) => heard !== "11111"),
      trials.every(({ sides }) => sides.some(({ piece }) => !piece.existe)),
    );
    juego.terminar();
  });
  assert.deepEqual(wrong, []);
  assert.ok(removed);
});

test("a piece that a contact removes is at once in no search, and has no later contacts", async () => {
  const logged = await logOf(() => {
    const holder = mundo.crear({ cuerpo: "ninguno" });
    const floor = mundo.crear({ nombre: "suelo", padre: holder, cuerpo: "cinematico", ancho: 9 });
    const [first, second] = [-2, 2].map((x) => mundo.crear({ x, y: 1, mascara: floor }));
    const rope = mundo.unir({ tipo: "cuerda", a: floor, b: first, chocan: true });
    floor.alTocar(() => floor.quitar());
    first.alTocar((other) => {
      log(other.existe, other.nombre, other.ancho, rope.existe, first.enSuelo, first.mascara);
      log(mundo.buscar("suelo"), mundo.piezas().length, holder.hijas, first.contactos());
      log(mundo.enZona({ x: 0, y: 0 }), mundo.rayo({ x: 0, y: 5 }, { x: 0, y: -5 }));
    });
    second.alTocar(() => log("never"));
    mundo.alSeparar(() => log("never"));
  });
  assert.deepEqual(logged, [
    [false, "suelo", 9, false, false, null],
    [null, 3, [], []],
    [[], null],
  ]);
});

test("once its contact is over, a removed piece throws and has taken its new children", async () => {
  const script = async () => {
    const [target, arrow] = [mundo.crear({ cuerpo: "fijo" }), mundo.crear({})];
    let mark;
    target.alTocar(() => target.quitar());
    arrow.alTocar(() => {
      mark = mundo.crear({ padre: target });
    });
    await reloj.esperar(0);
    if (!mark.existe) log(target.x);
  };
  assert.equal(await slipOf(script), "pieza-quitada");
});

test("a listener that is cancelled or added during a contact does not hear it", async () => {
  const logged = await logOf(() => {
    const [older, newer] = [mundo.crear({ cuerpo: "fijo" }), mundo.crear({})];
    older.alTocar(() => {
      cancelled.cancelar();
      newer.alTocar(() => log("added"));
    });
    const cancelled = newer.alTocar(() => log("cancelled"));
    newer.alTocar(() => log("kept"));
  });
  assert.deepEqual(logged, [["kept"]]);
});

test("a listener whose group has just ended hears that contact alone, in the opener", async () => {
  const logged = await logOf(async () => {
    mundo.crear({ cuerpo: "fijo", ancho: 9 }).alTocar(() => wave.terminar());
    for (const x of [-2, 2]) mundo.crear({ x, y: 1 });
    const level = juego.grupo();
    const wave = level.dentro(() =>
      juego.grupo(() => mundo.alTocar(() => pantalla.crear({ nombre: "chispa" }))),
    );
    await reloj.esperar(0.5);
    log(pantalla.piezas().length);
    level.terminar();
    log(pantalla.piezas().length);
  });
  assert.deepEqual(logged, [[1], [0]]);
});

test("a contact can swap one full level for another", async () => {
  const logged = await logOf(
    () => {
      const build = () => juego.grupo(() => Array.from({ length: 5100 }, () => pantalla.crear({})));
      const level = build();
      mundo.crear({ cuerpo: "fijo" });
      mundo.crear({}).alTocar(() => {
        level.terminar();
        build();
        log(pantalla.piezas().length);
        juego.terminar();
      });
    },
    { campos: false },
  );
  assert.deepEqual(logged, [[5100]]);
});
