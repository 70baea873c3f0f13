// Real games, walked at random in both directions. The engines are the command's, so that the
// compiler can be turned on and off as a user would.

import "../spanish.mjs";
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { loadGame } from "../../dist/node-harness/bundle/load-game.js";
import { openSession } from "../../dist/node-harness/debug/open-session.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { compareMoments, endOf } from "../../dist/runtime/host/debugger/moments.js";
import { root } from "../cli/support.mjs";
import { seeded } from "./support.mjs";

const GAMES = [
  ["examples/torres", 800],
  ["games/pinball", 400],
  ["games/ashdeck", 400],
  ["games/demolicion", 400],
];
const MOVES = 30;

/** All that an author would see. */
async function sight(session, at) {
  const pause = await session.pause(at);
  const pages = await pause.open(pause.scopes(0).slice(0, 4));
  const values = pages.flatMap((page) => page.values);
  const stack = pause.stack.map(
    ({ name, file, line, column }) => `${name} ${file}:${line}:${column}`,
  );
  return {
    pause,
    values,
    shown: [pause.frame, stack, values.map(({ name, text }) => `${name} = ${text}`)],
  };
}

/** Gives each moment that it stood at, with what was to be seen there. */
async function wander(session, random, last) {
  const pick = (list) => list[random(list.length)];
  const { marks } = session.program;
  const trail = [];
  let at = endOf(random(last));
  for (let move = 0; move < MOVES; move++) {
    const { pause, values, shown } = await sight(session, at);
    trail.push({ at, shown });
    // Whatever is evaluated, nothing that follows may show it.
    await pause.evaluate("azar.numero(), mundo.crear({}), juego.perder()", 0).catch(() => {});
    const how = pick([
      "in",
      "in",
      "over",
      "over",
      "out",
      "back",
      "back",
      "run",
      "rewind",
      "write",
      "jump",
    ]);
    const from = at;
    const place = pick(values.filter((value) => value.place))?.place;
    if (how === "jump") at = endOf(random(last));
    else if (how === "write") at = (place && (await pause.findWrite(place, "")))?.at ?? at;
    else if (how === "run" || how === "rewind") {
      const only = [pick(marks), pick(marks), pick(marks)].map((mark) =>
        session.breakpoint(mark, "azar.suerte(0.5) || true"),
      );
      ({ at } = await session.run(at, { backwards: how === "rewind", only, last }));
    } else ({ at } = await session.step(at, how));
    const way = Math.sign(compareMoments(at, from));
    if (how !== "jump") assert.notEqual(way, /back|rewind|write/.test(how) ? 1 : -1, how);
  }
  return trail;
}

for (const [index, [name, last]] of GAMES.entries()) {
  test(`${name}: each moment shows the same, with the compiler on and off`, async (t) => {
    const game = await loadGame(path.join(root, name));
    const match = { semilla: 5, bot: true };
    const trails = [];
    for (const compiler of ["nunca", "siempre"]) {
      process.env.GREENGAMES_COMPILADOR = compiler;
      const engine = new Engine("node", { tools: true });
      t.after(() => engine.close());
      const session = await openSession(engine, game, { ...match, last });
      const trail = await wander(session, seeded(index + 1), last);
      for (const { at, shown } of trail.toReversed())
        assert.deepEqual((await sight(session, at)).shown, shown);

      const { scoreboard, operations } = await session.pause(endOf(last));
      const request = { tipo: "correr", ...match, hasta: last, guion: true };
      const { partida, guion } = await engine.ask(request, { paquete: game.paquete });
      assert.deepEqual([scoreboard.huella, operations], [partida.huella, guion.operaciones]);
      trails.push(trail);
    }
    assert.ok(new Set(trails[0].map(({ at }) => String(at))).size > MOVES / 2);
    assert.deepEqual(trails[1], trails[0]);
  });
}
