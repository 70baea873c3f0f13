// The examples that are written on the kit.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { greengames, root } from "../cli/support.mjs";

const [torres, faroles] = ["torres", "faroles"].map((name) => path.join(root, "examples", name));

async function succeed(...words) {
  const run = await greengames([...words, "--json"]);
  assert.equal(run.status, 0, run.all);
  return run.json;
}

test("validar has nothing to say of them", () => succeed("validar", torres, faroles, "--estricto"));

test("one player holds the keep of torres through all its waves", async () => {
  const match = await succeed(
    "correr",
    torres,
    "--jugadores",
    1,
    "--dificultad",
    "facil",
    "--motor",
    "nativo",
  );
  assert.deepEqual([match.resultado, match.datos.wave], ["victoria", 8]);
});

test("faroles is played to its end against the house, and rewinds", async () => {
  const short = JSON.stringify({ dice: 2, houseDice: 1, reveal: 0.5, think: 0.2 });
  const only = ["--semillas", 1, "--jugadores", 1, "--ajustes", short, "--motor", "nativo"];
  const { corridas } = await succeed("probar", faroles, ...only, "--rebobinar");
  assert.ok(corridas.every(({ partida }) => partida.puntaje >= 20));
});

test("the explorer wins faroles, which cannot be lost, early in its budget", async () => {
  const { victoria } = await succeed(
    "explorar",
    faroles,
    "--cuadros",
    20_000,
    "--hasta-ganar",
    "--motor",
    "nativo",
  );
  assert.equal(victoria.partida.resultado, "victoria");
});
