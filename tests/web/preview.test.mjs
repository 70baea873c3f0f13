import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { WatchedGame } from "../../dist/node-harness/site/watched-game.js";
import { makeProbe } from "./probe-game.mjs";
import {
  buttonOf,
  downloadRecording,
  greengames,
  makeGame,
  newPage,
  playFrames,
  preview,
  report,
  scratch,
  shown,
  start,
  stateOf,
  writeFiles,
} from "./support.mjs";

const probe = makeProbe();
const address = await preview(probe);
const alertWith = (page, hasText) => page.getByRole("alert").filter({ hasText }).waitFor();
const logged = (page, hasText) => page.locator(".log li", { hasText }).waitFor();

test("a wrong address names what is wrong with it", async (t) => {
  const page = await newPage(t);
  const cases = {
    "semilla=abc": /semilla debe ser un número entero.*«abc»/,
    "semilla=4294967296": /«4294967296»/,
    "dificultad=imposible": /facil, normal o dificil.*«imposible»/,
    "cuadro=-1": /cuadro debe ser/,
    "juego=nada": /ningún juego llamado «nada».*sonda/,
  };
  for (const [query, message] of Object.entries(cases)) {
    await page.goto(new URL(`?${query}`, address).href);
    await alertWith(page, message);
  }
});

test("cuadro=N opens paused there, with the inspector", async (t) => {
  const page = await newPage(t);
  await page.goto(`${address}&semilla=7&dificultad=Difícil&bot=1&cuadro=90`);
  await stateOf(page, "pausa");
  assert.equal(await shown(page, "cuadro"), "90");
  const { cuadros } = await report("correr", probe, "--semilla", "7", "--dificultad", "dificil");
  await page.locator(`[type="range"][max="${cuadros}"]`).waitFor();
  await page.getByLabel("Pieza").selectOption({ label: "1 · pelota" });
  await page.locator(".values dt", { hasText: /^vy$/ }).waitFor();
  await buttonOf(page, "Cuadro siguiente").click();
  await page.getByText(/ms\/cuadro/).waitFor();
});

test("the preview lists the costliest functions, by their place in the sources", async (t) => {
  const game = makeProbe();
  writeFiles(game, {
    "scripts/principal.ts": `(function prepare() { for (let i = 0; i < 900_000; i++); })(); juego.alCuadro(() => dawdle());
      function dawdle() { for (let i = 0; i < 200_000; i++); }`,
  });
  const page = await newPage(t);
  await page.goto(`${await preview(game)}&cuadro=1`);
  await stateOf(page, "pausa");
  await buttonOf(page, "Reanudar").click();
  await page.locator(".costs dt", { hasText: "dawdle principal.ts:2" }).waitFor();
  assert.doesNotMatch(await page.locator(".costs").innerText(), /prepare/);
  writeFiles(game, { "scripts/principal.ts": 'console.log("otro");' });
  await logged(page, "otro");
  await stateOf(page, "pausa");
  assert.equal(await page.locator(".costs dt", { hasText: "dawdle" }).count(), 0);
});

test("a save replays the inputs to the same frame, even after one that does not compile", async (t) => {
  const game = makeProbe("Mi año de canción");
  const script = readFileSync(path.join(game, "scripts/principal.ts"), "utf8");
  const save = (text) => writeFiles(game, { "scripts/principal.ts": text });
  const manifest = JSON.stringify(JSON.parse(readFileSync(path.join(game, "juego.json"))), null, 2);
  writeFiles(game, { "juego.json": `\uFEFF${manifest.replaceAll("\n", "\r\n")}` });
  const page = await newPage(t);
  await start(page, await preview(game));
  await page.keyboard.press("Space");
  await playFrames(page, 20);
  await page.keyboard.press("Escape");
  const before = (await downloadRecording(page)).recording;

  save(`\n\nconst = ;${script}`);
  await alertWith(page, /principal\.ts:3:7/);
  save(
    `${script.replace("juego.puntaje = ++visto.saltos", "juego.puntaje = 50 * ++visto.saltos")}console.log("nuevo");`,
  );
  await logged(page, "nuevo");
  await stateOf(page, "pausa");
  const after = (await downloadRecording(page)).recording;
  assert.deepEqual([before.partida.puntaje, after.partida.puntaje], [1, 50]);
  assert.equal(after.partida.cuadros, before.partida.cuadros);
  assert.equal(after.semilla, before.semilla);
});

test("a fault shows its file and line, and the fix resumes at that frame", async (t) => {
  const script = (body) =>
    `console.log("<img src=x>");\njuego.alCuadro(() => {\n  if (reloj.cuadro === 20) ${body}\n});`;
  const game = makeGame("falla", script('throw new Error("<b>mal</b>");'), {
    titulo: "<b>Falla</b>",
    descripcion: "<img src=x>",
  });
  const page = await newPage(t);
  await start(page, await preview(game));
  await alertWith(page, /scripts\/principal\.ts:3:.*<b>mal<\/b>/);
  await logged(page, "<img src=x>");
  assert.equal(await page.locator("h1").innerText(), "<b>Falla</b>");
  assert.equal(await page.locator("main b, main img").count(), 0);

  writeFiles(game, { "scripts/principal.ts": script("for (;;);") });
  await alertWith(page, /OPERACIONES/);
  writeFiles(game, { "scripts/principal.ts": script('console.log("bien");') });
  await logged(page, "bien");
  await stateOf(page, "pausa");
  assert.equal(await shown(page, "cuadro"), "20");
});

test("going back keeps the log, and a save then gives a recording of the new version", async (t) => {
  const script = `juego.alCuadro(() => reloj.cuadro % 5 || console.log("linea " + reloj.cuadro + "."));`;
  const game = makeGame("registro", script);
  const page = await newPage(t);
  await start(page, await preview(game));
  await logged(page, "linea 20.");
  await page.locator(".log li", { hasText: "linea 10." }).getByRole("button").click();
  await page.getByText("Las huellas coinciden").waitFor();
  for (const hasText of ["linea 5.", "linea 20."])
    assert.equal(await page.locator(".log li", { hasText }).count(), 1);

  writeFiles(game, { "scripts/principal.ts": `juego.puntaje = 3;${script}` });
  await page.getByText("Entradas de otra versión").waitFor();
  const { file } = await downloadRecording(page);
  const { partida } = await report("repetir", game, file, "--motor", "nativo");
  assert.equal(partida.puntaje, 3);
  assert.ok(partida.cuadros >= 20);
  assert.equal(String(partida.cuadros), await page.getByRole("slider").getAttribute("max"));
});

test("looking into an earlier fault loses none of the later inputs", async (t) => {
  const script = (fault) => `juego.alCuadro(() => {
    if (entrada.pulsada("ir")) juego.puntaje++;
    if (reloj.cuadro === 5) ${fault};
  });`;
  const game = makeGame("temprano", script(""), { controles: { ir: { teclas: ["KeyX"] } } });
  const page = await newPage(t);
  await start(page, await preview(game));
  await playFrames(page, 20);
  await page.keyboard.press("KeyX");
  await playFrames(page, 5);
  await page.keyboard.press("Escape");
  const { cuadros } = (await downloadRecording(page)).recording.partida;

  writeFiles(game, { "scripts/principal.ts": script('throw new Error("pronto")') });
  await page.locator(".log li", { hasText: "pronto" }).getByRole("button", { name: "5" }).click();
  await buttonOf(page, "Cuadro anterior").click();
  await stateOf(page, "pausa");
  writeFiles(game, { "scripts/principal.ts": script('console.log("bien")') });
  await logged(page, "bien");
  await page.locator('.player[data-driver="person"][data-phase="paused"]').waitFor();
  const { partida } = (await downloadRecording(page)).recording;
  assert.deepEqual([partida.cuadros, partida.puntaje], [cuadros, 1]);
});

test("with a line in each frame, the log shows those around the frame on the screen", async (t) => {
  const game = makeGame("locuaz", 'juego.alCuadro(() => console.log("en " + reloj.cuadro + "."));');
  const page = await newPage(t);
  await page.goto(`${await preview(game)}&cuadro=900`);
  await logged(page, "en 899.");
  await page.getByRole("slider").fill("30");
  await logged(page, "en 29.");
  await page.getByRole("slider").fill("800");
  await logged(page, "en 799.");
  assert.equal(await page.locator(".log li").count(), 500);
});

test("a missing image or sound is named and the match goes on; a damaged image is named too", async (t) => {
  const game = makeGame(
    "sin-arte",
    'mundo.crear({ imagen: "héroe.png" }); reloj.despues(0.1, () => sonido.tocar("eco.wav"));',
  );
  const page = await newPage(t);
  await start(page, await preview(game));
  await logged(page, "Falta la imagen recursos/héroe.png");
  await alertWith(page, "Falta el sonido recursos/eco.wav");
  writeFiles(game, { "recursos/héroe.png": "no es un PNG" });
  await alertWith(page, "recursos/héroe.png está dañada");
});

test("a save changes the revision that the catalogue gives", async () => {
  const game = makeGame("vigilado", "");
  const catalogue = new URL("catalogo.json", await preview(game));
  const entry = async () => (await (await fetch(catalogue)).json()).juegos[0];
  const { revision } = await entry();
  const saves = (await fetch(new URL("cambios/vigilado", catalogue))).body.getReader();
  await saves.read();
  writeFiles(game, { "scripts/principal.ts": "juego.ganar();" });
  await saves.read();
  assert.notEqual((await entry()).revision, revision);
  await saves.cancel();
});

test("only a file that the game uses counts as a save", async (t) => {
  const folder = makeGame("anotado", "", {}, { "notas.md": "" });
  const game = new WatchedGame(folder);
  t.after(() => game.close());
  await game.watching;
  const built = game.current();
  await built;
  const { lastSave } = game;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  writeFiles(folder, { "notas.md": "ideas" });
  // Any file that changes makes it build again, which shows that the watcher has seen this one.
  while (game.current() === built) await new Promise(setImmediate);
  t.mock.timers.runAll();
  assert.equal(game.lastSave, lastSave);
  await game.current();
});

async function statusOf(base, route, headers = {}) {
  const { hostname, port } = new URL(base);
  const [response] = await once(get({ hostname, port, path: route, headers }), "response");
  return response.resume().statusCode;
}

test("the server gives the pages and the game, on loopback, and nothing else", async () => {
  assert.equal(new URL(address).hostname, "127.0.0.1");
  assert.equal(await statusOf(address, "/catalogo.json"), 200);
  assert.equal(await statusOf(address, "/catalogo.json", { host: "otro.example" }), 403);
  assert.equal(await statusOf(address, "/%E0%A4%A"), 400);
  const outside = [
    "/../../package.json",
    "/%2e%2e/%2e%2e/package.json",
    "/juegos/sonda/juego.json",
    "/juegos/sonda/recursos/..%2fjuego.json",
  ];
  for (const route of outside) assert.equal(await statusOf(address, route), 404, route);

  const linked = makeGame("enlazado", "", {}, { "recursos/a.txt": "" });
  symlinkSync(
    path.join(writeFiles(scratch, { "ajeno.txt": "ajeno" }), "ajeno.txt"),
    path.join(linked, "recursos/b.txt"),
  );
  assert.equal(await statusOf(await preview(linked), "/juegos/enlazado/recursos/b.txt"), 422);
});

test("a busy port is named", async () => {
  const { port } = new URL(address);
  const { status, stderr } = await greengames("ver", probe, "--puerto", port);
  assert.equal(status, 2);
  assert.match(stderr, new RegExp(`puerto ${port} esta ocupado`));
});
