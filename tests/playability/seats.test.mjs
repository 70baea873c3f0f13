// Games whose turns have seats.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, makeGame, root } from "../cli/support.mjs";
import { codesOf, configOf, DUEL, fileOf } from "./support.mjs";

const TIC_TAC_TOE = path.join(root, "tests/fixtures/playability/tres-en-raya");
const TWO_SEATS = { jugadores: 2 };

function measure(game, config, ...words) {
  const file = config ? ["--config", fileOf(config)] : [];
  return greengames(["jugabilidad", game, ...file, "--motor", "nativo", "--salida", ".", ...words]);
}
const reportOf = async (...given) => (await measure(...given, "--json")).json;
const holds = ({ interval: [low, high] }, value) => low <= value && value <= high;

test("random play at tic-tac-toe converges on the known odds, whichever seat starts", async () => {
  const variants = [{ id: "uno" }, { id: "dos", params: { empieza: 2 } }];
  const config = { matches: 6000, policies: [{ id: "aleatoria" }], variants, firstMoverMax: 100 };
  const result = await measure(TIC_TAC_TOE, config, "--json", "--estricto");
  assert.equal(result.status, 1);
  for (const { matrix, advantage, pass } of result.json.rows) {
    const [[{ firstWins, secondWins, draws }]] = matrix;
    assert.ok(
      holds(firstWins, 585) && holds(secondWins, 288) && holds(draws, 127),
      JSON.stringify(matrix),
    );
    assert.ok(holds(advantage, 585 - 288) && advantage.interval[1] - advantage.interval[0] < 50);
    assert.equal(pass, false);
  }
  const read = (ending) => readFileSync(path.join(result.cwd, `informe.${ending}`), "utf8");
  assert.match(read("csv"), /^uno,,aleatoria,aleatoria,6000,/m);
  assert.match(read("html"), /Ventaja de quien empieza.*empezar ayuda/s);
  const margins = await greengames(["margenes", result.cwd]);
  assert.equal(margins.status, 2);
  assert.match(margins.stderr, /este informe es de un juego con asientos/);
});

test("busqueda never loses at tic-tac-toe, from either seat", async () => {
  const policies = [{ id: "aleatoria" }, { id: "busqueda", iterations: 1000 }];
  const { rows } = await reportOf(TIC_TAC_TOE, { matches: 6, policies });
  const [[, second], [first, both]] = rows[0].matrix;
  assert.deepEqual([second.firstWins.count, first.secondWins.count, both.draws.count], [0, 0, 6]);
  assert.ok(first.firstWins.count >= 5);
});

/** Seat 1 hides a coin in one hand, and seat 2 wins by naming it. */
const hiding = (redeal) => `let hand: number | null = null;
  juego.turnos<number>({
    turno: () => (hand === null ? 1 : 2),
    acciones: () => [0, 1],
    etiqueta: String,
    vista: (seat) => (seat === 1 ? hand : null),
    ${redeal ? "rehacerOculto(seat) { if (seat === 2) hand = azar.entero(0, 1); }," : ""}
    jugar(choice) {
      if (hand === null) hand = choice;
      else juego.ganar({ ganador: choice === hand ? 2 : 1 });
    },
  });`;

test("busqueda cannot see what the other seat hides, or else the report says that it can", async () => {
  const config = {
    matches: 200,
    policies: [{ id: "aleatoria" }, { id: "busqueda", iterations: 16 }],
  };
  const fair = await reportOf(makeGame({ script: hiding(true), manifest: TWO_SEATS }), config);
  assert.ok(holds(fair.rows[0].matrix[0][1].secondWins, 500));
  assert.deepEqual(codesOf(fair), []);
  const open = await reportOf(makeGame({ script: hiding(false), manifest: TWO_SEATS }), config);
  assert.equal(open.rows[0].matrix[0][1].secondWins.rate, 1000);
  assert.deepEqual(codesOf(open), ["NO_REDEAL", "NO_VERDICT"]);
});

test("a policy that plays itself shares no memory between seats, and needs no configuration", async () => {
  const policies = `let hidden: number | undefined;
    export const recuerda: Politica = () => (hidden ??= azar.entero(0, 1));`;
  const files = { "pruebas/politicas.ts": policies };
  const report = await reportOf(
    makeGame({ script: hiding(true), manifest: TWO_SEATS, files }),
    null,
  );
  assert.deepEqual(report.policies, ["aleatoria", "busqueda", "recuerda"]);
  assert.ok(report.rows[0].matrix[2][2].secondWins.rate < 700);
});

const inTurn = (ending) => `let seat = 1;
  juego.turnos<number>({ turno: () => seat, acciones: () => seat ? [1] : [], etiqueta: String, vista: () => null,
    jugar() { if (seat < 3) seat++; else { ${ending} } } });`;

test("a fair game of three has no advantage, and one with no verdicts cannot pass", async () => {
  const manifest = { jugadores: 3, limiteSegundos: 1 };
  const config = { matches: 600, seats: 3, firstMoverMax: 100, policies: [{ id: "aleatoria" }] };
  const gameOf = (ending) => makeGame({ script: inTurn(ending), manifest });
  const fair = gameOf("juego.ganar({ ganador: azar.entero(1, 3) });");
  const [row] = (await reportOf(fair, config)).rows;
  assert.ok(holds(row.advantage, 0) && holds(row.matrix[0][0].secondWins, 667) && row.pass);
  assert.equal((await reportOf(gameOf("juego.ganar();"), config)).rows[0].pass, false);
  const [endless] = (await reportOf(gameOf("seat = null;"), config)).rows;
  assert.deepEqual([endless.pass, endless.noVerdict], [null, ["NONE_FINISHED"]]);
  assert.match((await measure(fair, { ...config, seats: 2 })).stderr, /asiento 3, que esta libre/);
});

test("a game of several players with no seats gets a warning", async () => {
  const read = (file) => readFileSync(path.join(DUEL, file), "utf8");
  const game = makeGame({
    script: read("scripts/principal.ts"),
    manifest: { ...JSON.parse(read("juego.json")), jugadores: 2, limiteSegundos: 60 },
    files: { "pruebas/politicas.ts": read("pruebas/politicas.ts") },
  });
  assert.ok(codesOf(await reportOf(game, configOf(DUEL))).includes("NO_SEATS"));
});

test("what only one seat can use is refused, or said to be left out", async () => {
  const policies = [{ id: "bot" }, { id: "aleatoria", params: { empieza: 2 } }];
  const refused = await measure(TIC_TAC_TOE, { policies });
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /no puede jugar por un asiento.*Ponlos en una variante/s);
  const config = { seeds: [1, 2, 3, 4], policies: [{ id: "aleatoria" }], band: {} };
  assert.deepEqual(codesOf(await reportOf(TIC_TAC_TOE, config)), ["SINGLE_SEAT_KEYS"]);
});

test("a loss to the game's own players is no draw", async () => {
  const config = { matches: 20, seats: 2, policies: [{ id: "aleatoria" }] };
  for (const ending of ["juego.perder();", "juego.ganar({ ganador: 3 });"]) {
    const script = inTurn(ending).replace("seat < 3", "seat < 2");
    const game = makeGame({ script, manifest: { jugadores: 3 } });
    const report = await reportOf(game, config);
    const [[{ gameWins, draws, secondWins }]] = report.rows[0].matrix;
    assert.deepEqual([gameWins.count, draws.count, secondWins.count], [20, 0, 0], ending);
    assert.deepEqual(codesOf(report), []);
    assert.match((await measure(game, config)).stdout, /empata +gana el juego/);
  }
});
