// The example Horda, on one device and as the seats of an online match.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { Table } from "../../dist/runtime/host/online/simulated/table.js";
import { greengames, root } from "../cli/support.mjs";
import { engine, GOOD_LINE } from "../online/support.mjs";

const folder = path.join(root, "examples/horda");
const SHORT_NIGHT = { oleadas: 2, segundosPorOleada: 7, salud: 50, densidad: 2 };

test("it has nothing for validar to say, and its bots see the dawn of a short night", async () => {
  const validated = await greengames(["validar", folder, "--estricto"]);
  assert.equal(validated.status, 0, validated.all);
  const settings = JSON.stringify(SHORT_NIGHT);
  const { json } = await greengames([
    "correr",
    folder,
    "--semilla",
    2,
    "--ajustes",
    settings,
    "--json",
  ]);
  assert.equal(json.resultado, "victoria");
  assert.ok(json.datos.nivel > 1);
});

/** Three seats play a short night, and the first `pickers` of them answer the menus. */
async function endingOnline(t, pickers) {
  const { paquete } = await bundleGame(folder);
  Object.assign(paquete.manifiesto.ajustes, SHORT_NIGHT);
  const table = new Table(engine.abrir(paquete), 1);
  t.after(() => table.close());
  // Walks a square. The first seat picks by key, and the others by a tap on the middle card.
  const hands = (seat) => (match, now) => {
    const side = (Math.floor(match.position / 50) + seat) % 4;
    const ejes = { x: [1, 0, -1, 0][side], y: [0, 1, 0, -1][side] };
    const picks = seat <= pickers && match.position % 40 < 3;
    const puntero = { x: 480, y: 320, mantenido: picks && seat > 1 };
    const acciones = picks && seat === 1 ? ["opcion2"] : [];
    match.press({ jugadores: [{ ejes, puntero, acciones }] }, now);
  };
  const chairs = [1, 2, 3].map((seat) => table.seat({ conditions: GOOD_LINE, hands: hands(seat) }));
  assert.ok(table.begin());
  const endings = () => chairs.map(({ peer }) => peer.match?.ending);
  assert.ok(table.runUntil(() => endings().every(Boolean), 120_000));

  const [first, ...others] = endings();
  assert.equal(first.resultado, "victoria");
  assert.ok(first.datos.nivel > 1);
  assert.deepEqual(others, [first, first]);
  return first;
}

test("three play it online, and wait only so long for one who picks no upgrade", async (t) => {
  const nightAndOneWait = 14 + 12;
  assert.ok((await endingOnline(t, 3)).segundos < nightAndOneWait);
  assert.ok((await endingOnline(t, 2)).segundos > nightAndOneWait);
});
