// Everyday language features whose results the standard fixes, so Node must give the same.

import { attempt, below, bits, digest, pick, publish, text, unit } from "./support.ts";

const times = (count: number, sample: () => unknown) =>
  digest(Array.from({ length: count }, () => attempt(sample)).join(" "));

const view = new DataView(new ArrayBuffer(8));
function anyDouble(): number {
  view.setUint32(0, bits());
  view.setUint32(4, bits());
  return view.getFloat64(0);
}

const NUMBERS = [0, -0, 1, -1, 7, 0.5, -2.5, 2 ** 31 - 1, -(2 ** 31), 2 ** 32, 1e21, NaN, Infinity];
const number = () => (below(4) ? pick(NUMBERS) : anyDouble());

class Counter {
  #count = 0;
  get next(): number {
    return this.#count++;
  }
}

function* countdown(from: number): Generator<number> {
  try {
    for (let n = from; n > 0; n--) yield n;
  } finally {
    yield 0;
  }
}

publish({
  arithmetic: () =>
    times(1500, () => {
      let [a, b] = [number(), number()];
      const all = [a + b, a - b, a * b, a / b, a % b, a < b, a >= b, a === b, a !== b, a++, b--];
      return [...all, a, b, a | b, a >>> b].map(text);
    }),
  numberToText: () =>
    times(400, () => {
      const [any, plain] = [anyDouble(), (unit() - 0.5) * 1e6];
      return [any, any.toExponential(below(20)), plain.toFixed(below(12)), plain.toPrecision(7)];
    }),
  textToNumber: () => times(400, () => Number(`${bits()}.${bits()}${bits()}e${below(660) - 340}`)),
  typedArrayStores: () =>
    times(300, () => {
      const values = [number(), unit() * 300];
      const kinds = [Int8Array, Uint8ClampedArray, Uint16Array, Int32Array, Float32Array];
      return kinds.map((Kind) => new Kind(values));
    }),
  dates: () =>
    times(300, () => {
      const date = new Date(Date.UTC(pick([1970, 2024, -1, number()]), number(), below(400)));
      return [date.getTime(), date.getUTCDay(), Date.parse(date.toISOString())];
    }),
  stableSort: () =>
    Array.from({ length: 200 }, (_, id) => ({ id, key: below(5) }))
      .sort((a, b) => a.key - b.key)
      .map(({ id }) => id),
  keyOrder: () => Object.keys({ b: 0, 10: 0, a: 0, 2: 0, "-1": 0 }),
  collections: () => [
    ...new Map([
      [{}, 1],
      [NaN, 2],
      [-0, 3],
      [0, 4],
    ] as [unknown, number][]),
  ],
  classes: () => [new Counter()].flatMap((counter) => [counter.next, counter.next]),
  generators: () => [...countdown(3)],
  regexes: () => "año 2024-02, ÑU 1999-12".replace(/(?<=\p{L} )(?<y>\d+)-(\d+)/gu, "$2/$<y>"),
  unicode: () => ["ß".toUpperCase(), "é".normalize("NFD").length, [..."a😀"].length],
  json: () => JSON.stringify(JSON.parse('{"b":[1e21,-0,"\\ud800"],"1":null}'), null, 1),
  fields() {
    const frozen = Object.freeze({ a: 1 });
    const child = Object.create(frozen);
    const write = (target: { a: number }) => attempt(() => target.a++);
    return [write(frozen), write(child), write({ a: 1 }), Object.create([5, 6]).length];
  },
  // Appending in place must not disturb a text that was once a property's name.
  appendToFormerKey: () =>
    times(40, () => {
      let key = `k${"x".repeat(below(40))}`;
      Object.hasOwn(Math, key);
      key += "y";
      return { [key]: 1 }[[...key].join("")];
    }),
  appendWhileReplaced: new Function(
    `var text = "a" + Math.sign(1); text += { valueOf() { text = 7; return "b"; } }; return text`,
  ) as () => unknown,
  lastIndexFromFraction: () => [-1e-30, -0.5, -1.5].map((k) => new Int8Array(4).lastIndexOf(0, k)),
  collectWhileCopying() {
    const litter = () => {
      for (let i = 0; i < 20_000; i++) {
        const cycle: unknown[] = [];
        cycle.push(cycle);
      }
      return 1;
    };
    return Object.defineProperty(Array(50).fill(0), 1, { get: litter }).with(0, 2);
  },
  longTexts() {
    let long = "";
    for (let i = 0; i < 3000; i++) long += `${i},é`;
    const flat = [...long].join("");
    return [long === flat, new Map([[long, 1]]).get(flat), digest(JSON.stringify([long]))];
  },
});

const order: string[] = [];
Promise.resolve().then(() => order.push("then"));
(async () => {
  order.push("start");
  await null;
  order.push("await");
  for await (const value of [Promise.resolve("for await")]) order.push(value);
  await Promise.allSettled([Promise.reject(new Error("handled"))]);
  juego.anotar("promises", order);
  juego.terminar();
})();
order.push("end");
