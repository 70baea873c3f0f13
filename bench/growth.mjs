// @ts-check
// What ten times the pieces, timers or listeners costs, and one cell of a large grid against one of
// a small one: docs/reference/performance.md. It needs the native core, and Valgrind for
// `--instructions`.
//
//   node bench/growth.mjs [--instructions] [--rules N] [--core PATH] [words of a scene's name]

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { runInNewContext } from "node:vm";
import { NEWEST_EDITION } from "../dist/runtime/host/contract/editions.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    instructions: { type: "boolean", default: false },
    rules: { type: "string", default: String(NEWEST_EDITION) },
    core: { type: "string", default: "build/native/greengames-core" },
  },
});
const source = readFileSync(new URL("../tests/fixtures/world/growth.js", import.meta.url), "utf8");

/**
 * The two requests that play a call on the scenes up to a frame.
 * @param {string} call
 * @param {number} frames
 */
function requests(call, frames) {
  const manifiesto = {
    reglas: Number(values.rules),
    resolucion: { ancho: 960, alto: 540 },
    jugadores: 1,
    limiteSegundos: 600,
    reloj: "partida",
    ajustes: {},
    dificultades: { facil: {}, normal: {}, dificil: {} },
    controles: {},
  };
  const bundle = { formato: 1, tipo: "paquete", nombre: "growth", identidad: "00", manifiesto };
  const paquete = JSON.stringify({ ...bundle, juego: { codigo: source + call } });
  const play = { tipo: "correr", semilla: 1, dificultad: "normal", hasta: frames };
  return `${JSON.stringify({ tipo: "abrir", paquete })}\n${JSON.stringify(play)}\n`;
}

/**
 * Millions of instructions, or milliseconds of CPU, of a whole process. NaN if the match faults.
 * @param {string} input
 */
function cost(input) {
  const command = values.instructions
    ? 'valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=/dev/null "$0"'
    : 'TIMEFORMAT="cpu %3U %3S"; time "$0"';
  const run = spawnSync("bash", ["-c", command, values.core], { input, encoding: "utf8" });
  const answer = JSON.parse(run.stdout.trim().split("\n").at(-1) || "{}").respuesta;
  if (!answer) throw new Error(`the core did not play:\n${run.stdout}${run.stderr}`);
  if (answer.partida.error) return Number.NaN;
  const [, refs] = /I\s+refs:\s+([\d,]+)/.exec(run.stderr) ?? [];
  if (refs) return Number(refs.replaceAll(",", "")) / 1e6;
  const [, user, system] = /cpu (\S+) (\S+)/.exec(run.stderr) ?? [];
  return 1000 * (Number(user) + Number(system));
}

/**
 * Prints the cost of a frame after the first `skipped`, at two sizes.
 * @param {string} name
 * @param {string} scene
 * @param {{ sizes: number[], skipped: number, frames: number }} plan
 */
function report(name, scene, { sizes, skipped, frames }) {
  if (!name.includes(positionals.join(" "))) return;
  const [small = 0, large = 0] = sizes.map((size) => {
    const call = `${scene}(${size});`;
    return (cost(requests(call, skipped + frames)) - cost(requests(call, skipped))) / frames;
  });
  const figures = [small.toPrecision(3), large.toPrecision(3), (large / small).toFixed(1)];
  console.log(`| ${name} | ${figures.join(" | ").replaceAll("NaN", "fault")} |`);
}

const unit = values.instructions ? "Millions of instructions" : "Milliseconds of CPU";
console.log(`| ${unit} a frame | small | large | times |\n|---|---|---|---|`);
for (const name of runInNewContext(`${source}; Object.keys(scenes)`)) {
  report(name, `scenes["${name}"]`, { sizes: [1000, 10_000], skipped: 0, frames: 12 });
}
report("one cell of a grid", "digging", { sizes: [100, 1000], skipped: 1, frames: 600 });
