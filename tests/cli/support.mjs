// Games in temporary folders, and the command as a user runs it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const fixture = (...parts) => path.join(root, "tests/fixtures/cli", ...parts);

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "greengames-test-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(path.join(scratch, "f"));

/** Objects are written as JSON. Returns the folder. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export const MANIFEST = { formato: 1, titulo: "Prueba", limiteSegundos: 2 };

/** A game outside the checkout, in a folder with a space and an accent in its name. */
export function makeGame({ script = "juego.ganar();", bot, manifest, files } = {}) {
  return writeFiles(path.join(newFolder(), "mi juegó"), {
    "juego.json": { ...MANIFEST, ...manifest },
    "scripts/principal.ts": script,
    ...(bot && { "pruebas/guion.ts": bot }),
    ...files,
  });
}

export function copyOf(name) {
  const folder = path.join(newFolder(), name);
  cpSync(fixture(name), folder, { recursive: true });
  return folder;
}

/** Starts the command. `done` gives its status and output; `json` parses its standard output. */
export function start(
  words,
  { cwd = newFolder(), env, main = path.join(root, "dist/node-harness/main.js") } = {},
) {
  const child = spawn(process.execPath, [main, ...words.map(String)], {
    cwd,
    env: { ...process.env, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = once(child, "close").then(([status]) => ({
    status,
    cwd,
    ...output,
    all: output.stdout + output.stderr,
    get json() {
      return JSON.parse(output.stdout);
    },
  }));
  return { child, done };
}

export const greengames = (words, options) => start(words, options).done;
