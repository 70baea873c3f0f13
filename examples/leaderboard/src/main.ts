// Serves the page, the exported site and the leaderboard, all from one origin.

import { once } from "node:events";
import path from "node:path";
import { parseArgs } from "node:util";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { api } from "./api.ts";
import { Board } from "./board.ts";
import { rankedGame } from "./site.ts";

async function main(): Promise<void> {
  const { sitio, marcas, puerto, direccion } = parseArgs({
    options: {
      sitio: { type: "string", default: "sitio" },
      marcas: { type: "string", default: "marcas.json" },
      puerto: { type: "string", default: "8080" },
      direccion: { type: "string", default: "127.0.0.1" },
    },
  }).values;
  // A wrong site stops the server now, and not at the first request.
  await rankedGame(sitio);
  const app = new Hono()
    .use(async (c, next) => {
      c.header(
        "Content-Security-Policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
      );
      await next();
    })
    .route("/api", api(sitio, new Board(marcas)))
    .get(
      "/sitio/*",
      serveStatic({ root: sitio, rewriteRequestPath: (url) => url.replace("/sitio", "") }),
    )
    .get("*", serveStatic({ root: path.join(import.meta.dirname, "../public") }));
  const server = serve(
    { fetch: app.fetch, port: Number(puerto), hostname: direccion },
    ({ port }) => console.log(`http://${direccion}:${port}/`),
  );
  await once(server, "listening").catch(({ code, message }) => {
    throw new Error(
      code === "EADDRINUSE" ? `el puerto ${puerto} esta ocupado. Elige otro con --puerto` : message,
    );
  });
}

main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
});
