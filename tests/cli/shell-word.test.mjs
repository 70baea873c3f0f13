import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { shellWord } from "../../dist/node-harness/terminal/shell-word.js";

test("usual names are written as sh, cmd.exe and PowerShell all read them", () => {
  for (const platform of ["linux", "win32"]) {
    const words = ["juegos/ñandú-2", "mi juego", "Tom & Jerry (1)", "Ana's", "a,b", "@a", ""];
    assert.equal(
      words.map((word) => shellWord(word, platform)).join(" "),
      `juegos/ñandú-2 "mi juego" "Tom & Jerry (1)" "Ana's" "a,b" "@a" ""`,
    );
  }
});

test("on Windows no backslash reaches a quote, and PowerShell expands nothing", () => {
  assert.equal(shellWord("C:\\Mis juegos\\a\\", "win32"), '"C:/Mis juegos/a/"');
  assert.equal(shellWord("$a&`b”", "win32"), '"`$a&``b`”"');
});

test("sh reads back every pair of characters", () => {
  const characters = [..." \t\n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~añ“"];
  const words = characters.flatMap((first) => characters.map((second) => first + second));
  const line = `printf '%s\\0' ${words.map((word) => shellWord(word, "linux")).join(" ")}`;
  assert.deepEqual(execFileSync("sh", ["-c", line], { encoding: "utf8" }).split("\0"), [
    ...words,
    "",
  ]);
});
