import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { greengames, makeGame, root } from "../cli/support.mjs";
import { codesOf, configOf, reportOf, run, vectorOf } from "./support.mjs";

// A light comes on in frame 10, and there are 2 * seed more frames in which to press. A bot that
// sees it presses in frame 11, so it wins while its delay is below 2 * seed.
const reflex = makeGame({
  manifest: { ajustes: { atento: true }, controles: { ya: { teclas: ["Space"] } } },
  script: `
    juego.vigilar("luz", () => reloj.cuadro >= 10);
    juego.alCuadro(() => {
      if (reloj.cuadro > 10 + 2 * juego.semilla) juego.perder();
      else if (entrada.pulsada("ya")) juego.ganar();
    });`,
  bot: `bot.alCuadro(() => bot.mantener("ya", juego.ajustes.atento && bot.leer("luz")));`,
  files: {
    "jugabilidad.json": {
      seeds: [1, 2, 3, 4, 5],
      gate: { domFreeMin: 300, bandMin: 4 },
      policies: [
        { id: "bot" },
        { id: "torpe", rule: "bot", params: { "bot.slipPermille": 1000 } },
        { id: "distraido", rule: "bot", params: { atento: false } },
      ],
      band: { swept: "bot.delayFrames", from: 0, to: 12, policy: "bot" },
    },
  },
});

test("a real-time game gets band and domFree from its bot, and says what does not apply", async () => {
  const result = await run(reflex, undefined, "--json");
  const [row] = result.json.rows;
  assert.deepEqual(vectorOf(row), [null, 333, null, 6]);
  assert.deepEqual([row.hiEdge, row.loEdge, row.dominated], [3, 8, ["torpe", "distraido"]]);
  assert.deepEqual(row.notApplicable, ["entropy", "emergence"]);
  assert.ok(codesOf(result.json).includes("NOT_APPLICABLE"));
  assert.match(result.read("csv"), /,n\/a,333,n\/a,6,/);
  for (const ending of ["svg", "html"])
    assert.match(result.read(ending), /PASA \(parcial\).*no se aplica/s);

  const { json } = await greengames(["margenes", path.join(result.cwd, "out"), "--json"]);
  assert.deepEqual(vectorOf(json.margin[row.id]), [null, 110, null, 500]);
  assert.ok(codesOf(json).includes("NOT_APPLICABLE"));
});

test("a minimum for a component that cannot be measured is refused", async () => {
  const { status, stderr } = await run(reflex, {
    gate: { entropyMin: 1, domFreeMin: 1, bandMin: 1 },
  });
  assert.equal(status, 2);
  assert.match(stderr, /no declara sus turnos con juego\.turnos/);
});

test("circuito-luz-verde is won with quick reactions and lost with slow ones, on both cores", async () => {
  const game = path.join(root, "games/circuito-luz-verde");
  const { band, variants } = configOf(game);
  const changes = {
    cellsPerConfig: 2,
    variants: variants.slice(0, 1),
    band: { ...band, from: band.to },
  };
  const { rows } = await reportOf(game, changes);
  assert.ok(rows[0].policies[0].wins > 0);
  assert.equal(rows[0].curve[0].wins, 0);
  assert.deepEqual((await reportOf(game, changes, "--motor", "node")).rows, rows);
});
