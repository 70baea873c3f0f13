// The generator behind `npm run fields`, on a copy of its sources.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { newFolder, root } from "../cli/support.mjs";

const OUTPUTS = {
  structs: "src/world/pieces/field_structs.hpp",
  tables: "src/world/pieces/field_tables.cpp",
  api: "runtime/api/campos.d.ts",
  scene: "runtime/host/contract/scene-fields.ts",
};

const KEYS = "src/base/wire.hpp";
const PAGE = "docs/reference/api.md";
const SOURCES = [
  "package.json",
  "schemas",
  "scripts/fields",
  "runtime/api",
  "runtime/kit",
  "runtime/host/contract",
];

/** A copy of the project with `entry` as the first of a piece's fields. */
function projectWith(entry) {
  const folder = newFolder();
  for (const name of [...SOURCES, KEYS, PAGE, ...Object.values(OUTPUTS)]) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    cpSync(path.join(root, name), path.join(folder, name), { recursive: true });
  }
  symlinkSync(path.join(root, "node_modules"), path.join(folder, "node_modules"));
  const read = (name) => readFileSync(path.join(folder, name), "utf8");
  const insert = (name, after, text) =>
    writeFileSync(path.join(folder, name), read(name).replace(after, `$& ${text}`));
  insert("schemas/fields/piece.ts", "fields: {", entry);
  buildSync({
    absWorkingDir: folder,
    entryPoints: ["scripts/fields/main.ts"],
    outfile: "main.mjs",
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  const run = (...flags) =>
    spawnSync(process.execPath, ["main.mjs", ...flags], { cwd: folder, encoding: "utf8" });
  return { read, insert, run };
}

test("the committed files are fresh", () => {
  const { status, stderr } = projectWith("").run("--check");
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
});

test("a new field and a new key make every file stale, and then reach them all", () => {
  const { read, insert, run } = projectWith(`blur: { name: "desenfoque", tag: "d", since: 2,
    type: "number", default: 0.5, range: share, doc: "Blur: softens." },`);
  insert("runtime/host/contract/protocol.ts", /interface OpenRequest[^{]*\{/, "prisa?: number;");
  const stale = run("--check");
  assert.equal(stale.status, 1);
  for (const file of [KEYS, ...Object.values(OUTPUTS)])
    assert.ok(stale.stderr.includes(file), file);
  assert.equal(run().status, 0);
  assert.match(read(OUTPUTS.structs), /double blur = 0\.5;/);
  assert.match(read(OUTPUTS.tables), /"desenfoque", \.tag = Tag\("d"\), \.since = 2, .*\{0, 1,/);
  assert.match(
    read(OUTPUTS.api),
    /Blur: softens\. From 0 to 1\. Default: 0\.5\. \*\/\s+desenfoque: number;/,
  );
  assert.match(read(OUTPUTS.scene), /desenfoque: number;/);
  assert.ok(read(PAGE).includes("| `desenfoque: number` | Blur | Softens. From 0 to 1."));
  assert.match(read(KEYS), /struct OpenRequest .*prisa = "prisa"/);
  assert.equal(run("--check").status, 0);
});

test("a repeated tag or a number with no range is refused", () => {
  const { status, stderr } = projectWith(
    'blur: { name: "desenfoque", tag: "color", since: 2, type: "number", default: 0 },',
  ).run();
  assert.equal(status, 1);
  assert.match(stderr, /repeats the tag color/);
  assert.match(stderr, /Traits\.blur needs a range/);
});

test("a new name of the API or the kit makes the reference stale, and must have its English", () => {
  const { read, insert, run } = projectWith("");
  insert("runtime/api/azar.d.ts", "interface Azar {", "\n/** Die: from 1 to 6. */ dado(): 1 | 6;");
  insert(
    "runtime/kit/matematicas.ts",
    /\n$/,
    "/** Gives half of a number. */ export function mitad() {}",
  );
  const { status, stderr } = run("--check");
  assert.equal(status, 1);
  assert.match(stderr, /matematicas\.ts:\d+: open the hover text of mitad with its English name/);
  assert.match(stderr, /api\.md is stale/);
  run();
  assert.ok(read(PAGE).includes("| `azar.dado(): 1 \\| 6` | Die | From 1 to 6. |"));
});
