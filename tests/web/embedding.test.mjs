import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { makeProbe } from "./probe-game.mjs";
import {
  buttonOf,
  newPage,
  report,
  scratch,
  serveScratch,
  stateOf,
  writeFiles,
} from "./support.mjs";

const probe = makeProbe();
const { juegos } = await report("exportar", probe, "--salida", path.join(scratch, "sitio"));
const byBot = await report("correr", probe, "--semilla", "7");
const server = await serveScratch();

/** Opens a page of the host's own. Its script gathers what it hears in `heard`. */
async function hostPage(t, name, body, script) {
  writeFiles(scratch, {
    [`${name}.html`]: `<!doctype html><meta charset="utf-8"><script type="module" src="${name}.js"></script>${body}`,
    [`${name}.js`]: `window.heard = [];\n${script}`,
  });
  const page = await newPage(t);
  await page.goto(`${server}${name}.html`);
  return page;
}

async function heard(page, tipo, from) {
  const find = ([type, sender]) =>
    window.heard?.find((event) => event.tipo === type && event.from === sender);
  return (await page.waitForFunction(find, [tipo, from])).jsonValue();
}

test("two players share a page, each with its own seed, keys and events", async (t) => {
  const script = `
    import { incrustar } from "./sitio/greengames.js";
    window.player = incrustar(document.getElementById("a"), { paquete: "sitio/${juegos[0].paquete}", semilla: 11, guardado: 40 });
    for (const [from, source] of [["a", window.player], ["b", document.getElementById("b")]])
      for (const tipo of ["listo", "fin", "error", "guardado"])
        source.addEventListener(tipo, ({ detail }) => heard.push({ from, tipo, ...detail }));`;
  const page = await hostPage(
    t,
    "dos",
    '<div id="a"></div><green-game id="b" juego="sonda" semilla="12" empezar></green-game>',
    script,
  );
  assert.equal((await heard(page, "listo", "a")).semilla, 11);
  assert.equal((await heard(page, "listo", "b")).semilla, 12);
  await buttonOf(page.locator("#a"), "Jugar").click();
  await page.keyboard.press("Space");
  await page.keyboard.press("KeyQ");
  const first = await heard(page, "fin", "a");
  assert.deepEqual(
    [first.partida.puntaje, first.partida.datos.guardado, first.asistida],
    [1, 40, false],
  );
  assert.equal(JSON.parse(first.grabacion).partida.huella, first.partida.huella);
  assert.equal((await heard(page, "guardado", "a")).valor, 41);

  await page.evaluate(() => window.player.reiniciar({ semilla: -1 }));
  const { codigo, motivo, valores, mensaje } = await heard(page, "error", "a");
  assert.deepEqual(
    [codigo, motivo, valores],
    ["OPCION_INVALIDA", "opcion-semilla", { valor: "-1", minimo: 0, maximo: 4294967295 }],
  );
  assert.equal(mensaje, "La semilla debe ser un número entero de 0 a 4294967295; se recibió «-1».");
  await page.evaluate(() => window.player.reiniciar({ semilla: 13 }));
  await page.locator("#a .card", { hasText: "semilla 13" }).waitFor();

  await page.evaluate(() => window.player.destruir());
  await page.locator("#b canvas").click();
  await page.keyboard.press("KeyQ");
  assert.equal((await heard(page, "fin", "b")).partida.puntaje, 0);
  await page.locator("#b").evaluate((element) => element.setAttribute("juego", "nada"));
  assert.equal((await heard(page, "error", "b")).codigo, "JUEGO_DESCONOCIDO");
});

test("an iframe of another origin reports to its parent and takes its orders", async (t) => {
  const page = await newPage(t);
  const frame = `${server.replace("127.0.0.1", "localhost")}sitio/marco.html?juego=sonda&semilla=abc`;
  writeFiles(scratch, {
    "fuera.html": `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe src="${frame}" width="300" height="300"></iframe>`,
  });
  // The host's page has no policy here: ours forbids framing other origins.
  await page.goto(`file://${path.join(scratch, "fuera.html")}`);
  assert.equal((await heard(page, "error")).codigo, "OPCION_INVALIDA");
  const order = { greengames: 1, orden: "reiniciar", semilla: 7, bot: true, velocidad: 16 };
  await page.evaluate((message) => window.frames[0].postMessage(message, "*"), order);
  assert.equal((await heard(page, "listo")).semilla, 7);
  const { partida, asistida } = await heard(page, "fin");
  assert.deepEqual([partida.huella, asistida], [byBot.huella, true]);
  await stateOf(page.frameLocator("iframe"), "fin");
});

test("what is asked while a match opens is done once it has, and nothing after destruir", async (t) => {
  const script = `
    import { incrustar } from "./sitio/greengames.js";
    window.player = incrustar(document.getElementById("a"), { semilla: 1, idioma: "en" });
    for (const tipo of ["listo", "error"])
      player.addEventListener(tipo, ({ detail }) => heard.push({ tipo, ...detail }));
    player.continuar();`;
  const page = await hostPage(t, "pronto", '<div id="a"></div>', script);
  await stateOf(page, "jugando");
  await page.keyboard.press("KeyQ");
  await buttonOf(page, "Play again").waitFor();
  const seed = await page.evaluate(async () => {
    player.reiniciar({ semilla: 2, empezar: true });
    player.pausar();
    return JSON.parse(await player.grabacion()).semilla;
  });
  assert.equal(seed, 2);
  await stateOf(page, "pausa");
  const errors = await page.evaluate(async () => {
    for (const changes of [{ semilla: "7" }, { semilla: 7, empezar: "nunca" }]) {
      player.reiniciar(changes);
      await player.grabacion().catch(() => undefined);
    }
    player.destruir();
    player.reiniciar({ empezar: true });
    return [await player.grabacion().catch(() => "none"), ...heard.slice(2).map((e) => e.mensaje)];
  });
  assert.deepEqual(errors, [
    "none",
    '“semilla” must be a number, and it is the text "7".',
    "“empezar” must be 1 or 0, and it is “nunca”.",
  ]);
});

test("the element has a width in a flex row or a grid, and reads its switches", async (t) => {
  const script = `
    import "./sitio/greengames.js";
    document.getElementById("a").style.display = "flex";
    Object.assign(document.getElementById("b").style, { display: "grid", placeItems: "center" });`;
  const body = `<div id="a"><green-game competicion="false" bot></green-game></div>
    <div id="b"><green-game></green-game></div>`;
  const page = await hostPage(t, "flexible", body, script);
  await stateOf(page.locator("#a"), "jugando");
  for (const parent of ["#a", "#b"]) {
    const { width } = await page.locator(`${parent} .player`).boundingBox();
    assert.equal(width, (await page.locator(parent).boundingBox()).width);
  }
});

test("a framing page hears only of the progress that was saved under its origin", async (t) => {
  // Other ports are other origins of one site, which no browser gives storage of their own.
  const hosts = {
    own: server,
    one: await serveScratch("frame-src *"),
    other: await serveScratch("frame-src *"),
  };
  writeFiles(scratch, {
    "marco.js": "window.heard = []; onmessage = ({ data }) => heard.push(data);",
    "enmarca.html": `<script src="marco.js"></script><iframe referrerpolicy="no-referrer" src="${server}sitio/marco.html?empezar=1" width="300" height="300"></iframe>`,
  });
  const page = await newPage(t, {});
  const found = [];
  for (const host of ["own", "one", "other", "one", "own"]) {
    await page.goto(`${hosts[host]}enmarca.html`);
    await stateOf(page.frameLocator("iframe"), "jugando");
    await page.frameLocator("iframe").locator("canvas").click();
    await page.keyboard.press("KeyQ");
    found.push((await heard(page, "fin")).partida.datos.guardado);
  }
  assert.deepEqual(found, [null, null, null, 1, 1]);
});
