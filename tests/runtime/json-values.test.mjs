// What a script hands over as JSON arrives whole, or is refused by name.

import assert from "node:assert/strict";
import { test } from "node:test";
import { logOf, play } from "./scripted.mjs";

/** Makes values that no use can carry. It runs in the room. */
const lost = () => {
  const cycle = {};
  cycle.self = cycle;
  class Secret {
    #hp = 1;
    hp = () => this.#hp;
  }
  return [
    ...[NaN, Infinity, -Infinity, 1n, Symbol("s"), () => {}, /a/, new Error("e"), new Date(NaN)],
    ...[new Set([1]), new Map(), new WeakMap(), new Uint8Array(1), new ArrayBuffer(1), Object(1)],
    ...[Promise.resolve(), [].values(), new Proxy(new Set(), {}), mundo.crear({}), pantalla.camara],
    ...[cycle, new Secret(), { [Symbol("s")]: 1 }, Object.assign([], { name: 1 })],
    { toJSON: () => NaN },
  ];
};

/** And those that others can read, but which would not come back as they were. */
const changed = () => [
  ...[new Date(0), new (class Point {})(), Object.create({ a: 1 })],
  ...[[undefined], new Array(1), "😀".slice(1), { ["😀".slice(1)]: 1 }],
];

const attempts = (values, use) =>
  logOf(`() => {
    for (const value of (${values})()) {
      try { ${use}({ bag: [0, { "a b": value }] }); log("kept"); } catch (error) { log(error.message); }
    }
  }`).then((logged) => logged.flat());

test("guardar throws for all that would not come back, and names the key", async () => {
  const errors = await attempts(`() => [...(${lost})(), ...(${changed})()]`, "juego.guardar");
  assert.equal(errors.length, 32);
  for (const error of errors) {
    assert.ok(error.startsWith('juego.guardar: valor-perdido "valor.bag[1]["a b"]'), error);
  }
});

test("anotar throws for what would be lost, and takes what reads the same", async () => {
  const annotate = '((value) => juego.anotar("key", value))';
  for (const error of await attempts(lost, annotate)) assert.match(error, /"key\.bag\[1\]/);
  assert.deepEqual(new Set(await attempts(changed, annotate)), new Set(["kept"]));
});

test("the fault says what the value is and what to write, and the earlier save stands", async () => {
  const { partida, guardado } = await play(() => {
    juego.guardar({ best: 1 });
    juego.guardar({ best: 2, seen: new Set([1, 2]) });
  });
  assert.equal(
    partida.error.mensaje,
    'TypeError: juego.guardar: "valor.seen" es un Set, y JSON no lo conserva. Conviertelo en una lista con Array.from()',
  );
  assert.deepEqual(guardado, { best: 1 });
});

test("so do vigilar, and the actions and the view of turnos", async () => {
  const turns = (rules) =>
    `juego.turnos({ acciones: () => [1], etiqueta: () => "a", jugar() {}, vista: () => 1, ${rules} })`;
  for (const [script, name] of [
    ['juego.vigilar("gap", () => ({ to: 1 / 0 }))', "gap.to"],
    [turns("acciones: () => [{ cells: new Set() }]"), "acciones().cells"],
    [turns("vista: () => [new Map()]"), "vista()[0]"],
    [`${turns("")}.jugar({ at: NaN })`, "accion.at"],
  ]) {
    const { error } = (await play(`() => ${script}`)).partida;
    assert.deepEqual([error.motivo, error.valores.nombre], ["valor-perdido", name]);
  }
});

test("all else is written as JSON.stringify writes it, and its limits hold", async () => {
  const value = () => ({
    2: [1e21, 0.1, -0, true, null, [], {}],
    text: '"\\/\b\f\n\r\t\v\0\x7f é😀',
    ...JSON.parse('{"__proto__": 1}'),
    gone: undefined,
    told: { toJSON: (key) => [key] },
    veiled: new Proxy([Object.create(null)], {}),
    get read() {
      return 1;
    },
  });
  const { guardado, logged } = await play(`() => {
    const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);
    const tries = [nested(32), nested(33), "x".repeat(65534), "x".repeat(1e6), new Array(2 ** 31)];
    log(...tries.map((value) => { try { juego.anotar("a", value); return true; } catch { return false; } }));
    juego.anotar("a", 0);
    juego.guardar((${value})());
  }`);
  assert.equal(JSON.stringify(guardado), JSON.stringify(value()));
  assert.deepEqual(logged, [[true, false, true, false, false]]);
});

test("an action is the same in any order of its keys, at any depth", async () => {
  const logged = await logOf(() => {
    const actions = [
      { a: 1, b: 2 },
      { to: [{ x: 1, y: '",}' }, 2], a: null },
      { a: 2, b: 1 },
    ];
    const turns = juego.turnos({
      acciones: () => actions,
      etiqueta: () => "move",
      jugar: (action) => log(actions.indexOf(action)),
      vista: () => null,
    });
    const wanted = [
      { b: 2, a: 1 },
      { a: null, to: [{ y: '",}', x: 1 }, 2] },
      { b: 1, a: 2 },
    ];
    const others = [{ a: null, to: [2, { x: 1, y: '",}' }] }, { a: 1 }, { a: "1", b: 2 }, [1, 2]];
    log(...[...wanted, ...others].map((action) => turns.jugar(action)));
  });
  assert.deepEqual(logged, [[0], [1], [2], [true, true, true, false, false, false, false]]);
});

test("plain data is written the short way, with the text and the charge of the long one", async () => {
  const script = `() => {
    class Card { suit = "ace"; rank = 1; }
    const word = () => azar.elegir(["", "a", "seventeen letters", "é", 'a"b', "7", "9 lives", "\\n"]);
    const make = (depth) => {
      const several = (each) => Array.from({ length: azar.entero(0, 3) }, each);
      const leaves = [word, () => azar.entero(-99999, 99999), () => null, () => azar.suerte(0.5)];
      const branches = [
        () => several(() => make(depth - 1)),
        () => Object.freeze(Object.fromEntries(several(() => [word(), make(depth - 1)]))),
        () => azar.elegir([new Card(), -0, 0.5, { a: undefined }, [[[[[[[[[1]]]]]]]]]]),
      ];
      return azar.elegir(depth > 0 ? branches : leaves)();
    };
    // Anything under that name sends a value the long way.
    Object.defineProperty(Object.prototype, NAME, { value: 0 });
    for (let key = 0; key < 250; key++) {
      const value = make(key % 4);
      juego.anotar(String(key), value);
      log(JSON.stringify(value));
    }
  }`;
  const [short, long] = await Promise.all(
    ["toJSOM", "toJSON"].map((name) =>
      play(script, { prelude: `const NAME = "${name}";`, hasta: 0, guion: true }),
    ),
  );
  const written = Object.values(short.partida.datos).map((value) => [JSON.stringify(value)]);
  assert.equal(written.length, 250);
  assert.deepEqual(written.slice(0, short.logged.length), short.logged);
  assert.deepEqual(short.partida.datos, long.partida.datos);
  assert.equal(short.guion.operaciones, long.guion.operaciones);
  assert.ok(short.guion.operaciones > 0);
});
