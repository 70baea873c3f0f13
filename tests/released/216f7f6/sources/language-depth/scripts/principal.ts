// Every way of making the engine recurse. Each must end in a RangeError that script can catch, at
// the same level on every engine, and before any real stack is full.

const FAR = 5000;

function wrapped<T>(inner: T, wrap: (value: T) => T): T {
  let value = inner;
  for (let level = 0; level < FAR; level++) value = wrap(value);
  return value;
}

const nested = (open: string, middle: string, close: string) =>
  open.repeat(FAR) + middle + close.repeat(FAR);
const compile = (source: string) => new Function(source);
const deepList = () => wrapped<unknown[]>([], (list) => [list]);
const deepProxy = () => wrapped<() => void>(compile("") as () => void, (fn) => new Proxy(fn, {}));
// Nameless, or each would be called "bound bound ...", 75 MB in all.
const deepBound = () =>
  wrapped(compile(""), (fn) => Object.defineProperty(fn.bind(null), "name", { value: "" }));
const manyLocals = Array.from({ length: 3000 }, (_, i) => `v${i}`).join();

/** Each calls `again`, which calls it again. */
const throughScript: Record<string, (again: () => never) => unknown> = {
  call: (again) => again(),
  apply: (again) => Reflect.apply(again, null, []),
  construct: (again) =>
    new (class {
      field = again();
    })(),
  getter: (again) => Object.defineProperty({ a: 0 }, "a", { get: again }).a,
  conversion: (again) => `${{ toString: again }}`,
  map: (again) => [0].map(again),
  sort: (again) => [0, 1].sort(again),
  typedSort: (again) => new Int8Array(2).sort(again),
  replace: (again) => "a".replace(/a/, again),
  from: (again) => Array.from([0], again),
  toJSON: (again) => JSON.stringify({ toJSON: again }),
  reviver: (again) => JSON.parse("0", again),
  trap: (again) => Object.keys(new Proxy({}, { ownKeys: again })),
  generator: (again) => [
    ...(function* () {
      yield again();
    })(),
  ],
  evaluation: (again) => new Function("again", "eval('again()')")(again),
  bigFrame: new Function("again", `var ${manyLocals}; again()`) as (again: () => never) => unknown,
  manyArguments: (again) => Reflect.apply(again.bind(null), null, Array(20000)),
};

const withinTheEngine: Record<string, () => unknown> = {
  parseJSON: () => JSON.parse(nested("[", "", "]")),
  stringify: () => JSON.stringify(deepList()),
  flat: () => deepList().flat(Infinity),
  join: () => deepList().join(),
  proxyGet: () => deepProxy().name,
  proxySet: () => Reflect.set(deepProxy(), "a", 1),
  proxyHas: () => "a" in deepProxy(),
  proxyKeys: () => Reflect.ownKeys(deepProxy()),
  proxyDefine: () => Reflect.defineProperty(deepProxy(), "a", {}),
  proxyDescribe: () => Reflect.getOwnPropertyDescriptor(deepProxy(), "a"),
  proxyDelete: () => Reflect.deleteProperty(deepProxy(), "a"),
  proxyPrototype: () => Reflect.getPrototypeOf(deepProxy()),
  proxySetPrototype: () => Reflect.setPrototypeOf(deepProxy(), null),
  proxyExtensible: () => Reflect.isExtensible(deepProxy()),
  proxyPrevent: () => Reflect.preventExtensions(deepProxy()),
  proxyCall: () => deepProxy()(),
  proxyConstruct: () => Reflect.construct(deepProxy(), []),
  boundCall: () => deepBound()(),
  boundInstance: () => ({}) instanceof deepBound(),
  boundRealm: () => Reflect.construct(Object, [], deepBound()),
  regexGroups: () => new RegExp(nested("(?:", "a", ")")),
  parentheses: () => compile(nested("(", "0", ")")),
  lists: () => compile(nested("[", "", "]")),
  objects: () => compile(`(${nested("{a:", "0", "}")})`),
  blocks: () => compile(nested("{", "", "}")),
  negations: () => compile(nested("!", "0", "")),
  news: () => compile(nested("new ", "a", "")),
  conditionals: () => compile(nested("0?0:", "0", "")),
  arrows: () => compile(nested("a=>", "0", "")),
  functions: () => compile(nested("function f(){", "", "}")),
  classes: () => compile(`(${nested("class extends ", "a", "{}")})`),
  templates: () => compile(nested("`${", "0", "}`")),
};

function outcome(work: () => unknown): string {
  try {
    work();
    return "no error";
  } catch (error) {
    return String(error);
  }
}

for (const [name, route] of Object.entries(throughScript)) {
  let levels = 0;
  const again = (): never => {
    levels++;
    return route(again) as never;
  };
  juego.anotar(name, { error: outcome(again), levels });
}
for (const [name, route] of Object.entries(withinTheEngine)) {
  juego.anotar(name, { error: outcome(route) });
}

// Last, so that a level that any of the above failed to give back would show.
let levels = 0;
const counted = (): number => {
  levels++;
  return counted() + 1;
};
juego.anotar("plain", { error: outcome(counted), levels });

// Freeing a long chain must not recurse either.
wrapped<unknown>(null, (inner) => new Map([[0, () => inner]]));
juego.terminar();
