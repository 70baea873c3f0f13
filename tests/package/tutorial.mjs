// Does what docs/start/tutorial.md says, from its text alone.

import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "../cli/support.mjs";
import { blocksOf, serve, shell } from "./author.mjs";

function applyDiff(file, diff) {
  const lines = diff.trimEnd().split("\n");
  const without = (sign) =>
    lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1))).join("\n");
  const parts = readFileSync(file, "utf8").split(without("+"));
  assert.equal(parts.length, 2, `${file} must hold this once:\n${without("+")}`);
  writeFileSync(file, parts.join(without("-")));
}

function edit({ lead, language, code }, folder) {
  const [, verb, name] = /^(In|Create|Add to the end of) `(.+?)`/.exec(lead) ?? [];
  assert.ok(verb, `the tutorial does not say where this goes:\n${code}`);
  const file = path.join(folder, name);
  if (language === "diff") applyDiff(file, code);
  else if (verb === "Create") writeFileSync(file, code, { flag: "wx" });
  else appendFileSync(file, code);
}

/** Returns the folder that it ends in, the preview's address, and what each command printed. */
export async function followTutorial(test, start) {
  const done = { folder: start, preview: undefined, outputs: new Map() };
  for (const block of blocksOf(path.join(root, "docs/start/tutorial.md"))) {
    if (block.language !== "sh") {
      edit(block, done.folder);
      continue;
    }
    for (const line of block.code.trimEnd().split("\n")) {
      if (line.startsWith("cd ")) done.folder = path.join(done.folder, line.slice(3));
      else if (line.includes("greengames ver")) done.preview = await serve(test, line, done.folder);
      else {
        const { status, all } = await shell(line, done.folder);
        assert.equal(status, line.endsWith("# fails") ? 1 : 0, `${line}\n${all}`);
        done.outputs.set(line, all);
      }
    }
  }
  return done;
}
