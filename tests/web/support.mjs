// What the page tests share: games on disk, the command, servers and a browser.

import "../spanish.mjs";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { build } from "esbuild";
import sirv from "sirv";
import { newFolder, greengames as run, writeFiles } from "../cli/support.mjs";
import { openChromium } from "./chromium.mjs";

export { writeFiles };

export const ROOT = path.resolve(import.meta.dirname, "../..");
const COMMAND = path.join(ROOT, "dist/node-harness/main.js");
const PATIENCE_MS = Number(process.env.GREENGAMES_PACIENCIA ?? 120_000);
const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export const scratch = newFolder();
const cleanUps = [];
after(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

export const sample = (name) =>
  readFileSync(path.join(import.meta.dirname, "samples", name), "utf8");

/** Imports a module of web/ that needs no DOM. */
export async function importSource(file) {
  const options = {
    entryPoints: [path.join(ROOT, file)],
    bundle: true,
    format: "esm",
    write: false,
  };
  const [{ text }] = (await build(options)).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

/** A seeded stream of integers below `limit`. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

export function makeGame(name, script, manifest = {}, files = {}) {
  return writeFiles(path.join(scratch, name), {
    "juego.json": JSON.stringify({
      formato: 1,
      titulo: name,
      resolucion: { ancho: 320, alto: 200 },
      ...manifest,
    }),
    "scripts/principal.ts": script,
    ...files,
  });
}

export const greengames = (...words) => run(words);

/** The document of a command that must succeed. */
export async function report(...words) {
  const { status, stdout, stderr } = await greengames(...words, "--json");
  assert.equal(status, 0, stdout + stderr);
  return JSON.parse(stdout);
}

/** Runs `greengames ver` and returns the address that it prints. */
export async function preview(...words) {
  const server = spawn(process.execPath, [COMMAND, "ver", ...words, "--puerto", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  cleanUps.push(() => server.kill());
  for await (const line of createInterface(server.stdout)) return line;
  assert.fail("ver printed no address");
}

/** A plain file server for the scratch folder; by default, under the strictest policy that a site must bear. */
export async function serveScratch(policy = STRICT_POLICY) {
  const setHeaders = (response) => response.setHeader("Content-Security-Policy", policy);
  const server = createServer(sirv(scratch, { dev: true, setHeaders })).listen(0, "127.0.0.1");
  await once(server, "listening");
  cleanUps.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

const READER = { viewport: { width: 420, height: 520 }, locale: "es" };
let browser;
/** A new context costs seconds, so tests share one unless they need other settings. */
let shared;

async function launch() {
  browser = await openChromium();
  cleanUps.push(() => browser.close());
  shared = await browser.newContext(READER);
  // It keeps the window open between tests.
  await shared.newPage();
}

/**
 * A page with empty storage; with `settings`, in a context of its own. An uncaught exception or a
 * breach of the policy fails the test.
 */
export async function newPage(test, settings) {
  if (!browser) await launch();
  const context = settings ? await browser.newContext({ ...READER, ...settings }) : shared;
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.stack));
  page.on(
    "console",
    (line) => /Content.Security.Policy/i.test(line.text()) && troubles.push(line.text()),
  );
  test.after(async () => {
    await page.evaluate(() => localStorage.clear());
    await (settings ? context : page).close();
    assert.deepEqual(troubles, []);
  });
  return page;
}

export const buttonOf = (scope, name) => scope.getByRole("button", { name, exact: true });
export const stateOf = (scope, name) =>
  scope.locator(`.greengames[data-estado="${name}"]`).waitFor();
export const atFrame = (scope, frame) =>
  scope.locator(`.greengames[data-cuadro="${frame}"]`).waitFor();
export const shown = (scope, name) => scope.locator(".greengames").getAttribute(`data-${name}`);

/** Waits until the match has played some more frames. */
export async function playFrames(page, frames) {
  const until = Number(await shown(page, "cuadro")) + frames;
  await page.waitForFunction(
    (frame) => document.querySelector(".greengames").dataset.cuadro >= frame,
    until,
  );
}

export async function start(page, address) {
  await page.goto(address);
  await buttonOf(page, "Jugar").click();
  await stateOf(page, "jugando");
}

let downloads = 0;

/** Saves the recording through the toolbar. */
export async function downloadRecording(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonOf(page, "Descargar la grabación").click(),
  ]);
  const file = path.join(scratch, `${downloads++}-${download.suggestedFilename()}`);
  await download.saveAs(file);
  return { file, recording: JSON.parse(readFileSync(file, "utf8")) };
}

/** Firefox has WebGL only with an X display, even headless. Those that start later get this one. */
export async function offerDisplay() {
  if (process.platform !== "linux" || process.env.DISPLAY) return;
  const server = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  cleanUps.push(() => server.kill());
  for await (const number of createInterface(server.stdout)) {
    process.env.DISPLAY = `:${number}`;
    return;
  }
  assert.fail("Xvfb opened no display");
}
