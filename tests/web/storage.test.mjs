// What the browser keeps of a game, and under which key.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import {
  buttonOf,
  greengames,
  makeGame,
  newPage,
  report,
  sample,
  scratch,
  serveScratch,
  start,
  stateOf,
} from "./support.mjs";

const SCRIPT = `juego.alCuadro(() => {
  if (entrada.pulsada("perder")) juego.perder();
  if (!entrada.pulsada("ganar")) return;
  juego.puntaje = 40 * ((juego.guardado as any)?.nivel ?? 0);
  juego.ganar();
});`;
const controles = { ganar: { teclas: ["KeyQ"] }, perder: { teclas: ["KeyX"] } };
const server = await serveScratch();

async function finish(page, site, key) {
  await start(page, `${server}${site}/`);
  await page.keyboard.press(key);
  await stateOf(page, "fin");
}

test("what the first release stored under a path follows the game to a new path and an id", async (t) => {
  await report(
    "exportar",
    makeGame("uno", SCRIPT, { controles }),
    "--salida",
    path.join(scratch, "antes"),
  );
  const withId = makeGame("uno", SCRIPT, { controles, id: "uno-0001" });
  await report("exportar", withId, "--salida", path.join(scratch, "ahora"));
  const page = await newPage(t);
  await page.goto(`${server}antes/catalogo.json`);
  await page.evaluate(
    (stored) => {
      for (const [key, value] of Object.entries(stored))
        localStorage.setItem(key.replace(":/", ":/antes/"), JSON.stringify(value));
    },
    JSON.parse(sample("storage.json")),
  );

  await finish(page, "antes", "KeyX");
  await finish(page, "ahora", "KeyQ");
  assert.equal(await page.locator(".score strong").innerText(), "120");
  // The defeat with no points is not there, and a timed victory ranks above the untimed one.
  await page.locator(".scores tr").nth(2).waitFor();
  const times = await page.locator(".scores td:nth-child(3)").allInnerTexts();
  assert.match(times.join(), /^\d+:\d\d,\d\d,–$/);

  page.once("dialog", (question) => question.accept());
  await buttonOf(page, "Borrar el progreso guardado").click();
  await finish(page, "ahora", "KeyQ");
  assert.equal(await page.locator(".score strong").innerText(), "0");
});

test("progress outlives a new title, and then an id and another title, with no visit between", async (t) => {
  const script = `juego.puntaje = Number(juego.guardado ?? 0) + 1;
    juego.alCuadro(() => {
      if (!entrada.pulsada("ganar")) return;
      juego.guardar(juego.puntaje);
      juego.ganar();
    });`;
  const page = await newPage(t);
  let uploads = 0;
  async function scoreAfter(name, ...manifests) {
    for (const manifest of manifests) {
      const game = makeGame(name, script, { controles, ...manifest });
      await report("exportar", game, "--solo", "--salida", path.join(scratch, `v${++uploads}`));
    }
    await finish(page, `v${uploads}`, "KeyQ");
    return page.locator(".score strong").innerText();
  }
  assert.equal(await scoreAfter("dos", { titulo: "A" }), "1");
  assert.equal(await scoreAfter("dos", { titulo: "B/b" }), "2");
  assert.equal(await scoreAfter("tres", { titulo: "A" }), "1");
  const id = "tres-0001";
  assert.equal(await scoreAfter("tres", { titulo: "A", id }, { titulo: "C", id }), "2");
});

test("validar says once what Safari does with a framed game's progress, and fails nothing", async () => {
  const saving = makeGame("guarda", "juego.guardar(1);\njuego.guardar(2);");
  const { status, stderr } = await greengames("validar", saving, "--estricto");
  assert.equal(status, 0, stderr);
  assert.deepEqual(stderr.match(/principal\.ts:\d+|Safari/g), ["principal.ts:1", "Safari"]);
});
