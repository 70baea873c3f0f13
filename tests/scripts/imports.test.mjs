import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { newFolder, root, writeFiles } from "../cli/support.mjs";

const SOUND = {
  "src/base/hash.hpp": "#include <cstdint>",
  "src/world/piece.hpp": '#include "base/hash.hpp"\n#include "gg_libm.h"',
  "src/levels/level.hpp": '#include "base/hash.hpp"',
  "runtime/kit/hero.ts": "",
  "runtime/host/contract/types.ts": "",
  "web/ui/dom.ts": '// import "../player/bar.ts";',
  "web/player/bar.ts": 'import "../ui/dom.ts"; import "../../runtime/host/contract/types.ts";',
  "node-harness/json/json.ts": 'import "node:fs";',
};

function check(changes) {
  const folder = writeFiles(newFolder(), { ...SOUND, ...changes });
  const script = path.join(root, "scripts/imports/check.mjs");
  return spawnSync(process.execPath, [script, folder], { encoding: "utf8" });
}

test("imports that point down pass", () => {
  const { status, stderr } = check({});
  assert.deepEqual([status, stderr], [0, ""]);
});

test("each import that points up, sideways or across is named", () => {
  const wrong = [
    ["src/base/up.cpp", '#include "world/piece.hpp"', "src/world/piece.hpp"],
    ["src/base/angled.cpp", "#  include <world/piece.hpp>", "src/world/piece.hpp"],
    ["src/world/beside.cpp", '#include "../levels/level.hpp"', "src/levels/level.hpp"],
    ["web/ui/up.ts", 'import type { Bar } from "../player/bar.ts";', "web/player/bar.ts"],
    ["web/ui/late.ts", 'await import("../player/bar.ts");', "web/player/bar.ts"],
    [
      "web/ui/across.ts",
      'export * from "../../node-harness/json/json.ts";',
      "node-harness/json/json.ts",
    ],
    ["node-harness/files/across.ts", 'import "../../web/ui/dom.ts";', "web/ui/dom.ts"],
    ["runtime/kit/out.ts", 'import "../host/contract/types.ts";', "runtime/host/contract/types.ts"],
    ["runtime/host/library/in.ts", 'import "../../kit/hero.ts";', "runtime/kit/hero.ts"],
  ];
  const { status, stderr } = check(Object.fromEntries(wrong));
  assert.equal(status, 1);
  assert.deepEqual(
    stderr
      .trim()
      .split("\n")
      .map((line) => line.split(",")[0])
      .sort(),
    wrong.map(([file, , target]) => `${file}: it uses ${target}`).sort(),
  );
});

test("a circle inside one folder fails, in either language and through types too", () => {
  const { status, stderr } = check({
    "src/base/a.hpp": '#include "base/b.hpp"',
    "src/base/b.hpp": '#include "base/a.hpp"',
    "web/player/a.ts": 'import { B } from "./b.ts";',
    "web/player/b.ts": 'import type { A } from "./a.ts";',
  });
  assert.equal(status, 1);
  assert.deepEqual(stderr.trim().split("\n"), [
    "circle: src/base/a.hpp -> src/base/b.hpp -> src/base/a.hpp",
    "circle: web/player/a.ts -> web/player/b.ts -> web/player/a.ts",
  ]);
});

test("a file in no layer fails", () => {
  const { status, stderr } = check({ "web/loose.ts": "" });
  assert.equal(status, 1);
  assert.match(stderr, /^web\/loose\.ts: it is in no layer/);
});
