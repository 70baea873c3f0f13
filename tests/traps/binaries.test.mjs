// What the built core may not contain.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const { GREENGAMES_CACHE, XDG_CACHE_HOME } = process.env;
const cache =
  GREENGAMES_CACHE || path.join(XDG_CACHE_HOME || path.join(homedir(), ".cache"), "greengames");
const built = (...parts) =>
  path.join(fileURLToPath(new URL("../../build", import.meta.url)), ...parts);

const llvm = (tool, ...parameters) =>
  execFileSync(path.join(cache, "toolchain/bin", tool), parameters, {
    encoding: "utf8",
    maxBuffer: 1 << 29,
  });

const librariesOf = (preset) =>
  readdirSync(built(preset))
    .filter((file) => file.endsWith(".a"))
    .map((file) => built(preset, file));

const INEXACT =
  /^(__)?(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma)[fl]?$/;

for (const preset of ["native", "wasm", "arm64"]) {
  test(`the ${preset} core takes no inexact function from the system`, () => {
    const imported = llvm(
      "llvm-nm",
      "--undefined-only",
      "--just-symbol-name",
      ...librariesOf(preset),
    );
    const names = imported.split("\n");
    assert.ok(names.includes("gg_sin") && names.includes("gg_sinf"));
    assert.deepEqual(
      names.filter((name) => INEXACT.test(name)),
      [],
    );
  });
}

test("the arm64 core has no fused multiply-add", () => {
  const code = llvm("llvm-objdump", "--disassemble", "--no-show-raw-insn", ...librariesOf("arm64"));
  assert.match(code, /\tfmul\t/);
  assert.equal(code.match(/\t(fn?m(add|sub)|fml[as])\t/)?.[1], undefined);
});

test("the player's wasm is at most 750 KB gzipped", () => {
  const bytes = gzipSync(readFileSync(built("wasm/player.wasm")), { level: 9 }).length;
  assert.ok(bytes <= 750_000, `it is ${bytes} bytes`);
});
