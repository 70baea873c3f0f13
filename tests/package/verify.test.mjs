import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cargarMotor, empaquetar, leerPaquete, Verificador, verificar } from "greengames";
import verifyJob from "../../dist/runtime/host/node/verify-worker.js";
import { playerModule } from "../../dist/runtime/host/node/wasm.js";
import { makeGame, newFolder, root, writeFiles } from "../cli/support.mjs";

const paquete = await empaquetar(
  makeGame({
    manifest: {
      limiteSegundos: 600,
      ajustes: { premio: 1 },
      controles: { sumar: {}, acabar: {}, romper: {}, gastar: {} },
    },
    script: `
      juego.puntaje = Number(juego.guardado);
      juego.alCuadro(() => {
        if (entrada.mantenida("sumar")) juego.puntaje += juego.ajustes.premio * azar.entero(1, 6);
        if (entrada.mantenida("gastar")) for (let turn = 0; turn < 1e6; turn++);
        if (entrada.mantenida("romper")) throw new Error("roto");
        if (entrada.mantenida("acabar")) { juego.guardar(juego.puntaje); juego.ganar(); }
      });`,
  }),
);
const game = (await cargarMotor()).abrir(paquete);

function record(actions, options) {
  const match = game.crearPartida({ semilla: 7, ...options });
  for (const action of actions) match.avanzar({ jugadores: [{ acciones: [action] }] });
  const recording = match.grabacion();
  match.cerrar();
  return recording;
}

const WIN = ["sumar", "sumar", "acabar"];
const honest = record(WIN);
const claimed = JSON.parse(honest);
const changed = (changes) => JSON.stringify({ ...claimed, ...changes });
/** Hours of work, and nothing to show that it is false before its last frame. */
const endless = changed({
  entradas: { "1.accion.gastar": [1, 1] },
  huellas: { cada: 36_000, lista: [] },
  partida: { ...claimed.partida, cuadros: 30_000, segundos: 500 },
});
const codeOf = async (verdict) => (await verdict).codigo ?? "valida";

test("an honest recording gives the recomputed match", async () => {
  assert.deepEqual(await verificar(paquete, honest, { semilla: 7, dificultad: "normal" }), {
    valida: true,
    partida: claimed.partida,
    asistida: false,
    guardado: claimed.partida.puntaje,
  });
});

const saved = record(WIN, { guardado: 500 });
const tuned = record(WIN, { ajustes: { premio: 99 } });
const circular = {};
circular.self = circular;

for (const [name, recording, options, code] of [
  [
    "a forged score",
    changed({ partida: { ...claimed.partida, puntaje: 99 } }),
    {},
    "RESULTADO_DISTINTO",
  ],
  ["another seed", honest, { semilla: 0 }, "OTRA_SEMILLA"],
  ["a relabelled seed", changed({ semilla: 8 }), { semilla: 8 }, "HUELLA_DISTINTA"],
  ["another difficulty", honest, { dificultad: "dificil" }, "OTRA_DIFICULTAD"],
  ["its own saved progress", saved, {}, "OTRO_GUARDADO"],
  ["the server's saved progress", saved, { guardado: 500 }, "valida"],
  ["any progress, admitted", saved, { admitir: { cualquierGuardado: true } }, "valida"],
  ["its own settings", tuned, {}, "OTRO_JUEGO"],
  ["the server's settings", tuned, { ajustes: { premio: 99 } }, "valida"],
  ["an unfinished match", record(["sumar"]), {}, "PARTIDA_INCOMPLETA"],
  ["an unfinished match, admitted", record(["sumar"]), { admitir: { incompleta: true } }, "valida"],
  ["a fault", record(["romper"]), {}, "PARTIDA_FALLIDA"],
  ["a fault, admitted", record(["romper"]), { admitir: { fallida: true } }, "valida"],
  ["too many frames", honest, { presupuesto: { cuadros: 2 } }, "PRESUPUESTO_AGOTADO"],
  ["just enough frames", honest, { presupuesto: { cuadros: 3, ms: Infinity } }, "valida"],
  ["too much work", endless, { presupuesto: { operaciones: 1e6 } }, "PRESUPUESTO_AGOTADO"],
  ["a later format", changed({ formato: 3 }), {}, "FORMATO_NUEVO"],
  ["17 MiB", honest.padEnd(17 * 2 ** 20), {}, "DEMASIADO_GRANDE"],
  ["half a file", honest.slice(0, 80), {}, "GRABACION_ILEGIBLE"],
  ["half a character", '"\ud800"', {}, "GRABACION_ILEGIBLE"],
  ["no body", undefined, {}, "GRABACION_ILEGIBLE"],
  ["a circular value", circular, {}, "GRABACION_ILEGIBLE"],
  ["parsed JSON", claimed, {}, "valida"],
  ["UTF-16", Buffer.from(`\ufeff${honest}`, "utf16le"), {}, "valida"],
]) {
  test(`${name}: ${code}`, async () => {
    assert.equal(await codeOf(verificar(paquete, recording, options)), code);
  });
}

test("a slip in the options throws, and never widens what is accepted", async () => {
  for (const options of [
    ...[undefined, null, Number.NaN, "7", -1, 2 ** 32].map((semilla) => ({ semilla })),
    { seed: 8 },
    { dificultad: null },
    { presupuesto: 100 },
    { presupuesto: { frames: 1 } },
    { presupuesto: { cuadros: Number.NaN } },
  ]) {
    await assert.rejects(verificar(paquete, honest, options), { codigo: "PETICION_INVALIDA" });
  }
});

test("a bundle may be text, bytes or a file, and a bad one throws", async () => {
  const text = `\ufeff${JSON.stringify(paquete)}`;
  const folder = writeFiles(newFolder(), { "mi paquete.json": text, "otro.json": honest });
  const file = path.join(folder, "mi paquete.json");
  for (const bundle of [
    text,
    Buffer.from(text),
    file,
    pathToFileURL(file),
    await leerPaquete(file),
  ])
    assert.equal(await codeOf(verificar(bundle, honest)), "valida");
  for (const bad of [folder, path.join(folder, "otro.json"), path.join(folder, "nada.json")]) {
    await assert.rejects(leerPaquete(bad), { codigo: "PAQUETE_ILEGIBLE" });
    await assert.rejects(verificar(bad, honest), { codigo: "PAQUETE_ILEGIBLE" });
  }
  await assert.rejects(empaquetar(folder), { name: "Rechazo", message: /juego\.json/ });
});

test("a thread that runs out of time is replaced, and a full queue refuses", async () => {
  const verifier = new Verificador({ hilos: 1, cola: 1 });
  const codes = await Promise.all(
    [
      verifier.verificar(paquete, endless, { presupuesto: { operaciones: Infinity, ms: 1000 } }),
      verifier.verificar(paquete, honest),
      verifier.verificar(paquete, honest),
    ].map(codeOf),
  );
  assert.deepEqual(codes, ["SIN_VEREDICTO", "valida", "OCUPADO"]);
  assert.equal(await codeOf(verifier.verificar(paquete, honest)), "valida");
});

test("an engine that trapped is not used again", async (t) => {
  const wasm = await playerModule();
  const job = { wasm, bundle: JSON.stringify(paquete), recording: honest, demands: {} };
  const started = t.mock.method(WebAssembly, "instantiate");
  const trap = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  t.mock.method(Object.getPrototypeOf(game), "verificar", trap, { times: 1 });
  await assert.rejects(verifyJob(job), WebAssembly.RuntimeError);
  assert.equal((await verifyJob(job)).respuesta.valida, true);
  assert.equal(started.mock.callCount(), 2);
});

test("a process lives until its verdicts are in, and no longer", () => {
  const script = `
    import { verificar } from "greengames";
    const [bundle, recording] = process.argv.slice(1);
    for (const semilla of [7, 8]) console.log((await verificar(bundle, recording, { semilla })).valida);
    setTimeout(() => console.log("kept alive"), 20_000).unref();`;
  const words = ["--input-type=module", "-e", script, JSON.stringify(paquete), honest];
  assert.equal(String(execFileSync(process.execPath, words, { cwd: root })), "true\nfalse\n");
});

test("a bundle and a recording may be an ArrayBuffer or any view of one", async () => {
  const formsOf = (text) => {
    const bytes = new TextEncoder().encode(text);
    const length = 8 * Math.ceil(bytes.length / 8);
    const padded = new Uint8Array(length + 16).fill(0xff).fill(0x20, 8, 8 + length);
    padded.set(bytes, 8);
    const shared = new SharedArrayBuffer(bytes.length);
    new Uint8Array(shared).set(bytes);
    const { buffer } = padded;
    return [
      bytes.buffer,
      shared,
      new DataView(buffer, 8, length),
      new Float64Array(buffer, 8, length / 8),
    ];
  };
  for (const form of formsOf(honest))
    assert.equal(await codeOf(verificar(paquete, form)), "valida");
  for (const form of formsOf(JSON.stringify(paquete)))
    assert.equal(await codeOf(verificar(form, honest)), "valida");
  assert.equal(await codeOf(verificar(paquete, new ArrayBuffer(17 * 2 ** 20))), "DEMASIADO_GRANDE");
});
