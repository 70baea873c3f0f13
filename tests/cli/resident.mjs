// Runs one command after another, so that Node, the modules and the wasm load once for a file of
// tests. A command is over when its own process would be: when nothing is left to wait for.

import { once } from "node:events";

const MAIN = new URL("../../dist/node-harness/main.js", import.meta.url);
/** Node's status for a program that waits for what can no longer happen. */
const UNSETTLED = 13;

let turn = 0;

async function run({ words, cwd }) {
  process.chdir(cwd);
  process.argv.splice(2, Infinity, ...words);
  let settled = false;
  // With another query, the entry point runs again over the modules that are loaded.
  import(`${MAIN}?${turn++}`).then(() => {
    settled = true;
  });
  await once(process, "beforeExit");
  const status = settled ? (process.exitCode ?? 0) : UNSETTLED;
  process.exitCode = undefined;
  // The command prints no control characters.
  process.stdout.write(`\0${status}\0`);
  process.stderr.write(`\0${status}\0`);
  process.once("message", run);
}

// Each command adds its own listeners.
for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0);
process.once("message", run);
