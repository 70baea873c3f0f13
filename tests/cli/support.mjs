// Games in temporary folders, and the command as a user runs it.

import "../spanish.mjs";
import { fork, spawn } from "node:child_process";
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
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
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

/** `json` parses the standard output. */
const resultOf = (status, cwd, stdout, stderr) => ({
  status,
  cwd,
  stdout,
  stderr,
  all: stdout + stderr,
  get json() {
    return JSON.parse(stdout);
  },
});

/** What a stream of text says, up to its end or to the status that `resident.mjs` adds. */
function heardFrom(stream) {
  return new Promise((resolve) => {
    let text = "";
    const end = () => {
      stream.off("data", add).off("close", end);
      resolve(text.split("\0"));
    };
    const add = (more) => {
      text += more;
      if (more.endsWith("\0") && /\0\d+\0$/.test(text)) end();
    };
    stream.setEncoding("utf8").on("data", add).on("close", end);
  });
}

/** Starts the command in a process of its own. `done` gives its status and output. */
export function start(
  words,
  { cwd = newFolder(), env, main = path.join(root, "dist/node-harness/main.js") } = {},
) {
  const child = spawn(process.execPath, [main, ...words.map(String)], {
    cwd,
    env: { ...process.env, ...env },
  });
  const ends = [once(child, "close"), heardFrom(child.stdout), heardFrom(child.stderr)];
  const done = Promise.all(ends).then(([[status], stdout, stderr]) =>
    resultOf(status, cwd, stdout.join("\0"), stderr.join("\0")),
  );
  return { child, done };
}

const idleResidents = [];

function takeResident(changes) {
  const variables = { ...process.env, ...changes };
  const env = JSON.stringify(variables);
  const index = idleResidents.findLastIndex((resident) => resident.env === env);
  if (index >= 0) return idleResidents.splice(index, 1)[0];
  const child = fork(new URL("resident.mjs", import.meta.url), {
    env: variables,
    execArgv: [],
    silent: true,
  });
  return { env, child, exited: once(child, "exit") };
}

/**
 * Runs the command to its end, in a process that those with the same `env` share. One that has a
 * `main` gets its own, and so does one that must be `alone`, such as one that is interrupted.
 */
export async function greengames(words, { cwd = newFolder(), env, main, alone } = {}) {
  if (alone || main) return start(words, { cwd, env, main }).done;
  const resident = takeResident(env);
  const { child } = resident;
  const handles = [child, child.channel, child.stdout, child.stderr];
  for (const handle of handles) handle.ref();
  child.send({ words: words.map(String), cwd });
  const [[stdout, status], [stderr]] = await Promise.all(
    [child.stdout, child.stderr].map(heardFrom),
  );
  if (!status) return resultOf((await resident.exited)[0], cwd, stdout, stderr);
  // It ends with this process, when its channel closes.
  for (const handle of handles) handle.unref();
  idleResidents.push(resident);
  return resultOf(Number(status), cwd, stdout, stderr);
}
