// The browser of the page tests. `node chromium.mjs <command...>` runs a command whose test files
// all share one, each with contexts of its own. A file that is run alone launches its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { findChromium } from "../../dist/node-harness/engines/browser/launchers.js";

const options = async () => ({
  executablePath: await findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
    // Chromium does not tell the player that its WebGL is emulated.
    "--webgl-antialiasing-mode=none",
  ],
});

export async function openChromium() {
  const shared = process.env.GREENGAMES_CHROMIUM_COMPARTIDO;
  return shared ? chromium.connect(shared) : chromium.launch(await options());
}

if (process.argv[1] === import.meta.filename) {
  const server = await chromium.launchServer({ ...(await options()), host: "127.0.0.1" });
  const [program, ...words] = process.argv.slice(2);
  const env = { ...process.env, GREENGAMES_CHROMIUM_COMPARTIDO: server.wsEndpoint() };
  const [status] = await once(spawn(program, words, { env, stdio: "inherit" }), "exit");
  await server.close();
  process.exitCode = status ?? 1;
}
