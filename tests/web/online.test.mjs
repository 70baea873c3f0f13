// People in browsers, playing each other through a real `servir` with delay added on the way.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import path from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { findFirefox } from "../../dist/node-harness/engines/browser/launchers.js";
import { DAY_MS, LIMITS } from "../../dist/runtime/host/online/limits.js";
import { newFolder } from "../cli/support.mjs";
import { makeRace, RACE, recordingsIn, serve, until } from "../online/live.mjs";
import { DIGITS } from "../online/support.mjs";
import { fitsEverywhere } from "./reach.mjs";
import {
  buttonOf,
  newPage,
  offerDisplay,
  playFrames,
  preview,
  report,
  shown,
  stateOf,
} from "./support.mjs";

const ONE_WAY_MS = 60;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The server's address by a slower way. From `cut` until `mend`, no connection lasts. */
async function slowly(t, address) {
  const sockets = new Set();
  let broken = false;
  const server = createServer({ noDelay: true }, (near) => {
    if (broken) return near.destroy();
    const far = connect({ port: new URL(address).port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), ONE_WAY_MS));
      from.on("close", () => setTimeout(() => to.destroy(), ONE_WAY_MS));
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mend = () => {
    broken = false;
  };
  const cut = () => {
    broken = true;
    for (const socket of sockets) socket.destroy();
  };
  t.after(() => server.close() && cut());
  return { address: `http://127.0.0.1:${server.address().port}/`, cut, mend };
}

async function invite(page, address) {
  await page.goto(address);
  await buttonOf(page, "Jugar en línea").click();
  return page.getByLabel("Enlace de invitación").inputValue();
}

async function tap(page, times = 1) {
  for (let count = 0; count < times; count++) {
    await page.keyboard.press("x");
  }
}

const all = (pages, state) => Promise.all(pages.map((page) => stateOf(page, state)));
const fingerprintOf = (page) => page.locator('[data-campo="huella"]').textContent();

/** A headless browser never hides a tab, so this does to the page what hiding would. */
function setHidden(hidden) {
  globalThis.frames_ ??= { real: requestAnimationFrame, held: [] };
  const { real, held } = globalThis.frames_;
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  globalThis.requestAnimationFrame = hidden ? (run) => held.push(run) : real;
  if (!hidden) for (const run of held.splice(0)) requestAnimationFrame(run);
  document.dispatchEvent(new Event("visibilitychange"));
}

test("an invitation leads to a match that outlasts a hidden tab, a reload and a cut, and to a rematch", async (t) => {
  const script = RACE.replace("juego.terminar()", "juego.ganar({ ganador: seat + 1 })");
  const folder = makeRace({
    script,
    manifest: { resolucion: { ancho: 320, alto: 200 } },
  });
  const cwd = newFolder();
  const server = await serve(t, [folder], { cwd });
  const way = await slowly(t, server.address);
  const [host, guest] = [await newPage(t), await newPage(t, PHONE)];
  const link = await invite(host, way.address);
  assert.match(link, /sala=[0-9a-f]{32}$/);
  await host.getByLabel("Tu nombre").fill("<b>Ana</b>");
  await guest.goto(link);
  await guest.locator(".seats li", { hasText: "<b>Ana</b>" }).waitFor();
  await buttonOf(host, "Estoy listo").click();
  await guest.locator('.seats [data-estado="listo"]').waitFor();
  await buttonOf(guest, "Estoy listo").tap();
  await all([host, guest], "jugando");
  const delay = await host.locator(".delay").textContent();
  assert.ok(Number.parseInt(delay, 10) >= 2 * ONE_WAY_MS - 5, delay);

  await guest.evaluate(setHidden, true);
  await tap(host);
  await playFrames(host, 90);
  const left = Number(await shown(host, "cuadro"));
  assert.ok(Number(await shown(guest, "cuadro")) < left - 30);
  await guest.evaluate(setHidden, false);
  await guest.waitForFunction(
    (frame) => document.querySelector(".greengames").dataset.cuadro > frame,
    left,
  );

  const dropped = host.locator('.roster [data-estado="ausente"]').waitFor();
  await guest.route("**/catalogo.json", (route) => dropped.then(() => route.continue()));
  await guest.reload();
  await dropped;
  await stateOf(guest, "jugando");
  assert.equal(await shown(guest, "asiento"), "2");

  way.cut();
  await stateOf(host, "conectando");
  way.mend();
  const watcher = await newPage(t, {});
  await watcher.goto(`${link}&mirar`);
  const everybody = [host, guest, watcher];
  await all(everybody, "jugando");
  assert.equal(await shown(watcher, "asiento"), "0");
  await tap(watcher, 3);
  await tap(host, 2);
  await all(everybody, "fin");
  const titles = await Promise.all(everybody.map((page) => page.locator(".card h2").textContent()));
  assert.deepEqual(titles, ["¡Ganaste!", "Gana <b>Ana</b>", "Gana <b>Ana</b>"]);
  const fingerprints = await Promise.all(everybody.map(fingerprintOf));
  assert.equal(new Set(fingerprints).size, 1);
  const progress = (page) =>
    page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("guardado")));
  assert.deepEqual([await progress(host), await progress(guest)], [false, false]);

  await buttonOf(host, "Revancha").click();
  await buttonOf(guest, "Revancha").tap();
  await all(everybody, "jugando");
  for (let count = 0; count < 3; count++) await guest.locator(".touch-pad").getByText("X").tap();
  await host.locator(".card h2", { hasText: "Gana Jugador 2" }).waitFor();

  await server.stop();
  const kept = path.join(cwd, "greengames-partidas");
  const matches = recordingsIn(kept).map(
    (file) => JSON.parse(readFileSync(path.join(kept, file))).partida,
  );
  assert.equal(matches.length, 2);
  assert.ok(matches.some(({ huella }) => huella === fingerprints[0]));
});

const SMALL = { resolucion: { ancho: 320, alto: 200 } };

async function getReady(pages) {
  for (const page of pages) await buttonOf(page, "Estoy listo").click();
  await all(pages, "jugando");
}

test("a friend enters by the code, and their match outlasts the referee", async (t) => {
  const [folder, cwd] = [makeRace({ manifest: SMALL }), newFolder()];
  const server = await serve(t, [folder], { cwd });
  const pages = [await newPage(t, {}), await newPage(t, PHONE)];
  const [host, guest] = pages;
  await invite(host, server.address);
  const code = await host.locator(".room-code .code").textContent();
  await guest.goto(server.address);
  await buttonOf(guest, "Escribir un código").tap();
  await guest.getByLabel("Código de la sala").fill(code.toLowerCase());
  await buttonOf(guest, "Entrar").tap();
  await getReady(pages);
  await tap(host, 2);
  await playFrames(host, 30);

  await server.stop("SIGKILL");
  await all(pages, "conectando");
  await serve(t, [folder, "--puerto", server.port], { cwd });
  await all(pages, "jugando");
  await tap(host);
  await all(pages, "fin");
  assert.equal(await fingerprintOf(host), await fingerprintOf(guest));
});

test("two strangers meet in a game of turns, which the portal has the next day, and not next month", async (t) => {
  const script = `${DIGITS}
    pantalla.boton({ x: 160, y: 160, accion: "saltar", texto: "7",
      alPulsar: (seat) => seat === mover() && play(7) });`;
  const manifest = { ...SMALL, ajustes: { moves: 4, patience: 300 } };
  const [folders, cwd] = [[makeRace({ script, manifest })], newFolder()];
  let server = await serve(t, folders, { cwd });
  const pages = [await newPage(t, {}), await newPage(t, PHONE)];
  for (const page of pages) {
    await page.goto(server.address);
    await buttonOf(page, "Jugar con cualquiera").click();
    await stateOf(page, "sala");
  }
  await getReady(pages);
  const moveTwice = async (page) => {
    for (const _ of [1, 2]) await tap(page).then(() => playFrames(page, 10));
  };
  const [first, second] = pages;
  const elsewhere = `${server.address}salud`;
  await second.goto(elsewhere);
  await stateOf(first, "jugando");
  await moveTwice(first);
  await first.goto(elsewhere);

  const comeBack = async (page, days) => {
    const ms = days * DAY_MS;
    const later = `const { now } = Date; Date.now = () => now() + ${ms};`;
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(later)}` };
    await server.stop();
    server = await serve(t, [...folders, "--puerto", server.port], { cwd, env });
    await page.clock.setSystemTime(Date.now() + ms);
    await page.goto(`${server.address}#/`);
  };
  await comeBack(second, LIMITS.roomDays + 0.5);
  await second.locator('.open-matches li[data-estado="tu-turno"] a').tap();
  await stateOf(second, "jugando");
  await tap(second, 2);
  await stateOf(second, "fin");
  const kept = path.join(cwd, "greengames-partidas");
  await until(() => recordingsIn(kept).length > 0);
  const { partida } = JSON.parse(readFileSync(path.join(kept, recordingsIn(kept)[0])));
  assert.equal(partida.datos.board, ">7777");

  await comeBack(first, LIMITS.secretMatchDays + 2);
  await buttonOf(first, "Seguir la partida en línea").click();
  await first.getByText("El servidor ya no tiene esa partida").waitFor();
});

test("Chromium and Firefox finish a match against each other", async (t) => {
  const folder = makeRace({ manifest: { resolucion: { ancho: 320, alto: 200 } } });
  const cwd = newFolder();
  const way = await slowly(t, (await serve(t, [folder], { cwd })).address);
  await offerDisplay();
  const executablePath = findFirefox();
  // Playwright drives only its own build of Firefox, and Puppeteer the one that people have.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const [chromium, [fox]] = [await newPage(t), await browser.pages()];
  const foxShows = (holds) =>
    fox.waitForFunction(`document.querySelector(".greengames")?.dataset.${holds}`, {
      timeout: 120_000,
    });
  await fox.goto(await invite(chromium, way.address));
  await foxShows('estado === "sala"');
  await fox.keyboard.press("Enter");
  await buttonOf(chromium, "Estoy listo").click();
  await Promise.all([stateOf(chromium, "jugando"), foxShows('estado === "jugando"')]);
  await tap(chromium, 2);
  await foxShows("retrocesos > 0");
  await tap(fox, 3);
  await Promise.all([stateOf(chromium, "fin"), foxShows('estado === "fin"')]);

  const kept = path.join(cwd, "greengames-partidas");
  await until(() => readdirSync(cwd).length > 0 && recordingsIn(kept).length > 0);
  const { partida } = await report("repetir", folder, path.join(kept, recordingsIn(kept)[0]));
  assert.equal(partida.puntaje, 2);
  assert.equal(await fingerprintOf(chromium), partida.huella);
  assert.equal(
    await fox.$eval('>>> [data-campo="huella"]', (fact) => fact.textContent),
    partida.huella,
  );
});

test("a game exported alone plays through a referee on another origin, if that admits it", async (t) => {
  const folder = makeRace({ manifest: { jugadores: 4, resolucion: { ancho: 320, alto: 200 } } });
  const home = newFolder();
  const files = createHttpServer(sirv(home, { dev: true })).listen(0, "127.0.0.1");
  await once(files, "listening");
  t.after(() => files.close().closeAllConnections());
  const { port } = files.address();
  const referee = await serve(t, [folder, "--origen", `http://127.0.0.1:${port}`]);
  await report(
    "exportar",
    folder,
    "--solo",
    "--salida",
    path.join(home, "a"),
    "--arbitro",
    referee.address,
  );
  const page = await newPage(t);
  const link = await invite(page, `http://127.0.0.1:${port}/a/`);
  const guest = await newPage(t, { ...PHONE, locale: "en" });
  await guest.goto(`http://127.0.0.1:${port}/a/`);
  await buttonOf(guest, "Enter a code").tap();
  await guest.getByLabel("Room code").fill(await page.locator(".room-code .code").textContent());
  await buttonOf(guest, "Join").tap();
  await guest.locator(".seats").waitFor();
  const fit = (state) => Promise.all([page, guest].map((each) => fitsEverywhere(each, state)));
  await fit("sala");
  await buttonOf(page, "Estoy listo").click();
  await guest.locator(".card .primary").tap();
  await all([page, guest], "jugando");
  assert.equal(await buttonOf(guest, "Leave the match").isVisible(), false);
  await buttonOf(guest, "Menu").tap();
  await buttonOf(guest, "Leave the match").waitFor();
  await tap(page, 3);
  await fit("fin");
  assert.equal(await page.locator('[data-campo="huella"]').count(), 0);

  await page.goto(link.replace("127.0.0.1", "localhost"));
  await page.getByText(`--origen http://localhost:${port}`).waitFor();
  await fitsEverywhere(page, await shown(page, "estado"));
});

test("the preview shows all seats side by side, and a page of another version loads the room's", async (t) => {
  const folder = makeRace({ manifest: { resolucion: { ancho: 320, alto: 200 } } });
  const address = await preview(folder);
  const page = await newPage(t);
  await page.goto(address);
  await buttonOf(page, "Todos los asientos").click();
  const seat = (number) =>
    page.locator(`.greengames[data-asiento="${number}"][data-estado="jugando"]`);
  await seat(2).locator("canvas").click();
  await page.getByLabel("Retraso").fill("300");
  await seat(1)
    .locator(".delay", { hasText: /^[3-9]\d\d ms/ })
    .waitFor();
  await seat(2).locator("canvas").click();
  for (let count = 0; count < 3; count++) await page.keyboard.press("x");
  await page.locator('.greengames[data-asiento="1"] .facts', { hasText: "Puntaje2" }).waitFor();

  const link = await invite(page, address);
  await page.getByLabel("Tu nombre").waitFor();
  const late = await newPage(t, {});
  await late.route(/\/juegos\//, async (route) => {
    const bundle = await (await fetch(route.request().url())).json();
    await route.fulfill({ json: { ...bundle, identidad: "0123abcd" } });
  });
  await late.goto(link);
  await late.locator(".seats li").nth(1).waitFor();
  await buttonOf(late, "Estoy listo").waitFor();
  await late.goto(link.slice(0, -5));
  await late.getByText("El enlace de invitación está incompleto").waitFor();
});
