// Saves pictures of a game at given frames of its bot's match, for working on its looks.
//
//   npm run screenshot -- pinball --cuadros 60,600 [--semilla 7] [--dificultad facil]
//     [--sin-bot] [--formas] [--ancho 960] [--salida folder]

import { mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { findChromium } from "../node-harness/engines/browser/launchers.ts";
import { findGame } from "../node-harness/manifest/find-game.ts";
import { startPreview } from "../node-harness/site/preview-server.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cuadros: { type: "string", default: "120" },
    semilla: { type: "string", default: "7" },
    dificultad: { type: "string", default: "normal" },
    "sin-bot": { type: "boolean", default: false },
    formas: { type: "boolean", default: false },
    ancho: { type: "string", default: "960" },
    salida: { type: "string", default: path.join(tmpdir(), "greengames") },
  },
});

const folder = findGame(positionals[0] ?? ".");
const name = path.basename(folder);
const preview = await startPreview([folder], 0, true);
const browser = await chromium.launch({
  executablePath: await findChromium(),
  args: ["--disable-gpu", "--enable-unsafe-swiftshader"],
});
try {
  mkdirSync(values.salida, { recursive: true });
  const page = await browser.newPage({
    locale: "es",
    viewport: { width: Number(values.ancho) + 384, height: 1000 },
  });
  page.on("pageerror", (error) => console.error(error));
  for (const cuadro of values.cuadros.split(",")) {
    const { semilla, dificultad } = values;
    const query = new URLSearchParams({
      semilla,
      dificultad,
      cuadro,
      bot: values["sin-bot"] ? "0" : "1",
    });
    await page.goto(`${preview.address}?${query}`);
    await page.locator('[data-estado]:not([data-estado="cargando"])').waitFor({ timeout: 120_000 });
    if (values.formas) await page.getByLabel("Formas de colisión").check();
    for (const text of await page.locator(".card, .notice:not(:empty)").allInnerTexts()) {
      console.log(text.replace(/\s+/g, " "));
    }
    await page.locator(".cover").evaluate((cover) => cover.remove());
    const file = path.join(values.salida, `${name}-${semilla}-${cuadro}.png`);
    await page.locator(".screen").screenshot({ path: file });
    console.log(file);
  }
} finally {
  await browser.close();
  await preview.close();
}
