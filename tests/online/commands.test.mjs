// `servir`, the library's referee, `exportar --arbitro` and `probar --latencia`, as they are used.

import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { crearArbitro, empaquetar, verificar } from "../../dist/node-harness/library.js";
import { newSecret } from "../../dist/runtime/host/online/protocol.js";
import { greengames, newFolder } from "../cli/support.mjs";
import { connect, makeRace, pair, serve, tap, until } from "./live.mjs";
import { engine } from "./support.mjs";

const folder = makeRace();
const bundle = await empaquetar(folder);
const game = engine.abrir(bundle);

test("servir gives the portal and rooms, and Ctrl-C tells the players and loses no recording", async (t) => {
  const cwd = newFolder();
  const { address, stop } = await serve(t, [folder, "--origen", "https://Amigo.example/juegos/"], {
    cwd,
  });
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const catalogue = await (await fetch(`${address}catalogo.json`)).json();
  assert.equal(catalogue.arbitro, "./");
  assert.doesNotMatch(
    await (await fetch(address + catalogue.juegos[0].paquete)).text(),
    /sourcesContent/,
  );
  assert.equal((await fetch(`${address}%E0`)).status, 404);

  const from = (origin) => connect(t, address, newSecret(), game, { origin });
  const visitors = ["https://amigo.example", address.slice(0, -1), "https://otro.example"].map(
    from,
  );
  await until(() => visitors.every((peer) => peer.connected || peer.refusal));
  assert.deepEqual(
    visitors.map(({ refusal }) => refusal?.motivo),
    [undefined, undefined, "origen-no-admitido"],
  );
  const [error] = await once(connect(t, address, "sala-1", game).socket, "error");
  assert.match(error.message, /404/);

  const [finished, playing] = await Promise.all(
    [1, 2].map(() => pair(t, address, newSecret(), game)),
  );
  visitors[0].socket.send("x".repeat(100_000));
  assert.equal((await once(visitors[0].socket, "close"))[0], 1009);
  tap(finished[1], 3);
  await until(() => finished.every(({ match }) => match.ending));
  const { status, stdout } = await stop();
  assert.equal(status, 0);
  await until(() => playing.every(({ refusal }) => refusal?.motivo === "arbitro-detenido"));

  const [file, ...others] = readdirSync(path.join(cwd, "greengames-partidas"));
  assert.deepEqual(others, ["versiones"]);
  assert.ok(stdout.includes(file));
  const recording = path.join(cwd, "greengames-partidas", file);
  const { json } = await greengames(["repetir", folder, recording, "--motor", "nativo", "--json"]);
  assert.deepEqual([json.valida, json.asistida], [true, false]);
  assert.deepEqual(json.partida, finished[0].match.ending);
  assert.deepEqual(json.partida.puntaje, 2);

  const edited = path.join(newFolder(), "editado");
  cpSync(folder, edited, { recursive: true });
  appendFileSync(path.join(edited, "scripts/principal.ts"), "juego.puntaje = 50;");
  for (const place of [edited, path.join(cwd, "greengames-partidas/versiones")]) {
    const { status, all } = await greengames(["repetir", place, recording]);
    assert.equal(status, 0, all);
  }
});

test("the library's referee shares a server of one's own, under any path", async (t) => {
  const matches = [];
  const arbitro = await crearArbitro({
    juegos: [bundle],
    alGrabar: (match) => matches.push(match),
  });
  const server = createServer().on("upgrade", (request, socket, head) => {
    if (!arbitro.atender(request, socket, head)) socket.destroy();
  });
  t.after(() => Promise.all([arbitro.cerrar(), server.close()]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const room = newSecret();
  const peers = await pair(t, `http://127.0.0.1:${server.address().port}/juegos/`, room, game);
  tap(peers[0], 3);
  await until(() => matches.length > 0);
  assert.deepEqual([arbitro.salas, matches[0].sala, matches[0].partida.puntaje], [1, room, 1]);
  assert.ok((await verificar(bundle, matches[0].grabacion)).valida);

  await assert.rejects(crearArbitro({ juegos: bundle }), { motivo: "opcion-no-es-lista" });
  await assert.rejects(crearArbitro({ juegos: [], origenes: ["a.org"] }), {
    motivo: "origen-invalido",
  });
  await assert.rejects(crearArbitro({ juegos: [{}] }), { codigo: "PAQUETE_ILEGIBLE" });
});

test("an exported site names its referee", async () => {
  const site = path.join(newFolder(), "sitio");
  const exported = (address) =>
    greengames(["exportar", folder, "--salida", site, "--arbitro", address]);
  assert.equal((await exported("wss://a.example/red")).status, 0);
  const { arbitro } = JSON.parse(readFileSync(path.join(site, "catalogo.json"), "utf8"));
  assert.equal(arbitro, "https://a.example/red/");
  assert.equal((await exported("a.example")).status, 2);
});

test("probar plays each run online, the same every time, with the bot's inputs or random ones", async () => {
  const bot = `bot.alCuadro(() => {
    if (reloj.cuadro % 20 === 0) bot.jugador(reloj.cuadro % 60 ? 2 : 1).pulsar("saltar");
  });`;
  const trial = async (subject, ...network) =>
    (await greengames(["probar", subject, "--dificultad", "normal", "--json", ...network])).json;
  const withBot = makeRace({ bot });
  const rough = ["--latencia", 200, "--variacion", 40, "--perdida", "2,5"];
  const [first, second, calm, random] = await Promise.all([
    trial(withBot, ...rough),
    trial(withBot, ...rough),
    trial(withBot, "--latencia", 100),
    trial(makeRace({ manifest: { limiteSegundos: 20 } }), ...rough),
  ]);
  assert.deepEqual(first.red, second.red);
  for (const report of [first, calm, random]) {
    assert.ok(
      report.ok && report.red.retrocesos > 0 && report.red.diferencias === 0,
      JSON.stringify(report),
    );
  }
  // With no input late, it is the bot's own match. Being online is itself in the fingerprint.
  for (const { red, partida } of calm.corridas)
    assert.deepEqual({ ...red.partida, huella: null }, { ...partida, huella: null });
});
