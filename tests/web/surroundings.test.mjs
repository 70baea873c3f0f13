// What is being played stays the same through all that surrounds it: the address, the form, the
// toolbar, another tab and another language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  buttonOf,
  downloadRecording,
  makeGame,
  newPage,
  playFrames,
  preview,
  shown,
  start,
  stateOf,
  writeFiles,
} from "./support.mjs";

const SCRIPT = `juego.puntaje = Number(juego.guardado ?? 0);
  juego.alCuadro(() => {
    juego.anotar("asientos", entrada.jugadores.length);
    if (!entrada.jugador(1).pulsada("ganar")) return;
    juego.guardar(juego.puntaje + 1);
    juego.ganar();
  });`;
const game = makeGame(
  "mesa",
  SCRIPT,
  {
    titulo: { es: "La mesa", en: "The table" },
    jugadores: 3,
    controles: { ganar: { teclas: ["KeyQ"], otrosJugadores: [{ teclas: ["KeyL"] }] } },
  },
  { "pruebas/guion.ts": 'await bot.esperarCuadros(3000); await bot.pulsar("ganar");' },
);
const address = await preview(game);

const keysOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const recorded = async (page) => (await downloadRecording(page)).recording;
const stored = (page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes("guardado"));
    return JSON.parse(localStorage[key]).valor;
  });

async function win(page, key = "KeyQ") {
  await stateOf(page, "jugando");
  await page.keyboard.press(key);
  await stateOf(page, "fin");
}

test("progress is read as the match starts, and a stale match says that it does not save", async (t) => {
  const [waiting, other] = [await newPage(t), await newPage(t)];
  await waiting.goto(address);
  await stateOf(waiting, "listo");
  const { semilla } = keysOf(waiting);
  await start(other, address);
  await win(other);
  await buttonOf(other, "Otra vez").click();
  await win(other);
  await waiting.waitForFunction(() =>
    Object.values(localStorage).includes('{"formato":1,"valor":2}'),
  );
  await buttonOf(waiting, "Jugar").click();
  await win(waiting);
  assert.deepEqual([await stored(waiting), keysOf(waiting).semilla], [3, semilla]);

  await buttonOf(waiting, "Otra vez").click();
  await stateOf(waiting, "jugando");
  await waiting.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes("guardado"));
    localStorage[key] = '{"formato":1,"valor":50}';
  });
  await win(waiting);
  await waiting.getByRole("alert").filter({ hasText: "otra pestaña" }).waitFor();
  assert.equal(await stored(waiting), 50);
});

test("another language keeps the match, which still counts", async (t) => {
  const page = await newPage(t);
  await start(page, address);
  await playFrames(page, 10);
  await page.keyboard.press("Escape");
  const before = await recorded(page);
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("heading", { name: "The table" }).waitFor();
  await buttonOf(page, "New match").waitFor();
  assert.equal(await shown(page, "huella"), before.partida.huella);
  await buttonOf(page, "Resume").click();
  await win(page);
  await page.getByText("Victory!").first().waitFor();
  await page.locator(".scores").waitFor();
  assert.deepEqual([keysOf(page).idioma, keysOf(page).semilla], ["en", String(before.semilla)]);
});

test("one who plays alone is still alone after a save, and after rewinding", async (t) => {
  const page = await newPage(t);
  const rewind = async () => {
    await page.getByRole("slider").fill("3");
    await buttonOf(page, "Jugar desde aquí").click();
    await buttonOf(page, "Jugar").click();
  };
  const save = async () => {
    writeFiles(game, { "scripts/principal.ts": `${SCRIPT}console.log("nuevo");` });
    await page.locator(".log li", { hasText: "nuevo" }).waitFor();
    await stateOf(page, "pausa");
    await buttonOf(page, "Reanudar").click();
  };
  for (const interrupt of [rewind, save]) {
    await start(page, address);
    await playFrames(page, 10);
    await page.keyboard.press("Escape");
    await interrupt();
    // The second player's key is the first one's only while that seat is empty.
    await win(page, "KeyL");
    assert.equal(keysOf(page).jugadores, "1");
  }
});

test("the seats outlast a reload and a new match, and have their own scores", async (t) => {
  const page = await newPage(t);
  const twoChosen = page.getByRole("button", { name: "2", exact: true, pressed: true });
  await page.goto(address);
  await buttonOf(page, "2").click();
  await twoChosen.waitFor();
  const { semilla } = keysOf(page);
  await page.reload();
  await twoChosen.waitFor();
  assert.equal(keysOf(page).semilla, semilla);
  await buttonOf(page, "Nueva partida").click();
  await page.waitForURL((url) => url.searchParams.get("semilla") !== semilla);
  await twoChosen.waitFor();
  await buttonOf(page, "Jugar").click();
  await win(page);
  await page.locator("#scores:has(.scores)", { hasText: "2 jugadores" }).waitFor();
  await page.goto(address);
  await page.getByText("Aún no hay ninguna").waitFor();
});

test("the address follows the bot and whoever takes over, from the frame that is shown", async (t) => {
  const page = await newPage(t);
  await page.goto(`${address}&semilla=5`);
  await buttonOf(page, "Ver al bot").click();
  await stateOf(page, "jugando");
  assert.deepEqual(keysOf(page), { juego: "mesa", semilla: "5", dificultad: "normal", bot: "1" });
  assert.equal((await recorded(page)).partida.resultado, "victoria");
  await page.getByLabel("Velocidad").selectOption("4");
  // With a step on its way to the Worker.
  await buttonOf(page, "Jugar desde aquí").evaluate(
    (button) => new Promise((done) => requestAnimationFrame(() => done(button.click()))),
  );
  await stateOf(page, "listo");
  const { cuadros } = (await recorded(page)).partida;
  assert.equal(await shown(page, "cuadro"), String(cuadros));
  await page.locator(".card", { hasText: `Cuadro ${cuadros} ` }).waitFor();
  await page.reload();
  await stateOf(page, "listo");
  assert.deepEqual([keysOf(page).bot, keysOf(page).semilla], [undefined, "5"]);
});

test("a choice applies to a match that has not started, and otherwise says when it will", async (t) => {
  const page = await newPage(t);
  const seed = page.getByRole("textbox", { name: "Semilla" });
  const levelOf = ({ semilla, dificultad }) => [semilla, dificultad];
  await page.goto(address);
  await stateOf(page, "listo");
  await page.getByRole("radio", { name: "Difícil" }).click();
  await seed.pressSequentially("42");
  await page.locator(".card", { hasText: "Difícil · semilla 42" }).waitFor();
  await buttonOf(page, "Jugar").click();
  await win(page);
  assert.deepEqual(levelOf(await recorded(page)), [42, "dificil"]);

  await page.goto(`${address}&bot=1&cuadro=9999`);
  await stateOf(page, "fin");
  await page.getByRole("radio", { name: "Fácil" }).click();
  await seed.fill("8");
  await page.getByText("Se aplicará en la próxima partida").waitFor();
  await buttonOf(page, "Jugar").click();
  await stateOf(page, "jugando");
  assert.deepEqual(levelOf(await recorded(page)), [8, "facil"]);
  assert.deepEqual([keysOf(page).bot, keysOf(page).cuadro], [undefined, undefined]);
});

test("Restart keeps a level that came by chance, and Play again does not", async (t) => {
  const page = await newPage(t);
  await start(page, address);
  const { semilla } = await recorded(page);
  await win(page);
  await buttonOf(page, "Reiniciar").click();
  await stateOf(page, "jugando");
  assert.equal((await recorded(page)).semilla, semilla);
  await start(page, page.url().replace("?", "?otra&"));
  await page.goBack();
  await buttonOf(page, "Jugar").click();
  await win(page);
  await buttonOf(page, "Otra vez").click();
  await stateOf(page, "jugando");
  assert.notEqual((await recorded(page)).semilla, semilla);
});

test("a linked recording opens under a preview of many games too, with its own seats", async (t) => {
  const page = await newPage(t);
  const portal = await preview();
  await start(page, `${portal}?juego=balsas&jugadores=2`);
  await playFrames(page, 5);
  const recording = JSON.stringify(await recorded(page));
  await page.goto(
    `${portal}?juego=balsas&condicion=poco#grabacion=${gzipSync(recording).toString("base64url")}`,
  );
  await page.getByText("Las huellas coinciden").waitFor();
  assert.equal(keysOf(page).jugadores, "2");
  await page.getByRole("alert").filter({ hasText: "«poco» deja de cumplirse" }).waitFor();
});
