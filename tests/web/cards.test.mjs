// Every card, with its buttons, on the screens that people have.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fitsEverywhere, showsWhenSmall } from "./reach.mjs";
import {
  buttonOf,
  makeGame,
  newPage,
  report,
  scratch,
  serveScratch,
  stateOf,
  writeFiles,
} from "./support.mjs";

const control = (name, key, other) => ({
  descripcion: { es: `Usar ${name}`, en: `Use ${name}` },
  teclas: [key],
  tactil: name,
  otrosJugadores: [{ teclas: [other] }],
});
const manifest = {
  titulo: { es: "El duelo de los dos faros", en: "The duel of the two lighthouses" },
  descripcion: {
    es: "Enciende tu faro antes que tu rival, y no dejes que ningún barco llegue a las rocas.",
    en: "Light your lighthouse before your rival does, and let no ship reach the rocks.",
  },
  resolucion: [960, 540],
  jugadores: 2,
  dificultades: { facil: { barcos: 1 } },
  controles: {
    x: { eje: { menos: ["KeyA"], mas: ["KeyD"] }, tactil: "horizontal" },
    ...Object.fromEntries(
      ["Q", "E", "R", "F"].map((key, at) => [key, control(key, `Key${key}`, `Digit${at}`)]),
    ),
  },
};
const script = `juego.alCuadro(() => {
  juego.puntaje = 1234567;
  if (entrada.pulsada("Q")) juego.ganar();
  if (entrada.pulsada("E")) throw new Error("Un fallo de nombre largo. ".repeat(20));
});`;
const game = makeGame("faros", script, manifest);
await report("exportar", game, "--salida", path.join(scratch, "portal"));
await report("exportar", game, "--salida", path.join(scratch, "solo"), "--solo");
const server = await serveScratch();

for (const [site, locale, touch, title] of [
  ["portal", "es", true, manifest.titulo.es],
  ["portal", "en", false, manifest.titulo.en],
  ["solo", "es", false, manifest.titulo.es],
  ["solo", "en", true, manifest.titulo.en],
]) {
  test(`every card of a ${site} page is in reach, in ${locale}`, async (t) => {
    const page = await newPage(t, { locale, hasTouch: touch, isMobile: touch });
    await page.goto(`${server}${site}/`);
    await fitsEverywhere(page, "listo");
    assert.equal(await page.locator(".card h2").innerText(), title);
    const shown = await page.locator(".card .legend:visible").getAttribute("data-for");
    assert.equal(shown, touch ? "touch" : "keyboard");
    for (const [keys, state] of [
      [["Enter", "Escape"], "pausa"],
      [["Enter", "KeyQ"], "fin"],
      [["Enter"], "jugando"],
      [["KeyE"], "fin"],
    ]) {
      for (const key of keys) await page.keyboard.press(key);
      await fitsEverywhere(page, state);
    }
    await page.goto(`${server}${site}/?semilla=x`);
    await fitsEverywhere(page, "error");
  });
}

const small = makeGame(
  "isla",
  `juego.puntaje = entrada.jugadores.length;
  juego.alCuadro(() => entrada.pulsada("Q") && juego.ganar());`,
  { ...manifest, controles: { x: manifest.controles.x, Q: manifest.controles.Q } },
);

test("a small frame shows the goal, the controls, the score and the button", async (t) => {
  await report("exportar", small, "--salida", path.join(scratch, "marco"), "--solo");
  const page = await newPage(t);
  await page.goto(`${server}marco/`);
  await showsWhenSmall(page, "listo", ".goal, .legend kbd, .primary");
  assert.equal(await page.locator(".legend:visible").count(), 1);
  await page.keyboard.press("KeyQ");
  await showsWhenSmall(page, "fin", ".score strong, .primary");
});

test("a phone is told to turn, offered one seat, and led to the scores and the portal", async (t) => {
  await report("exportar", game, small, "--salida", path.join(scratch, "dos"));
  const viewport = { width: 360, height: 640 };
  const page = await newPage(t, { viewport, hasTouch: true, isMobile: true });
  await page.goto(`${server}dos/?juego=isla`);
  const turn = page.getByText("Gira el teléfono");
  await turn.waitFor();
  assert.equal(await page.getByRole("group", { name: "Jugadores" }).isVisible(), false);
  await buttonOf(page, "Puntajes").tap();
  const { y, height } = await page.locator("#scores").boundingBox();
  assert.ok(y >= 0 && y + height <= viewport.height);
  await page.setViewportSize({ width: 640, height: 360 });
  await turn.waitFor({ state: "hidden" });
  await buttonOf(page, "Juegos").tap();
  await page.locator(".shelf").waitFor();
});

test("a wordy game's keys and tools fit a small frame, and those of four players any screen", async (t) => {
  await report("exportar", "castanazo", "--salida", path.join(scratch, "cuatro"));
  const page = await newPage(t);
  await page.goto(`${server}cuatro/marco.html`);
  await showsWhenSmall(page, "listo", ".goal, .legend kbd, .primary, .tools .tool");
  await report("exportar", "castanazo", "--salida", path.join(scratch, "cuatro-solo"), "--solo");
  await page.goto(`${server}cuatro-solo/?jugadores=4`);
  await fitsEverywhere(page, "listo", ".card .legend kbd");
  assert.match(await page.locator(".card .legend:visible").innerText(), /Num 0/);
});

/** Runs in the page, to make it Safari 16.3. */
function age() {
  for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
  window.CSSStyleSheet = HTMLElement;
}

function removeWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "2d" ? getContext.call(this, kind, options) : null;
  };
}

for (const [lack, motivo, hasText] of [
  [age, "navegador-antiguo", "Safari 16.4"],
  [removeWebGl, "sin-webgl", "WebGL 2"],
]) {
  test(`an embedded player says what its browser lacks: ${motivo}`, async (t) => {
    writeFiles(scratch, {
      "incrustado.html":
        '<green-game></green-game><script type="module" src="incrustado.js"></script>',
      "incrustado.js": `import "./portal/greengames.js";
        document.querySelector("green-game").addEventListener("error", ({ detail }) => { window.heard = detail; });`,
    });
    const page = await newPage(t);
    await page.addInitScript(lack);
    await page.goto(`${server}incrustado.html`);
    await page.getByRole("alert").filter({ hasText }).waitFor();
    assert.deepEqual(await page.evaluate(() => [heard.codigo, heard.motivo]), [
      "NAVEGADOR",
      motivo,
    ]);
  });
}

test("where WebGL is said to be slow, it is asked for with no antialiasing", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (options?.failIfMajorPerformanceCaveat) return null;
      if (kind === "webgl2") window.antialias = options.antialias;
      return getContext.call(this, kind, options);
    };
  });
  await page.goto(`${server}solo/`);
  await stateOf(page, "listo");
  assert.equal(await page.evaluate(() => window.antialias), false);
});

test("a browser that is too old is told what it takes", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(age);
  // Its modules fail as they load.
  await page.route(/\/assets\/(?!old-browser).*\.js$/, (route) => route.abort());
  for (const site of ["solo", "portal"]) {
    await page.goto(`${server}${site}/`);
    await page
      .getByRole("alert")
      .filter({ hasText: "Hace falta WebAssembly, y Safari 16.4" })
      .waitFor();
    assert.equal(await page.locator("progress").count(), 0);
  }
});

test("a playback's controls and its verdict are in reach", async (t) => {
  const file = path.join(scratch, "falsa.json");
  await report("correr", game, "--grabar", file);
  const recording = JSON.parse(readFileSync(file, "utf8"));
  recording.partida.puntaje++;
  writeFileSync(file, JSON.stringify(recording));
  const page = await newPage(t, { hasTouch: true, isMobile: true });
  await page.goto(`${server}portal/`);
  await page.locator("[type=file]").setInputFiles(file);
  await page.locator('[data-valida="false"]').waitFor();
  await page.keyboard.press("Space");
  await fitsEverywhere(page, "pausa");
});
