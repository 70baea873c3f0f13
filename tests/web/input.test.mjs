// Who holds the keyboard, typed text, the mouse, gamepads and sound.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  buttonOf,
  downloadRecording,
  importSource,
  makeGame,
  newPage,
  playFrames,
  preview,
  ROOT,
  report,
  seeded,
  start,
  stateOf,
} from "./support.mjs";

const SCRIPT = `
const visto = { nombre: "", rueda: 0, escudos: 0, saltos: 0, boton: 0 };
sonido.musica("musica.wav");
pantalla.boton({ x: 280, y: 180, ancho: 60, alto: 30, texto: "Uno", alPulsar: () => visto.boton++ });
juego.alCuadro(() => {
  if (entrada.pulsada("nombrar")) entrada.escribiendo = true;
  visto.nombre = entrada.editar(visto.nombre, 12);
  if (entrada.letra === "\\n") entrada.escribiendo = false;
  visto.rueda += entrada.puntero.rueda;
  if (entrada.pulsada("escudo")) visto.escudos++;
  if (entrada.pulsada("saltar")) visto.saltos++;
  juego.anotar("visto", visto);
  if (entrada.puntero.soltado) juego.anotar("soltado", entrada.puntero.x);
  juego.anotar("puntero", entrada.puntero.x);
  juego.anotar("ejes", [entrada.eje("x"), entrada.jugador(2).eje("x"), entrada.eje("mira")]);
  if (entrada.pulsada("salir")) juego.ganar({ ganador: 2, motivo: { en: "Why", es: "Por esto" } });
});`;
const controles = {
  x: { eje: { menos: ["ArrowLeft"], mas: ["ArrowRight"], mando: 0 }, tactil: "horizontal" },
  mira: { eje: {}, tactil: "horizontal" },
  saltar: { teclas: ["Space"], mando: [0] },
  escudo: { raton: ["derecho"] },
  nombrar: { teclas: ["KeyN"], tactil: "N" },
  salir: { teclas: ["KeyQ"] },
};
const music = readFileSync(path.join(ROOT, "games/circuito-luz-verde/recursos/verde.wav"));
const game = makeGame(
  "manos",
  SCRIPT,
  { jugadores: 2, controles },
  { "recursos/musica.wav": music },
);
const address = await preview(game);

/** Ends the match, and returns what the game saw. */
async function finish(page, frames = 3) {
  await playFrames(page, frames);
  await page.keyboard.press("KeyQ");
  await stateOf(page, "fin");
  const { file, recording } = await downloadRecording(page);
  return { file, ...recording.partida.datos };
}

test("typed text, the right button and the wheel are recorded like any input", async (t) => {
  const page = await newPage(t);
  await start(page, address);
  await page.locator(".screen").click({ button: "right" });
  await page.mouse.wheel(0, 200);
  await playFrames(page, 3);
  await page.mouse.wheel(0, -100);
  await page.keyboard.press("KeyN");
  await page.locator(".typing :focus").waitFor();
  await page.keyboard.type("Q pmx");
  await page.keyboard.press("Backspace");
  // Safari's Enter that confirms a composition.
  await page.locator(".typing input").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await page.keyboard.insertText("ñ🌱");
  await page.keyboard.press("Enter");
  await page.locator(".typing").waitFor({ state: "hidden" });
  const { file, visto } = await finish(page);
  assert.deepEqual(visto, { nombre: "Q pmñ🌱", rueda: 1, escudos: 1, saltos: 0, boton: 0 });
  assert.match(await page.locator(".card").innerText(), /Gana el jugador 2\s+Por esto/);
  assert.equal((await report("repetir", game, file, "--motor", "nativo")).valida, true);
});

test("a drag is followed off the screen, and a key that came up under Cmd is let go", async (t) => {
  const page = await newPage(t, { viewport: { width: 1000, height: 700 } });
  await start(page, address);
  const { x, y, width } = await page.locator(".screen").boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 1.25, y + 20);
  await page.mouse.up();
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("Meta");
  const { soltado, puntero, ejes } = await finish(page, 6);
  assert.deepEqual([soltado, puntero, ejes[0]], [400, 320, 0]);
});

test("a phone types by composing words, and has a stick for each thumb", async (t) => {
  const page = await newPage(t, { hasTouch: true, isMobile: true });
  await page.goto(address);
  await buttonOf(page, "Jugar").tap();
  await page.locator('[data-control="nombrar"]').tap();
  await page.getByLabel("Escribe aquí").tap();
  const device = await page.context().newCDPSession(page);
  for (const text of ["h", "ho", "hoka"])
    await device.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await device.send("Input.insertText", { text: "hola" });
  await page.keyboard.press("Enter");
  await page.locator(".typing").waitFor({ state: "hidden" });
  const thumbs = [];
  for (const [id, across] of [0.05, 0.95].entries()) {
    const { x, y, width, height } = await page.locator(".stick").nth(id).boundingBox();
    thumbs.push({ id, x: x + width * across, y: y + height / 2 });
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs });
  }
  const { visto, ejes } = await finish(page);
  assert.deepEqual([visto.nombre, ejes], ["hola", [-1, 0, 1]]);
});

test("any change of a text is some rubbing out and some letters", async () => {
  const { edits } = await importSource("web/input/typing.ts");
  const next = seeded(7);
  const all = ["a", "ñ", "🌱", "e", "e\u0301", "👍🏽"];
  const text = () => Array.from({ length: next(6) }, () => all[next(all.length)]).join("");
  const rubbed = (typed) =>
    typed.slice(0, new Intl.Segmenter().segment(typed).containing(typed.length - 1).index);
  for (let round = 0; round < 300; round++) {
    const [before, after] = [text(), text()];
    const apply = (typed, edit) => (edit === "\b" ? rubbed(typed) : typed + edit);
    assert.equal(edits(before, after).reduce(apply, before), after);
  }
});

test("a held key outlives a pause and a click on the page's controls; a text field pauses", async (t) => {
  const page = await newPage(t, { viewport: { width: 1000, height: 700 } });
  await start(page, address);
  await page.getByRole("textbox", { name: "Semilla" }).click();
  await stateOf(page, "pausa");
  await buttonOf(page, "Reanudar").click();
  await page.keyboard.down("ArrowRight");
  for (const state of ["pausa", "jugando"]) {
    await page.keyboard.press("Escape");
    await stateOf(page, state);
  }
  await page.getByText("Formas de colisión").click();
  await page.getByRole("radio", { name: "Difícil" }).click();
  await page.keyboard.press("Space");
  const { visto, ejes } = await finish(page);
  assert.deepEqual([visto.saltos, ejes[0]], [1, 1]);
  await buttonOf(page, "Otra vez").click();
  await stateOf(page, "jugando");
  assert.equal((await downloadRecording(page)).recording.dificultad, "dificil");
});

/** Runs in the page: an odd device and two gamepads, and a record of what sound does. */
function plugIn() {
  const pad = (mapping) => ({
    mapping,
    axes: [mapping ? 0 : 1, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  });
  window.pads = [pad(""), pad("standard"), pad("standard")];
  navigator.getGamepads = () => window.pads;
  window.started = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) {
    window.started++;
    window.sound = this.context;
    start.apply(this, values);
  };
}

async function tap(page, pad, index) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      ([p, i, down]) => Object.assign(pads[p].buttons[i], { pressed: down }),
      [pad, index, pressed],
    );
    await playFrames(page, 4);
  }
}

test("gamepads keep their seats when one is unplugged, and A presses the chosen button", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(plugIn);
  await page.goto(address);
  await stateOf(page, "listo");
  await tap(page, 1, 9);
  for (const index of [0, 13, 0]) await tap(page, 1, index);
  await page.evaluate(() => {
    pads[1] = null;
    pads[2].axes[0] = -1;
  });
  const { visto, ejes } = await finish(page);
  assert.deepEqual([visto.saltos, visto.boton, ejes], [1, 1, [0, -1, 0]]);
});

test("sound starts with the first gesture, and again after a pause or an interruption", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(plugIn);
  await page.goto(`${address}&empezar=1`);
  await stateOf(page, "jugando");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => started === 1 && sound.state === "running");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => started === 2);
  await page.evaluate(async () => {
    // Safari's state after a call, which lasts until the page asks for sound again.
    Object.defineProperty(sound, "state", { value: "interrupted", configurable: true });
    sound.resume = async () => {
      delete sound.state;
      window.resumed = true;
    };
  });
  await page.waitForFunction(() => window.resumed && sound.state === "running");
});

test("the start card asks how many play, and one alone has everyone's keys", async (t) => {
  const script = `juego.alCuadro(() => {
    juego.anotar("asientos", entrada.jugadores);
    for (const n of [1, 2]) if (entrada.jugador(n).pulsada("ganar")) juego.ganar({ ganador: n });
  });`;
  const ganar = { teclas: ["KeyQ"], otrosJugadores: [{ teclas: ["KeyL"] }] };
  const page = await newPage(t);
  const duel = await preview(makeGame("duelo", script, { jugadores: 2, controles: { ganar } }));
  for (const count of [1, 2]) {
    await page.goto(duel);
    if (count === 2) await buttonOf(page, "2").click();
    await page.getByRole("button", { name: String(count), exact: true, pressed: true }).waitFor();
    await page.keyboard.press("KeyL");
    await stateOf(page, "fin");
    const { datos, ganadores } = (await downloadRecording(page)).recording.partida;
    assert.deepEqual([datos.asientos.length, ganadores], [count, [count]]);
  }
});
