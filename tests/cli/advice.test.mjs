// Each snippet is one file of one game, so that the compiler starts once.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { ABSENT } from "../../dist/node-harness/validate/rules/globals.js";
import { validateGame } from "../../dist/node-harness/validate/validate-game.js";
import { makeGame } from "./support.mjs";

const O = "const o: Record<string, number> = { a: 1, b: 2 };";
const P = "const p = mundo.crear({});";

/** By `gravedad regla`: snippets that raise that and nothing else, with words of the message. */
const BAD = {
  "aviso reloj": [
    ["Date.now();", /Usa reloj\.ahora/],
    ["new Date().getTime();"],
    ["Date();"],
    ["performance.now();", /^performance\.now\(\)/],
    ["globalThis.Date.now();"],
    ['Date["now"]();'],
    ["const { now } = Date; now();"],
    ["const D = Date; D.now();"],
    ["(Date as DateConstructor).now();"],
    ["console.log(`$" + "{Date.now()}`);"],
  ],
  "aviso azar": [
    ["Math.random();", /Usa azar\.numero/],
    ["const { random: r } = Math; r();"],
    ["[1].map(Math.random);"],
  ],
  "aviso mezcla-con-sort": [
    ["[1, 2].sort(() => azar.numero() - 0.5);", /azar\.mezclar/],
    ["function coin() { return azar.suerte(0.5) ? 1 : -1; } [1, 2].toSorted(coin);"],
  ],
  "aviso orden-de-claves": [
    [`${O} for (const k in o) console.log(k);`, /\.sort\(\)/],
    [`${O} Object.keys(o)[0];`],
    [`${O} o[reloj.cuadro] = 1; azar.elegir(Object.values(o));`],
    [`${O} delete o.a; const keys = Object.keys(o).filter(Boolean); azar.mezclar([...keys]);`],
    ["(o: Record<string, number>) => azar.mezclar(Object.keys(o));"],
    [`${O} Object.entries(o).find(([, n]) => n > 0);`],
    [`${O} const [first] = Object.keys(o);`],
    [`${O} for (const k of Object.keys(o)) { if (o[k]) break; }`],
    [`${O} let best = ""; for (const k of Object.keys(o)) if (o[k] > 1) best = k;`],
    [`${O} Object.keys(o).forEach((k) => { o[k] = azar.numero(); });`],
    [`${O} Object.keys(o).reduce((a, b) => (o[a] > o[b] ? a : b));`],
  ],
  "aviso copia-vacia": [
    [`${P} mundo.particulas({ ...p });`, /\(Pieza\).*\{ x: p\.x, y: p\.y \}/],
    [`${P} mundo.crear({ ...(p as Punto), color: "#fff" });`],
    [`${P} const at: Punto = p; mundo.crear({ ...at });`],
    ['({ ...mundo.buscar("a") });'],
    ["mundo.crear({ ...entrada.puntero });", /entrada\.puntero\.x/],
    ["mundo.crear(entrada.puntero);", /^pasarlo como opciones/],
    ["({ ...pantalla.camara });"],
    ["({ ...reloj });", /\{ ahora: reloj\.ahora, cuadro: reloj\.cuadro \}/],
    ["Object.assign({}, { a: 1 }, pantalla.boton({}));", /^Object\.assign.*Boton/],
    [`${P} Object.keys(p);`],
    ["(u: Union) => Object.entries(u);"],
    [`${P} JSON.stringify(p, null, 2);`],
    ["JSON.stringify(mundo.piezas());"],
    [`${P} structuredClone({ level: { enemies: [{ p }] } });`],
    [`${P} const { x, ...rest } = p;`],
    [`${P} let x, rest; ({ x, ...rest } = p);`],
    ["mundo.piezas().map(({ id, ...rest }) => rest);"],
    ["<T extends Pieza>(p: T) => ({ ...p });"],
    ["interface Own extends Texto { n: 1 } (p: Readonly<Own>) => ({ ...p });"],
  ],
  "aviso no-existe": [
    ...[...ABSENT.keys()]
      .filter((name) => /^\w+$/.test(name))
      .map((name) => [`console.log(${name});`, new RegExp(`^${name} no existe`)]),
    ["RegExp.$1;", /exec/],
    ['fetch("a");', /JSON/],
    ["new Intl.NumberFormat();"],
    ['globalThis.fetch("a");'],
    ["declare const document: { title: string }; document.title;", /pantalla/],
    ['(1).toLocaleString("es");'],
  ],
  "error no-existe": [
    ["/[a]/v.test('a');", /marca v/],
    ["/(?i:a)b/.test('a');", /modificadores/],
    ['new RegExp("(?<n>a)|(?<n>b)");', /"n"/],
  ],
  "error bot": [['bot.pulsar("saltar");', /pruebas\/guion\.ts/]],
  "error tipos": [
    ['juego.puntaje = "1";', /no se puede asignar/],
    ["mundo.crear({ radius: 1 });"],
    ["juego.ajustes.vidas.toUpperCase();"],
    ["juego.ajustes.jefe.toFixed();", /undefined/],
    ["juego.ajustes.olas[0].z;"],
    ["new ArrayBuffer(1).transfer();", /^transfer no existe dentro de la partida\. Copia/],
  ],
  "aviso ajustes": [
    ["juego.ajustes.vida;", /"vidas"\?/],
    ["const { nada } = juego.ajustes;"],
    ["const all = { a: juego.ajustes }; const get = () => all.a; get().nada; "],
    ["class A { a = juego.ajustes; f() { return this.a.nada; } }"],
  ],
  "error controles": [
    ['entrada.pulsada("salta");', /"saltar"\?/],
    ['entrada.jugador(2).eje("saltar");', /el eje/],
  ],
  "error recursos": [
    ['mundo.crear({ imagen: "Heroe.png" });', /"heroe\.png"\?/],
    ['mundo.crear({}).imagen = "recursos/heroe.png";', /"heroe\.png"\?/],
    ['pantalla.crear({ imagen: azar.suerte(1) ? "heroe.png" : "otro.png" });', /"otro\.png"/],
    ['sonido.tocar("salto");', /"sonidos\/salto\.wav"\?/],
    ['sonido.bucle("motor");'],
    ['sonido.musica("heroe.png");', /no sirve como sonido/],
    ['pantalla.texto({ fuente: "letra.ttf" });'],
    ['mundo.crear({ imagen: "atlas.json#corer" });', /no tiene el fotograma "corer".*"correr"/],
    ['mundo.crear({ imagen: "huerfano.json#a" });', /la imagen del atlas/],
    ['mundo.crear({ imagen: "datos.json#a" });', /no es un atlas/],
  ],
  "aviso recursos": [
    ['const sounds = { hit: "golpe.wav" };'],
    ['sonido.musica("tema.ogg");', /Safari antes de 18\.4/],
  ],
};

const GOOD = [
  "// Date.now() Math.random() fetch\n/* performance.now() */",
  'console.log("Date.now()", `Math.random()`);',
  "const Date = { now: () => 1 }; Date.now();",
  "function f(Math: { random(): number }, fetch: () => void) { Math.random(); fetch(); }",
  'import { Date } from "clock"; Date.now();',
  "const a = { Date: 1, window: 2 }; a.Date + a.window;",
  "let d: Date | undefined; type T = typeof Date; new Date(0) instanceof Date; Date.UTC(2000, 1);",
  'if (typeof window === "undefined") juego.ganar();',
  'console.log(process.env.NODE_ENV, "a".localeCompare("b"));',
  "Date.now(); // greengames-ignorar",
  "// greengames-ignorar: a reason\nMath.random();",
  "[2, 1].sort((a, b) => a - b); azar.mezclar([1, 2]);",
  `${O} Object.keys(o).length; Object.keys(o).sort()[0]; Object.values(o).reduce((a, b) => a + b);`,
  `${O} const keys = Object.keys(o); keys.sort(); azar.elegir(keys);`,
  `${O} for (const [k, n] of Object.entries(o)) juego.anotar(k, n);`,
  `${O} azar.mezclar(Object.entries(o).flatMap(([k, n]) => Array(n).fill(k)));`,
  "azar.elegir(Object.keys({ a: 1, b: 2 }));",
  '(wave: Partial<Record<"a" | "b", number>>) => azar.mezclar(Object.entries(wave).flat());',
  `${P} Object.assign(p, { x: 1 }); ({ ...p.datos, ...p.absoluta, ...entrada.puntero.enMundo });`,
  `${P} const { x, y } = p; [...mundo.piezas()]; Object.keys({ p }); ({ ...{ p } }); mundo.rayo(p, p);`,
  `${P} JSON.stringify(p, ["x"]); JSON.stringify({ p, toJSON: () => 1 }); ({ ...juego.ajustes });`,
  "interface Pieza { x: number } (p: Pieza) => mundo.crear({ ...p });",
  "juego.ajustes.vidas.toFixed(); juego.ajustes.olas[0].y?.toFixed(); juego.ajustes.extra ?? 0;",
  "Object.groupBy([1], String); Promise.withResolvers(); [1].toSorted().at(-1); setTimeout(() => {}, 1);",
  'mundo.crear({ imagen: "atlas.json#correr" }).imagen = ""; sonido.tocar("sonidos/salto.wav"); sonido.musica(null);',
  'pantalla.texto({ fuente: "monospace" }); const own = { imagen: "nada" }; const short = "salto.wav";',
  'for (const n of [1, 2]) sonido.tocar("paso" + n + ".wav");',
  'entrada.pulsada("saltar"); entrada.eje("x"); pantalla.boton({ accion: "saltar" });',
];

const cases = [
  ...Object.entries(BAD).flatMap(([kind, rows]) =>
    rows.map(([code, message]) => ({ kind, code, message })),
  ),
  ...GOOD.map((code) => ({ code })),
];

const findings = await validateGame(
  makeGame({
    script: cases.map((_, index) => `import "./case${index}.ts";`).join("\n"),
    bot: 'await bot.pulsar("saltar");\n\n  Date.now();',
    manifest: {
      portada: "portada.png",
      ajustes: { vidas: 3, olas: [{ x: 1 }, { x: 2, y: 3 }], fondo: "cielo.png" },
      dificultades: { facil: { vidsa: 5 }, dificil: { jefe: 1 } },
      controles: { saltar: { teclas: ["Space", "w"] }, x: { eje: { mas: ["Right"] } } },
      imagenes: { "heroe.png": {}, "heroes.png": {} },
    },
    files: {
      ...Object.fromEntries(cases.map(({ code }, index) => [`scripts/case${index}.ts`, code])),
      "node_modules/clock/index.js": "exports.Date = { now: () => Date.now() + Math.random() };",
      "recursos/heroe.png": "",
      "recursos/sonidos/salto.wav": "",
      "recursos/tema.ogg": "",
      "recursos/atlas.json": {
        frames: [{ filename: "correr", frame: { x: 0, y: 0, w: 1, h: 1 } }],
        meta: { image: "heroe.png" },
      },
      "recursos/huerfano.json": {
        frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } },
        meta: { image: "nada.png" },
      },
      "recursos/datos.json": [],
    },
  }),
);

const foundIn = (file) => findings.filter(({ archivo }) => archivo === file);

for (const [index, { kind, code, message }] of cases.entries()) {
  test(`${kind ?? "nothing"}: ${code}`, () => {
    const found = foundIn(`scripts/case${index}.ts`);
    assert.deepEqual(
      found.map(({ gravedad, regla }) => `${gravedad} ${regla}`),
      kind ? [kind] : [],
      JSON.stringify(found),
    );
    if (message) assert.match(found[0].mensaje, message);
  });
}

test("the bot may use bot, and gets advice with its line and column", () => {
  assert.deepEqual(
    foundIn("pruebas/guion.ts").map(({ regla, linea, columna }) => [regla, linea, columna]),
    [["reloj", 3, 3]],
  );
});

test("packages raise nothing", () => {
  assert.deepEqual(
    findings.filter(({ archivo }) => archivo.includes("node_modules")),
    [],
  );
});

test("the manifest's files, keys and settings are checked", () => {
  assert.deepEqual(
    foundIn("juego.json").map(({ gravedad, mensaje }) => `${gravedad}: ${mensaje}`),
    [
      'error: "portada.png" no esta en recursos/',
      'aviso: "cielo.png" no esta en recursos/',
      'aviso: "vidsa" solo esta en facil. Quisiste decir "vidas"?',
      'aviso: "w" no es un valor de KeyboardEvent.code. Quisiste decir "KeyW"?',
      'aviso: "Right" no es un valor de KeyboardEvent.code. Quisiste decir "ArrowRight"?',
      'error: "heroes.png" no esta en recursos/. Quisiste decir "heroe.png"?',
    ],
  );
});

test("a missing member is named in JavaScript too, where the compiler is silent", async () => {
  const files = { "scripts/a.js": "new ArrayBuffer(1).resizable;" };
  const found = await validateGame(makeGame({ script: 'import "./a.js";', files }));
  assert.deepEqual(
    found.map(({ archivo, regla }) => [path.basename(archivo), regla]),
    [["a.js", "no-existe"]],
  );
});

test("a game that measures is told which fonts and letters cannot be measured", async () => {
  const lines = [
    'import words from "./words.json";',
    'pantalla.texto({ texto: "Жук Ωμέγα 春あー한 👨‍👩‍👧‍👦 ★ łő", fuente: "Menlo, monospace" });',
    'pantalla.texto({ texto: words.hola, fuente: "Georgia" });',
    'console.log("مرحبا", "สวัสดี");',
  ];
  const files = { "scripts/words.json": { hola: "שלום" } };
  const found = (last) => validateGame(makeGame({ script: [...lines, last].join("\n"), files }));
  assert.deepEqual(await found(""), []);
  assert.deepEqual(
    (await found("pantalla.texto({}).medir();")).map(({ archivo, linea, regla, mensaje }) => [
      path.basename(archivo),
      linea,
      regla,
      /"(.*?)"/.exec(mensaje)[1],
    ]),
    [
      ["principal.ts", 3, "medidas", "Georgia"],
      ["principal.ts", 4, "medidas", "م"],
      ["words.json", undefined, "medidas", "ש"],
    ],
  );
});
