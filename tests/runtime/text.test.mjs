// Measuring, wrapping and editing by Unicode's rules. tests/web/letters.test.mjs draws the same.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fontMetrics } from "../../dist/node-harness/recipe/font-metrics.js";
import { assertNear, logOf } from "./scripted.mjs";

const MEASURING = { reglas: 3, tables: { fuentes: fontMetrics(".", []) } };

/** What `medir` gives for texts made with each of these options, at size 1,000 unless they say. */
async function sizesOf(list) {
  const script = `() => { for (const one of ${JSON.stringify(list)})
    log(pantalla.texto({ tamano: 1000, ...one }).medir()); }`;
  return (await logOf(script, MEASURING)).flat();
}

const widthsOf = async (texts, more) =>
  (await sizesOf(texts.map((texto) => ({ texto, ...more })))).map(({ ancho }) => ancho);

test("an emoji is one glyph, however many code points it has", async () => {
  const emoji = ["😀", "❤️", "👨‍👩‍👧‍👦", "🇪🇸", "👍🏽", "1️⃣", "©️", "⚡", "🏳️‍🌈", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"];
  for (const fuente of ["", "monospace"]) {
    const widths = await widthsOf([...emoji, "🇪🇸🇫🇷"], { fuente });
    assert.deepEqual(widths, [...emoji.map(() => 1245), 2490]);
  }
});

test("East Asian letters are full width, and marks and joiners take no room", async () => {
  const texts = ["春あア한Ａ。", "한글".normalize("NFD"), "ｱｲ", "\u200b\u200d\u00ad\ufeff"];
  assert.deepEqual(await widthsOf(texts), [6000, 2000, 1000, 0]);
  const [composed, decomposed] = await widthsOf(["café ñ", "café ñ".normalize("NFD")]);
  assertNear(decomposed, composed, 1);
});

test("monospace is monospaced", async () => {
  for (const fuente of ["monospace", '"Courier New", Monospace ', "ui-monospace"]) {
    const widths = await widthsOf(["iiii", "WWWW", "a b ", "Жé─©"], { fuente, negrita: true });
    assert.deepEqual(widths, [2408, 2408, 2408, 2408]);
  }
});

test("what the font lacks is as wide as in a browser's fallback", async () => {
  const [russian, greek] = await widthsOf(["Продолжить", "Συνέχεια"], { tamano: 24 });
  assertNear(russian, 160, 3);
  assertNear(greek, 107, 3);
});

test("lines break where Unicode allows", async () => {
  const rows = [
    ["春夏秋冬東西南北上下左右前後内外大小山川", 5000, 4],
    // Closing punctuation never starts a line.
    ["春夏。秋冬。", 2000, 4],
    ["😀👨‍👩‍👧‍👦🇪🇸🇫🇷", 1, 4],
    ["uno-dos", 1, 2],
    ["uno\u200bdos", 1, 2],
    ["10\u00a0km", 1, 1],
    ["Quoi ?", 1, 1],
    ["  larguisima", 0, 1],
    ["a\r\nb\rc\u2028d\n", 0, 5],
    ["", 10, 1],
  ];
  const sizes = await sizesOf(rows.map(([texto, ancho]) => ({ texto, ancho })));
  assert.deepEqual(
    sizes.map(({ lineas }) => lineas),
    rows.map(([, , lines]) => lines),
  );
  assert.deepEqual(sizes[0], { ancho: 5000, alto: 5000, lineas: 4 });
});

test("no text or button gains a line at the width that medir gave it", async () => {
  const logged = await logOf(() => {
    const parts = [
      "Nivel",
      "completado",
      " ",
      " ",
      "  ",
      "10",
      "-",
      "春夏",
      "。",
      "👍🏽",
      "Жук",
      "\n",
    ];
    for (let round = 0; round < 400; round++) {
      const texto = Array.from({ length: azar.entero(1, 9) }, () => azar.elegir(parts)).join("");
      const tamano = azar.elegir([0.6, 0.7, 13, 0.1 + 40 * azar.numero()]);
      const ancho = azar.elegir([0, 12 * tamano * azar.numero()]);
      const options = { texto, tamano, negrita: azar.suerte(0.5) };
      const text = ancho > 0 && round % 2 ? pantalla.boton(options) : pantalla.texto(options);
      text.ancho = ancho;
      const before = text.medir();
      if (before.ancho > 0) text.ancho = before.ancho + 60 - 60;
      if (text.medir().lineas > before.lineas) log(texto, tamano, ancho);
      text.quitar();
    }
  }, MEASURING);
  assert.deepEqual(logged, []);
});

test("editar counts graphemes, and rubs out a whole one", async () => {
  const logged = await logOf(
    () => {
      let name = "";
      juego.alCuadro(() => {
        name = entrada.editar(name, 3);
        if (entrada.letra !== "\n") return;
        log(name);
        name = "";
      });
    },
    {
      reglas: 3,
      bot: async () => {
        await bot.escribir("a👨‍👩‍👧‍👦\b🇪🇸\be\u0301\b\n🇪🇸👍🏽👨‍👩‍👧‍👦x\nabe\u0301👍🏽❤️\n");
      },
    },
  );
  assert.deepEqual(logged.flat(), ["a", "🇪🇸👍🏽👨‍👩‍👧‍👦", "abe\u0301"]);
});

test("a grapheme of a drawing is one cell", async () => {
  const logged = await logOf(
    () => {
      const leyenda = { "❤️": 1, "🧑‍🌾": 2, "🇪🇸": 3 };
      const grid = mundo.rejilla({ dibujo: ["❤️.🧑‍🌾🇪🇸"], leyenda });
      log(...Array.from({ length: grid.columnas }, (_, column) => grid.leer(column, 0)));
    },
    { reglas: 3 },
  );
  assert.deepEqual(logged, [[1, 0, 2, 3]]);
});
