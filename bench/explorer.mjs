// @ts-check
// Frames and seconds until `explorar` wins each game, beside random play with the same budget. It
// prints the table of docs/internals/explorer-method.md.
//
//   node bench/explorer.mjs [--seeds 3] [--random-seeds 1] [--difficulty D] [game...]

import { parseArgs } from "node:util";
import { loadGame } from "../dist/node-harness/bundle/load-game.js";
import { Engine } from "../dist/node-harness/engines/engine.js";
import { findGames } from "../dist/node-harness/manifest/find-game.js";
import { DEFAULT_EXPLORED_FRAMES } from "../dist/runtime/host/contract/exploration.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "3" },
    "random-seeds": { type: "string", default: "1" },
    difficulty: { type: "string", multiple: true, default: ["normal", "dificil"] },
  },
});
const folders =
  positionals.length > 0
    ? positionals
    : [
        ...findGames([]),
        ...["accion", "plataformas", "rejilla"].map((name) => `templates/${name}`),
        "examples/faroles",
      ];
const engine = new Engine("nativo");

/**
 * @typedef {{ dificultad: string, semilla: number }} Run
 * @typedef {(run: Run, paquete: object) => Promise<number | undefined>} Player
 */

/** @type {Player} */
async function explorer(run, paquete) {
  const request = { tipo: "explorar", ...run, cuadros: DEFAULT_EXPLORED_FRAMES, hastaGanar: true };
  const { hallazgos } = await engine.ask(request, { paquete });
  return hallazgos.find((/** @type {{ tipo: string }} */ { tipo }) => tipo === "victoria")?.tras;
}

/**
 * Whole matches with the inputs of `probar --azar`, one after another.
 * @type {Player}
 */
async function random(run, paquete) {
  for (let azar = 1, spent = 0; spent < DEFAULT_EXPLORED_FRAMES; azar++) {
    const request = { tipo: "correr", ...run, azar, hasta: DEFAULT_EXPLORED_FRAMES - spent };
    const { partida } = await engine.ask(request, { paquete });
    spent += Math.max(1, partida.cuadros);
    if (partida.resultado === "victoria") return spent;
  }
  return undefined;
}

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * The frames to each seed's win, in thousands, and the median seconds of those that won.
 * @param {Player} player
 * @param {number} seeds
 * @param {string} dificultad
 * @param {object} paquete
 */
async function cells(player, seeds, dificultad, paquete) {
  const frames = [];
  const seconds = [];
  for (let semilla = 1; semilla <= seeds; semilla++) {
    const start = performance.now();
    const spent = await player({ dificultad, semilla }, paquete);
    frames.push(spent === undefined ? "none" : Math.ceil(spent / 1000));
    if (spent !== undefined) seconds.push((performance.now() - start) / 1000);
  }
  return [frames.join(", "), median(seconds)?.toFixed(1) ?? ""];
}

console.log(
  "| Game | Difficulty | Explorer: thousands of frames | seconds | Random: thousands of frames | seconds |",
);
console.log("|---|---|---|---|---|---|");
for (const folder of folders) {
  const { name, paquete } = await loadGame(folder);
  for (const difficulty of values.difficulty) {
    const row = [
      `\`${name}\``,
      difficulty,
      ...(await cells(explorer, Number(values.seeds), difficulty, paquete)),
      ...(await cells(random, Number(values["random-seeds"]), difficulty, paquete)),
    ];
    console.log(`| ${row.join(" | ")} |`);
  }
}
await engine.close();
