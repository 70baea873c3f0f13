// The referee's queries, on both databases, and referees that share one.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { sql } from "kysely";
import Sqlite from "libsql";
import { crearArbitro } from "../../dist/node-harness/library.js";
import { openDatabase } from "../../dist/runtime/host/database/open.js";
import { Queries } from "../../dist/runtime/host/database/queries.js";
import { DAY_MS } from "../../dist/runtime/host/online/limits.js";
import { newSecret } from "../../dist/runtime/host/online/protocol.js";
import { newFolder } from "../cli/support.mjs";
import { connect, pair, until } from "./live.mjs";
import { freePort, startPostgres } from "./servers.mjs";
import { boardOf, engine, openGame } from "./support.mjs";

const newFile = () => path.join(newFolder(), "salas.sqlite");

async function referee(t, options) {
  const matches = [];
  const arbitro = await crearArbitro({ alGrabar: (match) => matches.push(match), ...options });
  const server = createServer().on("upgrade", (...upgrade) => arbitro.atender(...upgrade));
  const close = () => Promise.all([arbitro.cerrar(), server.close()]);
  t.after(close);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { arbitro, matches, close, address: `http://127.0.0.1:${server.address().port}/` };
}

async function checkQueries(base) {
  const clock = { now: 1e12 };
  const queries = new Queries(await openDatabase(base), () => clock.now);
  const game = { key: "k", bundle: { nombre: "'; DROP TABLE rooms; -- ñ" } };
  const listing = { code: "ABCD2345", vacancies: 1, unsettled: true, keepDays: 1 };
  const usual = {
    room: "a",
    epoch: 1,
    game,
    standing: null,
    listing,
    from: 0,
    changes: [],
    reports: [],
  };
  const save = async (write) => [...(await queries.save([{ ...usual, ...write }])).values()][0];
  const record = { name: "a\u0000b" };

  assert.equal(await save({ isNew: true, record, changes: [1, 2, 3] }), "saved");
  assert.equal(await save({ isNew: true, record }), "lost");
  // The second is the first again, after an answer that never came.
  for (const changes of [
    [4, 5, 6],
    [4, 5, 6, 7, 8, 9],
  ])
    await save({ from: 3, changes });
  const changes = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  assert.deepEqual(await queries.take("a"), {
    epoch: 2,
    game: "k",
    record,
    standing: null,
    changes,
  });
  assert.equal(await save({ from: 9, changes: [0, 0, 0] }), "lost");
  const report = { id: "m", partida: { cuadros: 1 }, desviados: [] };
  assert.equal(await save({ epoch: 2, record, changes: [9, 9, 9], reports: [report] }), "saved");
  assert.deepEqual((await queries.take("a")).changes, [9, 9, 9]);

  const [id] = await queries.dueReports();
  const claims = await Promise.all([1, 2].map(() => queries.claimReport(id, 1000)));
  assert.deepEqual(claims.filter(Boolean), [{ report, game: "k" }]);
  assert.deepEqual(await queries.findCode("ABCD2345"), { room: "a", game: game.bundle.nombre });
  assert.deepEqual([await queries.orphans(), (await queries.findVacancy(game)).room], [[], "a"]);

  const countAfter = async (days) => {
    clock.now += days * DAY_MS;
    await queries.deleteExpired();
    return queries.count();
  };
  assert.deepEqual(await countAfter(0.5), { rooms: 1, changes: 1, reports: 1 });
  assert.deepEqual(
    [await queries.orphans(), await queries.findCode("ABCD2345")],
    [["a"], undefined],
  );
  assert.deepEqual(await countAfter(1), { rooms: 0, changes: 0, reports: 1 });
  assert.deepEqual(await queries.bundle("k"), game.bundle);
  assert.deepEqual(await countAfter(30), { rooms: 0, changes: 0, reports: 0 });
  await assert.rejects(queries.bundle("k"));
  await queries.close();
}

test("on SQLite, writes are fenced and can be repeated, and all that is kept expires", () =>
  checkQueries(newFile()));

test("PostgreSQL", async (t) => {
  const { address: base } = await startPostgres(t);
  await t.test("referees that start at once migrate once", async () => {
    const opened = await Promise.all([1, 2, 3].map(() => openDatabase(base)));
    await Promise.all(opened.map((db) => db.destroy()));
  });
  await t.test("writes are fenced and can be repeated, and all that is kept expires", () =>
    checkQueries(base),
  );

  await t.test(
    "a room is never split: the referee that had it lets go, though nothing happens in it",
    async (t) => {
      const game = openGame();
      const [one, other] = await Promise.all(
        [1, 2].map(() => referee(t, { juegos: [game.paquete], base })),
      );
      const room = newSecret();
      const host = connect(t, one.address, room, game);
      await until(() => host.connected);
      const hungUp = once(host.socket, "close");
      const guest = connect(t, other.address, room, game);
      await until(() => guest.connected);
      assert.equal(guest.room.you, 2);
      await hungUp;
    },
  );
});

test("a database that cannot be reached is named without its password, and a later one is refused", async () => {
  const base = `postgres://arbitro:secreta@127.0.0.1:${await freePort()}/juegos?password=secreta`;
  const refusal = await openDatabase(base).catch((error) => error);
  assert.equal(refusal.motivo, "base-inaccesible");
  assert.doesNotMatch(JSON.stringify(refusal), /secreta/);

  const file = newFile();
  const db = await openDatabase(file);
  await sql`insert into kysely_migration values ('9999-later', '9999')`.execute(db);
  await db.destroy();
  await assert.rejects(openDatabase(file), { motivo: "base-posterior" });
});

test("referees that start together on one new SQLite file all open it", async () => {
  const workerData = {
    module: import.meta.resolve("../../dist/runtime/host/database/open.js"),
    files: Array.from({ length: 5 }, newFile),
    arrived: new Int32Array(new SharedArrayBuffer(4)),
  };
  const opener = `const { module, files, arrived } = require("node:worker_threads").workerData;
    import(module).then(async ({ openDatabase }) => {
      for (const [round, file] of files.entries()) {
        for (Atomics.add(arrived, 0, 1); Atomics.load(arrived, 0) < 2 * (round + 1); );
        await (await openDatabase(file)).destroy();
      }
    });`;
  const workers = [1, 2].map(() => new Worker(opener, { eval: true, workerData }));
  const ended = Promise.all(workers.map((worker) => once(worker, "exit")));
  const codes = await ended.finally(() => Promise.all(workers.map((one) => one.terminate())));
  assert.deepEqual(codes, [[0], [0]]);
});

test("an ending that nobody claimed is recorded, by the referee that closes or by the next", async (t) => {
  const options = { juegos: [openGame({ frames: 20 }).paquete], base: newFile() };
  const first = await referee(t, options);
  const peers = await pair(t, first.address, newSecret(), openGame());
  await until(() => peers[0].match.confirmed > 20);
  for (const peer of peers) peer.hangUp();
  await first.close();
  const next = await referee(t, options);
  await until(() => first.matches.length + next.matches.length > 0);
  assert.equal([...first.matches, ...next.matches][0].partida.cuadros, 20);
});

test("the kept database of the first version still opens, and its match goes on", async (t) => {
  const base = newFile();
  const old = new Sqlite(base);
  old.exec(readFileSync(new URL("samples/database-1.sql", import.meta.url), "utf8"));
  old.exec(`UPDATE rooms SET expires_at = ${Date.now() + DAY_MS}`);
  const game = engine.abrir(old.prepare("SELECT bundle FROM games").get().bundle);
  old.close();
  const { address, matches } = await referee(t, { juegos: [], base });
  const second = connect(t, address, "a".repeat(32), game, { token: "2".repeat(32) });
  for (const board of [">12", ">123"]) {
    await until(() => second.match?.live && boardOf(second.scene) === board);
    second.press({ jugada: board.length });
  }
  await until(() => matches.length > 0);
  assert.equal(matches[0].partida.datos.board, ">1234");
  assert.ok(game.verificar(matches[0].grabacion).valida);
});
