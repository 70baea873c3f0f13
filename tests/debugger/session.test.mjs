import assert from "node:assert/strict";
import { test } from "node:test";
import { debug, ENTRY, endOf, LAST_FRAME, reach, samplesOf, startOf } from "./support.mjs";

/** Takes steps, and gives each place as `frame:mark`. */
async function walk(session, script, from, steps) {
  const places = [];
  let { at } = from;
  for (const how of steps.split(" ")) {
    ({ at } = await session.step(at, how));
    const { frame, stack } = await session.pause(at);
    places.push(`${frame}:${/\/\/ (\w+)$/.exec(script.split("\n")[stack[0].line - 1])?.[1]}`);
  }
  return places.join(" ");
}

const listed = async (pause, parent) =>
  Object.fromEntries((await pause.open([parent]))[0].values.map(({ name, text }) => [name, text]));

const STEPS = `
let total = 0;
function add(n: number) {
  const doubled = 2 * n; // a1
  total += doubled; // a2
}
juego.alCuadro(() => {
  add(1); // f1
  [1, 2].forEach((n) => { // f2
    total += n; // each
  });
  total--; // f3
});
async function waves(name: string) {
  total += 100; // w1
  await reloj.esperar(0.5); // w2
  total += 200; // w3
}
waves("one");
reloj.despues(0.25, () => waves("two"));`;

test("steps go over, into and out of calls, and on to the next frame", async () => {
  const session = await debug(STEPS);
  const first = await reach(session, "f1");
  assert.equal(await walk(session, STEPS, first, "over over over over"), "1:f2 1:f3 2:f1 2:f2");
  assert.equal(
    await walk(session, STEPS, first, "in in in in over over"),
    "1:a1 1:a2 1:f2 1:each 1:each 1:f3",
  );
  assert.equal(
    await walk(session, STEPS, first, "in out over in out"),
    "1:a1 1:f1 1:f2 1:each 1:f2",
  );
});

test("a step back undoes a step over, and leaves a function for its call", async () => {
  const session = await debug(STEPS);
  const later = await reach(session, "f2", "reloj.cuadro === 3");
  assert.equal(await walk(session, STEPS, later, "back back back"), "3:f1 2:f3 2:f2");
  assert.equal(await walk(session, STEPS, await reach(session, "a2"), "back back"), "1:a1 1:f1");
  const second = await reach(session, "each", "n === 2");
  assert.equal(await walk(session, STEPS, second, "back back"), "1:each 1:f2");
  const { at } = await session.step(startOf(0), "in");
  assert.equal((await session.step(at, "back")).reason, "start");
});

test("steps follow one call of an async function across its await, both ways", async () => {
  const session = await debug(STEPS);
  const second = await reach(session, "w1", 'name === "two"');
  assert.equal(
    await walk(session, STEPS, second, "over over back back"),
    "15:w2 45:w3 15:w2 15:w1",
  );
  const first = await reach(session, "w3");
  assert.equal(await walk(session, STEPS, first, "back over"), "0:w2 30:w3");
});

test("a breakpoint stops a step over, and runs stop at it in both directions", async () => {
  const session = await debug(STEPS);
  const first = await reach(session, "f1");
  session.breakpoints = [session.breakpoint(session.line("a2"), "reloj.cuadro % 40 === 1")];
  assert.equal(await walk(session, STEPS, first, "over"), "1:a2");
  const frames = [];
  let stop = { at: first.at };
  for (const backwards of [false, false, false, false, true, true, true, true]) {
    stop = await session.run(stop.at, { backwards });
    frames.push(stop.reason === "point" ? stop.at[0] : stop.reason);
  }
  assert.deepEqual(frames, [1, 41, 81, "end", 81, 41, 1, "start"]);
});

const NAMES = {
  script: `import Foe, { count as theirs, Kind } from "./foes";
    import * as foes from "./foes";
    let count = 10;
    const año = 2000;
    const boss = new Foe(Kind.Boss);
    const bag = { map: new Map([["gold", 3]]), set: new Set([boss]), bytes: new Uint8Array(300) };
    const hero = mundo.crear({ nombre: "hero", x: 2, cuerpo: "ninguno", datos: { hp: 5 } });
    function counter(step: number) {
      let count = 100;
      return (extra: number) => {
        const boss = "shadow";
        if (extra) { const hidden = 1; count += hidden; }
        count += step + theirs + foes.count; // here
        const later = 1;
        return later + boss.length + año;
      };
    }
    const next = counter(7);
    juego.alCuadro(() => { count++; next(1); boss.hurt(bag.map.size + hero.x); });`,
  files: {
    "scripts/foes.ts": `export let count = 1;
      export enum Kind { Bat, Boss }
      export default class Foe {
        #hp = 30;
        constructor(public kind: Kind) {}
        get alive() { return this.#hp > 0; }
        hurt(amount: number) {
          this.#hp -= amount * count; // hurt
        }
      }`,
  },
};

test("variables have the author's names, though the bundler changed them", async () => {
  const session = await debug(NAMES);
  const pause = await reach(session, "here");
  const [local, captured, own, other] = pause.scopes(0);
  assert.deepEqual(await listed(pause, local), { extra: "1", boss: "'shadow'", later: "" });
  assert.deepEqual(await listed(pause, captured), { count: "101", step: "7" });
  assert.deepEqual([own.file, other.file], [ENTRY, "scripts/foes.ts"]);
  const top = await listed(pause, own);
  assert.deepEqual(Object.keys(top), ["count", "año", "boss", "bag", "hero", "counter", "next"]);
  assert.deepEqual([top.count, top.boss], ["11", "Foe { kind: 1 }"]);
  assert.equal((await listed(pause, other)).count, "1");

  const all = "[count, boss, theirs, foes.count, año, Kind.Boss, new Foe(0).alive]";
  assert.deepEqual((await pause.evaluate(all, 0)).data, [101, "shadow", 1, 1, 2000, 1, true]);
  assert.deepEqual((await pause.evaluate("[count, boss.#hp]", 1)).data, [11, 30]);
  await assert.rejects(pause.evaluate("later", 0), { motivo: "variable-sin-valor" });
  await assert.rejects(pause.evaluate("hidden", 0), /hidden.* is not defined/);
});

test("classes, collections and pieces open as what they are", async () => {
  const session = await debug(NAMES);
  const pause = await reach(session, "hurt", "", "scripts/foes.ts");
  assert.deepEqual(
    pause.stack.map(({ name }) => name),
    ["Foe.hurt", "juego.alCuadro(=>)"],
  );
  const open = async (expression, level = 1) =>
    listed(pause, await pause.evaluate(expression, level));
  assert.deepEqual(await open("this", 0), { kind: "1", "#hp": "30", alive: "true" });
  assert.deepEqual(await open("bag.map"), { "'gold'": "3" });
  assert.deepEqual(await open("bag.set"), { 0: "Foe { kind: 1 }" });
  const { x, nombre, datos } = await open("hero");
  assert.deepEqual([x, nombre, datos], ["2", "'hero'", "{ hp: 5 }"]);
  const bytes = await pause.evaluate("bag.bytes", 1);
  const [{ next }] = await pause.open([bytes]);
  assert.deepEqual(next, { from: 200, left: 100 });
  assert.equal((await pause.open([bytes], next.from))[0].values.at(-1).name, "299");
  assert.deepEqual((await pause.evaluate("[bag.map, NaN, undefined]", 1)).data, [
    [["gold", 3]],
    "NaN",
    null,
  ]);
});

const DRAWS = `const drawn: number[] = [];
  let n = 0;
  juego.alCuadro(() => {
    for (let i = 0; i < 2; i++) {
      drawn.push(azar.entero(0, 99)); // draw
      n++; // count
    }
    if (reloj.cuadro === 10) juego.ganar();
  });

  // nothing
  function unused() {
    return 1; // unused
  }`;

test("an expression with side effects changes neither the match nor the next sample", async () => {
  const session = await debug(DRAWS);
  const values = async (shown) =>
    (await samplesOf(session, session.line("count"), shown)).map(({ data }) => data);
  const ending = async () => (await session.pause(endOf(LAST_FRAME))).scoreboard;
  const before = await ending();
  const drawn = await values("drawn.at(-1)");
  assert.equal(drawn.length, 20);
  assert.deepEqual(await values("drawn.pop()"), drawn);
  assert.deepEqual(await values("(azar.numero(), juego.perder(), drawn[n])"), drawn);
  assert.deepEqual(await values("(drawn.length = 0, i++, n++)"), [...drawn.keys()]);
  assert.deepEqual(
    await values("drawn.length"),
    drawn.map((_, index) => index + 1),
  );
  assert.deepEqual(await ending(), before);
});

test("a line with no code, a wrong expression and an endless one are refused, and it goes on", async () => {
  const session = await debug(DRAWS);
  for (const name of ["nothing", "unused"])
    assert.throws(() => session.breakpoint(session.line(name)), { motivo: "linea-sin-codigo" });
  assert.throws(() => session.breakpoint({ file: "otro.ts", line: 1 }), {
    motivo: "archivo-sin-codigo",
  });
  const line = session.line("draw");
  for (const wrong of ["n +", "n) + (1", "let x"])
    assert.throws(() => session.breakpoint(line, wrong), { motivo: "expresion-mal-escrita" });
  const endless = [
    "(() => { for (;;); })()",
    "(() => { for (const a = []; ; ) a.push(new Uint8Array(1e6)); })()",
  ];
  const pause = await reach(session, "draw", "n === 3");
  for (const expression of endless) {
    await assert.rejects(pause.evaluate(expression, 0), { motivo: "expresion-sin-fin" });
    await assert.rejects(samplesOf(session, line, expression), { motivo: "expresion-sin-fin" });
  }
  await assert.rejects(samplesOf(session, line, "nn"), /nn.* is not defined/);
  await assert.rejects(reach(session, "draw", "drawn[0].x.y"), { motivo: "expresion-lanza" });
  assert.equal((await pause.evaluate("n + i", 0)).data, 4);
});

const FAULTS = {
  "an Error that was made elsewhere, among others that are caught": `
    const make = () => new Error("x");
    function risky(fails: boolean, secret: number) {
      throw make(); // fault
    }
    juego.alCuadro(() => {
      try { risky(false, 1); } catch {}
      if (reloj.cuadro === 7) try { risky(true, 42); } finally { juego.puntaje++; }
    });`,
  "a read of null in an async function": `
    async function late(secret: number, foe: any) {
      await reloj.esperar(7 / 60);
      foe.hp--; // fault
    }
    (async () => { await late(42, null); })();
    reloj.esperar(7 / 60).then(() => { try { JSON.parse("{"); } catch {} });`,
  "a text": `
    juego.alCuadro(() => {
      const secret = 42;
      if (reloj.cuadro === 7)
        throw "no"; // fault
    });`,
  "a wrong call of the API": `
    juego.alCuadro(() => {
      const secret = 42;
      mundo.crear({ x: reloj.cuadro === 7 ? NaN : 0 }); // fault
    });`,
};

for (const [what, script] of Object.entries(FAULTS)) {
  test(`a run stops where it threw ${what}`, async () => {
    const session = await debug(script);
    const stop = await session.run(startOf(0));
    const pause = await session.pause(stop.at);
    assert.deepEqual(
      [stop.reason, pause.frame, pause.stack[0].line],
      ["fault", 7, session.line("fault").line],
    );
    assert.equal((await pause.evaluate("secret", 0)).data, 42);
    const end = await session.run(stop.at);
    assert.equal(end.reason, "end");
    assert.deepEqual((await session.run(end.at, { backwards: true })).at, stop.at);
  });
}

test("a loop that never ends is stopped in, and its variables can be read", async () => {
  const session = await debug(`let turns = 0;
    juego.alCuadro(() => { while (reloj.cuadro === 2) turns += "x".repeat(1e5).length; });`);
  const stop = await session.run(startOf(0));
  assert.equal(stop.fault.codigo, "OPERACIONES");
  assert.ok((await (await session.pause(endOf(LAST_FRAME))).evaluate("turns")).data > 1e6);
});

test("the bot's script stops, steps and faults like the game's", async () => {
  const bot = `let presses = 0;
    bot.alCuadro(() => {
      presses++; // press
      if (presses === 3) debugger; // stop
      if (presses === 5) throw new Error("tired"); // fault
    });`;
  const session = await debug({ script: "juego.alCuadro(() => juego.puntaje++);", bot });
  const stop = await session.run(startOf(0));
  const pause = await session.pause(stop.at);
  assert.deepEqual(
    [stop.reason, pause.side, pause.stack[0].file],
    ["debugger", "bot", "pruebas/guion.ts"],
  );
  assert.deepEqual((await pause.evaluate("[presses, juego.puntaje]", 0)).data, [3, 2]);
  assert.equal(await walk(session, bot, pause, "over over back"), "2:fault 3:press 2:fault");
  const fault = await session.run(stop.at);
  assert.deepEqual([fault.fault.mensaje, fault.fault.linea], ["Error: tired", 5]);
  assert.equal((await session.run(fault.at)).reason, "end");
});
