// An author's machine: the tarball, Node, and no compiler.

import assert from "node:assert/strict";
import { exec, execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { newFolder, root } from "../cli/support.mjs";

const COMPILERS =
  /(^|-)(cc|c\+\+|c89|c99|cpp|gcc|g\+\+|clang|ld|as|g?make|cmake|ninja|emcc|em\+\+|(micro)?mamba|conda)($|[-.+])/;

/** A folder of links to the system's programs, but for those that could build the core. */
function pathWithoutCompilers() {
  const links = newFolder();
  const programs = new Map();
  for (const folder of ["/bin", "/usr/bin", path.dirname(process.execPath)]) {
    for (const name of readdirSync(folder)) programs.set(name, path.join(folder, name));
  }
  for (const [name, file] of programs) {
    if (!COMPILERS.test(name)) symlinkSync(file, path.join(links, name));
  }
  return links;
}

const { GREENGAMES_NATIVO: _native, NODE_TEST_CONTEXT: _runner, ...inherited } = process.env;
const env = {
  ...inherited,
  PATH: pathWithoutCompilers(),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/** Packs what is already built: `prepack` would rebuild the pages under the other tests. */
export function pack(destination) {
  const npm = (...words) =>
    execFileSync("npm", ["--silent", ...words], { cwd: root, encoding: "utf8" });
  npm("run", "build:types");
  npm("pack", "--ignore-scripts", "--pack-destination", destination);
}

export function shell(line, cwd) {
  return new Promise((resolve) => {
    exec(line, { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? -1) : 0, stdout, all: stdout + stderr }),
    );
  });
}

export async function succeed(line, cwd) {
  const result = await shell(line, cwd);
  assert.equal(result.status, 0, `${line}\n${result.all}`);
  return result;
}

/** Starts a server that lives as long as the test, and returns the address that it prints. */
export async function serve(test, line, cwd) {
  const stdio = ["ignore", "pipe", "inherit"];
  // In a group of its own, since npm starts it through a shell.
  const child = spawn(line, { cwd, env, shell: true, detached: true, stdio });
  test.after(() => child.exitCode === null && process.kill(-child.pid));
  for await (const text of createInterface(child.stdout)) {
    const address = /http:\/\/\S+/.exec(text);
    if (address) return address[0];
  }
  assert.fail(`${line} printed no address`);
}

/** The fenced blocks of a page, each with the paragraph that leads to it. */
export function blocksOf(page) {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(/((?:^.+\n)+)\n(?=```(\w+)\n([\s\S]*?)^```$)/gm)].map(
    ([, lead, language, code]) => ({ lead, language, code }),
  );
}
