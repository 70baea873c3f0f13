import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { makeGame as makeFolder } from "../cli/support.mjs";
import { BUGGY } from "../debugger/bug.mjs";
import {
  atFrame,
  buttonOf,
  greengames,
  importSource,
  makeGame,
  newPage,
  playFrames,
  preview,
  scratch,
  start,
  stateOf,
  writeFiles,
} from "./support.mjs";

const DESK = { viewport: { width: 1360, height: 820 } };
const shop = makeFolder(BUGGY);
const address = await preview(shop);

const stoppedAt = async (page, status, code) => {
  await page.locator('.debugger[aria-busy="false"] .where', { hasText: status }).waitFor();
  if (code) await page.locator(".cm-line.current", { hasText: code }).waitFor();
};
const row = (page, name) => page.locator(`.tree:not([inert]) [data-path="${name}"]`);
const valued = (page, name, text) => row(page, name).getByText(text, { exact: true }).waitFor();
const clickLine = (page, line) =>
  page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).click();

/** With GREENGAMES_CAPTURAS, a folder, it saves what the page looks like. */
async function capture(page, name) {
  const folder = process.env.GREENGAMES_CAPTURAS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`) });
}

test("a value that an alias corrupted a minute before it shows is found in four clicks", async (t) => {
  const page = await newPage(t, DESK);
  await page.goto(`${address}&semilla=1&cuadro=3910`);
  await stateOf(page, "pausa");
  await buttonOf(page, "Abrir el depurador").click();
  await row(page, "PRICES").locator(".name").click();
  await row(page, "PRICES.shield").locator(".name").click();
  await valued(page, "PRICES.shield.value", "-1");
  await capture(page, "wrong-value");
  await row(page, "PRICES.shield.value").locator(".value").click();

  await stoppedAt(page, "Cuadro 300", "armour.value -= damage");
  await atFrame(page, 300);
  await page.getByText("PRICES.shield.value: 3 → -1").waitFor();
  await valued(page, "damage", "4");
  assert.match(
    await page.locator(".stack").innerText(),
    /Hero\.takeHit\s+shop\.ts:20\s+reloj\.despues/,
  );
  await capture(page, "its-write");
  await buttonOf(page, "Escritura anterior").click();
  await stoppedAt(page, "Cuadro 0", "shield: { value: 3 }");
});

test("a fault opens stopped at its throw, from the explorer's link and from the log", async (t) => {
  const file = path.join(scratch, "fallo.grabacion.json");
  await greengames("correr", shop, "--grabar", file);
  const page = await newPage(t, { viewport: { width: 390, height: 844 }, locale: "en" });
  await page.goto(`${address}#grabacion=${gzipSync(readFileSync(file)).toString("base64url")}`);
  await stoppedAt(page, "Frame 3960 · fault", "this.gold -= price.value");
  await valued(page, "item", "'sword'");
  await capture(page, "fault-on-a-phone");

  await page.keyboard.press("Shift+F10");
  await page.keyboard.press("Shift+F10");
  await stoppedAt(page, "Frame 3960", "const price");
  await page.locator(".debugger").getByLabel("Close the debugger").click();
  await buttonOf(page, "Debug").click();
  await stoppedAt(page, "fault", "this.gold -= price.value");
});

test("a match being played stops at a breakpoint, keeps it through a save, and goes on", async (t) => {
  const script = `let jumps = 0;

juego.alCuadro(() => {
  if (entrada.pulsada("saltar")) {
    jumps++;
    juego.puntaje = jumps;
  }
});`;
  const game = makeGame("saltos", script, {
    controles: { saltar: { descripcion: "Saltar", teclas: ["KeyJ"] } },
  });
  const page = await newPage(t, DESK);
  await start(page, await preview(game));
  await buttonOf(page, "Abrir el depurador").click();
  await clickLine(page, 2);
  await page.getByText(/principal\.ts:2 no tiene codigo/).waitFor();
  await clickLine(page, 6);
  await buttonOf(page, "Continuar").click();
  await stateOf(page, "jugando");
  await page.keyboard.press("j");
  await stoppedAt(page, /^Cuadro/, "juego.puntaje = jumps");
  await valued(page, "jumps", "1");
  await buttonOf(page, "Paso atrás").click();
  await valued(page, "jumps", "0");

  writeFiles(game, { "scripts/principal.ts": `// Saltos\n\n${script.replace("= 0", "= 10")}` });
  await page.locator(".points", { hasText: "principal.ts:8" }).waitFor();
  await valued(page, "jumps", "11");
  await stoppedAt(page, /^Cuadro/, "juego.puntaje = jumps");
  await buttonOf(page, "Continuar").click();
  await stateOf(page, "jugando");
  await playFrames(page, 2);
  await page.keyboard.press("j");
  await valued(page, "jumps", "12");

  await page.getByLabel("Evaluar una expresión").fill("jumps * 2");
  await page.keyboard.press("Enter");
  await valued(page, "jumps * 2", "24");
  await page.getByLabel("Mostrar en cada paso…").fill("({ jumps })");
  await page.keyboard.press("Enter");
  await page.locator(".points .log li", { hasText: "{ jumps: 12 }" }).waitFor();
  await capture(page, "log-line");
  await page.locator(".points .log li", { hasText: "{ jumps: 11 }" }).getByRole("button").click();
  await valued(page, "jumps * 2", "22");
});

test("a debugger statement brings the debugger into view, and an export has none of it", async (t) => {
  const script = "juego.alCuadro(() => { if (reloj.cuadro % 60 === 5) debugger; });";
  const game = makeGame("alto", script);
  const page = await newPage(t, { isMobile: true, hasTouch: true });
  await page.goto(`${await preview(game)}&empezar=1`);
  for (const frame of [5, 65]) {
    if (frame > 5) await page.keyboard.press("F8");
    await stoppedAt(page, `Cuadro ${frame}`, "debugger");
    await atFrame(page, frame);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { y } = await page.locator(".debugger .moves").boundingBox();
    assert.ok(y > -1 && y < 100, `the controls are at ${y}`);
  }

  const site = path.join(scratch, "sitio-alto");
  assert.equal((await greengames("exportar", game, "--salida", site)).status, 0);
  const scripts = readdirSync(site, { recursive: true }).filter((name) => /\.(js|css)$/.test(name));
  assert.ok(scripts.length > 3);
  for (const name of scripts)
    assert.doesNotMatch(
      readFileSync(path.join(site, name), "utf8"),
      /cm-scroller|Paso atrás/,
      name,
    );
});

test("a breakpoint follows its line through an edit", async () => {
  const { movedLine } = await importSource("web/preview/debugger/points.ts");
  const moved = (line, after) => movedLine(line, "a\nb\nc\nb\ne", after.replaceAll(" ", "\n"));
  assert.deepEqual(
    [1, 3, 5].map((line) => moved(line, "a b x c b e")),
    [1, 4, 6],
  );
  assert.deepEqual(
    [2, 3, 4].map((line) => moved(line, "x y b c b z")),
    [3, 4, 5],
  );
  assert.equal(moved(3, "a b C b e"), 3);
});
