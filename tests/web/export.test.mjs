import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { makeProbe } from "./probe-game.mjs";
import {
  buttonOf,
  downloadRecording,
  greengames,
  makeGame,
  newPage,
  report,
  sample,
  scratch,
  serveScratch,
  shown,
  start,
  stateOf,
  writeFiles,
} from "./support.mjs";

const probe = makeProbe();
const server = await serveScratch();
const read = (...parts) => readFileSync(path.join(...parts), "utf8");

async function refused(output, message, game = probe) {
  const { status, stderr } = await greengames("exportar", game, "--salida", output);
  assert.equal(status, 2, stderr);
  assert.match(stderr, message);
}

test("a site plays under a sub-path and a strict policy, and its bundle replays the match", async (t) => {
  const output = path.join(scratch, "mis cosas/año 1");
  const { juegos } = await report("exportar", probe, "--salida", output);
  assert.equal(juegos[0].paquete, `juegos/sonda/${juegos[0].identidad}.json`);
  const page = await newPage(t);
  await start(page, `${server}mis cosas/año 1/?semilla=7`);
  await page.keyboard.press("KeyQ");
  await stateOf(page, "fin");
  const { file } = await downloadRecording(page);
  const { partida } = await report("repetir", path.join(output, juegos[0].paquete), file);
  assert.equal(partida.huella, await shown(page, "huella"));
  assert.equal(await page.getByText("Inspector").count(), 0);
});

test("a competition has no bot, no rewinding, no choice of seed and no stored progress", async (t) => {
  const output = path.join(scratch, "torneo");
  const { juegos } = await report("exportar", probe, "--salida", output, "--competicion");
  assert.equal(JSON.parse(read(output, juegos[0].paquete)).bot, undefined);
  const page = await newPage(t);
  await start(page, `${server}torneo/?semilla=7&bot=1&cuadro=50`);
  await page.keyboard.press("KeyQ");
  await buttonOf(page, "Otra vez").click();
  await stateOf(page, "jugando");
  await page.keyboard.press("KeyQ");
  await stateOf(page, "fin");
  const { recording } = await downloadRecording(page);
  assert.notEqual(recording.semilla, 7);
  assert.deepEqual([recording.asistida, recording.partida.datos.guardado], [false, null]);
  assert.equal(
    await page.getByRole("button", { name: /bot|repetición|Abrir grabación|Cuadro/ }).count(),
    0,
  );
  assert.equal(await page.getByRole("textbox").count(), 0);
  await page.goto(`${server}torneo/marco.html?juego=sonda&cuadro=50`);
  await page.locator('[data-codigo="COMPETICION"]').waitFor();
});

test("exporting again removes the earlier files and keeps everyone else's", async () => {
  const output = writeFiles(path.join(scratch, "otra-vez"), {
    "greengames-exportado.json": sample("greengames-exportado.json"),
    "assets/viejo.js": "viejo",
    "mia.html": "mía",
  });
  await report("exportar", makeGame("antiguo", ""), "--salida", output);
  await report("exportar", probe, "--salida", output);
  assert.deepEqual(readdirSync(path.join(output, "juegos")), ["sonda"]);
  assert.equal(existsSync(path.join(output, "assets/viejo.js")), false);
  assert.equal(read(output, "mia.html"), "mía");

  writeFiles(output, { "index.html": "retocado" });
  await refused(output, /index\.html se cambio despues/);
  assert.equal(read(output, "index.html"), "retocado");
});

test("a folder that is not an export of ours is left alone", async () => {
  const output = writeFiles(path.join(scratch, "ajena"), { "tesis.txt": "años" });
  await refused(output, /no esta vacia/);
  await refused(path.join(output, "tesis.txt"), /es un archivo/);
  assert.deepEqual(readdirSync(output), ["tesis.txt"]);
  const inventory = (content) =>
    writeFiles(output, { "greengames-exportado.json": JSON.stringify(content) });
  await refused(inventory({ formato: 2 }), /formato 2/);
  await refused(inventory({ formato: 1, archivos: { "../sonda/juego.json": [] } }), /danado/);
  await refused(path.join(probe, "recursos/sitio"), /no puede estar dentro/);
});

test("a game that does not compile writes nothing, and the wall clock is warned about", async () => {
  const output = path.join(scratch, "avisos");
  assert.equal(
    (await greengames("exportar", probe, makeGame("roto", "const = ;"), "--salida", output)).status,
    1,
  );
  assert.equal(existsSync(output), false);
  const { status, stderr } = await greengames(
    "exportar",
    makeGame("hora", "", { reloj: "real" }),
    "--salida",
    output,
  );
  assert.equal(status, 0);
  assert.match(stderr, /aviso: hora: el juego usa "reloj": "real"/);
});
