// Serves the page, the exported site and the leaderboard, all from one origin.

import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { leerPaquete } from "greengames";
import { Hono } from "hono";
import { api } from "./api.ts";
import { Board } from "./board.ts";

/** The first game of a site that `greengames exportar --competicion` wrote. */
async function bundleOf(site: string) {
  const catalogue: { competicion: boolean; juegos: { paquete: string }[] } = JSON.parse(
    readFileSync(path.join(site, "catalogo.json"), "utf8"),
  );
  if (!catalogue.competicion) throw new Error(`${site} no se exporto con --competicion`);
  return leerPaquete(path.join(site, decodeURIComponent(catalogue.juegos[0].paquete)));
}

async function main(): Promise<void> {
  const { sitio, marcas, puerto, direccion } = parseArgs({
    options: {
      sitio: { type: "string", default: "sitio" },
      marcas: { type: "string", default: "marcas.json" },
      puerto: { type: "string", default: "8080" },
      direccion: { type: "string", default: "127.0.0.1" },
    },
  }).values;
  const paquete = await bundleOf(sitio);
  const app = new Hono()
    .use(async (c, next) => {
      c.header(
        "Content-Security-Policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
      );
      await next();
    })
    .route("/api", api(paquete, new Board(marcas, paquete.identidad)))
    .get(
      "/sitio/*",
      serveStatic({ root: sitio, rewriteRequestPath: (url) => url.replace("/sitio", "") }),
    )
    .get("*", serveStatic({ root: path.join(import.meta.dirname, "../public") }));
  serve({ fetch: app.fetch, port: Number(puerto), hostname: direccion }, ({ port }) =>
    console.log(`http://${direccion}:${port}/`),
  );
}

main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
});
