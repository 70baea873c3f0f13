// `greengames/interfaz`, and whether a press landed on the interface.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withKit } from "./kit.mjs";
import { logOf } from "./scripted.mjs";

const logged = (script) => logOf(script, withKit({ seconds: 0.2 }));

test("a column holds its rows from the frame in which they change", async () => {
  const lines = await logOf(
    async () => {
      const panel = kit.columna(pantalla.panel({ nombre: "p", anclaX: 0, anclaY: 0 }), {
        margen: 10,
        alinear: "inicio",
      });
      const title = pantalla.texto({ nombre: "p", padre: panel, texto: "aa", tamano: 20 });
      const row = kit.fila({ padre: panel }, { separacion: 4 });
      const square = pantalla.crear({ nombre: "p", padre: row, ancho: 30, alto: 30, escala: 0 });
      pantalla.crear({ nombre: "p", padre: row, forma: "circulo", radio: 5 });
      juego.alCuadro(() => {
        title.texto = "aaaaaaaa";
        square.visible = false;
      });
    },
    withKit({
      seconds: 0.2,
      bot: async () => {
        for (let frame = 0; frame < 2; frame++) {
          const [panel, ...parts] = pantalla.piezas("p");
          log(
            panel.ancho,
            panel.alto,
            ...parts.filter(({ visible }) => visible).map(({ absoluta: { x, y } }) => [x, y]),
          );
          await bot.esperarCuadros(1);
        }
      },
    }),
  );
  assert.deepEqual(lines, [
    [64, 83, [20, 22.5], [25, 58], [49, 58]],
    [100, 63, [50, 22.5], [15, 48]],
  ]);
});

test("spare room is shared out as asked, and in the world a column runs down", async () => {
  const lines = await logged(() => {
    const places = (line, space, axis) => {
      const children = [2, 4].map((side) => space.crear({ padre: line, ancho: side, alto: side }));
      kit.acomodar(line);
      return children.map((child) => child[axis]);
    };
    for (const repartir of ["inicio", "centro", "fin", "extremos"]) {
      log(...places(kit.fila({ ancho: 100 }, { repartir }), pantalla, "x"));
    }
    log(...places(kit.fila({}, { alinear: "fin" }), pantalla, "y"));
    log(...places(kit.columna({ padre: mundo.crear({}) }, { separacion: 2 }), mundo, "y"));
  });
  assert.deepEqual(lines, [
    [-49, -38],
    [-6, 5],
    [37, 48],
    [-49, 48],
    [1, 0],
    [3, -2],
  ]);
});

test("a button grows to hold its letters on one line, with its icon clear of them", async () => {
  const lines = await logged(() => {
    for (const [ancho, hasIcon] of [
      [0, false],
      [0, true],
      [300, true],
    ]) {
      const button = kit.fila(pantalla.boton({ texto: "aaaa aaaa", tamano: 20, ancho, alto: 0 }));
      const icon = hasIcon ? pantalla.crear({ padre: button, ancho: 32, alto: 32 }) : undefined;
      kit.acomodar(button);
      log(button.ancho, button.alto, button.medir().lineas, button.alineacion, icon?.x);
    }
  });
  assert.deepEqual(lines, [
    [105, 41, 1, "centro", null],
    [143, 48, 1, "derecha", -47.5],
    [300, 48, 1, "centro", -126],
  ]);
});

test("a child that is moved stays so until a size changes", async () => {
  const lines = await logged(async () => {
    const child = pantalla.crear({ padre: kit.fila({}), ancho: 10, alto: 10 });
    await reloj.esperar(0);
    child.y = -12;
    await reloj.esperar(0.05);
    log(child.y);
    child.ancho = 20;
    await reloj.esperar(0.05);
    log(child.y);
    child.padre.quitar();
  });
  assert.deepEqual(lines, [[-12], [0]]);
});

test("a press is on the interface to its end, even if its button has gone", async () => {
  const script = () => {
    pantalla.panel({ x: 100, y: 100, ancho: 50, alto: 50 });
    pantalla.panel({ x: 500, y: 100, ancho: 50, alto: 50, visiblePara: [2] });
    const button = pantalla.boton({ x: 300, y: 100, alPulsar: () => button.quitar() });
    juego.alCuadro(() => {
      const { pulsado, soltado, enInterfaz } = entrada.puntero;
      if (pulsado || soltado) log(enInterfaz);
    });
  };
  const bot = async () => {
    for (const x of [100, 300, 300, 500]) await bot.clic({ x, y: 100 });
    // A drag from the field onto a panel, and then a pointer that only rests there.
    for (const [x, isDown] of [
      [700, true],
      [100, true],
      [100, false],
      [100, false],
    ]) {
      bot.apuntar({ x, y: 100 }, isDown);
      await bot.esperarCuadros(1);
    }
    log(entrada.puntero.enInterfaz);
  };
  assert.deepEqual((await logOf(script, { bot, seconds: 1 })).flat(), [
    true,
    true,
    true,
    true,
    false,
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});
