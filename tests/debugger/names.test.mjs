import assert from "node:assert/strict";
import { test } from "node:test";
import { debug, reach } from "./support.mjs";

const ODD_FILE = "scripts/señas/mi año.ts";
const session = await debug({
  script: `import { State } from "./lib";
import * as lib from "./lib";
import { Mode } from "./lib/modes";
import renamed, { grow } from "./señas/mi año";
let score = Mode.Run + State.Jump + lib.spawn();
const size = 1;
function outer(a: number) {
  const score = 2 * a;
  if (a) {
    const a = 50;
    juego.puntaje = a; // block
  }
  return score + [a].map(() => {
    renamed.calls++;
    return a; // inner
  })[0];
}
class Base {
  #hp = 100;
  static first = new Base();
  static count = 0;
  constructor() {
    Base.count = this.#hp; // born
  }
}
class Boss extends Base {
  #hp = 555;
  get #half() { return this.#hp / 2; }
  #less(n: number) { return this.#hp - n; }
  #never() {}
  rage(Mode: { Run: number }) {
    this.#hp = this.#half + this.#less(Mode.Run) + arguments.length; // rage
  }
}
new Boss().rage({ Run: 5 });
score += outer(4) + grow(); // top`,
  files: {
    "scripts/lib/index.ts": `export * from "./things"; export { Mode as State } from "./modes";`,
    "scripts/lib/things.ts": `export enum Mode { Idle, Run, Jump }
      export let size = 3;
      export const spawn = () => size++ + Mode.Idle;`,
    "scripts/lib/modes.ts": `export enum Mode {
      Jump = 1 << 3, // a comment, with = signs
      Run, Both = Jump | Run, Word = "w" }`,
    [ODD_FILE]:
      "let 𠮷 = 7;\nexport function grow() {\n  return 𠮷++; // grow\n}\nexport default { calls: 0 };",
  },
});

const valueAt = async (line, expression, file) =>
  (await (await reach(session, line, "", file)).evaluate(expression, 0)).data;

test("an enum or a module is the one that the file imports, through any others", async () => {
  const all = "[Mode.Run, Mode.Both, Mode[8], Mode.Word, State.Jump, lib.Mode.Run, lib.size]";
  assert.deepEqual(await valueAt("top", all), [9, 9, "Jump", "w", 8, 1, 4]);
  assert.equal(await valueAt("inner", "renamed.calls"), 1);
});

test("a name is never taken for another that it hides", async () => {
  assert.equal(await valueAt("rage", "Mode.Run"), 5);
  assert.deepEqual(await valueAt("top", "[{ Run: 2 }].map((Mode) => Mode.Run)"), [2]);
  assert.deepEqual(await valueAt("inner", "[a].map((score) => score)"), [4]);
  await assert.rejects(valueAt("inner", "score"), { motivo: "variable-no-capturada" });
  await assert.rejects(valueAt("top", "size"), /'size' is not defined/);
  assert.equal(await valueAt("rage", "arguments[0].Run"), 5);
  const pause = await reach(session, "block");
  const [{ values }] = await pause.open(pause.scopes(0));
  assert.deepEqual(
    values.map(({ name, text }) => `${name} ${text}`),
    ["score 8", "a 50"],
  );
});

test("private members are those of the class around the line", async () => {
  const all = "[this.#hp, this.#half, this.#less(5)]";
  assert.deepEqual(await valueAt("rage", all), [555, 277.5, 550]);
  await assert.rejects(valueAt("rage", "this.#never()"), { motivo: "variable-no-capturada" });
  assert.deepEqual(await valueAt("born", "[this.#hp, this instanceof Base]"), [100, true]);
});

test("the last write of a private field is not that of its parent's namesake", async () => {
  const pause = await reach(session, "rage");
  const write = await pause.findWrite(pause.placeOf("this.#hp", 0), "this.#hp");
  assert.equal(write.after.data, 555);
  assert.deepEqual(Object.keys(await valueAt("rage", "this")), ["#hp"]);
});

test("files and variables may have any letters", async () => {
  assert.equal(await valueAt("grow", "𠮷", ODD_FILE), 7);
});

test("there is no line 0", () => {
  assert.throws(() => session.breakpoint({ file: ODD_FILE, line: 0 }), {
    motivo: "linea-sin-codigo",
  });
});
