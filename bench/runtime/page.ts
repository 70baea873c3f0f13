// The page's own script time to draw, in Chromium. The browser's and the GPU's time are not in it.

import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "../../node-harness/engines/browser/launchers.ts";
import { packagePath } from "../../node-harness/files/paths.ts";
import type { TablaDeLosetas } from "../../runtime/host/contract/tiles.ts";
import type { Paquete } from "../../runtime/index.ts";
import { now, openOn } from "./builds.ts";
import { type Comparison, compare, type Row } from "./measure.ts";
import { options } from "./options.ts";

const SPRITES = `for (let i = 0; i < 5000; i++)
  pantalla.crear({ imagen: "a.svg", x: (i % 100) * 8, y: i / 11, vx: 6, vy: 3, ancho: 4, alto: 4 });`;

/** A third of it is water. The camera crosses ten cells a second, and shows 60 by 34. */
const MAP = `const mapa = mundo.rejilla({ x: -50, y: 500, columnas: 1000, filas: 1000, imagen: "losetas:a" });
mapa.rellenar(5);
for (let fila = 480; fila < 520; fila++) for (let i = 0; i < 1000; i++) if (azar.numero() < 0.3) mapa.poner(i, fila, 1);
pantalla.camara.zoom = 16;
juego.alCuadro(() => (pantalla.camara.x += 1 / 6));`;
const TILES: TablaDeLosetas = {
  celda: [16, 16],
  tramos: [{ desde: 1, cantidad: 16, columnas: 4, imagen: "a.svg", recorte: [0, 0, 16, 16] }],
  animadas: [{ valor: 1, pasos: [1, 2, 3, 4].map((valor) => [valor, 100]) }],
};
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle cx="32" cy="32" r="32" fill="teal"/></svg>`;

async function buildPage(): Promise<string> {
  const outdir = packagePath("build/bench/page");
  await build({
    entryPoints: [packagePath("bench/runtime/page.browser.ts")],
    outdir,
    bundle: true,
    format: "esm",
    external: ["node:*", "module"],
    loader: { ".woff2": "file" },
  });
  cpSync(packagePath("build/wasm/player.wasm"), `${outdir}/player.wasm`);
  writeFileSync(`${outdir}/a.svg`, PICTURE);
  writeFileSync(`${outdir}/index.html`, "<!doctype html><body>");
  return outdir;
}

export async function pageRows(): Promise<Row[]> {
  const server = createServer(sirv(await buildPage(), { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    args: ["--enable-unsafe-swiftshader"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    const { paquete } = await openOn(now, "bench/games/sprites");
    const side = async (maker: "painted" | "plain", codigo: string, figure: "mean" | "worst") => {
      const juego = { ...paquete.juego, codigo };
      const bundle: Paquete = {
        ...paquete,
        juego,
        recursos: ["a.svg"],
        losetas: { "losetas:a": TILES },
      };
      const run = await page.evaluateHandle(
        `import("./page.browser.js").then((page) => page.${maker}(${JSON.stringify(bundle)}))`,
      );
      return async (): Promise<number> =>
        (await run.evaluate((timed) => (timed as () => Record<typeof figure, number>)()))[figure];
    };
    const comparisons: Comparison[] = [
      {
        measure: "the page's script to draw 5,000 moving sprites with WebGL",
        unit: "milliseconds",
        contenders: {
          now: await side("painted", SPRITES, "mean"),
          PixiJS: await side("plain", SPRITES, "mean"),
        },
        ratios: [["now", "PixiJS"]],
      },
      {
        measure: "the same to scroll over an animated map of 1,000 by 1,000",
        unit: "milliseconds",
        contenders: {
          "a frame": await side("painted", MAP, "mean"),
          "the worst of 60": await side("painted", MAP, "worst"),
        },
      },
    ];
    const rows: Row[] = [];
    for (const comparison of comparisons)
      rows.push(await compare(comparison, Number(options.rounds)));
    return rows;
  } finally {
    await browser.close();
    server.close();
  }
}
