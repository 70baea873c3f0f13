// Calls every built-in function with awkward receivers and arguments. There is no right answer to
// compare with: the results, and the operations that they took, must be the same on every engine.

import { below, digest, pick, text } from "./support.ts";

const CALLS_EACH = 12;
const ROOTS =
  `Object Function Array String Number Boolean Symbol BigInt Math JSON Reflect RegExp Date
  Map Set WeakMap ArrayBuffer DataView Float32Array BigInt64Array Error Proxy parseInt parseFloat
  encodeURIComponent decodeURIComponent escape`.split(/\s+/);

const LONG = "ab".repeat(5000);
const PRIMITIVES = [
  [undefined, null, true, 0, -0, 1, -1, 2, 3, 16, 36, 100, 0.5, -1.5, NaN, Infinity, -Infinity],
  [1e21, -1e21, 1e308, 5e-324, 2 ** 53, -(2 ** 31), -(2 ** 63), 2 ** 64, 8.64e15],
  ["", "a", "é", "ß€😀", " 12 ", "0x1f", "1e1000", "2020-02-30T10:00", "Jan 5 99999999999"],
  ["$1$&", "%E0%A4%A", '{"a":[1,2]}', "NFD", "gu", "length", "(a|b)\\1", `${LONG}é`],
  [0n, -1n, 2n ** 31n, 2n ** 63n, -(2n ** 64n), Symbol.iterator],
].flat();

const makers: (() => unknown)[] = [
  ...PRIMITIVES.map((value) => () => value),
  () => [],
  () => Object.assign(Array(4), { 0: 3, 3: 2 }),
  () => [[1, [2]], NaN, "x", -0],
  () => ({ length: 3, 0: 1, 2: "z" }),
  () => ({ value: 1, valueOf: () => 2 }),
  () => (x: unknown) => x,
  () => /(?<a>a)|b/g,
  () => /./suy,
  () => new Date(1e12),
  () => new Map([[NaN, 3]]),
  () => new Set("abc"),
  () => new WeakMap(),
  () => new ArrayBuffer(16),
  () => new DataView(new ArrayBuffer(16)),
  () => new Float32Array([1, NaN, -0, 0]),
  () => new Int8Array([-1, 2, 3]),
  () => new BigInt64Array([-1n, 2n]),
  () => new Proxy([1, 2], {}),
];

function show(value: unknown): string {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer).subarray(0, 32).join();
  if (value instanceof Error) return value.message;
  if (value instanceof Date) return text(value.getTime());
  if (typeof value === "string") return `${value.length}:${value.slice(-40)}`;
  if (Object(value) !== value) return text(value);
  const entries = Object.entries(value as object).slice(0, 6);
  return entries.map(([key, item]) => key + (Object(item) === item ? "" : show(item))).join();
}

function call(fn: (...values: unknown[]) => unknown, receiver: unknown, asNew: boolean): string {
  const values = Array.from({ length: fn.length + below(2) }, () => pick(makers)());
  try {
    return show(asNew ? Reflect.construct(fn, values) : fn.apply(receiver, values));
  } catch (error) {
    return show(error);
  }
}

/** Calls the methods and getters of `owner`, mostly on objects that inherit from it. */
function exercise(owner: object): string[] {
  const heirs = makers.filter((make) => Object.prototype.isPrototypeOf.call(owner, Object(make())));
  return Reflect.ownKeys(owner).flatMap((key) => {
    const { value, get } = Object.getOwnPropertyDescriptor(owner, key) as PropertyDescriptor;
    const fn = get ?? value;
    if (typeof fn !== "function") return [];
    return Array.from({ length: CALLS_EACH }, () => {
      const receiver = pick(heirs.length > 0 && below(6) ? heirs : makers)();
      // Cyclic garbage, so that the collector runs, at other moments on 32 and on 64 bits.
      const cycle: unknown[] = [receiver, LONG.slice(below(2000) + 8000)];
      cycle.push(cycle);
      return call(fn, receiver, key === "constructor");
    });
  });
}

const roots = ROOTS.map((name) => [name, Reflect.get(globalThis, name)]);
roots.push(["TypedArray", Object.getPrototypeOf(Int8Array)]);

// One a frame, to stay well inside the frame's budget.
juego.alCuadro(() => {
  const [name, root] = roots.shift() as [string, { prototype?: object }];
  const results = [{ root }, root, root.prototype ?? {}].flatMap(exercise);
  juego.anotar(name, `${results.length} calls, ${digest(results.join("\n"))}`);
  if (roots.length === 0) juego.terminar();
});
