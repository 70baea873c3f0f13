import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { cargarMotor } from "../../dist/runtime/host/library/engine.js";
import { makeProbe } from "./probe-game.mjs";
import {
  atFrame,
  buttonOf,
  downloadRecording,
  newPage,
  preview,
  ROOT,
  report,
  scratch,
  shown,
  start,
  stateOf,
  writeFiles,
} from "./support.mjs";

const probe = makeProbe();
const address = await preview(probe);
const file = path.join(scratch, "bot.grabacion.json");
const ending = await report("correr", probe, "--semilla", "7", "--grabar", file);
const text = readFileSync(file, "utf8");

const engine = await cargarMotor(readFileSync(`${ROOT}/build/wasm/player.wasm`));
const straight = engine
  .abrir((await bundleGame(probe)).paquete)
  .crearPartida({ semilla: 7, bot: true });
const prints = [straight.huella];
while (!straight.terminada) {
  straight.avanzar();
  prints.push(straight.huella);
}

const choose = (page, content) =>
  page.locator("[type=file]").setInputFiles({
    name: "mía.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });

async function seek(page, frame) {
  await page.getByRole("slider").fill(String(frame));
  await atFrame(page, frame);
}

test("a recording seeks both ways, steps, and can be taken over", async (t) => {
  const page = await newPage(t);
  await page.goto(address);
  await choose(page, Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.getByText("Las huellas coinciden").waitFor();
  await buttonOf(page, "Cuadro anterior").click();
  await stateOf(page, "pausa");
  for (const frame of [200, 31, ending.cuadros, 0, 150]) {
    await seek(page, frame);
    assert.equal(await shown(page, "huella"), prints[frame]);
  }
  for (const [label, frame] of [
    ["Cuadro anterior", 149],
    ["Cuadro siguiente", 150],
  ]) {
    await buttonOf(page, label).click();
    await atFrame(page, frame);
    assert.equal(await shown(page, "huella"), prints[frame]);
  }

  await buttonOf(page, "Jugar desde aquí").click();
  await buttonOf(page, "Jugar").click();
  await page.keyboard.press("KeyQ");
  await stateOf(page, "fin");
  const taken = await downloadRecording(page);
  assert.equal(taken.recording.asistida, true);
  assert.ok(taken.recording.partida.cuadros > 150);
  assert.equal(
    (await report("repetir", probe, taken.file, "--motor", "nativo")).partida.huella,
    await shown(page, "huella"),
  );
  assert.equal(await page.locator(".scores").count(), 0);
});

test("a dropped recording plays to its end, and a forged one is called out", async (t) => {
  const page = await newPage(t);
  await page.goto(address);
  await stateOf(page, "listo");
  const forged = JSON.parse(text);
  forged.partida.puntaje += 100;
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "trampa.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, JSON.stringify(forged));
  await page.locator('[data-valida="false"]').waitFor();
  await page.getByLabel("Velocidad").selectOption("16");
  await stateOf(page, "fin");
  assert.equal(await page.locator(".score strong").innerText(), String(ending.puntaje));
});

test("a packed recording of over 16 MiB opens", async (t) => {
  const page = await newPage(t);
  await page.goto(address);
  const idle = engine.abrir((await bundleGame(probe)).paquete).crearPartida();
  idle.avanzarHasta(90);
  const packed = { ...JSON.parse(idle.grabacion()), formato: 2, canales: [], entradas: "" };
  // From a file, since Playwright is slow to hand a page so many bytes.
  writeFiles(scratch, { "grande.json": JSON.stringify(packed).padEnd(17 * 2 ** 20) });
  await page.locator("[type=file]").setInputFiles(path.join(scratch, "grande.json"));
  await page.getByText("Las huellas coinciden").waitFor();
});

test("a file that is no good recording says why, and the page lives on", async (t) => {
  const page = await newPage(t);
  // The first file is refused while the game is still opening, which must not clear the message.
  const alert = page.getByRole("alert").filter({ hasText: /«mía.json»: está vacío/ });
  await page.route("**/game-page-*.js", (route) => alert.waitFor().then(() => route.continue()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  await choose(page, "");
  await stateOf(page, "listo");
  assert.ok(await alert.isVisible());

  const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const cases = [
    [text.slice(0, 99), /cortada o dañada/],
    ["null", /no es una grabación/],
    [changed({ formato: 3 }), /versión más nueva/],
    [
      changed({ juego: { nombre: "<i>otro</i>", identidad: "0" } }),
      /ningún juego llamado «<i>otro<\/i>»/,
    ],
    [changed({ entradas: 5 }), /entradas/],
  ];
  for (const [content, message] of cases) {
    await choose(page, content);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
  await choose(page, changed({ juego: { nombre: "sonda", identidad: "0".repeat(64) } }));
  await buttonOf(page, "Reproducir de todos modos").click();
  await stateOf(page, "jugando");
});

test("a refused recording leaves the match; a reload keeps a fresh seed, and tells of a playback", async (t) => {
  const page = await newPage(t);
  await start(page, address);
  const seed = await page.locator(".status").innerText();
  await choose(page, JSON.stringify({ ...JSON.parse(text), entradas: 5 }));
  await page.getByRole("alert").filter({ hasText: "entradas" }).waitFor();
  assert.equal(await shown(page, "estado"), "jugando");
  await page.reload();
  await stateOf(page, "listo");
  assert.equal(await page.locator(".status").innerText(), seed);
  await choose(page, text);
  await page.getByText("Las huellas coinciden").waitFor();
  await page.reload();
  await page.getByRole("alert").filter({ hasText: "La grabación se cerró" }).waitFor();
});

test("playback keys work wherever the focus is, and quick steps back all count", async (t) => {
  const page = await newPage(t);
  await page.goto(`${address}&semilla=7&cuadro=100`);
  await stateOf(page, "pausa");
  await buttonOf(page, "Cuadro anterior").evaluate((back) => {
    for (let step = 0; step < 5; step++) back.click();
  });
  await atFrame(page, 95);
  await stateOf(page, "pausa");
  await page.getByRole("slider").focus();
  await page.keyboard.press("Shift+ArrowLeft");
  await atFrame(page, 35);
  await page.getByLabel("Velocidad").focus();
  await page.keyboard.press("ArrowRight");
  await atFrame(page, 36);
  assert.equal(await page.getByLabel("Velocidad").inputValue(), "1");
});
