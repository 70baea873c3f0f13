// What a script can say and ask about looks and sound. tests/web draws them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { logOf, slipOf } from "./scripted.mjs";

test("a text by language reads as its first, and measures as its widest", async () => {
  const font = { letras: [32, 97, 98], normal: [250, 500, 1000], negrita: [250, 600, 1000] };
  const logged = await logOf(
    () => {
      const text = pantalla.texto({ texto: { es: "aa", en: "ab b" }, tamano: 10 });
      log(text.texto, text.medir());
      text.ancho = 16;
      log(text.medir());
      Object.assign(text, { texto: "aa\na", negrita: true });
      log(text.medir());
    },
    { tables: { fuentes: { "": font } } },
  );
  assert.deepEqual(logged, [
    ["aa", { ancho: 27.5, alto: 12.5, lineas: 1 }],
    [{ ancho: 15, alto: 25, lineas: 2 }],
    [{ ancho: 12, alto: 25, lineas: 2 }],
  ]);
  for (const texto of ["{}", "{ texto: 'a' }", "{ es: 3 }", "['a']"]) {
    assert.equal(await slipOf(`() => pantalla.texto({ texto: ${texto} })`), "argumento-invalido");
  }
});

test("points can change, and with a body the physics follows", async () => {
  const logged = await logOf(async () => {
    const ring = (count, size) =>
      Array.from({ length: count }, (_, i) => ({
        x: size * Math.cos((2 * Math.PI * i) / count),
        y: size * Math.sin((2 * Math.PI * i) / count),
      }));
    const drawn = mundo.crear({ forma: "poligono", cuerpo: "ninguno", puntos: ring(1024, 1) });
    drawn.puntos = ring(200, 2);
    log(drawn.puntos.length, drawn.ancho);
    const solid = mundo.crear({ forma: "poligono", cuerpo: "fijo", puntos: ring(4, 1) });
    const covers = () => mundo.enZona({ x: 2, y: 0 }).length;
    const before = covers();
    solid.puntos = ring(4, 3);
    try {
      solid.puntos = ring(65, 1);
    } catch {
      log(before, covers(), solid.puntos.length);
    }
  });
  assert.deepEqual(logged, [
    [200, 4],
    [0, 1, 4],
  ]);
  assert.equal(await slipOf(() => Object.assign(mundo.crear({}), { puntos: [] })), "sin-puntos");
});

test("an animation plays by name, with each frame's own duration", async () => {
  const tag = { fotogramas: [4, 7], ms: [100, 300], bucle: false };
  const tables = { animaciones: { "h.json#golpe": tag } };
  const script = async () => {
    const hero = pantalla.crear({ imagen: "h.json" });
    hero.animar("golpe");
    for (const seconds of [0.05, 0.1, 0.3]) {
      await reloj.esperar(seconds);
      log(hero.fotograma, hero.animando);
    }
  };
  assert.deepEqual(await logOf(script, { tables }), [
    [4, true],
    [7, true],
    [7, false],
  ]);
  const unknown = () => pantalla.crear({ imagen: "h.json" }).animar("gople");
  assert.equal(await slipOf(unknown, { tables }), "animacion-desconocida");
});

test("a loop sounds until it is stopped, and only so many at once", async () => {
  const logged = await logOf(() => {
    const hum = sonido.bucle("hum.ogg", { volumen: 0.5 });
    hum.tono = 2;
    log(hum.suena, hum.volumen, hum.tono);
    hum.parar();
    hum.volumen = 0.1;
    log(hum.suena);
  });
  assert.deepEqual(logged, [[true, 0.5, 2], [false]]);
  const endless = () => {
    for (;;) sonido.bucle("hum.ogg");
  };
  assert.equal(await slipOf(endless), "demasiados-bucles");
});

test("a button is pressed where it is seen: through its parent, its anchor and its mask", async () => {
  const logged = await logOf(
    () => {
      const mascara = pantalla.crear({ x: 150, y: 100, ancho: 100, alto: 100, visible: false });
      const padre = pantalla.panel({ x: 100, y: 100, mascara });
      const alPulsar = () => log(entrada.puntero.x);
      pantalla.boton({ padre, x: 20, anclaX: 0, ancho: 200, alPulsar });
    },
    {
      bot: async () => {
        for (const x of [110, 130, 190, 210]) await bot.clic({ x, y: 100 });
      },
    },
  );
  assert.deepEqual(logged, [[130], [190]]);
});
