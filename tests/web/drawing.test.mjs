import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonOf, makeGame, newPage, playFrames, preview, start, stateOf } from "./support.mjs";

const [RED, GREEN, BLUE, YELLOW, BLACK, WHITE] = [
  "ff0000",
  "00ff00",
  "0000ff",
  "ffff00",
  "000000",
  "ffffff",
];
const square = (x, y, color) => `<rect x="${x}" y="${y}" width="2" height="2" fill="#${color}"/>`;
// Red and green above, blue and yellow below. It has only a viewBox, as many editors save it.
const QUARTERS = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">
  ${square(0, 0, RED)}${square(2, 0, GREEN)}${square(0, 2, BLUE)}${square(2, 2, YELLOW)}</svg>`;
const ATLAS = {
  frames: {
    girado: { frame: { x: 0, y: 0, w: 4, h: 2 }, rotated: true },
    recortado: {
      frame: { x: 2, y: 0, w: 2, h: 2 },
      spriteSourceSize: { x: 2, y: 0 },
      sourceSize: { w: 4, h: 2 },
    },
  },
  meta: { image: "../cuartos #1.svg" },
};
const SCRIPT = `
pantalla.fondo = "#000";
const figura = (x: number, mas: OpcionesDeFigura) => pantalla.crear({ x, y: 20, ancho: 40, alto: 40, ...mas });
figura(20, { imagen: "hoja.svg", fotograma: 2 });
figura(60, { imagen: "cuartos #1.svg", voltearX: true });
figura(100, { imagen: "sub/atlas.json#girado" });
figura(140, { imagen: "sub/atlas.json", fotograma: 1 });
figura(180, { color: "#f00", capa: 1 });
figura(180, { color: "#0f0" });
figura(220, { color: "#f00" });
figura(220, { color: "#0f0", brillo: true });
figura(260, { imagen: "cuartos #1.svg", mosaico: 20 });
figura(300, { visible: false });
pantalla.rejilla({ x: 0, y: 40, celda: 40, imagen: "cuartos #1.svg", celdas: [[1, 0x80000001, 0x20000001, 0xa0000001]] });
Object.assign(pantalla.camara, { x: 500, y: 0, zoom: 20 });
mundo.crear({ cuerpo: "ninguno", x: 500, y: -2, color: "#00f" });
mundo.crear({ cuerpo: "ninguno", x: 252, y: -2, paralaje: 0.5 });
mundo.rejilla({ x: 0, y: -4, columnas: 1000, filas: 1000, colores: ["#ff0"] }).poner(500, 0, 1);
`;
const EXPECTED = [
  ["a sheet's frame, to its edge", 37, 2, BLUE],
  ["a flipped image", 50, 10, GREEN],
  ["an atlas frame stored turned", 90, 20, RED],
  ["its other half", 110, 20, BLUE],
  ["a trimmed frame's margin", 130, 20, BLACK],
  ["a trimmed frame", 150, 20, GREEN],
  ["a higher layer", 180, 20, RED],
  ["added light", 220, 20, YELLOW],
  ["a repeated image", 265, 25, RED],
  ["an invisible piece", 300, 20, BLACK],
  ["a cell", 30, 50, GREEN],
  ["a cell flipped across", 70, 50, RED],
  ["a cell flipped diagonally", 110, 50, BLUE],
  ["a cell turned a quarter clockwise", 150, 50, RED],
  ["the world through the camera, y up", 160, 140, BLUE],
  ["parallax", 200, 140, WHITE],
  ["one cell among a million", 170, 190, YELLOW],
];

/** The colours at some logical points of the game's screen. */
async function colorsAt(page, points) {
  const picture = [...(await page.locator(".screen").screenshot())];
  const read = async ([bytes, places]) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const scale = bitmap.width / 320;
    const channels = ([x, y]) => [
      ...context.getImageData(x * scale, y * scale, 1, 1).data.slice(0, 3),
    ];
    return places.map((place) =>
      channels(place)
        .map((value) => value.toString(16).padStart(2, "0"))
        .join(""),
    );
  };
  return page.evaluate(read, [picture, points]);
}

test("sheets, atlases, grids and layers are drawn as the API says", async (t) => {
  const files = {
    "recursos/cuartos #1.svg": QUARTERS,
    "recursos/hoja.svg": QUARTERS,
    "recursos/sub/atlas.json": JSON.stringify(ATLAS),
  };
  const game = makeGame(
    "dibujo",
    SCRIPT,
    { imagenes: { "hoja.svg": { fotograma: [2, 2] } } },
    files,
  );
  const page = await newPage(t);
  await page.goto(`${await preview(game)}&cuadro=1`);
  await stateOf(page, "pausa");
  const colors = await colorsAt(
    page,
    EXPECTED.map(([, x, y]) => [x, y]),
  );
  assert.deepEqual(
    EXPECTED.map(([name, x, y], index) => [name, x, y, colors[index]]),
    EXPECTED,
  );
});

/** Silence: 8 kHz, 8 bits. */
function wave(seconds = 0.1) {
  const samples = Buffer.alloc(8000 * seconds, 128);
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.write("1000000001000100401f0000401f000001000800", 16, "hex");
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

test("a long sound is decoded when it is played, and let go once another has been", async (t) => {
  const script = `let turn = 0;
    juego.alCuadro(() => {
      if (!entrada.pulsada("otra")) return;
      if (++turn === 2) { sonido.musica(null); sonido.tocar("b.wav"); }
      else sonido.musica("a.wav");
    });`;
  const files = {
    "recursos/a.wav": wave(70),
    "recursos/b.wav": wave(71),
    "recursos/c.wav": wave(1),
  };
  const game = makeGame("largo", script, { controles: { otra: { teclas: ["KeyX"] } } }, files);
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.log = [];
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = function (bytes) {
      log.push(`decode ${Math.round(bytes.byteLength / 8000)}`);
      return decodeAudioData.call(this, bytes);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      log.push(`start ${Math.round(this.buffer.duration)}`);
      start.apply(this, values);
    };
  });
  await start(page, await preview(game));
  const expected = ["decode 1"];
  for (const seconds of [70, 71, 70]) {
    await page.keyboard.press("KeyX");
    expected.push(`decode ${seconds}`, `start ${seconds}`);
    await page.waitForFunction((length) => log.length >= length, expected.length);
  }
  assert.deepEqual(await page.evaluate(() => log), expected);
});

test("sounds play, music loops and stops in a pause, and muting is remembered", async (t) => {
  const script =
    'sonido.musica("a.wav"); reloj.cada(0.1, () => sonido.tocar("a.wav", { tono: 2 }));';
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.heard = new Set();
    for (const name of ["start", "stop"]) {
      const original = AudioBufferSourceNode.prototype[name];
      AudioBufferSourceNode.prototype[name] = function (...values) {
        window.heard.add(`${name} ${this.loop ? "loop" : this.playbackRate.value}`);
        original.apply(this, values);
      };
    }
  });
  await start(page, await preview(makeGame("ruido", script, {}, { "recursos/a.wav": wave() })));
  await page.waitForFunction(() => window.heard.has("start loop") && window.heard.has("start 2"));
  await buttonOf(page, "Silenciar").click();
  await page.evaluate(() => window.heard.clear());
  await playFrames(page, 20);
  await page.keyboard.press("Escape");
  assert.deepEqual(await page.evaluate(() => [...window.heard]), ["stop loop"]);
  await page.reload();
  await buttonOf(page, "Activar el sonido").waitFor();
});
