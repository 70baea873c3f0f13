// A session on a game, with the core on the test's own thread.

import "../spanish.mjs";
import { readFileSync } from "node:fs";
import path from "node:path";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { isFile } from "../../dist/node-harness/files/files.js";
import { startOf } from "../../dist/runtime/host/debugger/moments.js";
import { Session } from "../../dist/runtime/host/debugger/session.js";
import { unwrap } from "../../dist/runtime/host/library/refusal.js";
import { cargarHerramientas } from "../../dist/runtime/host/library/tools.js";
import { makeGame, root } from "../cli/support.mjs";

export { endOf, LAST_FRAME, startOf } from "../../dist/runtime/host/debugger/moments.js";

export const ENTRY = "scripts/principal.ts";
const motor = await cargarHerramientas(readFileSync(path.join(root, "build/wasm/tools.wasm")));
const send = async (request) => unwrap(motor.atender(JSON.stringify(request)));

/** It replaces the session before. `game` is as `makeGame` takes it. */
export async function debug(game, match = { bot: true }) {
  const folder = makeGame(typeof game === "string" ? { script: game } : game);
  const { paquete } = await bundleGame(folder);
  await send({ tipo: "abrir", paquete: JSON.stringify(paquete) });
  const read = (file) =>
    isFile(path.join(folder, file)) ? readFileSync(path.join(folder, file), "utf8") : undefined;
  const session = await Session.begin(send, paquete, match, read);
  /** The line that ends in the comment `// name`. */
  session.line = (name, file = ENTRY) => ({ file, line: lineOf(read(file), name) });
  return session;
}

export function lineOf(text, name) {
  const index = text.split("\n").findIndex((line) => line.endsWith(`// ${name}`));
  if (index < 0) throw new Error(`No line is marked ${name}`);
  return index + 1;
}

/** The pause at the first pass through a marked line at which `condition` holds. */
export async function reach(session, name, condition, file) {
  const only = [session.breakpoint(session.line(name, file), condition)];
  const stop = await session.run(startOf(0), { only });
  if (!stop.breakpoint || stop.problem) throw stop.problem ?? new Error(`${name}: ${stop.reason}`);
  return session.pause(stop.at);
}

export async function samplesOf(session, line, shown, condition) {
  const all = [];
  for await (const some of session.samples(session.logLine(line, shown, condition)))
    all.push(...some);
  return all;
}

/** A seeded stream of integers below `limit`. */
export function seeded(seed) {
  let state = seed * 7919;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
