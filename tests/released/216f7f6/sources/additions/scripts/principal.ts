// Each addition of rules 2 at work. tests/traps/additions.test.mjs has the right values.

const firstDraw = azar.numero();
const publish = (key: string, value: unknown) => juego.anotar(key, value);
const thrown = (act: () => unknown) => {
  try {
    return act();
  } catch (error) {
    return (error as Error).name;
  }
};

function* naturals() {
  for (let n = 1; ; n++) yield n;
}
publish("iterators", [
  naturals()
    .filter((n) => n % 2)
    .map((n) => n * n)
    .drop(1)
    .take(3)
    .toArray(),
  new Map([["a", 2]]).values().reduce((sum, n) => sum + n, 1),
  Iterator.concat([1], new Set([2]))
    .flatMap((n) => [n, n])
    .toArray(),
  Iterator.from([1, 2]).some((n) => n > 1),
]);

const [a, b] = [new Set([1, 2, 3]), new Set([3, 4])];
publish("sets", [
  ...[a.union(b), a.intersection(b), a.difference(b), a.symmetricDifference(b)].map((set) => [
    ...set,
  ]),
  [a.isSubsetOf(b), a.isSupersetOf(new Set([1])), a.isDisjointFrom(b)],
]);

const bytes = new TextEncoder().encode("añ😀\ud800");
publish("bytes", [
  bytes.toHex(),
  bytes.toBase64(),
  new TextDecoder().decode(Uint8Array.fromHex("c3b1ff")),
  new TextDecoder("latin1").decode(Uint8Array.of(0x80)),
  thrown(() => new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.of(0xff))),
  [btoa("ñu"), atob("8XU="), thrown(() => btoa("€"))],
]);

const original = { when: new Date(5), seen: new Map([[1, new Set([2n])]]), list: [] as unknown[] };
original.list.push(original, /a/g, Float32Array.of(1.5));
const copy = structuredClone(original);
publish("clone", [
  copy !== original && copy.list[0] === copy,
  copy.when.getTime(),
  copy.seen.get(1)?.has(2n),
  copy.list.slice(1).map(String),
  thrown(() => structuredClone(() => 1)),
]);

const url = new URL("../b c?x=1#y", "https://ñu.example:443/a/z/");
url.searchParams.append("q", "é &");
publish("url", [url.href, URL.canParse("x"), new URLSearchParams("a=1&a=2").getAll("a")]);

const heard: unknown[] = [];
const [bus, controller] = [new EventTarget(), new AbortController()];
bus.addEventListener("hit", (event: CustomEvent) => heard.push(event.detail), controller);
bus.dispatchEvent(new CustomEvent("hit", { detail: 1 }));
const either = AbortSignal.any([controller.signal, AbortSignal.timeout(50)]);
controller.abort();
bus.dispatchEvent(new CustomEvent("hit", { detail: 2 }));
publish("events", [heard, thrown(() => either.throwIfAborted())]);

const closed: string[] = [];
{
  using stack = new DisposableStack();
  using _door = { [Symbol.dispose]: () => closed.push("door") };
  stack.defer(() => closed.push("stack"));
}
publish("others", [
  closed,
  RegExp.escape("1.5"),
  Math.sumPrecise([1e20, 0.1, -1e20]),
  Math.f16round(1.337),
  Error.isError(new TypeError()),
  new Map<string, number>().getOrInsert("a", 7),
  JSON.stringify({ big: JSON.rawJSON("12345678901234567890") }),
]);
publish("promises", [await Promise.try(() => 4), await Array.fromAsync([Promise.resolve(1), 2])]);
publish("firstDraw", firstDraw);
juego.terminar();
