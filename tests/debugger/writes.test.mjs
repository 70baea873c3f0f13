import assert from "node:assert/strict";
import { test } from "node:test";
import { debug, endOf, reach, seeded } from "./support.mjs";

/** As `frame line-or-writer before after`. */
async function lastWrite(session, pause, expression, options) {
  const write = await pause.findWrite(pause.placeOf(expression, 0), expression, options);
  if (!write) return null;
  const { frame, stack } = await session.pause(write.at);
  return [frame, stack[0]?.line ?? write.writer, write.before?.data, write.after?.data];
}

const SCRIPT = `
let lives = 3; // declared
let never;
const hero = {
  hp: 10,
  name: "Ana", // literal
  bag: [] as string[],
};
const alias = hero;
class Door { #open = false; get open() { return this.#open; } unlock() { this.#open = true; } } // unlock
const door = new Door();
const prices = new Map([["sword", 5]]);
const order = [3, 1, 2];
const ball = mundo.crear({ forma: "circulo", y: 10 });
const sign = mundo.crear({ cuerpo: "ninguno", x: 1, datos: { hits: 0 } }); // sign
let made: any;
function counter() {
  let count = 7; // first
  return { read: () => count, bump() { count++; } }; // bump
}
let late: any;
const at: Record<number, () => void> = {
  10: () => { lives--; }, // lose
  20: () => { alias.hp = -1; }, // alias
  25: () => { lives = 99; lives = 2; }, // undone
  30: () => Object.assign(alias, { hp: 4 }), // assign
  35: () => hero.bag.push("key"), // push
  40: () => door.unlock(),
  45: () => prices.set("sword", 6), // price
  50: () => { order.sort((a, b) => a - b); }, // sort
  55: () => { sign.x = 4; sign.color = "#ff0000"; sign.datos.hits++; }, // move
  60: () => { juego.puntaje += 8; }, // score
  62: () => { mundo.gravedad = { x: 0, y: -3 }; }, // gravity
  65: () => { made = JSON.parse('{"a":{"b":1}}'); }, // parse
  70: () => { late = counter(); },
  80: () => late.bump(),
  85: () => { ball.opacidad = 0.5; ball.opacidad = 1; }, // blink
  87: () => { hero.bag.push("map"); hero.bag.pop(); }, // drop
  90: () => { lives = 2; },
};
juego.alCuadro(() => {
  at[reloj.cuadro]?.();
  late?.read(); // read
});`;

test("the last write is found under any name, whoever made it", async () => {
  const session = await debug(SCRIPT);
  const line = (name) => session.line(name).line;
  const cases = [
    ["lives", 9, [0, line("declared"), null, 3]],
    ["lives", 10, [10, line("lose"), 3, 2]],
    ["lives", 100, [25, line("undone"), 99, 2]],
    ["never", 100, null],
    ["hero.missing", 100, null],
    ["hero.name", 100, [0, line("literal"), undefined, "Ana"]],
    ["hero.hp", 29, [20, line("alias"), 10, -1]],
    ["hero.hp", 100, [30, line("assign"), -1, 4]],
    ["hero.bag.length", 86, [35, line("push"), 0, 1]],
    ["hero.bag.length", 100, [87, line("drop"), 2, 1]],
    ["ball.opacidad", 100, [85, line("blink"), 0.5, 1]],
    ["hero.bag[0]", 100, [35, line("push"), undefined, "key"]],
    ["door.#open", 100, [40, line("unlock"), false, true]],
    ["door.open", 100, [40, line("unlock"), false, true]],
    ['prices.get("sword")', 100, [45, line("price"), 5, 6]],
    ["order[0]", 100, [50, line("sort"), 3, 1]],
    ["sign.x", 54, [0, line("sign"), undefined, 1]],
    ["sign.x", 100, [55, line("move"), 1, 4]],
    ["sign.datos.hits", 100, [55, line("move"), 0, 1]],
    ["juego.puntaje", 100, [60, line("score"), 0, 8]],
    ["mundo.gravedad", 100, [62, line("gravity"), { x: 0, y: -10 }, { x: 0, y: -3 }]],
    ["made.a.b", 100, [65, line("parse"), undefined, 1]],
  ];
  for (const [expression, frame, expected] of cases) {
    const found = await lastWrite(session, await session.pause(endOf(frame)), expression);
    assert.deepEqual(found, expected, `${expression} at ${frame}`);
  }
  const end = await session.pause(endOf(100));
  const [frame, writer, before, after] = await lastWrite(session, end, "ball.y");
  assert.deepEqual([frame, writer, after < before], [100, "fisica", true]);
  await assert.rejects(lastWrite(session, end, "1 + 1"), { motivo: "expresion-sin-lugar" });
  for (const expression of ["lives.x", "({ a: 1 }).a", "Math"])
    await assert.rejects(lastWrite(session, end, expression), { motivo: "lugar-sin-seguimiento" });
});

test("a captured variable is followed to before its closure was made", async () => {
  const session = await debug(SCRIPT);
  const inClosure = async (frame) => {
    const { at } = await session.step(
      (await reach(session, "read", `reloj.cuadro === ${frame}`)).at,
      "in",
    );
    return lastWrite(session, await session.pause(at), "count");
  };
  assert.deepEqual(await inClosure(79), [70, session.line("first").line, undefined, 7]);
  assert.deepEqual(await inClosure(110), [80, session.line("bump").line, 7, 8]);
});

test("locals are followed in their own call, also across an await", async () => {
  const session = await debug(`
    function twice(n: number, depth: number) {
      let sum = n; // sum
      if (depth > 0) twice(n + 1, depth - 1); // call
      return sum; // plain
    }
    async function wait(n: number) {
      let kept = 0;
      kept = n; // kept
      await reloj.esperar(1);
      juego.puntaje = kept; // resumed
    }
    reloj.cada(0.1, () => { twice(1, 2); wait(reloj.cuadro); });`);
  const line = (name) => session.line(name).line;
  const middle = await reach(session, "plain", "depth === 1");
  assert.deepEqual(await lastWrite(session, middle, "sum"), [6, line("sum"), undefined, 2]);
  assert.deepEqual(await lastWrite(session, middle, "n"), [6, line("call"), undefined, 2]);
  const resumed = await reach(session, "resumed", "n === 18");
  assert.deepEqual(await lastWrite(session, resumed, "kept"), [18, line("kept"), 0, 18]);
});

test("from any moment, the writes before and after it are the ones that the game logged", async () => {
  // Objects come and go, so their addresses are used again, and the work makes many keyframes.
  const session = await debug({
    manifest: { limiteSegundos: 5 },
    script: `let serial = 0;
      const log = (foe: any, hp: number) => { console.log(foe.id + " " + hp); return hp; };
      const make = () => { const foe: any = { id: ++serial }; foe.self = foe; foe.hp = log(foe, 0); return foe; };
      const foes = Array.from({ length: 6 }, make);
      juego.alCuadro(() => {
        for (let i = 0; i < 600; i++) juego.puntaje = ({ id: i, hp: [i] }).hp.length;
        const foe = azar.elegir(foes);
        if (azar.suerte(0.1)) foe.hp = log(foe, reloj.cuadro);
        if (azar.suerte(0.05)) foes[azar.entero(0, 5)] = make();
        if (azar.suerte(0.3)) azar.mezclar(foes).forEach((each, i) => (foes[i] = each));
      });`,
  });
  const { log } = await session.pause(endOf(300), 0);
  const random = seeded(1);
  for (let round = 0; round < 10; round++) {
    const pause = await session.pause(endOf(1 + random(299)));
    const foe = `foes[${random(6)}]`;
    const { data: id } = await pause.evaluate(`${foe}.id`);
    const writes = log.filter(({ texto }) => texto.startsWith(`${id} `));
    const from = round % 2 ? pause.frame : random(300);
    for (const ahead of [false, true]) {
      const expected = ahead
        ? writes.find(({ cuadro }) => cuadro > from)
        : writes.findLast(({ cuadro }) => cuadro <= from);
      const found = await lastWrite(session, pause, `${foe}.hp`, { from: endOf(from), ahead });
      const said = found ? `${found[0]}: ${id} ${found[3]}` : undefined;
      assert.equal(said, expected && `${expected.cuadro}: ${expected.texto}`, `round ${round}`);
    }
  }
});
