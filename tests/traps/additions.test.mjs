// What the bundler adds to the room, on every engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crearAzar } from "../../dist/node-harness/unit-tests/index.js";
import { publishedEverywhere } from "./play.mjs";

test("the additions give the standards' values, at one cost, and take no draw from azar", async () => {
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
