// `servir`, the library's referee, `exportar --arbitro` and `probar --latencia`, as they are used.

import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, statSync, utimesSync } from "node:fs";
import { createServer, get } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { crearArbitro, empaquetar, verificar } from "../../dist/node-harness/library.js";
import { Replays } from "../../dist/runtime/host/node/referee/replays.js";
import { playerModule } from "../../dist/runtime/host/node/wasm.js";
import { newSecret } from "../../dist/runtime/host/online/protocol.js";
import { greengames, newFolder, writeFiles } from "../cli/support.mjs";
import { ask, connect, makeRace, pair, recordingsIn, serve, tap, until } from "./live.mjs";
import { engine, sharedBundle } from "./support.mjs";

const folder = makeRace();
const bundle = await empaquetar(folder);
const game = engine.abrir(bundle);

test("servir gives the portal and rooms, and Ctrl-C loses no match and no recording", async (t) => {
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
  await until(() => playing.every(({ connected }) => !connected));

  const [file, ...others] = recordingsIn(path.join(cwd, "greengames-partidas"));
  assert.deepEqual(others, []);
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

  // The game has changed meanwhile, and the match goes on with the version that it began with.
  await serve(t, [makeRace({ script: "juego.terminar();" }), "--puerto", new URL(address).port], {
    cwd,
  });
  await until(() => playing.every(({ connected, match }) => connected && match.live));
  tap(playing[0], 3);
  await until(() => recordingsIn(path.join(cwd, "greengames-partidas")).length === 2);
  await until(() => playing[1].match.ending);
  assert.equal(playing[1].match.ending.puntaje, 1);
});

test("servir can be run: its health, its metrics, a new version, and what it keeps", async (t) => {
  const [own, cwd] = [makeRace(), newFolder()];
  const [stale, kept] = ["a-0123456789abcdef", "mia"].map(
    (name) => `partidas/${name}.grabacion.json`,
  );
  writeFiles(cwd, { [stale]: "{}", [kept]: "{}" });
  for (const file of [stale, kept]) utimesSync(path.join(cwd, file), 0, 0);
  const flags = ["--metricas", 0, "--grabaciones", "partidas", "--conservar", 30];
  const server = await serve(t, [own, ...flags], { cwd });
  const { address } = server;
  assert.deepEqual(recordingsIn(path.join(cwd, "partidas")), ["mia.grabacion.json"]);
  assert.equal(statSync(path.join(cwd, "partidas/salas.sqlite")).mode & 0o077, 0);
  const health = await (await fetch(`${address}salud`)).json();
  assert.deepEqual([health.base, health.grabaciones], [true, true]);
  const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
  const [page] = await once(get(address, { headers }), "response");
  assert.match(await text(page), /<html/);

  const room = newSecret();
  const peers = await pair(t, address, room, game);
  peers[0].socket.ping("hola");
  assert.equal(String((await once(peers[0].socket, "pong"))[0]), "hola");
  const metrics = await (
    await fetch(/http:\/\/127\.0\.0\.1:\d+\/metrics/.exec(server.said)[0])
  ).text();
  assert.match(metrics, /^greengames_rooms\{phase="playing"\} 1$/m);
  assert.match(metrics, /^process_resident_memory_bytes \d+$/m);
  assert.equal((await fetch(`${address}metrics`)).status, 404);

  const identity = async () =>
    (await (await fetch(`${address}catalogo.json`)).json()).juegos[0].identidad;
  const reload = async (script, expected) => {
    writeFiles(own, { "scripts/principal.ts": script });
    process.kill(server.pid, "SIGUSR2");
    await until(() => expected.test(server.said));
  };
  await reload("juego.", /siguen las versiones anteriores/);
  assert.equal(await identity(), bundle.identidad);
  await reload("juego.terminar();", /Version nueva/);
  assert.notEqual(await identity(), bundle.identidad);
  const played = await ask(address, "bundle", { room });
  assert.deepEqual(
    [played.identidad, played.juego],
    [bundle.identidad, { codigo: bundle.juego.codigo }],
  );
  const late = connect(t, address, newSecret(), game);
  tap(peers[0], 3);
  await until(() => late.refusal && peers[1].match.ending);
  assert.equal(late.refusal.motivo, "sala-de-otra-version");
});

test("strangers meet, a code leads to its lobby alone, and codes cannot be tried for long", async (t) => {
  const { address } = await serve(t, [folder]);
  const version = { game: bundle.nombre, identity: bundle.identidad };
  const sent = await Promise.all([1, 2, 3, 4].map(() => ask(address, "anyone", version)));
  assert.equal(new Set(sent.map(({ room }) => room)).size, 2);

  const room = newSecret();
  const host = connect(t, address, room, game);
  await until(() => host.connected);
  const { code } = host.room;
  const typed = ` ${code.slice(0, 4)} - ${code.slice(4)}\n`.toLowerCase().replaceAll("0", "o");
  assert.deepEqual(await ask(address, "code", { code: typed }), { room, game: bundle.nombre });
  const from = (visitor) => ({ headers: { "X-Forwarded-For": visitor } });
  const guesses = await Promise.all(
    Array.from({ length: 60 }, () => ask(address, "code", { code: "AAAAAAAA" }, from("guesser"))),
  );
  assert.ok(guesses.filter(({ motivo }) => motivo === "demasiados-codigos").length > 20);
  assert.equal((await ask(address, "code", { code }, from("friend"))).room, room);

  const opened = Array.from({ length: 60 }, () =>
    connect(t, address, newSecret(), game, from("203.0.113.9")),
  );
  await until(() => opened.every(({ connected, refusal }) => connected || refusal));
  const refused = opened.filter(({ refusal }) => refusal?.motivo === "demasiados-mensajes");
  assert.ok(refused.length > 5 && refused.length <= 20, `${refused.length} rooms were refused`);
  for (const peer of opened) peer.hangUp();

  const guest = connect(t, address, room, game, from("203.0.113.9"));
  for (const peer of [host, guest]) peer.order("ready", true);
  await until(() => guest.match);
  assert.equal((await ask(address, "code", { code })).motivo, "codigo-desconocido");
  const [listed, ...others] = await ask(address, "matches", { seats: [[room, guest.token]] });
  assert.deepEqual([listed.room, listed.seat, listed.over, others], [room, 2, false, []]);
  assert.deepEqual(await ask(address, "matches", { seats: [[room, newSecret()]] }), []);
});

test("a short replay waits for no long one, and closing for none", async (t) => {
  const script = "juego.alCuadro(() => { for (let i = 0; i < 2e5; i++); });";
  const heavy = { key: "heavy", bundle: sharedBundle({ script }) };
  const light = { key: "light", bundle: sharedBundle({ frames: 30 }) };
  const start = {
    semilla: 1,
    dificultad: "normal",
    guardado: null,
    jugadores: 2,
    nombres: [],
    reloj: 0,
  };
  const replays = new Replays(await playerModule(), 1);
  t.after(() => replays.close());
  const long = [1, 2].map(() => replays.run(heavy, { start, changes: [], frames: 36_000 }));
  const short = replays.run(light, { start, changes: [], frames: 60 });
  assert.equal((await Promise.race([...long, short])).scoreboard.cuadros, 30);
  const [, ...ended] = await Promise.allSettled([replays.close(), ...long]);
  assert.deepEqual(
    ended.map(({ status }) => status),
    ["rejected", "rejected"],
  );
});

test("validar asks whether a real-time game that hides a piece is secret, and --solo tells what it drops", async () => {
  const script = "pantalla.crear({ visiblePara: [1] });";
  const advice = async (manifest) => {
    const { all } = await greengames(["validar", makeRace({ script, manifest })]);
    return /"secreto": true/.test(all);
  };
  const manifests = [{}, { secreto: true }, { secreto: false }, { jugadores: 1, controles: {} }];
  assert.deepEqual(await Promise.all(manifests.map(advice)), [true, false, false, false]);
  const { stderr } = await greengames([
    "exportar",
    folder,
    "--solo",
    "--salida",
    path.join(newFolder(), "a"),
  ]);
  assert.match(stderr, /--arbitro/);
});

test("the library's referee shares a server of one's own, under any path", async (t) => {
  const [matches, failures] = [[], []];
  const arbitro = await crearArbitro({
    juegos: [bundle],
    base: path.join(newFolder(), "base/salas.sqlite"),
    // The first try fails, as on a full disk.
    alGrabar: (match) => assert.ok(failures.length > 0 && matches.push(match)),
    alFallar: ({ motivo }) => failures.push([motivo, arbitro.salud().ok]),
  });
  let visitors = 0;
  const server = createServer().on("upgrade", (request, socket, head) => {
    if (!arbitro.atender(request, socket, head, `cuenta-${++visitors}`)) socket.destroy();
  });
  t.after(() => Promise.all([arbitro.cerrar(), server.close()]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const room = newSecret();
  const peers = await pair(t, `http://127.0.0.1:${server.address().port}/juegos/`, room, game);
  tap(peers[0], 3);
  await until(() => matches.length > 0);
  assert.deepEqual([arbitro.salas, matches[0].sala, matches[0].partida.puntaje], [1, room, 1]);
  assert.deepEqual(matches[0].cuentas, ["cuenta-1", "cuenta-2"]);
  assert.deepEqual(failures, [["grabacion-sin-entregar", false]]);
  assert.ok((await verificar(matches[0].paquete, matches[0].grabacion)).valida);

  await assert.rejects(crearArbitro({ juegos: bundle }), { motivo: "opcion-no-es-lista" });
  await assert.rejects(crearArbitro({ juegos: [], origenes: ["a.org"] }), {
    motivo: "origen-invalido",
  });
  const onBase = (base) => crearArbitro({ juegos: [], base });
  await assert.rejects(onBase("mysql://a/b"), { motivo: "base-desconocida" });
  await assert.rejects(onBase(path.join(folder, "juego.json")), { motivo: "base-inaccesible" });
  await assert.rejects(crearArbitro({ juegos: [{}] }), { codigo: "PAQUETE_ILEGIBLE" });
});

test("an exported site names its referee", async () => {
  const site = path.join(newFolder(), "sitio");
  const exported = (address) =>
    greengames(["exportar", folder, "--salida", site, "--arbitro", address]);
  assert.equal((await exported("wss://a.example/red")).status, 0);
  const { arbitro } = JSON.parse(readFileSync(path.join(site, "catalogo.json"), "utf8"));
  assert.equal(arbitro, "https://a.example/red/");
  const page = readFileSync(path.join(site, "index.html"), "utf8");
  assert.match(page, /; connect-src 'self' wss:\/\/a\.example"/);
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
