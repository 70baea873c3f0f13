import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const ROOT = join(import.meta.dirname, "../..");

function stackOf(root, library) {
  const folder = join(root, "cmake/patches", library);
  const names = fs.readdirSync(folder).sort();
  return names.map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]);
}

/** A copy of what the script reads and writes, and a way to run it there. */
function project(t) {
  const root = fs.mkdtempSync(join(tmpdir(), "patches-"));
  t.after(() => fs.rmSync(root, { recursive: true }));
  for (const path of ["cmake", "scripts/lib", "scripts/patches.sh"]) {
    fs.cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  const run = (...args) => spawnSync(join(root, "scripts/patches.sh"), args, { encoding: "utf8" });
  return { root, run };
}

/** Each line that one patch adds and a later one removes. */
function rewrites(stack) {
  const authors = new Map();
  const found = [];
  for (const [name, text] of stack) {
    for (const section of text.split(/^--- a\//m).slice(1)) {
      const [file, , ...lines] = section.split("\n");
      if (!authors.has(file)) authors.set(file, []);
      const author = authors.get(file);
      let at = 0;
      for (const line of lines) {
        if (line[0] === "@") at = Number(/\+(\d+)/.exec(line)[1]) - 1;
        author.length = Math.max(author.length, at);
        if (line[0] === " ") at++;
        if (line[0] === "+") author.splice(at++, 0, name);
        const [earlier] = line[0] === "-" ? author.splice(at, 1) : [];
        if (earlier) found.push(`${name} rewrites ${earlier} at ${file}:${at + 1}`);
      }
    }
  }
  return found;
}

for (const library of fs.readdirSync(join(ROOT, "cmake/patches"))) {
  test(`the patches of ${library} are the same bytes after import and export`, (t) => {
    const { root, run } = project(t);
    for (const command of ["import", "export"]) {
      const { status, stderr } = run(command, library);
      assert.equal(status, 0, stderr);
    }
    assert.deepEqual(stackOf(root, library), stackOf(ROOT, library));
  });

  test(`no patch of ${library} changes a line that an earlier one added`, () => {
    assert.deepEqual(rewrites(stackOf(ROOT, library)), []);
  });
}

test("a rewritten line is found where other lines have pushed it", () => {
  const patch = (hunk) => `Why.\n\n--- a/f.c\n+++ b/f.c\n${hunk}`;
  const stack = [
    ["first", patch("@@ -5 +5,2 @@\n e\n+ours\n")],
    ["second", patch("@@ -1 +1,2 @@\n a\n+more\n@@ -5,2 +6 @@\n e\n-ours\n")],
  ];
  assert.deepEqual(rewrites(stack), ["second rewrites first at f.c:7"]);
});

test("edits that are not committed are neither overwritten nor left out", (t) => {
  const { root, run } = project(t);
  run("import", "box2d");
  fs.appendFileSync(join(root, "build/patches/box2d/src/dynamics/b2_body.cpp"), "// edit\n");
  assert.match(run("import", "box2d").stderr, /may hold edits/);
  assert.match(run("export", "box2d").stderr, /not committed/);
  assert.deepEqual(stackOf(root, "box2d"), stackOf(ROOT, "box2d"));
});
