// The library in a page of one's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { newPage, ROOT, scratch, serveScratch, writeFiles } from "./support.mjs";

writeFiles(scratch, {
  "index.html": "<!doctype html><body>",
  "player.wasm": readFileSync(path.join(ROOT, "build/wasm/player.wasm")),
});
await build({
  entryPoints: [path.join(ROOT, "dist/runtime/index.js")],
  outfile: path.join(scratch, "nucleo.js"),
  bundle: true,
  format: "esm",
  external: ["node:*", "module"],
  logLevel: "error",
});
const address = await serveScratch();

/** Runs in the page. */
async function refusal() {
  const { cargarMotor } = await import("./nucleo.js");
  const motor = await cargarMotor(await (await fetch("player.wasm")).arrayBuffer());
  try {
    motor.abrir("{");
  } catch ({ mensaje }) {
    return mensaje;
  }
}

for (const [locale, said] of [
  ["es-MX", /paquete/],
  ["fr", /bundle/],
]) {
  test(`a refusal is worded for a browser in ${locale}`, async (t) => {
    const page = await newPage(t, { locale });
    await page.goto(address);
    assert.match(await page.evaluate(refusal), said);
  });
}
