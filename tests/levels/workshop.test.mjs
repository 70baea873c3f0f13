import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buttonOf, newPage, preview, report, scratch, stateOf } from "../web/support.mjs";

const portal = await preview();

async function open(t, query = "") {
  const page = await newPage(t);
  await page.goto(new URL(`workshop/index.html?${query}`, portal).href);
  await page.getByRole("status").filter({ hasText: "Resoluble" }).waitFor();
  return page;
}

const metric = (page, name, text) =>
  page.locator(`[data-metric="${name}"]`, { hasText: text }).waitFor();

async function playAndPause(page) {
  await buttonOf(page, "Jugar").click();
  await page.waitForFunction(() => document.querySelector(".greengames")?.dataset.cuadro > 0);
  // With no click on the player: it must have the keyboard already.
  await page.keyboard.press("Escape");
  await stateOf(page, "pausa");
}

test("a slider redraws the level, which is the one that the page's command writes", async (t) => {
  const page = await open(t, "metodo=pf-astar&ancho=100&separacion=5");
  await metric(page, "cambios", /^4$/);
  await page.getByRole("slider", { name: "Cambios por 100 celdas" }).fill("10");
  await metric(page, "cambios", /^10$/);
  await metric(page, "robustez", /\d/);
  assert.ok((await page.locator("#picture svg animateTransform").count()) > 0);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonOf(page, "Descargar").click(),
  ]);
  const file = path.join(scratch, "nivel.json");
  await report(...(await page.locator("#command").innerText()).split(" ").slice(1, -1), file);
  await download.saveAs(`${file}.bajado`);
  assert.equal(readFileSync(`${file}.bajado`, "utf8"), readFileSync(file, "utf8"));

  await page.getByRole("slider", { name: "Separación mínima" }).fill("30");
  await page.getByRole("alert").filter({ hasText: "No caben" }).waitFor();
  assert.ok(await buttonOf(page, "Jugar").isDisabled());
});

test("while a level is on its way the last one cannot be saved, and an empty seed stops nothing", async (t) => {
  const page = await open(t, "metodo=pf-astar&ancho=100&separacion=5&semilla=9");
  await page.getByLabel("Semilla").fill("");
  const offered = await page.getByRole("slider", { name: "Ancho" }).evaluate((slider) => {
    slider.value = 60;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    return !document.getElementById("save").disabled;
  });
  assert.equal(offered, false);
  await page.locator("#command", { hasText: /60x18x1.*--semilla 9/ }).waitFor();
  await page.getByLabel("Semilla").fill("4294967296");
  await page.getByRole("alert").filter({ hasText: "4294967295" }).waitFor();
  await page.goto(new URL("?semilla=4294967296", page.url()).href);
  await page.getByRole("alert").filter({ hasText: "4294967295" }).waitFor();
});

test("another language keeps the level and its match, and a knob keeps the language", async (t) => {
  const page = await open(t, "metodo=pf-astar&ancho=100&separacion=5");
  await playAndPause(page);
  const command = await page.locator("#command").innerText();
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("status").filter({ hasText: "Solvable" }).waitFor();
  await buttonOf(page.locator(".card"), "Continue").waitFor();
  assert.equal(await page.locator("#command").innerText(), command);
  await page.getByRole("slider", { name: "Width" }).fill("60");
  assert.match(page.url(), /ancho=60.*idioma=en/);
});

test("a generator that does not load says so", async (t) => {
  const page = await newPage(t, { locale: "en" });
  await page.context().route("**/assets/worker-*", (route) => route.abort());
  await page.goto(new URL("workshop/index.html", portal).href);
  await page.getByRole("alert").filter({ hasText: "did not load" }).waitFor();
  await page.getByText("The generator does not answer").waitFor();
});

test("a mixto level of two worlds can be played, and its bot wins it", async (t) => {
  const page = await open(t, "metodo=mixto&mecanica=mundos&ancho=40&densidad=2");
  await playAndPause(page);
  await buttonOf(page, "Ver al bot").click();
  await page.getByLabel("Velocidad").selectOption("16");
  await stateOf(page, "fin");
  assert.ok((await page.getByText("¡Victoria!").count()) > 0);
});
