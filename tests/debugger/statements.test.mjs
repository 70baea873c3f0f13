// The compiler leaves many statements with no instruction of their own. Node says which ones ran.

import assert from "node:assert/strict";
import { test } from "node:test";
import { debug, seeded, startOf } from "./support.mjs";

const TESTS = [
  "n % 2",
  "n % 3 === 0",
  "!(n % 4)",
  "n % 2 && n % 3",
  "n % 5 === 0 || n % 2",
  "(n % 2 ? null : n) !== null",
  "(n % 3 ? undefined : n) === undefined",
  'typeof (n % 2 ? n : undefined) !== "undefined"',
  "true",
];

/** One statement a line. Those that begin with `@` are the ones compared. */
function randomBody(random, depth, inLoop) {
  const test = () => TESTS[random(TESTS.length)];
  const block = (loops = inLoop) => randomBody(random, depth - 1, loops);
  const simple = ["@debugger;", "@debugger;", "@n++;", "@m = n;", "@m = m + n;", "@list.push(n);"];
  const leaving = [
    "@return;",
    "@return m;",
    ...(inLoop ? ["@break;", "@continue;", "@break;"] : []),
  ];
  const i = `i${depth}`;
  const kinds = [
    () => [simple[random(simple.length)]],
    () => [simple[random(simple.length)]],
    () => [`if (${test()})`, simple[random(simple.length)]],
    () => [`if (${test()})`, leaving[random(leaving.length)]],
    () => [`if (${test()}) {`, ...block(), "}"],
    () => [`if (${test()}) {`, ...block(), "} else {", ...block(), "}"],
    () => [`for (let ${i} = 0; ${i} < 2; ${i}++) {`, ...block(true), "}"],
    () => [`for (const ${i} of [1, 2]) {`, ...block(true), "}"],
    () => [`{ let ${i} = 0; while (${i}++ < 2) {`, ...block(true), "} }"],
    () => [`{ let ${i} = 0; do {`, ...block(true), `} while (++${i} < 2); }`],
    () => [
      "switch (n % 3) {",
      "case 0:",
      ...block(),
      "@break;",
      "case 1:",
      ...block(),
      "default:",
      ...block(),
      "}",
    ],
    () => ["try {", ...block(), `if (${test()})`, "@throw n;", "} catch {", ...block(), "}"],
    () => ["try {", ...block(), "} finally {", "@m++;", "@debugger;", "}"],
  ];
  return Array.from({ length: 1 + random(3) }, () =>
    kinds[random(depth > 0 ? kinds.length : 4)](),
  ).flat();
}

test("a step in stops at each statement that runs, in order, and at no other", async () => {
  for (let seed = 1; seed <= 8; seed++) {
    const random = seeded(seed);
    const functions = [0, 1, 2, 3, 4].flatMap((number) => [
      `function f${number}(n) {`,
      ...["@debugger;", "let m = 0;"].slice(random(2)),
      ...randomBody(random, 3, false),
      "@return;",
      "}",
      `for (let n = 0; n < 4; n++) f${number}(n);`,
    ]);
    const lines = ["const list = [];", ...functions];
    const expected = [];
    const traced = lines.map((line, at) =>
      line[0] === "@" ? `{ ran(${at + 1}); ${line.slice(1)} }` : line,
    );
    new Function("ran", traced.join("\n").replaceAll("debugger;", ""))((line) =>
      expected.push(line),
    );

    const session = await debug(`${lines.join("\n").replaceAll("@", "")}\njuego.ganar();`);
    const seen = [];
    for (let stop = await session.step(startOf(0), "in"); stop.reason !== "end"; ) {
      const { line } = (await session.pause(stop.at)).stack[0];
      if (lines[line - 1]?.startsWith("@")) seen.push(line);
      stop = await session.step(stop.at, "in");
    }
    assert.ok(expected.length > 20);
    assert.deepEqual(
      seen,
      expected,
      `seed ${seed}:\n${lines.map((line, at) => `${at + 1} ${line}`).join("\n")}`,
    );
  }
});
