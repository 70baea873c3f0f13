// One seeded match over a bad network, and all that must hold at its end.

import assert from "node:assert/strict";
import { allEnded, fullTable, openGame } from "./support.mjs";

const FRAMES = 720;
/** A tap after this frame could rightly come too late for the match. */
const LAST_TAP = 300;

/** `perturbed` is a game for the last seat to play instead. Returns what happened. */
export function playRoughMatch(seed, perturbed) {
  const game = openGame({ seats: 2 + (seed % 3), frames: FRAMES });
  const last = game.paquete.manifiesto.jugadores - 1;
  const { table, players } = fullTable(null, game, {
    seed,
    lastTap: LAST_TAP,
    chair: (seat, network) => ({
      conditions: {
        roundTrip: 20 + network.random() * 280,
        jitter: network.random() * 40,
        loss: 0.05,
        bursts: 0.005,
      },
      drift: (network.random() * 2 - 1) * 0.005,
      game: seat === last ? perturbed?.(game.paquete) : undefined,
    }),
  });
  try {
    assert.ok(table.begin());
    const { network } = table;
    let reconnections = 0;
    for (const chair of table.chairs) {
      if (network.random() < 0.5) continue;
      reconnections++;
      network.at(table.match.at + network.random() * 4000, () =>
        chair.drop(network.random() * 1500),
      );
    }
    assert.ok(table.runUntil(() => allEnded(table)));

    // An ordinary match, driven by the recording, knows nothing of peers or rollback.
    const [report] = table.reports.filter(({ partida }) => partida.resultado);
    const offline = game.crearPartida({ grabacion: report.grabacion });
    for (let frame = 60; frame <= FRAMES; frame += 60) {
      offline.avanzarHasta(frame);
      for (const { checkpoints } of table.chairs) {
        assert.equal(checkpoints.get(frame), offline.huella, "the fingerprints differ");
      }
    }
    const { datos, resultado } = offline.marcador();
    offline.cerrar();
    assert.equal(resultado, "fin");
    assert.equal(table.reports.length, 1);
    const taps = players.map((player) => player.taps);
    assert.deepEqual(datos.taps.slice(0, last + 1), taps, "a tap was lost or doubled");
    const rollbacks = table.chairs.map(({ peer }) => peer.match.tally.rollbacks);
    assert.ok(Math.min(...rollbacks) > 0, "a peer never guessed wrong");
    const sum = (numbers) => numbers.reduce((a, b) => a + b);
    return { taps: sum(taps), rollbacks: sum(rollbacks), reconnections };
  } catch (error) {
    error.message = `seed ${seed}: ${error.message}`;
    throw error;
  } finally {
    table.close();
    game.cerrar();
  }
}
