import assert from "node:assert/strict";
import { test } from "node:test";
import { makeProbe } from "./probe-game.mjs";
import {
  buttonOf,
  downloadRecording,
  makeGame,
  newPage,
  playFrames,
  preview,
  report,
  shown,
  start,
  stateOf,
} from "./support.mjs";

const probe = makeProbe();
const address = await preview(probe);

/** Waits for the end, has the native core replay the download, and returns what the game saw. */
async function confirmed(page, game = probe) {
  await stateOf(page, "fin");
  const { file, recording } = await downloadRecording(page);
  const { valida, partida } = await report("repetir", game, file, "--motor", "nativo");
  assert.equal(valida, true);
  assert.equal(partida.huella, await page.locator('[data-campo="huella"]').innerText());
  assert.equal(recording.asistida, false);
  return partida.datos;
}

test("keys and the mouse play a match that the native core confirms", async (t) => {
  const page = await newPage(t);
  await start(page, `${address}&semilla=7`);
  for (let press = 0; press < 3; press++) await page.keyboard.press("Space");
  await page.keyboard.down("ArrowRight");
  await playFrames(page, 20);
  await page.keyboard.up("ArrowRight");
  const box = await page.locator(".screen").boundingBox();
  const click = (x, y) =>
    page.mouse.click(box.x + (x * box.width) / 320, box.y + (y * box.height) / 200);
  await click(80, 100);
  await click(260, 40);
  const { visto } = await confirmed(page);
  assert.equal(visto.saltos, 3);
  assert.ok(visto.derecha > 0);
  assert.deepEqual(visto.clics, [
    [80, 100],
    [260, 40],
  ]);
  assert.equal(await page.locator('[data-campo="semilla"]').innerText(), "7");
  const link = await page.getByRole("link", { name: "Enlace a esta partida" }).getAttribute("href");
  assert.equal(link, `${address}&semilla=7&dificultad=normal`);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("link", { name: "Enlace a esta partida" }).click();
  await page.getByText("Enlace copiado").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
});

test("two fingers work the stick and a button at once", async (t) => {
  const page = await newPage(t, { hasTouch: true, isMobile: true });
  await page.goto(address);
  await buttonOf(page, "Jugar").tap();
  const finger = async (id, selector, across, down = 0.5) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { id, x: x + width * across, y: y + height * down };
  };
  const [thumb, index] = [await finger(1, ".stick", 0.9), await finger(2, ".touch-button", 0.5)];
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
  await device.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [thumb, index],
  });
  await playFrames(page, 20);
  // The thumb stays on the stick while the other hand taps the game's own button.
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [index] });
  const tap = await finger(3, ".screen", 260 / 320, 40 / 200);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb, tap] });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [tap] });
  await stateOf(page, "fin");
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const { visto, eje } = await confirmed(page);
  assert.deepEqual([visto.saltos, eje], [1, 1]);
});

test("a gamepad starts and plays a match", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [{ pressed: false }, { pressed: false }] };
    navigator.getGamepads = () => [null, window.pad];
  });
  const hold = (index, pressed) =>
    page.evaluate(
      ([i, p]) => Object.assign(window.pad.buttons[i], { pressed: p }),
      [index, pressed],
    );
  await page.goto(address);
  await stateOf(page, "listo");
  await hold(0, true);
  await stateOf(page, "jugando");
  await page.evaluate(() => window.pad.axes.fill(-0.6));
  await playFrames(page, 10);
  await hold(1, true);
  const { visto, eje } = await confirmed(page);
  assert.equal(visto.saltos, 0, "the press that started the match is not a jump");
  assert.ok(Math.abs(eje + 0.5) < 0.01);
});

test("a hidden tab pauses and lets go of the keys", async (t) => {
  const page = await newPage(t);
  await start(page, address);
  await page.keyboard.down("ArrowRight");
  await playFrames(page, 20);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal(await shown(page, "estado"), "pausa");
  await page.keyboard.press("Escape");
  await page.keyboard.press("KeyQ");
  const { visto, eje } = await confirmed(page);
  assert.ok(visto.derecha > 0);
  assert.equal(eje, 0);
});

test("a turn-based game's buttons are played by keyboard alone", async (t) => {
  const script = `
    const elegidas: number[] = [];
    let cartas: Boton[] = [];
    function repartir() {
      for (const carta of cartas) carta.quitar();
      cartas = [0, 1, 2].map((i) => pantalla.boton({
        x: 60 + 100 * i, y: 100, ancho: 80, alto: 60, texto: "Carta " + elegidas.length + i,
        activo: i !== 1, alPulsar: () => turnos.jugar(i),
      }));
    }
    const turnos = juego.turnos<number>({
      acciones: () => [0, 2], etiqueta: String, vista: () => elegidas,
      jugar(i) {
        juego.anotar("elegidas", [...elegidas, i]);
        if (elegidas.push(i) === 2) juego.ganar();
        repartir();
      },
    });
    repartir();`;
  const game = makeGame("cartas", script);
  const page = await newPage(t);
  await page.goto(await preview(game));
  await stateOf(page, "listo");
  await page.keyboard.press("Enter");
  await buttonOf(page, "Carta 00").waitFor();
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.locator('[aria-label="Carta 12"]:focus').waitFor();
  for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
  assert.deepEqual((await confirmed(page, game)).elegidas, [2, 0]);
});

test("the page keeps progress and best scores, and a bot touches neither", async (t) => {
  const page = await newPage(t);
  await start(page, address);
  await page.keyboard.press("Space");
  await page.keyboard.press("KeyQ");
  await page.locator(".scores td").first().waitFor();
  await page.goto(`${address}&bot=1&cuadro=9999`);
  await stateOf(page, "fin");
  assert.equal((await downloadRecording(page)).recording.partida.datos.guardado, null);
  await start(page, address);
  assert.deepEqual(await page.locator(".scores td:first-child").allInnerTexts(), ["1"]);
  assert.match(await page.locator(".scores td:nth-child(3)").innerText(), /^\d:\d\d,\d\d$/);
  await page.keyboard.press("KeyQ");
  assert.equal((await confirmed(page)).guardado, 1);
});

test("a worker that stops answering is ended, and a new one takes the next match", async (t) => {
  // The fake clock belongs to a whole context.
  const page = await newPage(t, {});
  await page.clock.install();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call, transfers) {
      if (window.hung === undefined && call.path?.[0] === "step") window.hung = this;
      if (window.hung !== this) postMessage.call(this, call, transfers);
    };
  });
  await start(page, address);
  await page.waitForFunction(() => window.hung !== undefined);
  for (let second = 0; second < 21; second++) await page.clock.fastForward(1000);
  await page.locator('[data-codigo="VIGILANTE"]').waitFor();
  await buttonOf(page, "Reintentar").click();
  await buttonOf(page, "Jugar").click();
  await buttonOf(page, "Pantalla completa").click();
  await page.locator(".player:fullscreen").waitFor();
  await playFrames(page, 5);
});
