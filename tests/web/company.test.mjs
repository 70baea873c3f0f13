// Company on one device: a ghost to race, and hidden hands that are passed around.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fitsEverywhere } from "./reach.mjs";
import {
  buttonOf,
  downloadRecording,
  makeGame,
  newPage,
  playFrames,
  preview,
  start,
  stateOf,
} from "./support.mjs";

const CONTROLS = { ir: { teclas: ["KeyX"] } };

/** The colour on show at a share of the canvas's width and height. */
async function colourAt(page, x, y) {
  const box = await page.locator(".greengames canvas").boundingBox();
  const clip = { x: box.x + box.width * x, y: box.y + box.height * y, width: 1, height: 1 };
  const bytes = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (png) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(png)])), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, bytes);
}

async function comesToShow(page, x, y, holds) {
  let colour;
  for (let tries = 0; tries < 100; tries++) {
    colour = await colourAt(page, x, y);
    if (holds(colour)) return;
  }
  assert.fail(`${colour} fails ${holds}`);
}

test("one's best match, and a recording that was opened, can be raced as a translucent ghost", async (t) => {
  const script = `pantalla.fondo = "#000000";
    const runner = pantalla.crear({ nombre: "jugador", x: 40, y: 40, ancho: 60, alto: 60, color: "#ff0000" });
    juego.alCuadro(() => {
      if (!entrada.pulsada("ir")) return;
      if (++juego.puntaje === 2) juego.ganar();
      runner.x = 280;
    });`;
  const page = await newPage(t);
  await start(page, await preview(makeGame("carrera", script, { controles: CONTROLS })));
  for (const _ of [1, 2]) await page.keyboard.press("x");
  await stateOf(page, "fin");
  const { file, recording } = await downloadRecording(page);

  const race = async (label) => {
    await buttonOf(page, label).click();
    await page.getByText(`semilla ${recording.semilla}`).first().waitFor();
    await buttonOf(page, "Jugar").click();
    await playFrames(page, recording.partida.cuadros);
    await comesToShow(page, 280 / 320, 0.2, ([red, green]) => red > 50 && red < 200 && green === 0);
    assert.deepEqual(await colourAt(page, 40 / 320, 0.2), [255, 0, 0]);
  };
  await page.reload();
  await race("Contra tu récord");
  await page.evaluate(() => localStorage.clear());
  await page.locator('input[type="file"]').setInputFiles(file);
  await stateOf(page, "fin");
  await race("Correr contra este fantasma");
});

test("on one device, a hidden hand shows only once the device has been passed", async (t) => {
  const script = `pantalla.fondo = "#000000";
    for (const [seat, color] of [[1, "#ff0000"], [2, "#00ff00"]] as const) {
      pantalla.crear({ x: 20, y: 20, ancho: 40, alto: 40, color, visiblePara: [seat] });
    }
    let moves = 0;
    const turnos = juego.turnos({ acciones: () => [0], etiqueta: String, vista: () => 0,
      turno: () => 1 + (moves % 2), jugar: () => void moves++ });
    juego.alCuadro(() => entrada.pulsada("ir") && turnos.jugar(0));`;
  const manifest = { jugadores: 2, controles: CONTROLS };
  const page = await newPage(t, { viewport: { width: 700, height: 600 } });
  await start(page, await preview(makeGame("manos", script, manifest)));
  for (const [next, shown] of [
    [2, 1],
    [1, 0],
  ]) {
    await comesToShow(page, 0.06, 0.1, (colour) => colour[1 - shown] === 255);
    await page.keyboard.press("x");
    await page.getByText(`Turno del jugador ${next}`).waitFor();
    await stateOf(page, "pausa");
    await comesToShow(page, 0.06, 0.1, (colour) => Math.max(...colour) < 40);
    await buttonOf(page, "Ya lo tengo").click();
    await comesToShow(page, 0.06, 0.1, (colour) => colour[shown] === 255);
  }
  await page.keyboard.press("x");
  await fitsEverywhere(page, "pausa");
});
