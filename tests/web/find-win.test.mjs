// The explorer in the browser: the preview's button, and the links of its page.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { controls, explore, testGame } from "../explorer/support.mjs";
import { downloadRecording, makeGame, newPage, playFrames, preview, stateOf } from "./support.mjs";

const game = testGame("planted");
const address = new URL("/", await preview(game));

/** Runs in the page. It clicks with a step on its way, and notes the frames asked for and shown. */
function searchInMidStep(button) {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const request = message.argumentList?.[0]?.value;
    if (typeof request === "string" && request.includes('"desde"')) {
      const { cuadro } = document.querySelector(".greengames").dataset;
      window.searchedFrom = [JSON.parse(request).cuadro, Number(cuadro)];
    }
    postMessage.call(this, message, ...rest);
  };
  requestAnimationFrame(() => button.click());
}

test("the preview finds a win that goes on from what was played", async (t) => {
  const page = await newPage(t);
  await page.goto(`${address}?juego=planted&semilla=4&dificultad=facil`);
  await stateOf(page, "listo");
  await page.keyboard.down("ArrowRight");
  await playFrames(page, 20);
  await page.keyboard.up("ArrowRight");
  await page
    .getByRole("button", { name: "Buscar la victoria desde aquí" })
    .evaluate(searchInMidStep);
  await page
    .getByRole("status")
    .filter({ hasText: "Victoria encontrada" })
    .waitFor({ timeout: 120_000 });
  await stateOf(page, "jugando");
  const [asked, shown] = await page.evaluate(() => window.searchedFrom);
  assert.equal(asked, shown);
  const { partida, asistida, semilla, entradas } = (await downloadRecording(page)).recording;
  assert.deepEqual([partida.resultado, asistida, semilla], ["victoria", true, 4]);
  const [, first, held] = entradas["1.eje.x"];
  assert.ok(first === 127 && held >= 19);
});

test("a link of the explorer's page plays its recording in the preview", async (t) => {
  const { json, cwd } = await explore(game, "--dificultad", "facil", "--hasta-ganar", "--json");
  const page = await newPage(t, { locale: "en" });
  await page.goto(pathToFileURL(path.join(cwd, json.pagina)).href);
  await page.getByRole("heading", { name: "A win was found" }).waitFor();
  const link = new URL(await page.getByRole("link").first().getAttribute("href"));
  await page.goto(`${address}${link.search}&cuadro=${json.victoria.partida.cuadros}${link.hash}`);
  const atTheWin = page.locator(`[data-huella="${json.victoria.partida.huella}"]`);
  await atTheWin.waitFor();
  await page.reload();
  await atTheWin.waitFor();
  await page.getByRole("button", { name: "New match" }).click();
  await stateOf(page, "listo");
  assert.equal(new URL(page.url()).hash, "");
});

test("the explorer's page opens on a fault, in its reader's language, though it found a win", async (t) => {
  const script = `juego.alCuadro(() => {
    if (entrada.pulsada("ganar")) juego.ganar();
    if (entrada.pulsada("romper")) mundo.crear({ forma: "nada" as never });
  });`;
  const faulty = makeGame("fallido", script, controls("ganar", "romper"));
  const { status, json, cwd } = await explore(faulty, "--cuadros", 3000, "--json");
  assert.deepEqual([status, json.victoria !== null], [1, true]);
  const viewport = { width: 360, height: 640 };
  const page = await newPage(t, { locale: "en", viewport });
  await page.goto(pathToFileURL(path.join(cwd, json.pagina)).href);
  const first = page.locator(".card").first();
  assert.match(await first.innerText(), /^F1\..*must be/);
  const { y, height } = await first.boundingBox();
  assert.ok(y + height <= viewport.height);
  assert.equal(await page.locator(".card.win").count(), 0);
});
