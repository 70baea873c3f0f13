// Order, fragments, reports and Ctrl-C.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { mergeReports } from "../../dist/node-harness/sweep/merge.js";
import { fixture, greengames, makeGame, newFolder, writeFiles } from "./support.mjs";

/** Loses every fifth seed. The first seed takes longest, so it finishes out of turn. */
const uneven = (aprobadas) =>
  makeGame({
    script: `for (let n = 0; juego.semilla === 1 && n < 3e5; n++);
      juego.puntaje = juego.semilla;
      if (juego.semilla % 5 === 0) juego.perder(); else juego.ganar();`,
    bot: `bot.espera({ aprobadas: ${aprobadas} });`,
  });

const TEN = ["--semillas", 10, "--dificultad", "facil"];
const untimed = (report) => ({
  ...report,
  corridas: report.corridas.map(({ medidas: _, ...run }) => run),
});

const game = uneven(0.9);
const whole = await greengames(["probar", game, ...TEN, "--trabajadores", 3, "--json"]);
const parts = [];
for (const part of [1, 2, 3]) {
  parts.push(
    await greengames([
      "probar",
      game,
      ...TEN,
      "--fragmento",
      `${part}/3`,
      "--trabajadores",
      1,
      "--json",
    ]),
  );
}
const [a, b, c] = parts.map(({ json }) => json);

test("many workers give the results in the seeds' order", () => {
  assert.deepEqual(
    whole.json.corridas.map(({ semilla }) => semilla),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
});

test("the share that the bot declares is judged over the whole sweep, which unir rebuilds", async () => {
  assert.deepEqual([whole.status, ...parts.map(({ status }) => status)], [1, 0, 0, 0]);
  const cwd = writeFiles(newFolder(), { a, b, c });
  const merged = await greengames(["unir", "c", "a", "b", "--json", "--junit", "j.xml"], { cwd });
  assert.equal(merged.status, 1);
  assert.deepEqual(untimed(merged.json), untimed(whole.json));
  assert.match(
    readFileSync(path.join(cwd, "j.xml"), "utf8"),
    /<testsuites .*tests="10" failures="2"/,
  );
});

test("many seeds are summarised, and misses within the declared share pass", async () => {
  const { status, stdout, cwd } = await greengames([
    "probar",
    uneven(0.8),
    ...TEN,
    "--junit",
    "j.xml",
  ]);
  assert.equal(status, 0);
  assert.match(stdout, /pasan 8 de 10 corridas \(el bot pide 8\)/);
  assert.match(
    stdout,
    /facil: +8 de 10 victorias \(80\.0 %\); puntaje de 1 a 10, media 5\.5\n +semillas que fallan: 5, 10\n/,
  );
  assert.match(
    readFileSync(path.join(cwd, "j.xml"), "utf8"),
    /<testsuites .*failures="0".* skipped="2"/,
  );
});

for (const [what, reports, expected] of [
  ["a missing part", [a, c], { codigo: "FALTA_FRAGMENTO", message: "falta el fragmento 2/3" }],
  ["a doubled part", [a, b, c, b], { codigo: "FRAGMENTO_REPETIDO" }],
  [
    "a part of another game",
    [a, b, { ...c, plan: { ...c.plan, juegos: [] } }],
    { codigo: "OTRO_BARRIDO" },
  ],
  ["a part of another split", [a, b, whole.json], { codigo: "OTRO_BARRIDO" }],
  ["an interrupted part", [a, b, { ...c, interrumpido: true }], { codigo: "FRAGMENTO_INCOMPLETO" }],
  [
    "a part that lost a run",
    [a, b, { ...c, corridas: c.corridas.slice(1) }],
    { codigo: "FRAGMENTO_INCOMPLETO" },
  ],
  ["a damaged part", [a, b, { ...c, corridas: [{}] }], { message: /falta la clave "indice"/ }],
  ["a newer format", [{ ...a, formato: 2 }], { codigo: "FORMATO_NUEVO" }],
  ["another kind of file", [[]], { message: /no es un informe/ }],
]) {
  test(`merging refuses ${what}`, () => {
    const folder = writeFiles(newFolder(), { ...reports });
    assert.throws(() => mergeReports(reports.map((_, index) => path.join(folder, `${index}`))), {
      status: 2,
      ...expected,
    });
  });
}

test("the committed sample reports still merge", async () => {
  const halves = [1, 2].map((part) => fixture(`informes/determinismo-${part}.json`));
  assert.match(
    (await greengames(["unir", ...halves])).stdout,
    /OK: 6 corridas en node, nativo; 0 diferencias/,
  );
  assert.match(
    (await greengames(["unir", fixture("informes/probar.json")])).stdout,
    /OK +pelota: pasan 1 de 1 corrida/,
  );
});

test("a game's text stays text in JUnit XML", async () => {
  const script = 'throw new Error("<b>&\\"]]>\\x01");';
  const { cwd } = await greengames([
    "determinismo",
    makeGame({ script }),
    "--motores",
    "node",
    "--semilla",
    1,
    "--junit",
    "j.xml",
  ]);
  const xml = readFileSync(path.join(cwd, "j.xml"), "utf8");
  assert.match(xml, /message="[^"]*&lt;b(>|&gt;)&amp;&quot;/);
  assert.ok(!xml.includes("\x01"));
});

test("Ctrl-C reports what had finished and leaves no process behind", async () => {
  const pidFile = path.join(newFolder(), "pid");
  const env = {
    GREENGAMES_NATIVO: fixture("unsteady-core.mjs"),
    HANG_AT_SEED: "4",
    PID_FILE: pidFile,
  };
  const { status, json } = await greengames(
    ["probar", makeGame(), ...TEN, "--motor", "nativo", "--trabajadores", 1, "--json"],
    { env, alone: true },
  );
  assert.deepEqual([status, json.interrumpido, json.ok], [130, true, false]);
  assert.deepEqual(
    json.corridas.map(({ semilla }) => semilla),
    [1, 2, 3],
  );
  assert.throws(() => process.kill(Number(readFileSync(pidFile, "utf8")), 0), { code: "ESRCH" });
});
