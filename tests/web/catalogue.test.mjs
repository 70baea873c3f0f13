import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { catalogueNames } from "../../dist/node-harness/manifest/find-game.js";
import { newPage, preview, ROOT, sample, stateOf } from "./support.mjs";

const address = await preview();
const { partidas } = JSON.parse(readFileSync(path.join(ROOT, "games/referencia.json"), "utf8"));

for (const name of catalogueNames()) {
  test(`${name}: semilla=1&bot=1 ends on the fingerprint of the reference`, async (t) => {
    // A small window, since the drawing is done in software.
    const page = await newPage(t);
    await page.setViewportSize({ width: 200, height: 240 });
    await page.goto(`${address}?juego=${name}&semilla=1&bot=1&velocidad=16`);
    const huella = partidas[`${name} normal semilla 1`].split(" ").at(-1);
    await page.locator(".card").waitFor();
    assert.deepEqual(await page.locator(".card pre").allInnerTexts(), []);
    assert.equal(await page.locator('[data-campo="huella"]').textContent(), huella);
    assert.equal(await page.locator(".notice").textContent(), "", "no art or sound is missing");
  });
}

test("the portal fits a phone, shows every cover, and starts a chosen match by keyboard", async (t) => {
  const page = await newPage(t);
  await page.setViewportSize({ width: 320, height: 600 });
  await page.goto(address);
  await page.getByRole("radio", { name: "Normal" }).focus();
  await page
    .locator(".game img")
    .evaluateAll((covers) => Promise.all(covers.map((cover) => cover.decode())));
  assert.equal(await page.locator('.game img[src^="juegos/"]').count(), catalogueNames().length);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  for (const key of ["ArrowRight", "Tab", "4", "2", "Tab", "Tab", "Enter"])
    await page.keyboard.press(key);
  await stateOf(page, "listo");
  assert.equal(page.url(), `${address}?juego=${catalogueNames()[0]}&semilla=42&dificultad=dificil`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a stored catalogue and stored scores of format 1 open, and a newer catalogue is refused", async (t) => {
  const page = await newPage(t);
  const catalogue = JSON.parse(sample("catalogo.json"));
  await page.route("**/catalogo.json", (route) => route.fulfill({ json: catalogue }));
  await page.addInitScript(
    (stored) => {
      for (const [key, value] of Object.entries(stored))
        localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(sample("storage.json")),
  );
  await page.goto(address);
  assert.equal(await page.locator(".record").first().innerText(), "120");
  assert.deepEqual(await page.locator(".game h2").allInnerTexts(), ["Uno", "Dos"]);
  catalogue.formato = 2;
  await page.reload();
  await page.getByText("versión más nueva").waitFor();
});
