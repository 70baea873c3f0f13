// `exportar --solo`, used as itch.io uses it.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import {
  buttonOf,
  greengames,
  makeGame,
  newPage,
  playFrames,
  report,
  scratch,
  serveScratch,
  shown,
  stateOf,
  writeFiles,
} from "./support.mjs";

const server = await serveScratch();
/** Another port. Under another host name, the private window of a test would deny the frame its storage. */
const portal = await serveScratch("frame-src *");
const SCRIPT = `
  import { doble } from "doblador";
  juego.puntaje = doble(Number(juego.guardado ?? 0));
  juego.alCuadro(() => {
    if (!entrada.pulsada("ganar")) return;
    juego.guardar(Number(juego.guardado ?? 0) + 21);
    juego.ganar();
  });`;
const MANIFEST = {
  id: "faro-0001",
  titulo: { es: "El <faro>", en: 'The "$&" lighthouse' },
  descripcion: { es: "Enciéndelo.", en: "Light it." },
  resolucion: [960, 540],
  portada: "portada.png",
  controles: { ganar: { descripcion: { es: "Encender", en: "Light" }, teclas: ["KeyQ"] } },
};
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const FILES = {
  "recursos/portada.png": Buffer.from(PIXEL, "base64"),
  "recursos/boceto.aseprite": "",
  "pruebas/guion.ts": 'await bot.pulsar("ganar");',
  "node_modules/doblador/package.json": '{"name":"doblador","version":"1.2.3","license":"ISC"}',
  "node_modules/doblador/index.js": "export const doble = (n) => 2 * n;",
  "node_modules/doblador/LICENSE": "The terms of doblador.",
};

async function zipOf(game, ...flags) {
  const file = path.join(scratch, "juego.zip");
  await report("exportar", game, "--solo", "--salida", file, ...flags);
  return unzipSync(readFileSync(file));
}

/** Unzips at a path, and opens that in a frame of a page from another origin. */
async function upload(page, files, number) {
  writeFiles(path.join(scratch, `html/${number}`), files);
  const frame = `<iframe src="${server}html/${number}/index.html" width="960" height="540" frameborder="0"></iframe>`;
  writeFiles(scratch, { "portal.html": frame });
  await page.goto(`${portal}portal.html`);
  return page.frameLocator("iframe");
}

test("a zip fills a frame of another origin in English, and its saves outlive its address", async (t) => {
  const page = await newPage(t, { locale: "en-GB", viewport: { width: 1100, height: 700 } });
  const win = async (frame) => {
    await buttonOf(frame, "Play").click();
    await page.keyboard.press("KeyQ");
    await frame.getByText("Victory!").waitFor();
    return frame.locator(".score").innerText();
  };
  const first = await upload(page, await zipOf(makeGame("faro", SCRIPT, MANIFEST, FILES)), 1001);
  await first.getByRole("heading", { name: MANIFEST.titulo.en }).waitFor();
  await first.getByText("Light it.").waitFor();
  assert.equal(await win(first), "0 points");
  const { width, height } = await first.locator("canvas").boundingBox();
  assert.deepEqual([width, height], [960, 540]);
  assert.doesNotMatch(await first.locator(".player").innerText(), /seed|fingerprint|green games/i);

  const renamed = makeGame("faro-2", SCRIPT, { ...MANIFEST, titulo: "Otro" }, FILES);
  assert.equal(await win(await upload(page, await zipOf(renamed), 1002)), "42 points");
});

test("a solo export has the game's own head and licences, and only what it needs", async () => {
  const game = makeGame("faro", SCRIPT, MANIFEST, FILES);
  const files = await zipOf(game, "--direccion", "https://example.org/faro");
  const text = (name) => Buffer.from(files[name]).toString();
  const html = text("index.html");
  assert.match(html, /<title>El &#60;faro&#62;<\/title>/);
  assert.match(html, /"og:description" content="Enciéndelo."/);
  assert.match(
    html,
    /"og:image" content="https:\/\/example.org\/faro\/juegos\/faro\/recursos\/portada.png"/,
  );
  assert.match(html, /rel="icon" href="juegos\/faro\/recursos\/portada.png"/);
  assert.doesNotMatch(html, /green ?games|brote/i);
  assert.match(text("licencias.txt"), /## doblador - 1.2.3 \(ISC\)\n\nThe terms of doblador\./);
  assert.doesNotMatch(Object.keys(files).join(), /tools|workshop|marco|brote|aseprite/);
  const bundle = JSON.parse(text(JSON.parse(text("catalogo.json")).juegos[0].paquete));
  assert.deepEqual([bundle.bot, bundle.juego.mapa], [undefined, undefined]);
});

test("a new game has an id of its own, and exports alone in under 3 MB", async () => {
  const [one, other] = ["uno", "dos"].map((name) => path.join(scratch, name));
  for (const folder of [one, other]) await report("crear", folder, "--plantilla", "plataformas");
  const idOf = (folder) => JSON.parse(readFileSync(path.join(folder, "juego.json"), "utf8")).id;
  assert.notEqual(idOf(one), idOf(other));
  const { bytes } = await report("exportar", one, "--solo", "--salida", `${one}-sitio`);
  assert.ok(bytes < 3e6, `${bytes} bytes`);
});

test("a solo export destroys neither a site nor another's zip", async () => {
  const game = makeGame("vacio", "");
  const refused = async (message, ...words) => {
    const { status, stderr } = await greengames("exportar", ...words);
    assert.equal(status, 2, stderr);
    assert.match(stderr, message);
  };
  const site = path.join(scratch, "sitio");
  await report("exportar", game, "--salida", site);
  assert.equal(existsSync(path.join(site, "workshop")), false);
  assert.doesNotMatch(readdirSync(path.join(site, "assets")).join(), /tools|panels/);
  assert.match(readFileSync(path.join(site, "index.html"), "utf8"), /<title>vacio<\/title>/);
  await refused(/versiones anteriores/, game, "--solo", "--salida", site);
  const foreign = path.join(writeFiles(scratch, { "fotos.zip": "mías" }), "fotos.zip");
  await refused(/no viene de una exportacion/, game, "--solo", "--salida", foreign);
  assert.equal(readFileSync(foreign, "utf8"), "mías");
  await refused(/un juego, y hay 2/, game, makeGame("otro", ""), "--solo", "--salida", `${site}2`);
  await refused(/direccion entera/, game, "--direccion", "example.org", "--salida", site);
});

test("a game with its own screens opens on them, in its colours, and starts over by itself", async (t) => {
  const pagina = {
    inicio: false,
    pausa: false,
    final: false,
    barra: false,
    colores: { fondo: "#fed", acento: "#c0392b" },
  };
  const game = makeGame("propio", SCRIPT, { ...MANIFEST, pagina, idioma: "en" }, FILES);
  await report("exportar", game, "--solo", "--salida", path.join(scratch, "solo-propio"));
  const page = await newPage(t);
  await page.goto(`${server}solo-propio/`);
  await stateOf(page, "jugando");
  assert.equal(await page.title(), MANIFEST.titulo.en);
  assert.equal(await page.getByRole("button").count(), 0);
  const ground = await page
    .locator(".player")
    .evaluate((root) => getComputedStyle(root).backgroundColor);
  assert.equal(ground, "rgb(255, 238, 221)");
  await page.keyboard.press("Escape");
  await playFrames(page, 5);
  for (const saved of [21, 42]) {
    await page.evaluate(() => {
      const { dataset } = document.querySelector(".greengames");
      window.reopened = new Promise((resolve) => {
        const watch = () => dataset.estado === "jugando" && resolve();
        new MutationObserver(watch).observe(document.querySelector(".greengames"), {
          attributeFilter: ["data-estado"],
        });
      });
    });
    await page.keyboard.press("KeyQ");
    await page.evaluate(() => window.reopened);
    await playFrames(page, 3);
    const stored = await page.evaluate(() => localStorage['greengames:guardado:["faro-0001"]']);
    assert.equal(JSON.parse(stored).valor, saved);
  }
  assert.equal(await page.locator(".card").count(), 0);
  assert.equal(await shown(page, "estado"), "jugando");
  await page.goto(`${server}solo-propio/?idioma=es`);
  await stateOf(page, "jugando");
  assert.equal(await page.title(), MANIFEST.titulo.es);
});
