// Imported maps, atlases and texts in a match, and in the commands.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { cargarMotor, empaquetar } from "greengames";
import { validateGame } from "../../dist/node-harness/validate/validate-game.js";
import { greengames, root, writeFiles } from "../cli/support.mjs";
import { FLIP_X, fixtureText, gameWith, SHEET, seeded, smallMap, tiles } from "./support.mjs";

const engine = await cargarMotor();
const TEMPLATE = path.join(root, "templates/plataformas");

async function played(folder, frames = Infinity) {
  const match = engine.abrir(await empaquetar(folder)).crearPartida();
  match.avanzarHasta(frames);
  const report = { ...match.marcador(), ...match.medidas() };
  match.cerrar();
  assert.equal(report.error, undefined);
  return report;
}
const published = async (resources, script, manifest) =>
  (await played(gameWith(resources, { script, manifest }))).datos;

const polygon = (...pairs) => ({ objects: [{ polygon: pairs.map(([x, y]) => ({ x, y })) }] });
// As a hand draws them: no corner is quite where it was meant to be.
const HILL_TILES = [
  { id: 0, type: "solida" },
  { id: 1, objectgroup: polygon([0.1, 7.9], [7.9, 0.2], [8.1, 8]) },
  { id: 2, objectgroup: polygon([0, 8.1], [8, 4.2], [7.9, 8]) },
  { id: 3, objectgroup: polygon([0.1, 3.8], [8, -0.1], [8, 8], [0, 8]) },
  { id: 4, objectgroup: { objects: [{ x: 0.1, y: -0.1, width: 7.8, height: 8 }] } },
];
const UP = ["         2", "       341", "      2111", "     21111", "5551551111"];
/** 40 cells, so that it crosses the blocks in which a grid's borders are made. */
const HILL = UP.map((row, index) => {
  const half = [...(index === 4 ? "11111" : "     "), ...row, ..."11111"].map(Number);
  return [...half, ...half.toReversed().map((value) => value && value + FLIP_X)];
});
const hill = smallMap({
  ...{ width: 40, height: 5, layers: [tiles(HILL.flat())] },
  tilesets: [{ firstgid: 1, ...SHEET, tiles: HILL_TILES }],
});

for (const shape of [
  { ancho: 0.6, alto: 0.9 },
  { forma: "capsula", ancho: 0.6, alto: 0.9 },
]) {
  test(`a ${shape.forma ?? "caja"} that is pushed over a hill never catches, either way`, async () => {
    const script = `
      import mapa from "../recursos/colina.tmj";
      mundo.gravedad = { x: 0, y: -30 };
      mundo.rejilla(mapa.capas[0].rejilla);
      const runs = [2, 5, 9, -2, -5, -9].map((speed) => {
        const start = { x: speed > 0 ? 1 : 39, y: 1.47, friccion: 0, sinRotacion: true };
        const body = mundo.crear({ ...${JSON.stringify(shape)}, ...start, nombre: "a", ignora: ["a"] });
        return { body, speed, last: body.x - speed, slowest: 1, done: false };
      });
      juego.alCuadro((dt) => {
        for (const run of runs.filter(({ done }) => !done)) {
          run.slowest = Math.min(run.slowest, (run.body.x - run.last) / (run.speed * dt));
          run.done = Math.abs(run.body.x - 20) > 19.2;
          run.last = run.body.x;
          run.body.vx = run.speed;
        }
        juego.anotar("runs", runs.map(({ done, slowest }) => [done, slowest]));
      });`;
    const { runs } = await published({ "colina.tmj": hill }, script, { limiteSegundos: 30 });
    for (const [done, slowest] of runs) assert.ok(done && slowest > 0.25, JSON.stringify(runs));
  });
}

test("a hero walks up and down slopes without leaving them, and can stand on one", async () => {
  const script = `
    import mapa from "../recursos/colina.tmj";
    import { crearHeroe } from "greengames/plataformas";
    mundo.gravedad = { x: 0, y: -36 };
    mundo.rejilla({ ...mapa.capas[0].rejilla, etiquetas: ["suelo"] });
    const seen = { aloft: 0, gap: 0, slowest: 1, slid: 0, top: 0, end: 0 };
    let [last, wanted] = [1, 0];
    juego.alCuadro((dt) => {
      const frame = reloj.cuadro;
      if (frame < 10) return;
      if (wanted !== 0) seen.slowest = Math.min(seen.slowest, (hero.x - last) / (wanted * dt));
      else seen.slid += Math.abs(hero.x - last);
      last = hero.x;
      // It stops for a second halfway up.
      wanted = frame < 95 ? 7 : frame < 155 ? 0 : frame < 390 ? 7 : frame < 700 ? -7 : 0;
      if (["sube", "cae"].includes(runner.postura)) seen.aloft++;
      if (mundo.enZona({ x: hero.x, y: hero.y, ancho: 0.7, alto: 1, etiqueta: "suelo" }).length === 0) seen.gap++;
      Object.assign(seen, { top: Math.max(seen.top, hero.y), end: hero.y });
      juego.anotar("seen", seen);
    });
    const ordenes = () => ({ x: wanted / 7, saltar: false });
    const runner = crearHeroe({ x: 1, y: 1.465 }, { ordenes, aceleracion: 1000 });
    const hero = runner.pieza;`;
  const folder = gameWith({ "colina.tmj": hill }, { script, manifest: { limiteSegundos: 13 } });
  const { seen } = (await played(folder)).datos;
  assert.deepEqual(
    [seen.aloft, seen.gap, seen.top.toFixed(1), seen.end.toFixed(1)],
    [0, 0, "5.5", "1.5"],
  );
  assert.ok(seen.slowest > 0.5 && seen.slid < 0.02, JSON.stringify(seen));
});

test("any shape that the editor can draw becomes a body, or a warning", async () => {
  const random = seeded(3);
  const point = () => ({ x: random(25) / 2 - 2, y: random(25) / 2 - 2 });
  const shape = () => ({
    ...point(),
    rotation: random(3) * random(180),
    ...[
      { polygon: Array.from({ length: random(8) }, point) },
      { polyline: Array.from({ length: random(5) }, point) },
      {
        [["ellipse", "capsule", "visible"][random(3)]]: true,
        width: random(20) / 2,
        height: random(20) / 2,
      },
    ][random(3)],
  });
  const list = Array.from({ length: 300 }, (_, id) => ({
    ...{ id, image: "arte/roca.png" },
    objectgroup: { objects: [shape(), shape()] },
  }));
  const values = list.map(({ id }) => id + 1 + random(8) * 0x20000000);
  const things = values.map((gid) => ({ gid, width: 1 + random(30), height: 1 + random(30) }));
  const map = smallMap({
    ...{
      width: 30,
      height: 10,
      tilesets: [{ firstgid: 1, tilewidth: 6, tileheight: 5, tiles: list }],
    },
    layers: [tiles(values), { type: "objectgroup", objects: things }],
  });
  const script = `import mapa from "../recursos/formas.tmj";
    import { montarMapa } from "greengames/mapas";
    juego.anotar("piezas", montarMapa(mapa).piezas.length);
    mundo.rejilla({ ...mapa.capas[0].rejilla, sensor: true });`;
  assert.ok((await published({ "formas.tmj": map }, script)).piezas > 600);
});

test("montarMapa moves a map, gives objects to their makers, and takes it all away", async () => {
  const script = `import mapa from "../recursos/todo.tmx";
    import { montarMapa } from "greengames/mapas";
    const clases = { inicio: ({ x, y }: Punto) => mundo.crear({ nombre: "heroe", x, y }) };
    const built = montarMapa(mapa, { en: { x: 100, y: 10 }, etiquetas: ["suelo"], clases });
    const [hero] = mundo.piezas("heroe");
    const hit = (x: number) => mundo.rayo({ x, y: 14 }, { x, y: 0 }, { etiqueta: "suelo" })?.punto.y;
    juego.anotar("hecho", [hero.x, hero.y, hit(100.5), hit(103.25), hit(109.5), built.piezas.length]);
    built.quitar();
    juego.anotar("quedan", mundo.piezas().length);`;
  assert.deepEqual(await published({}, script), {
    hecho: [101.5, 12, 11, 11.25, 12.5, 9],
    quedan: 0,
  });
});

test("a map of a million cells has the cells that it was saved with, in little memory", async () => {
  const random = seeded(5);
  const cells = Uint32Array.from({ length: 1e6 }, (_, i) => (i % 1000 < 500 ? 4 : 5 + random(2)));
  cells.fill(1, 990_000).fill(3 + FLIP_X, 989_000, 989_010);
  const data = deflateSync(Buffer.from(cells.buffer), { level: 1 }).toString("base64");
  const map = smallMap({
    width: 1000,
    height: 1000,
    layers: [tiles(data, { compression: "zlib" })],
  });
  const places = [0, 989_000, 999_999, ...Array.from({ length: 200 }, () => random(1e6))];
  const script = `import mapa from "../recursos/grande.tmj";
    const grid = mundo.rejilla(mapa.capas[0].rejilla);
    juego.anotar("celdas", ${JSON.stringify(places)}.map((i) => grid.leer(i % 1000, Math.floor(i / 1000))));
    juego.alCuadro(() => grid.poner(reloj.cuadro, 990, 0));`;
  const report = await played(gameWith({ "grande.tmj": map }, { script }), 60);
  assert.deepEqual(
    report.datos.celdas,
    places.map((place) => cells[place]),
  );
  // The cells themselves are 4 MB, of 64 MiB.
  assert.ok(report.usoMemoria < 0.15 && report.usoOperaciones < 0.05);
});

const frame = (x, duration) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration });
const TAGS = [
  { name: "Ida", from: 0, to: 2, direction: "forward" },
  { name: "Vuelta", from: 1, to: 3, direction: "reverse" },
  { name: "Vaiven", from: 0, to: 3, direction: "pingpong" },
  { name: "Rebote", from: 0, to: 2, direction: "pingpong_reverse", repeat: "3" },
];
const aseprite = (frameTags = TAGS, ms = 50) => ({
  frames: [frame(0, ms), frame(10, 100), frame(20, 50), frame(30, 50)],
  meta: { image: "arte/suelo.png", frameTags },
});

test("a piece plays a tag in its direction, each frame for its own time", async () => {
  const script = `
    const pieces = ["#Ida", "", "#Ida", "#Rebote", "#Ida"].map((tag) => pantalla.crear({ imagen: "bicho.json" + tag }));
    pieces[1].animar("Vuelta");
    pieces[2].imagen = "bicho.json#Vaiven";
    pieces[4].imagen = "bicho.json";
    const shown = pieces.map(() => "");
    juego.alCuadro(() => {
      if (reloj.cuadro % 3 !== 2 || reloj.cuadro > 36) return;
      juego.anotar("vistos", pieces.map(({ fotograma }, i) => (shown[i] += fotograma)));
    });`;
  assert.deepEqual((await published({ "bicho.json": aseprite() }, script)).vistos, [
    "011201120112",
    "321132113211",
    "011232110112",
    "211011211000",
    "000000000000",
  ]);
});

test("tags count in a game's identity", async () => {
  const identity = async (ms) =>
    (await empaquetar(gameWith({ "bicho.json": aseprite(TAGS, ms) }))).identidad;
  assert.notEqual(await identity(50), await identity(60));
});

test("a text file gives its text, however it was saved", async () => {
  const text = 'año;"x"\n`$1`\\n\n';
  const files = {
    "a.txt": text,
    "b.CSV": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  };
  const script = `import a from "../recursos/a.txt"; import b from "../recursos/b.CSV"; juego.anotar("t", [a, b]);`;
  assert.deepEqual((await published(files, script)).t, [text, text]);
});

const findings = async (resources, script, manifest) =>
  (await validateGame(gameWith(resources, { script, manifest }))).map(
    ({ archivo, gravedad, mensaje }) => `${archivo} ${gravedad}: ${mensaje}`,
  );

test("validar knows every kind of import, and names what is not applied", async () => {
  const page = (image, filename) => ({
    image,
    frames: [{ filename, ...frame(0), pivot: { x: 0.5, y: filename === "c" ? 1 : 0.5 } }],
  });
  const resources = {
    "mapa.json": fixtureText("todo.tmj").replace('"name":"suelo",', '$& "mode":"screen",'),
    "bicho.json": aseprite([...TAGS, { name: "Rota", from: 2, to: 9 }]),
    "varios.json": { textures: [page("arte/suelo.png", "a"), page("arte/clave.png", "b")] },
    "cojo.json": { textures: [page("arte/suelo.png", "a"), page("arte/nada.png", "c")] },
    "a.csv": "1,2",
  };
  const script = `import mapa from "../recursos/mapa.json";
    import otro from "../recursos/todo.tmx";
    import tabla from "../recursos/a.csv";
    import { montarMapa } from "greengames/mapas";
    for (const uno of [mapa, otro]) montarMapa(uno, { en: { x: tabla.length, y: uno.alto } });
    mundo.crear({ imagen: "bicho.json#Ida" });
    mundo.crear({ imagen: "varios.json#b" });
    mundo.crear({ imagen: "cojo.json#a" });`;
  const found = await findings(resources, script);
  assert.equal(found.length, 5, found.join("\n"));
  assert.match(found[0], /^recursos\/bicho.json aviso: la etiqueta "Rota"/);
  assert.match(found[1], /^recursos\/cojo.json aviso: no se aplica "pivot"/);
  assert.match(found[2], /^recursos\/cojo.json aviso: falta su imagen, "arte\/nada.png"/);
  assert.match(found[3], /^recursos\/mapa.json aviso: .* la mezcla "screen"/);
  assert.match(found[4], /^scripts\/principal.ts error: .*"arte\/nada.png" no esta/);
});

test("niveles verificar passes over what it does not know of a game's map, and points to explorar", async () => {
  const { json } = await greengames([
    "niveles",
    "verificar",
    path.join(TEMPLATE, "recursos/nivel.tmx"),
    "--json",
  ]);
  assert.deepEqual(json.avisos[0].valores, { clase: "moneda", cantidad: 33 });
  assert.match(json.avisos.at(-1).mensaje, /greengames explorar/);

  const level = JSON.parse(
    readFileSync(path.join(root, "tests/fixtures/levels/guardado-por-tiled.tmj"), "utf8"),
  );
  level.layers.find(({ objects }) => objects).objects.push({ id: 90, type: "farol" });
  const cwd = writeFiles(gameWith(), { "farol.tmj": level });
  const { status, all } = await greengames(["niveles", "verificar", "farol.tmj"], { cwd });
  assert.equal(status, 0);
  assert.match(all, /aviso: se pasa por alto 1 objeto de clase "farol"\n$/);
  assert.match(
    (await greengames(["niveles", "verificar", "recursos/todo.tmx"], { cwd })).all,
    /explorar/,
  );
});
