// The example server, set up from the installed package as its README says, and used from a browser.

import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { newFolder, writeFiles } from "../cli/support.mjs";
import { buttonOf, newPage, playFrames, report, stateOf } from "../web/support.mjs";
import { blocksOf, serve, shell, succeed } from "./author.mjs";

const NAME = "<b>Ñu</b> & '=1";
const SAMPLE = path.join(import.meta.dirname, "samples/marcas.json");

const GAME = {
  "juego.json": {
    formato: 1,
    titulo: "Dados",
    resolucion: { ancho: 320, alto: 200 },
    controles: { tirar: { teclas: ["Space"] } },
  },
  "scripts/principal.ts": `
    let throws = 0;
    juego.alCuadro(() => {
      if (!entrada.pulsada("tirar")) return;
      juego.puntaje += azar.entero(100, 600);
      if (++throws === 2) juego.ganar();
    });`,
};

async function startServer(test, installed, beside) {
  const folder = path.join(beside, "leaderboard");
  cpSync(path.join(installed, "examples/leaderboard"), folder, { recursive: true });
  writeFiles(path.join(folder, "dados"), GAME);
  copyFileSync(SAMPLE, path.join(folder, "marcas.json"));
  const [{ code }] = blocksOf(path.join(folder, "README.md"));
  const [install, exportSite, start] = code.trim().split("\n");
  await succeed(install, folder);
  await succeed(exportSite.replace("pinball", "dados"), folder);
  for (const gone of ["dados", "node_modules/esbuild", "node_modules/@esbuild"]) {
    rmSync(path.join(folder, gone), { recursive: true });
  }
  return { folder, address: await serve(test, `${start} -- --puerto 0`, folder) };
}

async function playMatch(page) {
  await buttonOf(page, "Jugar").click();
  await stateOf(page, "jugando");
  await page.keyboard.press("Space");
  await playFrames(page, 5);
  await page.keyboard.press("Space");
  await page.getByText(/^Hiciste \d+ puntos/).waitFor();
}

/** Sends the page's match, changed on its way by `change`. Returns the request and the answer. */
async function submit(page, name, change = (body) => body) {
  const forward = (route) => route.continue({ postData: change(route.request().postData()) });
  await page.route("**/api/turnos/*", forward, { times: 1 });
  await page.getByLabel("Tu nombre").fill(name);
  const [response] = await Promise.all([
    page.waitForResponse("**/api/turnos/*"),
    buttonOf(page, "Enviar puntaje").click(),
  ]);
  return { url: response.url(), body: response.request().postData(), ...(await response.json()) };
}

async function playAgain(page) {
  await buttonOf(page, "Otra partida").click();
  await page.getByText("Termina una partida").waitFor();
  await playMatch(page);
}

async function post(url, body) {
  const response = await fetch(url, { method: "POST", body });
  return { status: response.status, ...(await response.json()) };
}

export async function checkLeaderboard(test, installed, beside) {
  const { folder, address } = await startServer(test, installed, beside);
  const page = await newPage(test, { viewport: { width: 960, height: 640 } });
  const names = () => page.locator("tbody td:nth-child(2)").allTextContents();
  const newTurn = async (name = "Otra") =>
    `${address}api/turnos/${(await post(`${address}api/turnos`)).turno}?nombre=${name}`;
  let honest;

  await test.test("a played match is listed, with its name as text", async () => {
    await page.goto(address);
    await playMatch(page);
    honest = await submit(page, NAME);
    await page.getByText(`Verificado: ${honest.puntaje} puntos, puesto 1`).waitFor();
    assert.ok(honest.puntaje >= 200);
    assert.equal(honest.puntaje, JSON.parse(honest.body).partida.puntaje);
    const cells = await page.locator("tbody td").allTextContents();
    assert.deepEqual(cells, ["1", NAME, String(honest.puntaje)]);
  });

  await test.test("repetir agrees, from the exported bundle alone", async () => {
    writeFiles(folder, { "partida.json": honest.body });
    const line = "npx greengames repetir sitio/juegos/dados/*.json partida.json --json";
    assert.equal(JSON.parse((await succeed(line, folder)).stdout).partida.puntaje, honest.puntaje);
  });

  await test.test("a server that could not keep scores does not start, and says why", async () => {
    writeFiles(folder, { "rotas.json": "{" });
    for (const [flags, message] of [
      ["--marcas no/hay.json --puerto 0", /no se puede guardar no\/hay.json/],
      ["--marcas rotas.json --puerto 0", /no se puede leer rotas.json/],
      [`--puerto ${new URL(address).port}`, /el puerto \d+ esta ocupado/],
    ]) {
      const { status, all } = await shell(`node dist/main.js ${flags}`, folder);
      assert.equal(status, 2, all);
      assert.match(all, message);
    }
  });

  await test.test("a seed is good once", async () => {
    const again = honest.url.replace(/&envio=.*/, "");
    assert.equal((await post(again, honest.body)).codigo, "TURNO_INVALIDO");
    assert.equal((await post(honest.url, `${honest.body} `)).codigo, "TURNO_INVALIDO");
  });

  await test.test("a forged score is refused", async () => {
    await playAgain(page);
    const forge = (body) => body.replace(/"puntaje": ?\d+/, '"puntaje":9999');
    assert.equal((await submit(page, "Trampa", forge)).codigo, "RESULTADO_DISTINTO");
    // The page words it, whatever the language of the server.
    await page.getByText("no da el resultado que declara").waitFor();
  });

  await test.test("a match of another seed is refused", async () => {
    assert.equal((await post(await newTurn(), honest.body)).codigo, "OTRA_SEMILLA");
  });

  await test.test("an oversized upload, rubbish and a bad name are refused", async () => {
    const oversized = await post(await newTurn(), honest.body.padEnd(1024 * 1024 + 1));
    assert.deepEqual([oversized.status, oversized.codigo], [413, "DEMASIADO_GRANDE"]);
    assert.equal((await post(await newTurn(), "{")).codigo, "GRABACION_ILEGIBLE");
    assert.equal((await post(await newTurn("a%0Ab"), honest.body)).codigo, "NOMBRE_INVALIDO");
  });

  await test.test("the server goes on, and keeps earlier versions' scores", async () => {
    await playAgain(page);
    page.once("dialog", (question) => question.dismiss());
    await buttonOf(page, "Otra partida").click();
    // The server saves the score, and its answer is lost.
    const lose = (route) => route.fetch().then(() => route.abort());
    await page.route("**/api/turnos/*", lose, { times: 1 });
    await page.getByLabel("Tu nombre").fill("Segunda");
    await buttonOf(page, "Enviar puntaje").click();
    await page.getByText("No hay conexión").waitFor();
    await submit(page, "Segunda");
    await page.getByText("Verificado").waitFor();
    assert.deepEqual((await names()).sort(), [NAME, "Segunda"]);
    const listsIn = (file) => Object.values(JSON.parse(readFileSync(file, "utf8")).juegos);
    const [earlier, current] = listsIn(path.join(folder, "marcas.json"));
    assert.deepEqual([earlier], listsIn(SAMPLE));
    assert.equal(current.length, 2);
  });

  await test.test(
    "a new export refuses no honest match, and each version has its list",
    async () => {
      await playAgain(page);
      const script = GAME["scripts/principal.ts"].replace("100, 600", "1, 6");
      const game = writeFiles(path.join(newFolder(), "dados"), {
        ...GAME,
        "scripts/principal.ts": script,
      });
      await report("exportar", game, "--salida", path.join(folder, "sitio"), "--competicion");
      const late = await submit(page, "Antes");
      assert.equal(late.anterior, JSON.parse(honest.body).juego.identidad);
      await page.getByText("El juego ha cambiado").waitFor();
      assert.deepEqual((await names()).sort(), [NAME, "Antes", "Segunda"]);

      await playAgain(page);
      const fresh = await submit(page, "Después");
      assert.deepEqual([fresh.puesto, fresh.anterior, fresh.puntaje <= 12], [1, undefined, true]);
      await page.getByText("Verificado").waitFor();
      assert.deepEqual(await names(), ["Después"]);
    },
  );

  await test.test(
    "a finished match outlasts a late answer to the one before, and a reload",
    async () => {
      await playAgain(page);
      const sending = new Promise((held) => page.route("**/api/turnos/*", held, { times: 1 }));
      await buttonOf(page, "Enviar puntaje").click();
      const late = await sending;
      page.once("dialog", (question) => question.accept());
      await playAgain(page);
      await late.continue();
      await page.getByText("Verificado").waitFor();
      await page.setViewportSize({ width: 390, height: 700 });
      await page.reload();
      await stateOf(page, "listo");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
      await submit(page, "Tarde");
      await page.getByText("Verificado").waitFor();
      assert.deepEqual((await names()).sort(), ["Después", "Después", "Tarde"]);
    },
  );
}
