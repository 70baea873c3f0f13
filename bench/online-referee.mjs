// The referee that online.mjs measures. It answers each message with what it has used so far.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { crearArbitro } from "../dist/node-harness/library.js";

const [games, base, port] = process.argv.slice(2);
const juegos = JSON.parse(readFileSync(games, "utf8"));
const arbitro = await crearArbitro({ juegos, base, salas: 100_000 });
const server = createServer().on("upgrade", (...upgrade) => arbitro.atender(...upgrade));
await once(server.listen(Number(port), "127.0.0.1"), "listening");
process.on("message", () =>
  process.send({ ...process.cpuUsage(), rss: process.memoryUsage.rss() }),
);
process.on("disconnect", () => process.exit());
process.send(server.address().port);
