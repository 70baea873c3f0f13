// Seeded programs that try to make compiled code differ from the interpreter. They are mostly well
// typed, so that they run long enough to be specialised, and then the types change under them.

import { crearAzar } from "../../dist/node-harness/unit-tests/index.js";

export const FRAMES = 8;

const PRELUDE = `
class V {
  static ZERO = new V(0, 0);
  constructor(x, y) { this.x = x; this.y = y; }
  add(o) { return new V(this.x + o.x, this.y + o.y); }
  scale(k) { return new V(this.x * k, this.y * k); }
  get length() { return Math.hypot(this.x, this.y); }
  get half() { return this.x / 2; }
  set half(n) { this.x = n * 2; }
  unit() { const l = this.length; return l > 0 ? this.scale(1 / l) : V.ZERO; }
  dot(o) { return this.x * o.x + this.y * o.y; }
  keep() { kept = this; return this; }
}
class W extends V {
  z = 1;
  #secret = 2;
  constructor(x, y) { super(y, x); this.w = x; }
  scale(k) { return super.scale(k + this.#secret); }
}
class Bare extends V {}
function Old(x, y) { this.y = y; this.x = x; }
Old.prototype = Object.create(V.prototype);
let kept = new V(1, 2), total = 0, ticks = 0, word = "a";
var loose = 1;
const list = [3, 1, 4, 1, 5], vectors = [new V(1, 2), new V(0.5, 3), new V(-2, 0)];
const floats = new Float32Array(8), doubles = new Float64Array(8), bytes = new Uint8Array(8);
const shorts = new Int16Array(8), words = new Uint32Array(8), clamped = new Uint8ClampedArray(8);
const map = new Map([[1, 2], ["a", 3]]), set = new Set([1, 2.5]);
const heavy = (x) => Object.assign(new V(x, 1), { load: new ArrayBuffer(8192) });
const twice = (n) => n + n;
const pick = (c, a, b) => (c ? a : b);
const either = (a, b = 7) => a ?? b;
const sum = (...all) => all.reduce((s, n) => s + n, 0);
const fail = (n) => { if (ticks++ % 23 === 22) throw n === 1 ? "thrown" : new Error("failed"); return n; };
const place = () => new Error().stack.length;
const deep = (n) => (n <= 0 ? 0 : 1 + deep(n - 1));
const room = (n = 0) => { try { return room(n + 1); } catch { return n; } };
const nested = { get room() { try { return this.room + 1; } catch { return 0; } } };
function* some(n) { try { for (let i = 0; i < 3; i++) yield n + i; } finally { total++; } }
const above = (n) => n > 2;
const apply = (f, n) => f(n) + f(1);
const saved = [twice];
const later = (f) => (saved.push(f), saved.shift()(2));
const counter = new (class { #count = 0; next() { return ++this.#count; } })();
function first(items, n) { for (const item of items) if (item > n) return item; return -1; }
const show = (v) => typeof v === "number" ? (Object.is(v, -0) ? "-0" : String(v))
  : v && typeof v === "object" ? Object.keys(v).map((k) => k + ":" + (typeof v[k] === "object" ? "o" : show(v[k]))).join()
  : typeof v === "function" ? "f" : String(v).slice(0, 80);
`;

const ODD = [
  "-0",
  "NaN",
  "Infinity",
  "2147483647",
  "-2147483648",
  "4294967296",
  "1e20",
  "-1e16",
  "0.5",
  "(1.5 + 0.5)",
  "undefined",
  "null",
  "true",
  '"3"',
  "2n",
  "({ valueOf() { total++; return 2; } })",
  "({ y: 1, x: 2 })",
  "[1, , 2]",
  "new Bare(1, 2)",
  "new Old(1, 2)",
  "Object.freeze(new V(1, 2))",
  "new Proxy(new V(1, 2), {})",
  "new Int16Array(3)",
  '"a text that is longer than thirty-two letters"',
];

const SABOTAGE = [
  "V.prototype.add = function (o) { return new V(this.x - o.x, 1); }",
  "V.prototype.scale = V.prototype.keep",
  'Object.defineProperty(V.prototype, "length", { get() { return 2; } })',
  'Object.defineProperty(V.prototype, "length", { value: 3 })',
  'Object.defineProperty(V.prototype, "y", { get() { return 4; }, set(n) { total++; }, configurable: true })',
  'Object.defineProperty(Object.prototype, "q", { get() { return 5; }, set(n) { total++; }, configurable: true })',
  'Object.defineProperty(kept, "x", { get() { return ticks++; }, configurable: true })',
  'Object.defineProperty(vectors[0], "x", { writable: false })',
  "delete V.prototype.dot",
  "delete vectors[1].x",
  "vectors[2].add = () => kept",
  "Object.setPrototypeOf(vectors[0], W.prototype)",
  "Object.setPrototypeOf(V.prototype, { q: 9, get w() { return 1; } })",
  "Object.setPrototypeOf(V.prototype, new Proxy({}, { get: (o, k) => (k === 'q' ? 6 : o[k]) }))",
  "Object.setPrototypeOf(V.prototype, Object.create({ q: 8, w: 2 }))",
  "Old.prototype = W.prototype",
  "Math.floor = Math.ceil",
  "Math.max = Math.min",
  "Math.sqrt = (n) => n + 1",
  "Math.hypot = Math.pow",
  "Math.sin = Math.cos",
  "globalThis.Math = Object.create(Math)",
  "Array.prototype.push = Array.prototype.unshift",
  "Array.prototype[Symbol.iterator] = Array.prototype.keys",
  "Object.getPrototypeOf([].values()).return = () => (total++, {})",
  "Object.getPrototypeOf([].values()).next = () => ({ done: ticks++ % 3 === 0, value: 1 })",
  "Object.defineProperty(Array.prototype, 7, { get() { return 8; }, set(n) { total++; } })",
  'Object.defineProperty(Object.getPrototypeOf(Int8Array.prototype), "length", { get: () => 2 })',
  "Object.defineProperty(Array, Symbol.species, { value: class extends Array {} })",
  "Object.defineProperty(V, Symbol.hasInstance, { value: () => ticks++ % 2 })",
  "Array.prototype.some = Array.prototype.every",
  "Map.prototype.get = Map.prototype.has",
  "String.prototype.concat = function () { return 'joined'; }",
  "list.length = 2",
  "list.length = 9",
  "list[20] = 1",
  "list[1] = 0.25",
  "Object.freeze(list)",
  "Object.preventExtensions(list)",
  "vectors[1] = heavy(1)",
  "total = 0.5",
  "loose = 'text'",
];

class Writer {
  constructor(seed) {
    this.dice = crearAzar(seed);
    this.oddness = this.one([0, 0, 0.003, 0.02]);
    this.names = 0;
    this.functions = [];
  }

  one = (choices) => this.dice.elegir(choices);
  upTo = (most) => this.dice.entero(0, most);
  chance = (share) => this.dice.numero() < share;
  several = (most, write) => Array.from({ length: 1 + this.upTo(most - 1) }, write);
  /** Fills each `<type>` of one of the patterns. */
  fill = (depth, patterns) =>
    this.one(patterns).replace(/<(num|int|bool|vec|list|text|any|index)>/g, (_, type) =>
      this.value(type, depth - 1),
    );

  variable(type, toWrite = false) {
    const found = this.scope.filter((v) => v.type === type && !(toWrite && v.fixed));
    return found.length > 0 ? this.one(found).name : undefined;
  }

  declare(type, fixed = false) {
    const name = `v${this.names++}`;
    this.scope.push({ name, type, fixed });
    return name;
  }

  value(type, depth) {
    if (this.chance(this.oddness))
      return `pick(ticks++ % 17 === 16, ${this.one(ODD)}, ${this.value(type, 0)})`;
    if (type === "any") return this.value(this.one(["num", "int", "bool", "vec", "text"]), depth);
    if (type === "index")
      return this.fill(depth, ["(<int> & 3)", "(<int> & 1)", "1", "2", "(<int> % 9)"]);
    if (depth <= 0 || this.chance(0.2)) {
      return (this.chance(0.75) && this.variable(type)) || this.one(Writer.LEAVES[type]);
    }
    if (type === "num" && this.functions.length > 0 && this.chance(0.05))
      return this.fill(depth, [`${this.one(this.functions)}(<int>, <num>, <vec>)`]);
    return `(${this.fill(depth, Writer.FORMS[type])})`;
  }

  static LEAVES = {
    int: ["0", "1", "2", "3", "-1", "7", "100", "65536", "ticks"],
    num: ["0.5", "1.25", "-3.5", "2", "0", "total", "loose"],
    bool: ["true", "false"],
    vec: ["kept", "V.ZERO", "vectors[0]", "vectors[2]"],
    list: ["list"],
    text: ['"a"', '"bc"', '""', "word"],
  };

  static FORMS = {
    int: `<int> + <int>; <int> - <int>; <int> * <int>; <int> % 7; <int> % <int>; <num> | 0; <int> & <int>;
      <int> ^ <num>; <int> << <int>; <int> >> 1; <int> >>> <int>; ~<num>; -(<int>); Math.floor(<num>);
      Math.round(<num>); Math.abs(<int>); Math.max(<int>, <int>); Math.min(<int>, <int>, <int>);
      Math.imul(<int>, <num>); Math.trunc(<num>); Math.ceil(<int>); <list>.length; <text>.length;
      bytes[<index>]; shorts[<index>]; words[<index>]; clamped[<index>]; floats.length; list[<index>] ?? 0;
      <bool> ? <int> : <int>; <bool> | <bool>; + <bool>; ticks++; twice(<int>); deep(<int> & 7);
      first(<list>, <int>); <list>.findIndex((n) => n > <num>); apply((n) => n + <int>, <int>);
      <list>.filter(above).length; counter.next(); either(<int>); either(undefined); [<int>, <int>][1]; map.size;
      <text>.charCodeAt(0); fail(<int>); place()`.split(/;\s+/),
    num: `<num> + <num>; <num> - <int>; <num> * <num>; <num> / <num>; <int> / <int>; <num> % <num>; - <num>;
      (<num>) ** 2; (<int>) ** <int>; + <num>; <int>; Math.sqrt(<num>); Math.abs(<num>); Math.sin(<num>);
      Math.max(<num>, <int>); Math.min(<num>, <num>); Math.hypot(<num>, <num>); Math.atan2(<num>, <int>);
      Math.fround(<num>); Math.sign(<num>); Math.pow(<num>, 2); Math.random(); Math.PI; <vec>.x; <vec>.y;
      <vec>.length; <vec>.half; <vec>.dot(<vec>); <vec>.q ?? 1; <vec>?.w ?? 0; floats[<index>];
      doubles[<index>]; <bool> ? <num> : <int>; <num> || <num>; <num> && <int>; pick(<bool>, <num>, <int>);
      twice(<num>); sum(<num>, <int>); sum(...<list>); map.get(<int>) ?? 0.5; ({ a: <num>, b: <vec> }).b.x;
      <list>.reduce((s, n) => s + n * <num>, 0); (() => <num>)(); <list>.find((n, i) => i > <int>) ?? 0; list.reduce((a, b) => Math.max(a, b));
      vectors.reduce((a, b) => a.add(b), <vec>).x; later((n) => n * <num>); <vec>["x"]; total += <int>`.split(
      /;\s+/,
    ),
    bool: `<num> < <num>; <int> <= <int>; <num> > <int>; <int> >= <num>; <int> === <int>; <num> !== <num>;
      <any> === <any>; <any> == <any>; <any> != null; <vec> === <vec>; <text> === <text>; <text> < <text>;
      !<any>; <bool> && <bool>; <bool> || <bool>; <vec> instanceof W; "w" in <vec>; set.has(<num>);
      typeof <any> === "number"; typeof <any> === "undefined"; <vec>.q === undefined; list[<index>] === <num>;
      <list>.some((n) => n > <num>); <list>.every((n) => [1, <int>].some((k) => k !== n)); <any> instanceof V;
      <list>.includes(<int>); <int> % 2 === 0`.split(/;\s+/),
    vec: `new V(<num>, <num>); new V(<int>, <int>); new V(<num>, 1); <vec>.add(<vec>); <vec>.scale(<num>);
      <vec>.unit(); <vec>.add(<vec>).scale(<int>); new W(<num>, <int>); new Old(<int>, <num>); <vec>.keep();
      <bool> ? <vec> : <vec>; pick(<bool>, <vec>, <vec>); vectors[<index>] ?? kept; [<vec>, <vec>][0];
      <vec>.add({ x: <num>, y: <int> }); <vec>.add({ ...<vec>, y: 2 }); heavy(<num>)`.split(/;\s+/),
    list: `[<int>, <num>]; [<num>, <num>, <int>]; []; [...<list>, <int>]; <list>.map((n) => n + <int>);
      <list>.filter((n, i) => n > i); <list>.slice(1); list.map((n, i) => (i === 1 && ticks++ % 9 === 8 ? list.pop() : fail(n)));
      vectors.map((v) => v.scale(<num>)).map((v) => v.y); list.filter(() => place() > <int>);
      [...set]; [...some(<int>)]; <bool> ? <list> : list;
      Array.from({ length: 3 }, (_, i) => i * <num>)`.split(/;\s+/),
    text: `\`\${<int>},\${<int>}\`; \`n\${<num>}\`; <text> + <int>; typeof <any>;
      <bool> ? <text> : <text>`.split(/;\s+/),
  };

  block(depth, opening = () => {}) {
    const outer = this.scope;
    this.scope = [...outer];
    const head = opening() ?? "";
    const body = this.several(4, () => this.statement(depth)).join("\n");
    this.scope = outer;
    return `${head}{\n${body}\n}`;
  }

  loop(depth) {
    const outer = this.inLoop;
    this.inLoop = true;
    const turns = 1 + this.upTo(4);
    const over = (source, type, names = (name) => name) => {
      const items = this.fill(2, [source]);
      return `for (const ${names(this.declare(type, true))} of ${items}) `;
    };
    const counted = (write) => () => write(this.declare("int", true));
    const text = this.block(
      depth - 1,
      this.one([
        counted((i) => `for (let ${i} = 0; ${i} < ${turns}; ${i}++) `),
        counted((i) => `for (var ${i} = ${turns}; ${i} > 0; ${i}--) `),
        counted((i) => `for (let ${i} = 0; ${i}++ < ${turns} || ${i} === 1;) `),
        () => over("<list>.slice(0, 4)", "num"),
        () => over(this.one(["[<int>, <num>]", "list", "set", "some(<int>)", "bytes"]), "num"),
        () => over("vectors", "vec"),
        () => over("[<vec>, <vec>]", "num", (name) => `{ x: ${name} }`),
        () => over("map", "num", (name) => `[, ${name}]`),
        () => `for (const ${this.declare("text", true)} in kept) `,
      ]),
    );
    this.inLoop = outer;
    return this.chance(0.15) ? `{ let n = 0; do ${text} while (++n < 2); }` : text;
  }

  statement(depth) {
    const type = this.one(["int", "num", "num", "vec", "vec", "bool", "list", "text"]);
    const target = this.variable(type, true);
    const number = this.variable(this.one(["int", "num"]), true) ?? "total";
    const roll = this.upTo(depth > 0 ? 19 : 12);
    if (roll < 3) {
      const value = this.value(type, 3);
      const keyword = this.one(["let", "let", "const", "var"]);
      return `${keyword} ${this.declare(type, keyword === "const")} = ${value};`;
    }
    if (roll < 6 && target && type !== "list") return `${target} = ${this.value(type, 3)};`;
    if (roll < 8) {
      const change = this.one([
        "+= <num>",
        "+= <int>",
        "-= <int>",
        "*= <num>",
        "++",
        "--",
        "^= <int>",
      ]);
      return `${number} ${this.fill(3, [change])};`;
    }
    if (roll < 12) {
      const stores = `<vec>.x = <num>; <vec>.y += <int>; <vec>.half = <num>; <vec>.q = <any>; kept = <vec>;
        total = <num>; word = <text>.slice(0, 9); loose++; list[<index>] = <num>; list[1] += <int>;
        vectors[<index> & 1] = <vec>; floats[<index>] = <num>; doubles[<index>] += <num>; bytes[<index>] = <num>;
        shorts[<index>]++; words[<index>] = <int>; clamped[<index>] = <int>; clamped[2] = <num>;
        map.set(<index> & 3, <num>); list.length < 7 ? list.push(<num>) : list.pop(); note(<any>); note(<num>);
        note(<list>); <list>.forEach((n, i) => (${number} += n * i)); [list[0], list[1]] = [list[1], list[0]]; [${number}, total] = [total, ${number}];
        [${number} = 4, loose] = <list>; ({ x: ${number} } = <vec>)`;
      return `${this.fill(3, stores.split(/;\s+/))};`;
    }
    if (roll === 12) {
      if (this.chance(0.3)) return `if (ticks++ === ${this.upTo(400)}) ${this.one(SABOTAGE)};`;
      const exits = ["return <any>", "throw new RangeError(<text>)", "return twice(<num>)"];
      return this.fill(3, [
        `if (<bool> && ticks++ % 5 === 4) ${this.one(this.inLoop ? ["break", "continue", ...exits] : exits)};`,
      ]);
    }
    if (roll < 15) {
      const otherwise = this.chance(0.5) ? ` else ${this.block(depth - 1)}` : "";
      return `if (${this.value("bool", 2)}) ${this.block(depth - 1)}${otherwise}`;
    }
    if (roll < 18) return this.loop(depth);
    if (roll === 18) {
      const last = this.chance(0.15) ? " finally { total++; }" : "";
      return `try ${this.block(depth - 1)} catch (error) { note(error?.stack ?? error); }${last}`;
    }
    return `switch (${this.value("int", 1)} & 3) { case 0: ${this.block(depth - 1)} case 1: ${this.block(0)} break; default: ${this.block(0)} }`;
  }

  function(name) {
    this.scope = [];
    this.inLoop = false;
    const parameters = ["int", "num", "vec"].map((type) => this.declare(type));
    const body = this.several(5, () => this.statement(this.upTo(2))).join("\n");
    const result = this.value("num", 2);
    this.functions.push(name);
    return `function ${name}(${parameters}) {\n${body}\nreturn ${result};\n}`;
  }

  /** Loops in a function that waits, whose frame lives on the heap. */
  task() {
    this.scope = [];
    const [count, vector] = [this.declare("num"), this.declare("vec")];
    return `(async () => { let ${count} = 0, ${vector} = kept;
      for (;;) { try ${this.block(0, () => `{ ${this.loop(2)} `)} } catch (error) { note(error?.stack); }
      await reloj.esperar(0.02); } })();`;
  }

  /** Spends nearly all of a frame's operations at no cost in time, and then runs out somewhere. */
  spendAll(calls) {
    return `const [p, q] = ["p", "q"].map((letter) => letter.repeat(1 << 18));
      for (let i = 0; i < ${4862 + this.upTo(12)}; i++) p < q;
      for (let i = 0; ; i++) { ${calls} }`;
  }
}

/** The code of a module, which logs what it computes and lasts `FRAMES` frames unless it faults. */
export function programOf(seed) {
  const writer = new Writer(seed);
  const functions = writer.several(3, (_, i) => writer.function(`f${i}`));
  const odd = (usual) =>
    writer.chance(0.3)
      ? `(frame > ${2 + writer.upTo(4)} && i % 3 === 1 ? ${writer.one(ODD)} : ${usual})`
      : usual;
  const calls = writer.functions
    .map(
      (name) =>
        `attempt(${name}, ${odd("i + frame")}, ${odd(writer.one(["i / 2", "i * 0.75", "i"]))}, ${odd("heavy(i)")});`,
    )
    .join("\n");
  const late = (code) => `if (frame === ${3 + writer.upTo(4)}) { ${code} }`;
  const events = [
    ...writer.several(
      2,
      () => writer.chance(0.4) && late(`try { ${writer.one(SABOTAGE)}; } catch {}`),
    ),
    writer.chance(0.03) && late("note(room()); note(nested.room); note(deep(300));"),
    writer.chance(0.2) && `if (frame === ${FRAMES}) { ${writer.spendAll(calls)} }`,
  ];
  return `${PRELUDE}
let notes = "";
const note = (value) => { if (notes.length < 400) notes += show(value) + ";"; };
const attempt = (f, a, b, c) => { try { note(f(a, b, c)); } catch (error) { note(error?.stack ?? error); } };
${functions.join("\n")}
${writer.chance(0.15) ? writer.task() : ""}
juego.alCuadro(() => {
  const frame = reloj.cuadro;
  ${events.filter(Boolean).join("\n")}
  for (let i = 0; i < 4; i++) { ${calls} console.log(notes); notes = ""; }
});`;
}
