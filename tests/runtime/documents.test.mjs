// What a document costs the core to read. A wasm memory never shrinks, so its size is the peak.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { cargarHerramientas } from "../../dist/runtime/host/library/tools.js";
import { bundleOf, root } from "./support.mjs";

const MIB = 2 ** 20;
const tools = await WebAssembly.compile(readFileSync(new URL("build/wasm/tools.wasm", root)));
const bundle = bundleOf('juego.anotar("a", [1]); reloj.despues(0.1, () => juego.ganar());');

/** A new core with a game open, and how many MiB it has grown since. */
async function newCore(paquete = bundle) {
  const spy = mock.method(WebAssembly, "instantiate");
  const engine = await cargarHerramientas(tools);
  const { exports } = await spy.mock.calls[0].result;
  spy.mock.restore();
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  const send = (text) => {
    const reply = JSON.parse(engine.atender(text));
    return reply.rechazo ?? reply.respuesta;
  };
  const ask = (request) => send(JSON.stringify(request));
  ask({ tipo: "abrir", paquete: JSON.stringify(paquete) });
  const recording = ask({ tipo: "correr", grabar: true, hasta: 60 }).grabacion;
  const before = memory.buffer.byteLength;
  return { send, ask, recording, grown: () => (memory.buffer.byteLength - before) / MIB };
}

/** A list of about `mib` MiB. */
const listOf = (item, mib) =>
  `[${`${item},`.repeat(Math.floor((mib * MIB) / (item.length + 1)))}${item}]`;
/** The JSON text of a value, with `junk` wherever it has "?". */
const filled = (value, junk) => JSON.stringify(value).replace('"?"', () => junk);

const replay = (core, grabacion) => core.ask({ tipo: "repetir", grabacion });
const edited = (changes) => (core, junk) => {
  const recording = JSON.parse(core.recording);
  return replay(core, filled({ ...recording, ...changes(recording) }, junk));
};
const opened = (value) => (core, junk) => core.ask({ tipo: "abrir", paquete: filled(value, junk) });
const sent = (request) => (core, junk) => core.send(filled(request, junk));
const withSettings = { ...bundle.manifiesto, ajustes: { a: "?" } };

const PLACES = [
  ["a recording", (core, junk) => replay(core, `{"a":${junk}}`), "GRABACION_ILEGIBLE"],
  ["a cut recording", (core, junk) => replay(core, `{"a":${junk}`), "GRABACION_ILEGIBLE"],
  ["its inputs", edited(() => ({ entradas: { jugada: "?" } })), "GRABACION_ILEGIBLE"],
  ["its fingerprints", edited(() => ({ huellas: { cada: 1, lista: "?" } })), "GRABACION_ILEGIBLE"],
  ["its saved value", edited(() => ({ guardado: "?" })), "GRABACION_ILEGIBLE"],
  ["its settings", edited(() => ({ ajustes: { a: "?" } })), "OTRO_JUEGO"],
  [
    "its claim",
    edited(({ partida }) => ({ partida: { ...partida, datos: { a: "?" } } })),
    "RESULTADO_DISTINTO",
  ],
  ["a bundle", opened({ a: "?" }), "PAQUETE_ILEGIBLE"],
  [
    "a bundle's settings",
    opened({ ...bundle, manifiesto: withSettings, juego: null }),
    "PAQUETE_ILEGIBLE",
  ],
  ["a level", sent({ tipo: "niveles", accion: "verificar", nivel: { a: "?" } }), "NIVEL_INVALIDO"],
  [
    "a recipe",
    sent({ tipo: "niveles", accion: "generar", receta: { tramos: "?" } }),
    "PERILLAS_INVALIDAS",
  ],
  ["a request", sent({ a: "?" }), "PETICION_INVALIDA"],
];

// As a tree, this took twenty times its size and more.
for (const [place, give, code] of PLACES) {
  test(`junk as ${place} is refused in a few times its own size`, async () => {
    const core = await newCore();
    assert.equal(give(core, listOf("{}", 4)).codigo, code);
    assert.ok(core.grown() <= 24, `${core.grown()} MiB`);
  });
}

test("no kind of value costs more than the others, up to the limit on a file", async () => {
  for (const item of ["{}", "[]", "0", '"a"']) {
    const core = await newCore();
    assert.match(replay(core, `{"a":${listOf(item, 15)}}`).mensaje, /debe tener "tipo"/);
    assert.ok(core.grown() <= 80, `${item}: ${core.grown()} MiB`);
  }
});

test("16 MiB of inputs open, at 16 bytes for each change", async () => {
  const frames = 830_000;
  const actions = ["a", "b", "c", "d", "e"];
  const controles = Object.fromEntries(actions.map((name) => [name, {}]));
  const manifiesto = { ...bundle.manifiesto, controles, limiteSegundos: 14_400 };
  const core = await newCore({ ...bundleOf(""), manifiesto });
  const recording = JSON.parse(core.recording);
  const toggles = Array.from({ length: 2 * frames }, (_, at) => (at % 4 === 3 ? 0 : 1));
  recording.entradas = Object.fromEntries(actions.map((name) => [`1.accion.${name}`, toggles]));
  recording.partida.cuadros = frames;
  const grabacion = JSON.stringify(recording);
  assert.ok(grabacion.length > 15.8 * MIB);
  const played = core.ask({ tipo: "correr", grabacion, hasta: 3, campos: true });
  assert.equal(played.partida.cuadros, 3);
  assert.equal(new Map(played.campos).get("jugador 1 acciones"), "31");
  const changes = (actions.length * frames * 16) / MIB;
  assert.ok(core.grown() <= changes + 80, `${core.grown()} MiB`);
});

test("values as large as script can publish and save still verify", async () => {
  const script = `const value = Array.from({ length: 21000 }, () => ({}));
    for (let key = 0; key < 8; key++) juego.anotar("k" + key, value);
    juego.guardar(Array(32767).fill(0));
    juego.ganar();`;
  const core = await newCore(bundleOf(script));
  const { valida, guardado } = replay(core, core.recording);
  assert.equal(valida, true);
  const { grabacion } = core.ask({ tipo: "correr", grabar: true, guardado });
  assert.equal(replay(core, grabacion).valida, true);
});

test("a document followed by a zero byte is unreadable", async () => {
  const core = await newCore();
  assert.equal(replay(core, core.recording).valida, true);
  assert.equal(replay(core, `${core.recording}\0junk`).codigo, "GRABACION_ILEGIBLE");
  assert.equal(core.send('{"tipo":"correr"}\0junk').codigo, "PETICION_INVALIDA");
  const paquete = `${JSON.stringify(bundle)}\0junk`;
  assert.equal(core.ask({ tipo: "abrir", paquete }).codigo, "PAQUETE_ILEGIBLE");
});

test("a refusal carries its reason as a key and values", async () => {
  const core = await newCore();
  const receta = { metodo: "pf-astar", semilla: 1, ancho: 80, alto: 18, separacion: 1 };
  assert.deepEqual(core.ask({ tipo: "niveles", accion: "generar", receta }), {
    codigo: "PERILLAS_INVALIDAS",
    mensaje: "separacion debe ser un entero de 2 a 1000",
    motivo: "perilla-no-entera",
    valores: { perilla: "separacion", minimo: 2, maximo: 1000 },
  });
  assert.deepEqual(core.ask({ tipo: "correr", hasta: "x" }).valores, {
    documento: "la peticion",
    ruta: "hasta",
    problema: { motivo: "no-es-entero", valores: { minimo: 0, maximo: 2 ** 32 - 1 } },
  });
});
