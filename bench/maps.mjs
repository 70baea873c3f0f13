// What a map costs as it grows: an island of slopes in animated water, which the camera flies over.
//
//   node bench/maps.mjs [SIDE...]     needs `npm run build:js`, `npm run build:web` and Chromium

import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { cargarMotor, empaquetar } from "greengames";
import { chromium } from "playwright-core";
import { findChromium } from "../dist/node-harness/engines/browser/launchers.js";
import { startPreview } from "../dist/node-harness/site/preview-server.js";

const [WATER, SOLID, SLOPE, FLIP_X] = [4, 1, 3, 0x80000000];
const SECONDS = 10;
const MATCH_MIB = 64;

const SCRIPT = `import { montarMapa } from "greengames/mapas";
import mapa from "../recursos/mapa.tmx";
montarMapa(mapa);
pantalla.camara.zoom = 16;
juego.alCuadro(() => {
  pantalla.camara.x = 30 + ((reloj.ahora * 20) % (mapa.ancho - 60));
  pantalla.camara.y = mapa.alto / 2;
});`;

function writeGame(folder, side) {
  const layer = (name, cellAt) => {
    const cells = new Uint32Array(side * side).map((_, i) =>
      cellAt(i % side, Math.floor(i / side)),
    );
    const data = deflateSync(Buffer.from(cells.buffer)).toString("base64");
    return `<layer name="${name}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
  };
  const ledge = [SLOPE, ...Array(8).fill(SOLID), SLOPE + FLIP_X];
  const map = `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="arte/suelo.tsx"/>
    ${layer("agua", () => WATER)}
    ${layer("islas", (x, y) => (y % 20 === 0 && ledge[(x + y) % 40]) || 0)}</map>`;
  cpSync(
    new URL("../tests/fixtures/maps/recursos/arte", import.meta.url),
    path.join(folder, "recursos/arte"),
    { recursive: true },
  );
  mkdirSync(path.join(folder, "scripts"));
  writeFileSync(path.join(folder, "recursos/mapa.tmx"), map);
  writeFileSync(path.join(folder, "scripts/principal.ts"), SCRIPT);
  writeFileSync(
    path.join(folder, "juego.json"),
    JSON.stringify({ formato: 1, titulo: "Mapa", pixelado: true }),
  );
}

async function timed(work) {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

async function inPage(browser, folder) {
  const preview = await startPreview([folder], 0, false);
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
  const url = new URL(preview.address);
  url.searchParams.set("bot", "0");
  await page.goto(url.href);
  await page.locator('.greengames:not([data-estado="cargando"])').waitFor();
  await page.keyboard.press("Enter");
  await page.locator('.greengames[data-estado="jugando"]').waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (wanted) =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted)
      .value;
  const before = await metric("ScriptDuration");
  const frames = await page.evaluate(async (ms) => {
    let count = 0;
    for (const end = performance.now() + ms; performance.now() < end; count++)
      await new Promise(requestAnimationFrame);
    return count;
  }, 1000 * SECONDS);
  const script = (await metric("ScriptDuration")) - before;
  await page.close();
  await preview.close();
  return {
    "frames a second": frames / SECONDS,
    "page script, ms a frame": (1000 * script) / frames,
  };
}

const engine = await cargarMotor();
const browser = await chromium.launch({
  executablePath: await findChromium(),
  args: ["--enable-unsafe-swiftshader"],
});
const rows = {};
for (const side of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 500, 1000]) {
  const folder = mkdtempSync(path.join(tmpdir(), "greengames-bench-"));
  writeGame(folder, side);
  const [bundle, bundling] = await timed(() => empaquetar(folder));
  const [match, starting] = await timed(() => engine.abrir(bundle).crearPartida());
  const [, playing] = await timed(() => match.avanzarHasta(600));
  const figures = {
    "bundle, ms": bundling,
    "bundle, KiB": JSON.stringify(bundle).length / 1024,
    "start, ms": starting,
    "core, ms a frame": playing / 600,
    "match, MiB": match.medidas().usoMemoria * MATCH_MIB,
    ...(await inPage(browser, folder)),
  };
  match.cerrar();
  rmSync(folder, { recursive: true });
  rows[`${side} x ${side}`] = Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, Number(value.toPrecision(3))]),
  );
}
await browser.close();
console.table(rows);
