// Company on one device: a ghost to race, and hidden hands that are passed around.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fitsEverywhere } from "./reach.mjs";
import {
  atFrame,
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
  await page.reload();
  await page.getByText(/Corres contra un fantasma: 2 puntos en 0:/).waitFor();
  await buttonOf(page, "Jugar").click();
  await page.getByTitle("Puntos del fantasma").filter({ hasText: "2" }).waitFor();
  await playFrames(page, 2);
  for (const _ of [1, 2]) await page.keyboard.press("x");
  await page.getByText(/Gana el fantasma \(2 puntos/).waitFor();
  await page.evaluate(() => localStorage.clear());
  await page.locator('input[type="file"]').setInputFiles(file);
  await stateOf(page, "fin");
  await page.getByRole("radio", { name: "Difícil" }).click();
  await race("Correr contra este fantasma");
  assert.match(page.url(), new RegExp(`semilla=${recording.semilla}&dificultad=normal`));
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
  await page.goto(await preview(makeGame("manos", script, manifest)));
  await page.getByText("Empieza el jugador 1").waitFor();
  await comesToShow(page, 0.06, 0.1, (colour) => Math.max(...colour) < 40);
  await buttonOf(page, "Jugar").click();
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

const DEALT_LATE = `pantalla.fondo = "#000000";
  let mover: number | null = null;
  const turnos = juego.turnos({ acciones: () => (mover ? [0] : []), etiqueta: String, vista: () => 0,
    turno: () => mover, jugar: () => void (mover = 3 - (mover ?? 0)) });
  juego.alCuadro(() => entrada.pulsada("ir") && turnos.jugar(0));
  await reloj.esperar(0.1);
  mover = 1;
  await reloj.esperar(0.1);
  for (const [seat, color] of [[1, "#ff0000"], [2, "#00ff00"]] as const) {
    pantalla.crear({ x: 20, y: 20, ancho: 40, alto: 40, color, visiblePara: [seat] });
  }`;

test("no hand shows unasked: not the first, not through Escape, and not on rewinding", async (t) => {
  const game = makeGame("reparto", DEALT_LATE, { jugadores: 2, controles: CONTROLS });
  const page = await newPage(t, { viewport: { width: 700, height: 600 } });
  await page.goto(await preview(game));
  await buttonOf(page, "Jugar").click();
  const nothingShows = async () => {
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    assert.ok(Math.max(...(await colourAt(page, 0.06, 0.1))) < 40);
  };
  for (const seat of [1, 2]) {
    const card = page.getByText(`Turno del jugador ${seat}`);
    await card.waitFor();
    for (const key of ["Escape", "KeyP", "KeyX"]) await page.keyboard.press(key);
    await buttonOf(page, "Cuadro siguiente").click();
    await nothingShows();
    assert.equal(await card.count(), 1);
    await buttonOf(page, "Ya lo tengo").click();
    await comesToShow(page, 0.06, 0.1, (colour) => colour[seat - 1] === 255);
    await playFrames(page, 5);
    await page.keyboard.press(seat === 1 ? "KeyX" : "Escape");
  }
  await page.getByRole("slider").fill("15");
  await atFrame(page, 15);
  await stateOf(page, "pausa");
  await nothingShows();
  await buttonOf(page, "Jugar desde aquí").click();
  await stateOf(page, "listo");
  await nothingShows();
  await buttonOf(page, "Jugar").click();
  await page.getByText("Turno del jugador 1").waitFor();
});
