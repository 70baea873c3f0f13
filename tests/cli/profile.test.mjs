// `correr --perfil`. Its game's costs differ a thousandfold, so no check depends on the machine's pace.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { greengames, makeGame } from "./support.mjs";

const game = makeGame({
  script: `import { grind } from "./mill.ts";
    for (let i = 0; i < 300; i++) mundo.crear({ x: i % 20, y: i / 20, puedeDormir: false });
    const numbers = Array.from({ length: 5000 }, () => azar.numero());
    juego.alCuadro(() => {
      JSON.stringify(numbers);
      for (let i = 0; i < 40; i++) mundo.enZona({ x: 0, y: 0, radio: 500 });
      juego.puntaje = grind();
    });`,
  files: {
    "scripts/mill.ts": `export const grind = (): number => {
      let sum: number = 0;

      for (let i = 0; i < 50_000; i++) sum += i % 7;
      return sum;
    }`,
  },
});
const run = (...words) => greengames(["correr", ".", "--json", ...words], { cwd: game });

test("a profile names methods, getters and constructors as the author did", async () => {
  const spin = "let sum = 0; for (let i = 0; i < 300_000; i++) sum += i % 7;";
  const classes = makeGame({
    script: `import { Mill as Other } from "./mill.ts";
      class Mill {
        constructor() { ${spin} juego.puntaje = sum; }
        get load() { ${spin} return sum; }
        static #turn() { ${spin} return sum; }
        static grind() { ${spin} return sum + Mill.#turn(); }
      }
      juego.alCuadro(() => new Mill().load + Mill.grind() + new Other().sift());`,
    files: { "scripts/mill.ts": `export class Mill { sift() { ${spin} return sum; } }` },
    manifest: { limiteSegundos: 0.25 },
  });
  const { stderr } = await greengames(["correr", ".", "--perfil", "p.cpuprofile"], {
    cwd: classes,
  });
  for (const name of ["new Mill", "get Mill.load", "Mill.#turn", "Mill.grind", "Mill.sift"])
    assert.ok(stderr.includes(`  ${name}  scripts/`), `${name} in ${stderr}`);
});

for (const motor of ["node", "nativo"]) {
  test(`${motor}: a profile names functions and lines, and changes no match`, async () => {
    const plain = await run("--motor", motor);
    const profiled = await run("--motor", motor, "--perfil", "time.cpuprofile");
    assert.equal(profiled.status, 0, profiled.stderr);
    assert.equal(profiled.stdout, plain.stdout);
    assert.match(profiled.stderr, /\d+% +[\d.]+ ms por cuadro +grind +scripts\/mill\.ts:1/);

    const { nodes, samples, timeDeltas, endTime } = JSON.parse(
      readFileSync(path.join(game, "time.cpuprofile"), "utf8"),
    );
    const childOf = (parent, name) =>
      nodes.find(
        ({ id, callFrame }) => callFrame.functionName === name && parent.children.includes(id),
      );
    const [root] = nodes;
    const frame = childOf(root, "juego.alCuadro(=>)");
    for (const name of ["stringify", "mundo.enZona"])
      assert.ok(childOf(frame, name).hitCount, name);
    assert.ok(childOf(root, "(fisica)").hitCount);
    const { callFrame, positionTicks } = childOf(frame, "grind");
    assert.equal(callFrame.url, pathToFileURL(path.join(game, "scripts/mill.ts")).href);
    assert.equal(callFrame.lineNumber, 0);
    assert.equal(positionTicks.toSorted((a, b) => b.ticks - a.ticks)[0].line, 4);

    const ids = new Set(nodes.map(({ id }) => id));
    assert.ok(samples.every((id) => ids.has(id)));
    assert.equal(timeDeltas.length, samples.length);
    assert.equal(
      timeDeltas.reduce((sum, delta) => sum + delta),
      endTime,
    );
  });
}

test("a script that never ends still leaves its profile", async () => {
  const stuck = makeGame({ script: "juego.alCuadro(function spin() { for (;;); });" });
  const { status, stderr } = await greengames(["correr", ".", "--perfil", "p"], { cwd: stuck });
  assert.equal(status, 1);
  assert.match(stderr, /ms por cuadro +spin/);
});
