import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bitmap, setUpEasel } from "./easel/easel.mjs";

const PALETTE = { r: "ff0000", g: "00ff00", b: "0000ff", y: "ffff00", m: "ff00ff" };
const [RED, GREEN, BLUE, YELLOW, MAGENTA] = Object.values(PALETTE);
const [GREY, BLACK, WHITE] = ["808080", "000000", "ffffff"];
const square = (x, y, color) => `<rect x="${x}" y="${y}" width="1" height="1" fill="#${color}"/>`;
const { bundle, visit } = await setUpEasel({
  "cuartos.bmp": bitmap(["rg", "by"], PALETTE),
  "hoja.bmp": bitmap(["rrggbbyymm", "rrggbbyymm"], PALETTE),
  "marco.bmp": bitmap(["rgr", "gbg", "rgr"], PALETTE),
  "cuartos.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
    ${square(0, 0, RED)}${square(1, 0, GREEN)}${square(0, 1, BLUE)}${square(1, 1, YELLOW)}</svg>`,
});

const run = (desde, x, more) => ({
  desde,
  cantidad: 1,
  columnas: 4,
  imagen: "hoja.bmp",
  recorte: [x, 0, 2, 2],
  ...more,
});
const TILES = {
  celda: [2, 2],
  tramos: [
    run(1, 0, { cantidad: 4 }),
    run(5, 4, { tamano: [4, 4] }),
    run(6, 7, { transparente: "#ff00ff" }),
    run(7, 0, { desplazamiento: [0, 1], opacidad: 0.5 }),
    run(8, 0),
  ],
  animadas: [
    {
      valor: 8,
      pasos: [
        [1, 20],
        [2, 500],
      ],
    },
  ],
};
const losetas = {
  "losetas:a": TILES,
  "losetas:al-reves": { ...TILES, desdeAbajo: true, desdeLaDerecha: true },
  "losetas:fondo": { celda: [2, 2], tramos: [run(1, 0, { imagen: "cuartos.bmp" })], repiteX: true },
};
const MANIFEST = {
  resolucion: { ancho: 480, alto: 320 },
  imagenes: { "hoja.bmp": { fotograma: [2, 2] } },
};
const game = (script) => bundle(script, MANIFEST, { losetas });

/** What is drawn, its square's column and row, pixels from the middle of that, and the colour there. */
// biome-ignore format: a table
const EXPECTED = [
  ["a fill", 0, 0, 0, 0, RED], ["its border", 0, 0, 16, 0, BLUE], ["its corner", 0, 0, 17, 17, GREY],
  ["a faded circle", 1, 0, 0, 0, "40c040"],
  ["a turned capsule", 2, 0, 0, 12, BLUE], ["beside it", 2, 0, 12, 0, GREY],
  ["pixel art", 3, 0, 1, -2, GREEN],
  ["a flip and a tint", 4, 0, -8, 8, GREEN],
  ["an SVG", 5, 0, -8, -8, BLUE],
  ["a repeated image", 6, 0, 1, 1, RED], ["its sharp pixels", 6, 0, -2, -2, YELLOW],
  ["nine-slice: a corner", 7, 0, -14, -14, RED], ["an edge", 7, 0, -10, -14, GREEN], ["the middle", 7, 0, -10, -10, BLUE],
  ["an animation", 8, 0, 0, 0, BLUE],
  ["a missing image", 9, 0, -8, -8, MAGENTA],
  ["an anchor", 10, 0, 12, -12, RED], ["where it would be without", 10, 0, -4, 4, GREY],
  ["a turn about the anchor", 11, 0, -12, 12, GREEN],
  ["an added image", 0, 1, 0, 0, YELLOW], ["a shape after it", 1, 1, 0, 0, BLACK],
  ["a multiplied shape", 2, 1, 0, 0, GREEN], ["an image after it", 3, 1, 0, 0, BLUE],
  ["an added pattern", 4, 1, 0, 0, "ff8080"],
  ["a child turned, scaled and faded", 5, 1, 4, 14, "40c040"], ["a hidden one", 6, 1, 0, 0, GREY],
  ["inside a mask", 7, 1, 0, -8, RED], ["a child inside it", 7, 1, 0, 8, GREEN], ["outside it", 7, 1, 11, 11, GREY],
  ["a mask that is gone", 8, 1, 12, 12, BLUE],
  ["the lower of two", 9, 1, 0, 0, RED], ["the higher", 9, 1, 0, -10, GREEN], ["the unsorted", 9, 1, 0, -15, BLUE],
  ["a line's new points", 10, 1, 0, 11, YELLOW], ["its old ones", 10, 1, 0, -12, GREY],
  ["a concave polygon", 11, 1, 0, 8, GREEN], ["its notch", 11, 1, 0, -8, GREY],
  ["a letter", 0, 2, 0, 0, YELLOW], ["its outline", 0, 2, 5, 0, BLUE],
  ["a button's letter", 1, 2, 0, 0, WHITE], ["its outline", 1, 2, 3, 0, RED],
  ["a text in the first language", 2, 2, 0, 0, GREY],
  ["the first seat's piece", 3, 2, 0, 0, RED], ["the second's", 4, 2, 0, 0, GREY],
  ["a spark", 5, 2, 0, 0, BLUE], ["one with an image", 6, 2, 13, 13, YELLOW],
  ["a coloured cell", 0, 3, -10, -10, RED], ["its border", 0, 3, -1, -10, BLACK], ["one put later", 0, 3, -10, 10, GREEN],
  ["a cell flipped across", 1, 3, 5, -15, GREEN], ["diagonally", 1, 3, -5, 5, BLUE], ["down", 1, 3, 5, 5, BLUE],
  ["a flat cell", 2, 3, 15, 5, BLUE],
  ["a large tile, over an earlier", 3, 3, 10, -10, BLUE], ["under a later", 3, 3, 10, 10, GREEN],
  ["in the other order", 4, 3, 10, -10, RED], ["and over", 4, 3, 10, 10, BLUE],
  ["a tile", 5, 3, -15, -15, YELLOW], ["its transparent colour", 5, 3, -5, -15, GREY],
  ["a translucent tile's offset", 5, 3, 10, 5, "c04040"], ["where it would be without", 5, 3, 10, -15, GREY],
  ["an animated tile", 5, 3, -10, 10, GREEN], ["a value with no tile", 5, 3, 10, 15, GREY],
  ["a tinted grid", 6, 3, 0, 0, GREEN], ["an animated tile as a piece", 7, 3, 0, 0, GREEN],
  ["cells of one pixel", 8, 3, 0, 0, BLUE],
  ["a layer that repeats", 0, 4, -15, -15, RED], ["far along", 11, 4, 15, -5, YELLOW], ["but not down", 0, 4, 0, 10, GREY],
  ["a turned camera", 0, 5, 8, -8, RED], ["parallax on each axis", 1, 5, 0, 0, GREEN], ["a joint", 2, 5, 19, 0, RED],
  ["a turned grid", 4, 5, 10, 10, GREEN],
  ["the dark", 0, 7, 0, 0, "404040"], ["a round light", 1, 7, 0, 0, WHITE], ["its edge", 1, 7, 14, 14, "404040"],
  ["a red light", 2, 7, 0, 0, "ff4040"], ["a light with an image", 3, 7, 8, -8, "ff4040"],
  ["the screen, which is never dark", 4, 7, 0, 0, WHITE],
];

const source = (name) => readFileSync(new URL(`easel/${name}`, import.meta.url), "utf8");
const hex = (levels) => Buffer.from(levels).toString("hex");
const near = (levels, color) =>
  Buffer.from(color, "hex").every((level, at) => Math.abs(level - levels[at]) <= 4);

test("every feature is drawn", async (t) => {
  const page = await visit(t);
  const places = EXPECTED.map(([, column, row, x, y]) => [40 * column + 20 + x, 40 * row + 20 + y]);
  const drawn = await page.evaluate(
    async ([bundle, places]) => {
      const stage = await easel.open(bundle);
      stage.shoot();
      stage.shoot(1);
      const picture = stage.shoot(1);
      return {
        warnings: stage.warnings,
        colors: places.map((at) => easel.colorAt(picture, ...at)),
      };
    },
    [game(source("every-feature.js")), places],
  );
  if (process.env.GREENGAMES_CAPTURAS)
    await page
      .locator("canvas")
      .screenshot({ path: `${process.env.GREENGAMES_CAPTURAS}/every-feature.png` });
  assert.deepEqual(drawn.warnings, ["Falta la imagen recursos/falta.png."]);
  const wrong = EXPECTED.flatMap(([name, column, row, , , color], at) =>
    near(drawn.colors[at], color)
      ? []
      : [`${name} at ${column},${row} is ${hex(drawn.colors[at])}, not ${color}`],
  );
  assert.deepEqual(wrong, []);
});

test("the darkness covers a canvas that has grown", async (t) => {
  const page = await visit(t);
  const colors = await page.evaluate(async (bundle) => {
    const { painter, shoot } = await easel.open(bundle);
    const { ancho, alto } = bundle.manifiesto.resolucion;
    painter.resize(ancho / 4, alto / 4, 1 / 4);
    shoot(1);
    painter.resize(ancho, alto, 1);
    const picture = shoot(1);
    return [easel.colorAt(picture, 1, 1), easel.colorAt(picture, ancho - 2, alto - 2)];
  }, game('pantalla.fondo = "#ffffff"; mundo.ambiente = "#ff0000";'));
  assert.deepEqual(colors.map(hex), [RED, RED]);
});

test("a painter kept up through changes and restores draws what a new one does", async (t) => {
  const page = await visit(t);
  const rounds = 12;
  const unlike = await page.evaluate(
    async ([bundle, rounds]) => {
      const [kept, fresh] = [await easel.open(bundle), await easel.open(bundle)];
      const { match, scene } = kept;
      const counts = [];
      for (let round = 0; round < rounds; round++) {
        const snapshot = match.instantanea();
        for (let frame = 0; frame < 3; frame++) kept.shoot(1);
        match.restaurar(snapshot);
        for (let frame = 0; frame < 4; frame++) {
          kept.step(1, { jugadores: [{ acciones: ["saltar"] }] });
          if (frame % 2) kept.shoot();
        }
        fresh.forget();
        const [one, other] = [kept.shoot(), fresh.picture(scene)];
        counts.push(one.data.filter((level, at) => Math.abs(level - other.data[at]) > 2).length);
      }
      return counts;
    },
    [game(source("restless.js")), rounds],
  );
  assert.deepEqual(unlike, Array(rounds).fill(0));
});

test("the painter draws for a seat, in a language, with a ghost, and picks what is unseen", async (t) => {
  const script = `pantalla.fondo = "#000";
    const jugador = mundo.crear({ cuerpo: "ninguno", nombre: "jugador", color: "#f00" });
    mundo.crear({ cuerpo: "fijo", sensor: true, visible: false });
    mundo.crear({ cuerpo: "ninguno", x: 100, color: "#0f0", visiblePara: [2] });
    pantalla.camaraDe(2).x = 100;
    pantalla.texto({ x: 20, y: 20, texto: { es: " ", en: "I" }, tamano: 44, negrita: true });
    juego.alCuadro(() => { if (entrada.pulsada("saltar")) jugador.x = 2; });`;
  const seen = await (await visit(t)).evaluate(async (bundle) => {
    const { painter, shoot, play } = await easel.open(bundle);
    const colorAfter = (change, x, y) => {
      Object.assign(painter, change);
      return easel.colorAt(shoot(), x, y);
    };
    const ghost = play();
    ghost.step(1, { jugadores: [{ acciones: ["saltar"] }] });
    const colors = [
      ...[2, 0, null].map((seat) => colorAfter({ seat }, 240, 160)),
      ...[["fr"], ["fr", "en-GB"]].map((languages) => colorAfter({ languages }, 20, 20)),
      ...[ghost.scene, null].map((scene) => colorAfter({ ghost: scene }, 320, 160)),
    ];
    return { colors, picked: painter.piecesAt(240, 160) };
  }, game(script));
  assert.deepEqual(seen.colors.map(hex), [GREEN, RED, RED, BLACK, WHITE, "660000", BLACK]);
  assert.deepEqual(seen.picked, [1, 2]);
});

test("sparks and tiles of the world stand still with it", async (t) => {
  const script = `pantalla.fondo = "#000";
    mundo.rejilla({ x: -6, y: 4, celdas: [[8]], imagen: "losetas:a" });
    mundo.particulas({ x: 0, y: 0, cantidad: 1, velocidad: 0, tamano: 1, duracion: 1 });
    pantalla.particulas({ x: 100, y: 100, cantidad: 1, velocidad: 0, tamano: 40, duracion: 1 });
    mundo.ritmo = 0;
    reloj.despues(0.2, () => (mundo.ritmo = 1));`;
  const seen = await (await visit(t)).evaluate(async (bundle) => {
    const { shoot } = await easel.open(bundle);
    const colors = (picture) =>
      [
        [20, 20],
        [240, 160],
        [100, 100],
      ].map((at) => easel.colorAt(picture, ...at));
    return [shoot(), shoot(10, 2), shoot(10, 2), shoot()].map(colors);
  }, game(script));
  assert.deepEqual(
    [0, 1, 3].map((at) => seen[at].map(hex)),
    [
      [RED, WHITE, WHITE],
      [RED, WHITE, BLACK],
      [GREEN, BLACK, BLACK],
    ],
  );
});

test("of a million animated cells, only those near the screen are painted, and once", async (t) => {
  const script = `const mapa = mundo.rejilla({ x: -500, y: 500, columnas: 1000, filas: 1000, imagen: "losetas:agua" });
    mapa.rellenar(8);
    reloj.despues(2, () => mapa.poner(500, 500, 3));
    reloj.despues(3, () => (pantalla.camara.zoom = 0.3));`;
  const water = {
    celda: [64, 64],
    tramos: TILES.tramos.map((tramo) => ({ ...tramo, tamano: [64, 64] })),
    animadas: TILES.animadas,
  };
  const seen = await (await visit(t)).evaluate(
    async (bundle) => {
      const { shoot } = await easel.open(bundle);
      const { drawImage } = CanvasRenderingContext2D.prototype;
      let painted = 0;
      CanvasRenderingContext2D.prototype.drawImage = function (...values) {
        if (!this.canvas.isConnected) painted++;
        drawImage.apply(this, values);
      };
      return [0, 10, 22, 10, 79, 60].map((frames) => {
        painted = 0;
        const picture = shoot(frames);
        return { painted, middle: easel.colorAt(picture, 260, 180) };
      });
    },
    bundle(script, MANIFEST, { losetas: { "losetas:agua": water } }),
  );
  assert.deepEqual(
    seen.slice(0, 5).map(({ middle }) => hex(middle)),
    [RED, GREEN, RED, GREEN, BLUE],
  );
  const [first, second, again, andAgain, edited, whole] = seen.map(({ painted }) => painted);
  assert.ok(first > 96 && Math.max(first, second) < 600, `${first} and ${second} tiles`);
  assert.deepEqual([again, andAgain], [0, 0]);
  assert.ok(edited > 0 && edited <= first && whole < 20, `${edited} and ${whole} tiles`);
});

test("loops and music follow the scene: they pan, fade, pause and come back with a restore", async (t) => {
  const script = `sonido.musica("a", { volumen: 0.5, fundido: 0.2 });
    let motor;
    reloj.despues(1 / 60, () => { sonido.musica(null, { fundido: 0.2 }); });
    reloj.despues(2 / 60, () => { motor = sonido.bucle("a", { balance: -1 }); });
    reloj.despues(3 / 60, () => { Object.assign(motor, { balance: 1, volumen: 0.5 }); });
    reloj.despues(4 / 60, () => motor.parar());`;
  const levels = await (await visit(t)).evaluate(async (bundle) => {
    const { match, scene, step } = await easel.open(bundle);
    const rate = 12_800;
    const context = new OfflineAudioContext(2, 4 * rate, rate);
    const buffer = context.createBuffer(1, 128, rate);
    buffer.getChannelData(0).fill(1);
    const loops = new easel.Loops({ context, master: context.destination }, () => buffer);
    const follow = (frames) => () => {
      step(frames);
      loops.follow(scene.surroundings);
    };
    let snapshot;
    const restore = () => {
      match.restaurar(snapshot);
      follow(0)();
    };
    const stop = () => {
      snapshot = match.instantanea();
      follow(1)();
    };
    const acts = [follow(1), follow(1), follow(1), stop, restore, () => loops.pause(), follow(0)];
    follow(0)();
    for (const [at, act] of acts.entries())
      context
        .suspend(0.5 * (at + 1))
        .then(act)
        .then(() => context.resume());
    const sound = await context.startRendering();
    const level = (time) =>
      [0, 1].map(
        (side) => Math.round(100 * sound.getChannelData(side)[Math.round(time * rate)]) + 0,
      );
    return [0.1, 0.4, 0.6, 0.9, 1.4, 1.9, 2.4, 2.9, 3.4, 3.9].map(level);
  }, game(script));
  const [fades, loop] = [levels.slice(0, 4), levels.slice(4)];
  assert.deepEqual(fades, [
    [25, 25],
    [50, 50],
    [25, 25],
    [0, 0],
  ]);
  assert.deepEqual(loop, [
    [141, 0],
    [0, 71],
    [0, 0],
    [0, 71],
    [0, 0],
    [0, 71],
  ]);
});
