// One file, so that the six engines start once.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { crearAzar } from "../../dist/node-harness/unit-tests/index.js";
import { assertSame, RANDOM_CALLS, requestOf } from "../runtime/random-calls.mjs";
import {
  ask,
  casesOf,
  ENGINES,
  playEverywhere,
  playOn,
  publishedByNode,
  publishedEverywhere,
  QUICK,
  uncharged,
} from "./play.mjs";

// The engines inherit these. Nothing that a script sees may follow them.
process.env.TZ = "Asia/Kathmandu";
process.env.LANG = "tr_TR.UTF-8";

/** Seed 1 on every engine, and more seeds where they cost little. */
const SWEEPS = [[1], [2, QUICK], [3, QUICK]];

describe("against Node's own engine", () => {
  for (const [seed, engines] of SWEEPS) {
    test(`BigInt gives the same results, seed ${seed}`, async () => {
      const published = await publishedEverywhere("bigint", seed, engines);
      assert.deepEqual(published, await publishedByNode("bigint", seed));
      assert.equal(published.unsigned64, "18446744073709551615");
    });

    test(`ordinary JavaScript gives the same results, seed ${seed}`, async () => {
      const published = await publishedEverywhere("ordinary", seed, engines);
      assert.deepEqual(published, await publishedByNode("ordinary", seed));
      assert.deepEqual(published.promises, ["start", "end", "then", "await", "for await"]);
    });

    test(`Math is within 1e-14, and exact on special values, seed ${seed}`, async () => {
      const published = await publishedEverywhere("math", seed, engines);
      const references = Object.entries(await publishedByNode("math", seed));
      assert.equal(references.length, 32);
      for (const [name, reference] of references) {
        const ours = [...published[name].special, ...published[name].sweep].map(Number);
        [...reference.special, ...reference.sweep].map(Number).forEach((expected, i) => {
          const mayRound = Number.isFinite(expected) && expected !== 0;
          const close = Math.abs(ours[i] - expected) <= 1e-14 * Math.abs(expected);
          assert.ok(
            mayRound ? close : Object.is(ours[i], expected),
            `${name}, sample ${i}: ${ours[i]}, and Node gives ${expected}`,
          );
        });
      }
    });
  }
});

test("nothing betrays the processor, the compiler, the zone or the locale", async () => {
  const { free, ...fixed } = await publishedEverywhere("platform");
  assert.deepEqual(fixed, {
    nan32: "7fc00000",
    nan64: "7ff8000000000000",
    sortCalls: "283,283,283",
    absent: "",
    localTime: "2024-07-01T12:00:00.000Z,0,3600000",
    dateText: "Mon Jul 01 2024 12:00:00 GMT+0000",
    localeText: "1234.5,i,07/01/2024, 12:00:00 PM",
    localeOrder: "Z,a,b,á",
    largestBigInt: "true",
    tooLargeBigInt: "RangeError",
    tooLongText: "RangeError",
    tooLargeBuffer: "RangeError",
    tooManyArguments: "RangeError",
  });
  const otherSeed = await playOn("node", "platform", 2);
  assert.notDeepEqual(otherSeed.datos.free.random, free.random);
  // The date comes from the seed, and the match's own clock starts at 0.
  assert.deepEqual(
    otherSeed.datos.free.now.map((time, i) => time === free.now[i]),
    [false, true],
  );
});

for (const [seed, engines] of SWEEPS) {
  test(`every built-in gives and costs the same everywhere, seed ${seed}`, async () => {
    const published = await publishedEverywhere("built-ins", seed, engines);
    assert.match(published.Array, /^\d{3} calls/);
    assert.equal(Object.keys(published).length, 28);
  });
}

test("the bundler's additions give the standards' values, at one cost, and take no draw from azar", async () => {
  assert.deepEqual(await publishedEverywhere("additions", 7), {
    iterators: [[9, 25, 49], 3, [1, 1, 2, 2], true],
    sets: [[1, 2, 3, 4], [3], [1, 2], [1, 2, 4], [false, true, false]],
    bytes: [
      Buffer.from("añ😀\ud800").toString("hex"),
      Buffer.from("añ😀\ud800").toString("base64"),
      "ñ\ufffd",
      "€",
      "TypeError",
      [btoa("ñu"), "ñu", "InvalidCharacterError"],
    ],
    clone: [true, 5, true, ["/a/g", "1.5"], "DataCloneError"],
    url: ["https://xn--u-qga.example/a/b%20c?x=1&q=%C3%A9+%26#y", false, ["1", "2"]],
    events: [[1], "AbortError"],
    others: [
      ["door", "stack"],
      "\\x31\\.5",
      0.1,
      1.3369140625,
      true,
      7,
      '{"big":12345678901234567890}',
    ],
    promises: [4, [1, 2]],
    firstDraw: crearAzar(7).numero(),
  });
});

test("random API calls give the same matches", { skip: ENGINES.length < 2 }, async () => {
  for (const seed of [101, 102, 103]) {
    const expected = await ask("nativo", requestOf(seed), RANDOM_CALLS);
    for (const engine of ENGINES)
      assertSame(await ask(engine, requestOf(seed), RANDOM_CALLS), expected, engine);
  }
});

test("plain calls go deep, and every way of recursing ends alike", async () => {
  const now = await publishedEverywhere("depth");
  const errors = new Set(Object.values(now).map(({ error }) => error));
  assert.deepEqual([...errors], ["RangeError: Maximum call stack size exceeded"]);
  assert.ok(now.plain.levels > 9990 && now.call.levels > 4990);
  assert.ok(now.evaluation.levels <= 250);
});

async function costOf(game, seed, engines) {
  const match = await playEverywhere(game, seed, engines);
  assert.equal(match.resultado, "fin", JSON.stringify(match.error));
  return match.operations;
}

test("the engine's own work is charged, and equally", async (t) => {
  const game = "engine-work";
  for await (const { seed, name } of casesOf(game, 36)) {
    if (name.startsWith("bounded")) continue;
    await t.test(name, async () => {
      const done = await costOf(game, seed + 2000, QUICK);
      const after = done - (await costOf(game, seed + 1000, ["node"]));
      const before =
        (await costOf(uncharged(game), seed + 2000, ["node"])) -
        (await costOf(uncharged(game), seed + 1000, ["node"]));
      assert.ok(after > before + 2e-5, `${before} of the budget became ${after}`);
    });
  }
});

test("long work inside one built-in is charged, and equally", async (t) => {
  const idle = await playOn("nativo", "long-work", 0);
  for await (const { seed, name, match } of casesOf("long-work", 23)) {
    if (seed === 0) continue;
    await t.test(name, async () => {
      assert.equal(match.resultado, "fin");
      assert.ok(
        match.operations > idle.operations + 2e-5,
        `it took ${match.operations} of the budget`,
      );
      assert.deepEqual(await playOn("node", "long-work", seed), match);
    });
  }
});

test("a script cannot outlive a limit", async (t) => {
  for await (const { seed, name, match } of casesOf("limits", 13)) {
    await t.test(name, async () => {
      assert.equal(match.error?.codigo, name.startsWith("memory") ? "MEMORIA" : "OPERACIONES");
      assert.equal(match.datos.survived, undefined);
      if (name.startsWith("operations")) {
        for (const engine of ENGINES.filter((other) => other !== "nativo"))
          assert.deepEqual(await playOn(engine, "limits", seed), match, engine);
      } else {
        const { error, datos } = await playOn("node", "limits", seed);
        assert.deepEqual([error.codigo, datos], [match.error.codigo, match.datos]);
      }
    });
  }
  await t.test("and the engines then play on", () => publishedEverywhere("platform"));
});
