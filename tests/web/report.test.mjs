// The playability report, as a browser shows it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { writeReportFiles } from "../../dist/node-harness/playability/report-files.js";
import { newPage, ROOT, scratch, serveScratch } from "./support.mjs";

test("a report speaks its reader's language, and a phone shows its verdicts", async (t) => {
  const sample = path.join(ROOT, "tests/playability/samples/informe.json");
  writeReportFiles(path.join(scratch, "informe"), JSON.parse(readFileSync(sample, "utf8")));
  const address = `${await serveScratch("")}informe.html`;
  const page = await newPage(t, { locale: "en-US", viewport: { width: 360, height: 640 } });
  await page.goto(address);
  assert.match(await page.title(), /^Playability of /);
  const text = await page.locator("body").innerText();
  assert.doesNotMatch(text, /semilla|umbral|veredicto|[áéíóú]/);
  const verdict = await page
    .getByRole("cell", { name: /PASSES|FAILS/ })
    .first()
    .boundingBox();
  assert.ok(verdict.x + verdict.width <= 360 && verdict.y + verdict.height <= 640);
  await page.goto(`${address}?idioma=es`);
  assert.match(await page.locator("body").innerText(), /^Jugabilidad de /);
});
