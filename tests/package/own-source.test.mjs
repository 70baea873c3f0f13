// The dependency that `crear` writes, in the layouts that package managers install.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { greengames, newFolder, root, writeFiles } from "../cli/support.mjs";

const FLAT = "node_modules/greengames";
const PNPM = "node_modules/.pnpm/greengames@file+g.tgz/node_modules/greengames";

/** Installs a copy at `place` for the project in `member`, and creates a game inside that. */
async function created(place, source, member = ".") {
  const top = newFolder();
  const copy = path.join(top, place);
  for (const name of ["package.json", "dist/node-harness", "dist/runtime"])
    cpSync(path.join(root, name), path.join(copy, name), { recursive: true });
  for (const name of ["node_modules", "templates", "schemas", "runtime"])
    symlinkSync(path.join(root, name), path.join(copy, name));
  const cwd = writeFiles(path.join(top, member), {
    "package.json": { devDependencies: { greengames: source } },
  });
  mkdirSync(path.join(cwd, "node_modules"), { recursive: true });
  if (copy !== path.join(cwd, FLAT)) symlinkSync(copy, path.join(cwd, FLAT));
  const main = path.join(copy, "dist/node-harness/main.js");
  const { status, stderr } = await greengames(["crear", "juego"], { cwd, main });
  assert.equal(status, 0, stderr);
  const { devDependencies } = JSON.parse(readFileSync(path.join(cwd, "juego/package.json")));
  return { dependency: devDependencies.greengames, stderr };
}

for (const [layout, expected, ...install] of [
  ["npm", "file:../g.tgz", FLAT, "file:g.tgz"],
  ["Yarn", "file:../g.tgz", FLAT, "./g.tgz"],
  ["Yarn's store", "file:../g.tgz", "node_modules/.store/greengames-1a/package", "./g.tgz"],
  ["pnpm", "file:../../g.tgz", PNPM, "file:../g.tgz"],
  ["pnpm, from git", "git+file:///g#v1", PNPM, "git+file:///g#v1"],
  ["a pnpm workspace", "file:../g.tgz", PNPM, "file:g.tgz", "packages/games"],
]) {
  test(`under ${layout}, the game depends on what the project installed`, async () => {
    assert.equal((await created(...install)).dependency, expected);
  });
}

test("a path in pnpm's store is never written, even if there is no other", async () => {
  const { dependency, stderr } = await created(PNPM, undefined);
  assert.equal(dependency, undefined);
  assert.match(stderr, /aviso: no se sabe de donde/);
});
