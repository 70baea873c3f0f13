// The debugger on Torres, in wasm: the time of its steps, and of its searches for a last
// write beside that of playing. It prints the tables of docs/reference/performance.md.
//
//   node bench/debugger.mjs [last frame]

import { readFileSync } from "node:fs";
import { bundleGame } from "../dist/node-harness/bundle/bundle-game.js";
import { endOf, startOf } from "../dist/runtime/host/debugger/moments.js";
import { Session } from "../dist/runtime/host/debugger/session.js";
import { unwrap } from "../dist/runtime/host/library/refusal.js";
import { cargarHerramientas } from "../dist/runtime/host/library/tools.js";

const MATCH = { semilla: 1, bot: true };
const [PLACES, STEPS] = [8, 12];
const TOWER = "[...state.towers.values()][0]";
const ASKED = [
  "state.rocks",
  "state.wave",
  "state.lives",
  `${TOWER}.spent`,
  `${TOWER}.base.x`,
  "[...state.creeps][0].pace",
];

const inRepository = (file) => new URL(`../${file}`, import.meta.url).pathname;
const motor = await cargarHerramientas(readFileSync(inRepository("build/wasm/tools.wasm")));
const { paquete } = await bundleGame(inRepository("bench/games/torres"));

async function timed(work) {
  const before = performance.now();
  const result = await work();
  return [performance.now() - before, result];
}

/** The time that playing has taken by the end of each frame, once the script is compiled. */
function playingTimes(last) {
  const game = motor.abrir(paquete);
  game.crearPartida(MATCH).avanzarHasta(Math.min(last, 3000));
  const match = game.crearPartida(MATCH);
  const times = [performance.now()];
  while (!match.terminada && match.cuadro < last) {
    match.avanzar();
    times.push(performance.now());
  }
  return times;
}

const played = playingTimes(Number(process.argv[2] ?? Infinity));
const last = played.length - 1;
const send = async (request) => unwrap(motor.atender(JSON.stringify(request)));
await send({ tipo: "abrir", paquete: JSON.stringify(paquete) });
const session = await Session.begin(send, paquete, { ...MATCH, last });
const end = await session.pause(endOf(last));

// Each step includes reading the stack that it ends on.
const steps = { over: [], in: [], out: [], back: [], "back, into the frame before": [] };
const inUpdate = [
  session.breakpoint({
    file: "scripts/creeps.ts",
    line: session.program.marks.find(
      ({ level }) => session.program.call(level).name === "Creep.update",
    ).line,
  }),
];
for (let place = 1; place <= PLACES; place++) {
  const frame = Math.floor((last * place) / (PLACES + 0.1));
  const step = async (from, how) => {
    const [ms, { at }] = await timed(async () => session.pause((await session.step(from, how)).at));
    steps[how === "back" && at[0] < from[0] ? "back, into the frame before" : how].push(ms);
    return at;
  };
  let { at } = await session.run(endOf(frame), { backwards: true, only: inUpdate });
  for (let turn = 0; turn < STEPS; turn++)
    at = await step(at, ["over", "in", "out", "back"][turn % 4]);
  at = (await session.step(startOf(frame), "in")).at;
  for (let turn = 0; turn < 3 * STEPS; turn++) at = await step(at, "back");
}
console.log("| Step | Taken | Median ms | Longest ms |\n|---|---|---|---|");
for (const [name, times] of Object.entries(steps)) {
  times.sort((a, b) => a - b);
  console.log(
    `| ${name} | ${times.length} | ${times[times.length >> 1].toFixed(0)} | ${times.at(-1).toFixed(0)} |`,
  );
}

console.log(
  `\n| Last write at frame ${last} of | Frames back | Search ms | Playing them ms | Ratio |\n|---|---|---|---|---|`,
);
for (const expression of ASKED) {
  const [ms, write] = await timed(() => end.findWrite(end.placeOf(expression), expression));
  const first = Math.max(0, write.at[0] - 1);
  const playing = played[last] - played[first];
  const cells = [last - first, ms.toFixed(0), playing.toFixed(0), (ms / playing).toFixed(2)];
  console.log(`| \`${expression}\` | ${cells.join(" | ")} |`);
}
