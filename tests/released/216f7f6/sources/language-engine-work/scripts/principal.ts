// A little script that makes the engine itself work long, chosen by the seed. Each case prepares, and
// returns the work. Add 1000 to the seed to prepare it, 2000 to do it once, 3000 to do it for ever.

// biome-ignore lint/security/noGlobalEval: compiling is the work under test
const compile = (source: string): unknown => globalThis.eval(source);
const times = <T>(count: number, make: (i: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i));
const names = (count: number) => times(count, (i) => `v${i}`).join();
const compiling = (source: string) => () => compile(`(function () { ${source} })`);
const running = (source: string) => compile(`(function () { ${source} })`) as () => unknown;

function quietly(work: () => unknown): void {
  try {
    work();
  } catch {}
}

function chain(): Record<string, unknown> {
  let last = {};
  for (let i = 0; i < 20_000; i++) last = Object.create(last);
  return last;
}

/** Texts with one hash: the engine multiplies by 263 for each character. */
const colliding = (bits: number) =>
  times(2 ** bits, (n) => times(bits, (bit) => ((n >> bit) & 1 ? "b\u0100" : "a\u0207")).join(""));

/** Small BigInts with one hash, which cost nothing to compare. */
const collidingNumbers = (count: number) =>
  times(count, (i) => (BigInt(i + 1) << 32n) + BigInt(263 * (count - i)));

type Work = () => unknown;
const given = <T>(value: T, work: (value: T) => unknown): Work => work.bind(null, value);

const cases: Record<string, () => Work> = {
  "charged: collecting": () =>
    given(
      times(100_000, () => ({})),
      () => {
        const cycle: unknown[] = [new ArrayBuffer(1 << 20)];
        cycle.push(cycle);
      },
    ),
  "charged: reading up a chain": () => given(chain(), (last) => last.missing),
  "charged: colliding Map keys": () =>
    given(collidingNumbers(1000), (keys) => new Map(keys.map((key) => [key, 0]))),
  "charged: compiling variables": () => compiling(`let ${names(3000)};`),
  "charged: writing up a chain": () =>
    given(chain(), (last) => Reflect.set(last, "x", 1) && Reflect.deleteProperty(last, "x")),
  "charged: in": () => given(chain(), (last) => "missing" in last),
  "charged: instanceof": () => given(chain(), (last) => last instanceof Map),
  "charged: setPrototypeOf": () => given(chain(), (last) => Object.setPrototypeOf({}, last)),
  "charged: appending below a chain": () =>
    given(Object.setPrototypeOf([], chain()), (list) => {
      list[list.length] = 0;
    }),
  "charged: deleting a long key": () => given("a".repeat(100_000), (key) => new Map().delete(key)),
  "charged: clearing a Set that was large": () =>
    given(new Set(times(100_000, Number)), (set) => set.clear()),
  "charged: compiling jumps": () => compiling("if (a) b();".repeat(2000)),
  "charged: compiling parameters": () => compiling(`(${names(2000)}) => 0;`),
  "charged: compiling closures": () => compiling(`var ${names(2000)}; () => [${names(2000)}];`),
  "charged: compiling private names": () =>
    compiling(`class A { ${times(2000, (i) => `#v${i};`).join("")} }`),
  "charged: compiling labels": () => compiling(`switch (a) { ${"case 1:".repeat(2000)} }`),
  "charged: looking ahead": () =>
    compiling(`${"(".repeat(50)}'${"a".repeat(100_000)}'${")".repeat(50)}`),
  "charged: a huge frame": () => running(`return; var ${names(10_000)};`),
  "charged: a huge generator": () => compile(`(function* () { var ${names(10_000)}; })`) as Work,
  "charged: a huge closure": () =>
    running(`var ${names(3000)}; return () => () => [${names(3000)}];`)() as Work,
  "charged: an Error in a huge function": () =>
    running(`if (globalThis.never) { ${"a.b;\n".repeat(20_000)} } return new Error();`),
  "charged: a proxy's keys": () =>
    given(times(3000, String), (keys) => Reflect.ownKeys(new Proxy({}, { ownKeys: () => keys }))),
  "charged: joining short texts": () =>
    running(`let s = "a".repeat(8000); ${"s + 'b';".repeat(50)}`),
  "charged: a text that is given up": () =>
    given(["a".repeat(1 << 20), Symbol()], (parts) => quietly(() => parts.join())),
  "charged: a symbol's description": () =>
    given(Object.keys({ ["a".repeat(1 << 20)]: 0 })[0], Symbol),
  "charged: an empty replacement": () =>
    given("$&".repeat(50_000), (pattern) => "a".replace("", pattern)),
  "charged: combining marks": () => given("\u0301\u0316".repeat(500), (text) => text.normalize()),
  "charged: remainders": () => running(`let a = 1e308, b = 3e-308; ${"a % b;".repeat(50)}`),
  "charged: printing tiny numbers": () => () => times(20, () => (1.2345e-300).toString(7)),
  "charged: Unicode classes": () => given("[\\p{L}\\S]", (source) => new RegExp(source, "iu")),
  "charged: named groups": () =>
    given(`${"\\k<a>".repeat(1000)}(?<a>)`, (source) => new RegExp(source)),
  "charged: backtracking with captures": () =>
    given(new RegExp(`^${"()".repeat(250)}(?:a|a)*b`), (regex) => regex.test("a".repeat(10))),
  "bounded: colliding indices": () =>
    given(Object.fromEntries(times(16_000, (i) => [i << 16, 0])), (table) => table[30_000 << 16]),
  "bounded: colliding names": () =>
    given(colliding(14), (keys) => Object.fromEntries(keys.map((key) => [key, 0]))),
  "bounded: hidden properties": () =>
    given(Object.fromEntries(times(50_000, () => [Symbol(), 0])), Object.keys),
  "bounded: deleted entries": () => {
    const set = new Set();
    const held = times(20_000, (i) => {
      const iterator = set.add(i).values();
      iterator.next();
      set.delete(i);
      return iterator;
    });
    return () => held.length && set.values().next();
  },
};

const [name, prepare] = Object.entries(cases)[juego.semilla % 1000] ?? [];
juego.anotar("name", name ?? null);
juego.alCuadro(() => {
  const work = juego.semilla < 1000 ? undefined : prepare?.();
  if (juego.semilla >= 2000) work?.();
  while (juego.semilla >= 3000) work?.();
  juego.terminar();
});
