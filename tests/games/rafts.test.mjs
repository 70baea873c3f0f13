// The rules of `balsas`, which need no match: what a cargo pays, and dealing the hidden cards again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { root } from "../cli/support.mjs";

const folder = path.join(root, "games/balsas");
const { ajustes } = JSON.parse(readFileSync(path.join(folder, "juego.json"), "utf8"));
const contents = `export * from "./scripts/rules.ts"; export * from "./scripts/cards.ts";`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: folder },
  bundle: true,
  globalName: "rules",
  write: false,
}).outputFiles;

/** A new deal for three. Setting `chance.state` seeds it again. */
function deal(seed) {
  const chance = { state: seed };
  const next = () => {
    chance.state = (chance.state * 48_271) % 2_147_483_647;
    return chance.state;
  };
  const azar = {
    entero: (least, most) => least + (next() % (most - least + 1)),
    mezclar: (list) =>
      list
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
  const load = new Function("juego", "entrada", "azar", `${text}; return rules;`);
  return { ...load({ ajustes }, { jugadores: [1, 2, 3] }, azar), azar, chance };
}

test("stowaways take the best rival crates, and only anchors pay on a raft that sinks", () => {
  const cargo = [
    [1, "6"],
    [2, "4"],
    [1, "polizon"],
    [3, "polizon"],
    [2, "polizon"],
    [2, "ancla"],
    [3, "globo"],
  ].map(([seat, card]) => ({ seat, card }));
  const { payouts } = deal(1);
  assert.deepEqual(payouts(cargo, false), [0, 0, 4, 6, 0, 0, 2]);
  assert.deepEqual(payouts(cargo, true), [0, 0, 0, 0, 0, 3, 0]);
});

test("dealing again keeps a seat's view and everybody's cards, and forgets where they were", () => {
  for (let seed = 1; seed <= 50; seed++) {
    const { players, rafts, azar, chance, ...rules } = deal(seed);
    for (let move = 0; move < 3 + (seed % 20); move++)
      rules.play(azar.mezclar(rules.legalMoves())[0]);
    const { seat } = rules.toMove();
    const loads = rafts.flatMap(({ cargo }) => cargo);
    const cardsOf = (player) => [
      ...loads.filter((load) => load.seat === player.seat).map(({ card }) => card),
      ...player.hand,
      ...player.pile,
    ];
    const known = () =>
      JSON.stringify([rules.viewOf(seat), players.map((one) => cardsOf(one).sort())]);
    const redealt = (state) => {
      chance.state = state;
      rules.redealHidden(seat);
      return players.map(cardsOf);
    };

    const before = known();
    const first = redealt(7);
    assert.notDeepEqual(redealt(8), first);
    assert.equal(known(), before);
    assert.deepEqual(redealt(7), first);
  }
});
