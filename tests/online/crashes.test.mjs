// Matches of both kinds on real referees, which are killed at random moments while their database is
// stopped and their disk takes no more. GREENGAMES_PARTIDAS_CON_CAIDAS says how many, on each database.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync } from "node:fs";
import { get } from "node:https";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { withEngines } from "../../dist/node-harness/engines/pool.js";
import { empaquetar } from "../../dist/node-harness/library.js";
import { newSecret } from "../../dist/runtime/host/online/protocol.js";
import { Network } from "../../dist/runtime/host/online/simulated/network.js";
import { newFolder } from "../cli/support.mjs";
import { loadEngine } from "../runtime/support.mjs";
import { connect, makeRace, recordingsIn, serve, tap, until } from "./live.mjs";
import { startNginx, startPostgres } from "./servers.mjs";
import { boardOf, DIGITS } from "./support.mjs";

const MATCHES = Number(process.env.GREENGAMES_PARTIDAS_CON_CAIDAS ?? 8);
const AT_ONCE = 25;
const [TAPS, MOVES] = [6, 12];
const PATIENCE_MS = 300_000;

/** It ends a moment after both have tapped enough, so a tap that came twice would be counted. */
const TAPPING = `const taps = [0, 0];
  let end;
  juego.alCuadro(() => {
    for (const seat of [0, 1]) if (entrada.jugador(seat + 1).pulsada("saltar")) taps[seat]++;
    juego.anotar("taps", taps);
    if (Math.min(...taps) >= ${TAPS}) end ??= reloj.despues(0.5, () => juego.terminar());
  });`;

const kinds = await pMap(
  Object.entries({ toques: TAPPING, cifras: DIGITS }),
  async ([name, script]) => {
    const made = makeRace({ script, manifest: { ajustes: { moves: MOVES, patience: 1e4 } } });
    const folder = path.join(path.dirname(made), name);
    renameSync(made, folder);
    return { folder, bundle: await empaquetar(folder) };
  },
);

/** Plays one to its end. Returns what its recording must hold. */
async function play({ address, options }, { bundle }, random) {
  const game = (await loadEngine()).abrir(bundle);
  const room = newSecret();
  const peers = [0, 1].map(() => connect(null, address, room, game, options));
  const [taps, chosen, seen] = [[0, 0], [], new Set()];
  for (const [index, peer] of peers.entries()) {
    peer.onStep = () => {
      const { match, scene, connected } = peer;
      const isUnready = peer.room?.phase === "lobby" && !peer.room.players[peer.room.you - 1].ready;
      if (connected && isUnready && random() < 0.1) peer.order("ready", true);
      if (!connected || !match?.live) return;
      if (!match.info.secret) {
        if (taps[index] < TAPS && random() < 0.04 && ++taps[index]) tap(peer, 1);
        return;
      }
      const board = boardOf(scene);
      seen.add(board);
      if (scene.turno !== match.info.seat || board.length <= chosen.length || random() > 0.1)
        return;
      chosen.push(Math.floor(random() * 10));
      peer.press({ jugada: chosen.at(-1) });
    };
  }
  try {
    const isDone = ({ match, room: view, refusal }) =>
      refusal || (match?.ending && view.phase === "over");
    await until(() => peers.every(isDone), PATIENCE_MS);
    assert.deepEqual(
      peers.map(({ refusal }) => refusal),
      [null, null],
    );
    const { info, ending } = peers[0].match;
    const board = `>${chosen.join("")}`;
    assert.deepEqual(ending.datos, info.secret ? { board } : { taps: [TAPS, TAPS] });
    assert.ok([...seen].every((text) => board.startsWith(text)));
    return { room, bundle, ending, file: `${bundle.nombre}-${info.id}.grabacion.json` };
  } finally {
    for (const peer of peers) peer.hangUp();
  }
}

/** While the limit on a file's size is 0, every write fails, as on a full disk. */
const limitFiles = ({ pid }, size) =>
  execFileSync("prlimit", ["--pid", `${pid}`, `--fsize=${size}:`]);

async function trial(t, { flags = [], count, proxy, outage }) {
  const network = new Network(MATCHES);
  const random = () => network.random();
  const cwd = newFolder();
  const start = (...more) =>
    serve(t, [...kinds.map(({ folder }) => folder), ...flags, ...more], { cwd });
  const referees = await pMap(Array.from({ length: count }), () => start(), { concurrency: 1 });
  const front = proxy ? await proxy(referees.map(({ port }) => port)) : referees[0];
  const health = async (referee) => (await fetch(`${referee.address}salud`)).json();

  const troubles = {
    async kill(signal = "SIGKILL") {
      const index = Math.floor(random() * count);
      await referees[index].stop(signal);
      referees[index] = await start("--puerto", referees[index].port);
    },
    stop: () => troubles.kill("SIGTERM"),
    async fillDisk() {
      for (const referee of referees) limitFiles(referee, 0);
      await sleep(2500);
      for (const referee of referees) limitFiles(referee, "unlimited");
    },
    outage: () => outage?.(() => until(async () => !(await health(referees[0])).base)),
  };
  const tally = {};
  let isOver = false;
  let ended = 0;
  const played = pMap(
    Array.from({ length: MATCHES }, (_, index) => kinds[index % 2]),
    (kind) => play(front, kind, random).finally(() => ended++),
    { concurrency: AT_ONCE },
  ).finally(() => {
    isOver = true;
  });
  played.catch(() => {});
  const order = ["kill", "outage", "kill", "fillDisk", "kill", "stop"];
  for (let blow = 0; !isOver || blow < 4; blow++) {
    // After the first round each lull lets a match end, so that a slow machine finishes too.
    const before = ended;
    if (blow >= 4) await until(() => isOver || ended > before, PATIENCE_MS);
    await sleep(1500 + random() * 3000);
    const trouble = order[blow % order.length];
    tally[trouble] = (tally[trouble] ?? 0) + 1;
    await troubles[trouble]();
  }

  const matches = await played;
  const kept = path.join(cwd, "greengames-partidas");
  await until(() => recordingsIn(kept).length >= MATCHES);
  assert.deepEqual(recordingsIn(kept).sort(), matches.map(({ file }) => file).sort());
  await withEngines(async (engines) => {
    for (const { bundle, file, ending } of matches) {
      const grabacion = readFileSync(path.join(kept, file), "utf8");
      const request = { tipo: "repetir", grabacion };
      const { valida, partida } = await engines.ask("nativo", request, { paquete: bundle });
      assert.deepEqual([valida, partida], [true, ending]);
      assert.equal("clave" in JSON.parse(grabacion), "board" in ending.datos);
    }
  });
  await until(async () =>
    (await pMap(referees, health)).every(({ base, grabaciones }) => base && grabaciones),
  );
  assert.doesNotMatch(referees.map(({ said }) => said).join(), /fallo en el arbitro|secreta@/);
  t.diagnostic(`${MATCHES} matches, through ${JSON.stringify(tally)}`);
  return { front, matches };
}

test(`${MATCHES} matches outlast a referee on SQLite`, (t) => trial(t, { count: 1 }));

test(`${MATCHES} matches outlast two referees on PostgreSQL, behind nginx`, async (t) => {
  const database = await startPostgres(t);
  const { front, matches } = await trial(t, {
    flags: ["--base", database.address],
    count: 2,
    proxy: (ports) => startNginx(t, ports),
    async outage(noticed) {
      await database.stop();
      await noticed();
      await sleep(1000);
      await database.start();
    },
  });
  const [page] = await once(get(front.address, { ca: front.options.ca }), "response");
  assert.equal(page.resume().statusCode, 200);
  assert.ok(matches.every(({ room }) => !front.log.join("").includes(room)));
});
