import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { makeGame } from "../cli/support.mjs";
import { ASHDECK, codesOf, reportOf, run } from "./support.mjs";

const engine = new Engine("nativo");
after(() => engine.close());

/** One guess at which of three doors hides the prize. */
function doors({ redeals = true, policies, listed = [{ id: "busqueda" }] }) {
  return makeGame({
    manifest: { ajustes: { premio: 0 } },
    script: `
      let prize = juego.ajustes.premio;
      juego.turnos({
        acciones: () => [0, 1, 2],
        etiqueta: (door) => "puerta " + door,
        vista: () => ({ puertas: 3 }),
        jugar: (door) => (door === prize ? juego.ganar() : juego.perder()),
        ${redeals ? "rehacerOculto() { prize = azar.entero(0, 2); }," : ""}
      });`,
    files: {
      ...(policies && { "pruebas/politicas.ts": policies }),
      "jugabilidad.json": {
        seeds: Array.from({ length: 24 }, (_, seed) => seed),
        rules: 1,
        gate: { entropyMin: 1, domFreeMin: 1, emergenceMin: 1, bandMin: 1 },
        variants: [0, 1, 2].map((premio) => ({ id: `premio ${premio}`, params: { premio } })),
        policies: listed,
        band: { swept: "premio", from: 0, to: 0, policy: listed[0].id },
      },
    },
  });
}

const winsBySeed = ({ rows, seeds }) =>
  seeds.map((_, seed) => rows.filter((row) => row.policies[0].won[seed]).length);

test("the search opens the same door wherever the prize is", async () => {
  const report = await reportOf(doors({}));
  assert.deepEqual(new Set(winsBySeed(report)), new Set([1]));
  // With no action that ends a turn, each action is a program.
  assert.equal(report.rows[0].patterns, 3);
});

test("without rehacerOculto the search does see the prize, and the report says so", async () => {
  const report = await reportOf(doors({ redeals: false }));
  assert.deepEqual(new Set(winsBySeed(report)), new Set([3]));
  assert.ok(codesOf(report).includes("NO_REDEAL"));
});

test("reordering ashdeck's unseen cards never changes the search's choice", async () => {
  // The rules of ashdeck, stopped at the first action that is played for real, to read it.
  const folder = makeGame({
    manifest: {
      ajustes: JSON.parse(readFileSync(path.join(ASHDECK, "juego.json"), "utf8")).ajustes,
    },
    files: { "scripts/rules.ts": readFileSync(path.join(ASHDECK, "scripts/rules.ts")) },
    script: `
      import { legalActions, outcome, play, redealHidden, table } from "./rules.ts";
      for (let i = 0; i < juego.ajustes.reorders; i++) redealHidden();
      let imagined = false;
      juego.turnos({
        acciones: legalActions,
        etiqueta: String,
        esFinDeTurno: (action) => action === null,
        vista: () => table,
        rehacerOculto() { imagined = true; redealHidden(); },
        jugar(action) {
          if (!imagined) { play(null); throw new Error("next hand " + table.hand); }
          juego.puntaje += play(action).dealt;
          if (outcome() !== "playing") outcome() === "won" ? juego.ganar() : juego.perder();
        },
      });`,
  });
  const { paquete } = await bundleGame(folder);
  const choices = new Set();
  for (let seed = 1; seed <= 10; seed++) {
    const request = {
      tipo: "jugabilidad",
      medida: "partidas",
      regla: "busqueda",
      semillas: [seed],
      pasos: 40,
      iteraciones: 24,
    };
    const answers = await Promise.all(
      [0, 1, 2, 3].map((reorders) =>
        engine.ask({ ...request, ajustes: { reorders } }, { paquete }),
      ),
    );
    assert.ok(new Set(answers.map(({ fallo }) => fallo.mensaje)).size > 1, "the decks did differ");
    assert.equal(new Set(answers.map(({ jugadas }) => jugadas.join())).size, 1);
    choices.add(answers[0].jugadas.join());
  }
  assert.ok(choices.size > 2);
});

test("the search beats chance at ashdeck, and plays alike on wasm", async (t) => {
  const wasm = new Engine("node", { tools: true });
  t.after(() => wasm.close());
  const { paquete } = await bundleGame(ASHDECK);
  const ajustes = { enemyHp: 45, turnLimit: 3 };
  const semillas = [1, 2, 3, 4, 5, 6, 7, 8];
  const request = {
    tipo: "jugabilidad",
    medida: "partidas",
    semillas,
    ajustes,
    pasos: 40,
    iteraciones: 32,
  };
  const winsOf = async (where, regla) =>
    (await where.ask({ ...request, regla }, { paquete })).victorias;
  const search = await winsOf(engine, "busqueda");
  const chance = await winsOf(engine, "aleatoria");
  assert.ok(
    search.filter(Boolean).length >= chance.filter(Boolean).length + 3,
    `${search} / ${chance}`,
  );
  assert.deepEqual(await winsOf(wasm, "busqueda"), search);
});

test("a policy sees nothing of the match, and starts afresh in each", async () => {
  const policies = `
    let calls = 0;
    export function mia(view, choices) {
      if (++calls > 1) throw new Error("remembers another match");
      console.log([typeof juego, typeof mundo, typeof bot, JSON.stringify(view)].join());
      return azar.entero(0, choices.length - 1);
    }`;
  const { json, stderr } = await run(
    doors({ policies, listed: [{ id: "mia" }] }),
    undefined,
    "--json",
  );
  assert.match(stderr, /semilla 0: undefined,undefined,undefined,\{"puertas":3\}/);
  assert.deepEqual(new Set(winsBySeed(json)), new Set([1]));
  assert.ok(json.rows.every((row) => row.policies[0].wins > 0));
});

for (const [name, body, message] of [
  [
    "throws",
    'throw new Error("ay");',
    /politicas\.ts:2:\d+ error de la politica: .*ay .*variante premio 0, politica mia, semilla 0/,
  ],
  ["returns no legal index", "return -1;", /indice de la jugada.* 0 .* 2/],
  ["never returns", "for (;;);", /OPERACIONES/],
]) {
  test(`a policy that ${name} stops the analysis`, async () => {
    const game = doors({
      policies: `export function mia() {\n${body}\n}`,
      listed: [{ id: "mia" }],
    });
    const { status, stderr } = await run(game, undefined, "--trabajadores", 1);
    assert.equal(status, 1);
    assert.match(stderr, message);
  });
}
