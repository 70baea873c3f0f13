// Parents, groups, the world's pace and a piece's data.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, logOf, play, slipOf } from "./scripted.mjs";

test("a child moves, turns and scales with its parent, and goes with it", async () => {
  const [placed, turned, ...rest] = await logOf(async () => {
    const ship = mundo.crear({ cuerpo: "ninguno", x: 10, vx: 1 });
    const gun = mundo.crear({ padre: ship, x: 2 });
    const flash = mundo.texto({ padre: gun, x: 1 });
    await reloj.esperar(1);
    log(flash.x, flash.absoluta.x);
    Object.assign(ship, { x: 0, angulo: Math.PI / 2, escala: 2 });
    log(flash.absoluta.x, flash.absoluta.y, flash.absoluta.angulo);
    log(gun.cuerpo, gun.padre === ship, ship.hijas[0] === gun, ship.padre);
    ship.quitar();
    log(gun.existe, flash.existe, mundo.piezas().length);
  });
  assert.equal(placed[0], 1);
  assertNear(placed[1], 14, 1e-9);
  for (const [i, value] of [0, 6, Math.PI / 2].entries()) assertNear(turned[i], value, 1e-9);
  assert.deepEqual(rest, [
    ["ninguno", true, true, null],
    [false, false, 0],
  ]);
});

test("a piece stays where it is seen when its parent changes", async () => {
  const [[worst]] = await logOf(() => {
    const any = () => azar.numero() * 8 - 4;
    const make = () =>
      pantalla.crear({ x: any(), y: any(), angulo: any(), escalaX: azar.elegir([-2, 1]) });
    const pieces = Array.from({ length: 6 }, make);
    let worst = 0;
    for (let i = 0; i < 300; i++) {
      const at = azar.entero(1, 5);
      const before = pieces[at].absoluta;
      pieces[at].padre = pieces[azar.entero(-1, at - 1)] ?? null;
      const { x, y, angulo } = pieces[at].absoluta;
      worst = Math.max(worst, Math.hypot(x - before.x, y - before.y, angulo - before.angulo));
    }
    log(worst);
  });
  assert.ok(worst < 1e-6);
});

test("a child's body is carried, and a child given as a point is where it is seen", async () => {
  const logged = await logOf(() => {
    mundo.gravedad = { x: 0, y: 0 };
    const hero = mundo.crear({ vx: 5 });
    const sword = mundo.crear({ padre: hero, x: 2, cuerpo: "cinematico", sensor: true });
    mundo.crear({ nombre: "rata", x: 8 });
    sword.alTocar("rata", () =>
      log(Math.round(hero.x), Math.round(pantalla.aMundo(pantalla.aPantalla(sword)).x)),
    );
  });
  assert.deepEqual(logged[0], [5, 7]);
});

test("families that cannot be are refused", async () => {
  const cases = {
    "padre-circular": () => {
      const a = pantalla.crear({});
      a.padre = pantalla.crear({ padre: a });
    },
    "padre-de-otro-espacio": () => pantalla.crear({ padre: mundo.crear({}) }),
    "mascara-de-otro-espacio": () => pantalla.crear({ mascara: mundo.crear({}) }),
    "hija-con-cuerpo": () => mundo.crear({ padre: mundo.crear({}), cuerpo: "dinamico" }),
    "familia-profunda": () => {
      for (let padre = null; ; ) padre = pantalla.crear({ padre });
    },
  };
  for (const [motivo, script] of Object.entries(cases)) assert.equal(await slipOf(script), motivo);
});

test("a group ends all that was made in it, however late", async () => {
  const logged = await logOf(async () => {
    const [a, b] = [mundo.crear({ cuerpo: "fijo" }), mundo.crear({ x: 3 })];
    let calls = 0;
    let inner, joint, hum;
    const level = juego.grupo(async (self) => {
      self.alTerminar(() => log("ended", mundo.piezas().length));
      joint = mundo.unir({ tipo: "distancia", a, b });
      hum = sonido.bucle("hum.ogg");
      reloj.cada(0.1, () => mundo.crear({ y: 9 }));
      inner = juego.grupo(() => juego.alCuadro(() => calls++));
      await reloj.esperar(0.2);
      await Promise.resolve();
      pantalla.texto({});
      await reloj.esperar(1);
      log("never");
    });
    await reloj.esperar(0.5);
    pantalla.texto({ nombre: "outside" });
    level.dentro(() => pantalla.texto({}));
    log(mundo.piezas().length, pantalla.piezas().length, calls);
    level.terminar();
    level.terminar();
    await reloj.esperar(1);
    const left = pantalla.piezas().map((piece) => piece.nombre);
    log(left, calls, level.activo, inner.activo, joint.existe, hum.suena);
  });
  assert.deepEqual(logged, [
    [7, 3, 30],
    ["ended", 2],
    [["outside"], 30, false, false, false, false],
  ]);
});

test("what a callback makes after ending its group belongs to the group's opener", async () => {
  const logged = await logOf(async () => {
    const level = juego.grupo(() => {
      const menu = juego.grupo(() =>
        reloj.despues(0.1, () => {
          pantalla.texto({ nombre: "before" });
          menu.terminar();
          pantalla.texto({ nombre: "after" });
        }),
      );
    });
    await reloj.esperar(0.2);
    log(pantalla.piezas().map((piece) => piece.nombre));
    level.terminar();
    log(pantalla.piezas());
  });
  assert.deepEqual(logged, [[["after"]], [[]]]);
});

test("so does what it makes after its group was ended from inside another", async () => {
  const logged = await logOf(() => {
    const other = juego.grupo();
    const level = juego.grupo(() =>
      juego.grupo((menu) => {
        other.dentro(() => menu.terminar());
        pantalla.crear({});
      }),
    );
    log(pantalla.piezas().length);
    level.terminar();
    log(pantalla.piezas().length);
  });
  assert.deepEqual(logged, [[1], [0]]);
});

test("groups nest as deep as their limit, and an ended one takes nothing", async () => {
  const { logged, partida } = await play(
    () => {
      const first = juego.grupo();
      let last = first;
      for (let i = 1; i < 10_000; i++) last = last.dentro(() => juego.grupo());
      first.terminar();
      log(last.activo);
      last.dentro(() => {});
    },
    { seconds: 4 },
  );
  assert.deepEqual([logged, partida.error.motivo], [[[false]], "grupo-terminado"]);
  const endless = () => {
    for (;;) juego.grupo();
  };
  assert.equal(await slipOf(endless), "demasiados-grupos");
});

test("the world pauses and slows while the screen goes on", async () => {
  const [paused, slowed] = await logOf(async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const pieces = [mundo.crear({ vx: 1 }), mundo.texto({ vx: 1 }), pantalla.texto({ vx: 1 })];
    pieces[1].animar({ fotogramas: [0, 1, 2, 3, 4, 5, 6], fps: 4 });
    let [ticks, seconds] = [0, 0];
    mundo.reloj.cada(0.25, () => ticks++);
    mundo.alCuadro((dt) => {
      seconds += dt;
    });
    for (const pace of [0, 0.5]) {
      mundo.ritmo = pace;
      await reloj.esperar(1);
      log(
        ...pieces.map((piece) => piece.x),
        pieces[1].fotograma,
        ticks,
        seconds,
        mundo.reloj.ahora,
      );
    }
  });
  for (const [i, value] of [0, 0, 1, 0, 0, 0, 0].entries()) assertNear(paused[i], value, 1e-9);
  for (const [i, value] of [0.5, 0.5, 2, 2, 2, 0.5, 0.5].entries()) {
    assertNear(slowed[i], value, 1e-4);
  }
});

test("a piece's data is the game's own, and the bot and the inspector see its plain values", async () => {
  const { logged, campos } = await play(
    () => {
      const friend = mundo.crear({ nombre: "amigo", cuerpo: "fijo" });
      friend.datos.saludo = "ñu 😀";
      const datos = { vida: 3, jefe: true, amigo: friend, botin: [1] };
      const rat = mundo.crear({ nombre: "rata", cuerpo: "fijo", datos });
      const gone = mundo.crear({ datos: 7 });
      gone.quitar();
      log(rat.datos === datos, gone.datos, Object.keys(rat));
      reloj.despues(0.1, () => rat.datos.vida--);
    },
    {
      bot: async () => {
        await bot.esperarCuadros(10);
        const { vida, jefe, amigo, botin } = mundo.buscar("rata").datos;
        log(vida, jefe, amigo.datos.saludo, botin === undefined);
      },
    },
  );
  assert.deepEqual(logged, [
    [true, 7, []],
    [2, true, "ñu 😀", true],
  ]);
  const fields = Object.fromEntries(campos);
  assert.equal(fields["pieza 2 (rata) datos.vida"], "2");
  assert.equal(fields["pieza 2 (rata) datos.amigo"], "pieza 1");
});

test("each new kind of state shows in the fingerprint", async () => {
  const changes = [
    "",
    "a.datos.n = 2",
    "a.datos.n = '1'",
    "a.padre = b",
    "a.mascara = b",
    "a.anclaX = 0",
    "a.opacidad = 0.5",
    "a.visiblePara = [1]",
    "a.texto = { es: '', en: 'x' }",
    "a.animar({ fotogramas: [0], ms: [5] })",
    "a.animar({ fotogramas: [0], ms: [6] })",
    "juego.grupo()",
    "mundo.ritmo = 0.5",
    "mundo.ambiente = '#000'",
    "reloj.cada(1, () => {})",
    "mundo.reloj.cada(1, () => {})",
    "sonido.bucle('a.ogg')",
    "sonido.bucle('a.ogg').balance = 1",
    "sonido.musica(null, { fundido: 1 })",
    "pantalla.camara.angulo = 1",
    "pantalla.camaraDe(2).x = 1",
    "pantalla.camaraDe(1).x = 1",
    "pantalla.camara.sacudir(1, 1)",
    "pantalla.camaraDe(1).sacudir(1, 1)",
    "entrada.escribiendo = true",
    "juego.ganar()",
    "juego.ganar({ ganador: 2 })",
    "juego.ganar('bien')",
  ];
  const prints = new Map();
  for (const change of changes) {
    const script = `() => { const a = mundo.texto({ datos: { n: 1 } }), b = mundo.texto({}); ${change} }`;
    const { partida } = await play(script, { seconds: 0.02 });
    assert.equal(partida.error, undefined, change);
    assert.equal(prints.get(partida.huella), undefined, change);
    prints.set(partida.huella, change);
  }
});
