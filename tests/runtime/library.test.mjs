import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf, loadEngine } from "./support.mjs";

const engine = await loadEngine();

const walker = bundleOf(`
  const box = mundo.crear({ nombre: "caja", escalaGravedad: 0 });
  const label = pantalla.texto({ texto: "hola" });
  juego.alCuadro(() => {
    box.vx = entrada.eje("x");
    if (!entrada.pulsada("saltar")) return;
    juego.puntaje += 1;
    box.y += 1;
    label.texto = "salto";
    sonido.tocar("salto.wav");
    juego.guardar({ saltos: juego.puntaje });
  });
  reloj.despues(2, () => juego.ganar());`);
const jump = { jugadores: [{ acciones: ["saltar"], ejes: { x: 0.5 } }] };

test("a match is stepped, recorded and verified", () => {
  const game = engine.abrir(walker);
  const match = game.crearPartida({ semilla: 7 });
  match.avanzar(jump);
  match.avanzar();
  match.avanzar(jump);
  match.avanzarHasta(Infinity);
  assert.equal(match.marcador().puntaje, 2);
  assert.deepEqual(game.verificar(match.grabacion(), { semilla: 7 }), {
    valida: true,
    asistida: false,
    guardado: { saltos: 2 },
    partida: match.marcador(),
  });

  const check = (grabacion) => {
    const playback = game.crearPartida({ grabacion });
    playback.avanzarHasta(Infinity);
    return playback.comprobacion();
  };
  assert.deepEqual(check(match.grabacion()), { comprobadas: 3, total: 3, primerFallo: null });
  assert.equal(check(match.grabacion().replace('"puntaje":2', '"puntaje":9')).primerFallo, 120);
});

test("a scene holds poses, cuts and effects, and repeats a look until it changes", () => {
  const match = engine.abrir(walker).crearPartida();
  match.avanzar();
  const before = match.escena();
  match.avanzar(jump);
  const after = match.escena();
  assert.deepEqual(
    [before.piezas[0].corte, after.piezas[0].corte, after.piezas[0].y],
    [false, true, 1],
  );
  assert.equal(after.piezas[0].aspecto, before.piezas[0].aspecto);
  assert.deepEqual(
    [before.piezas[1].aspecto.texto, after.piezas[1].aspecto.texto],
    ["hola", "salto"],
  );
  assert.deepEqual(after.efectos, [
    { tipo: "sonido", archivo: "salto.wav", balance: 0, volumen: 1, tono: 1 },
  ]);
});

test("a restored match takes another way, and is marked as assisted", () => {
  const game = engine.abrir(walker);
  const match = game.crearPartida();
  const start = match.instantanea();
  match.avanzar(jump);
  match.restaurar(start);
  match.avanzar();
  match.avanzarHasta(Infinity);
  const verdict = game.verificar(match.grabacion());
  assert.deepEqual([verdict.valida, verdict.asistida, verdict.partida.puntaje], [true, true, 0]);
  assert.throws(() => game.crearPartida().restaurar(start), /de otra partida/);
  start.liberar();
  assert.throws(() => match.restaurar(start), /ya se libero/);
});

test("bad calls are refused with a code, and change nothing", () => {
  const refused = (call, codigo, message) =>
    assert.throws(call, { name: "Rechazo", codigo, message });
  const game = engine.abrir(`\uFEFF${JSON.stringify(walker)}`);
  refused(
    () => engine.abrir({ ...walker, formato: walker.formato + 1 }),
    "FORMATO_NUEVO",
    /Actualiza/,
  );
  for (const semilla of [-1, 1.5, 2 ** 32, Number.NaN, "7"]) {
    refused(
      () => game.crearPartida({ semilla }),
      "PETICION_INVALIDA",
      /"semilla" debe ser un entero/,
    );
  }
  const match = game.crearPartida();
  refused(
    () => match.avanzar({ jugadores: [{ acciones: ["volar"] }] }),
    "PETICION_INVALIDA",
    /volar/,
  );
  refused(
    () => match.avanzar({ jugadores: [{ ejes: { x: Number.NaN } }] }),
    "PETICION_INVALIDA",
    /numero/,
  );
  refused(() => match.avanzar({ jugadores: [{}, {}, {}] }), "PETICION_INVALIDA", /que admite 2/);
  refused(
    () => game.verificar(match.grabacion(), { semilla: Number.NaN }),
    "PETICION_INVALIDA",
    /semilla/,
  );
  assert.equal(match.cuadro, 0);
  match.cerrar();
  refused(() => match.avanzar(), "PETICION_INVALIDA", /ya se cerro/);
});

test("half an emoji spoils neither a recording nor the saved progress", () => {
  const game = engine.abrir(
    bundleOf(`juego.anotar("😀"[0], "😀"[1]); juego.guardar("");
    try { juego.guardar("😀"[0]); } catch {}`),
  );
  const match = game.crearPartida();
  assert.equal(game.verificar(match.grabacion()).valida, true);
  game.crearPartida({ guardado: match.guardado() }).cerrar();
  match.cerrar();
});

test("a global replace gives what Node's does", () => {
  const sweep = () => {
    const texts = ["", "abab c", "añb😀ab"];
    const patterns = [/a(b)?/g, /(a)|(b)/g, /(?:)/gu, /(?<n>.)\b/g, /a/gy];
    const parts = ["", "x", "😀", "$", "$$", "$&", "$1", "$2", "$3", "0", "$`", "$<n>"];
    const templates = parts.flatMap((first) => parts.map((second) => first + second));
    return JSON.stringify(
      texts.map((text) =>
        patterns.map((pattern) => templates.map((template) => text.replace(pattern, template))),
      ),
    );
  };
  const match = engine.abrir(bundleOf(`console.log((${sweep})())`)).crearPartida();
  assert.deepEqual(JSON.parse(match.registro()[0].texto), JSON.parse(sweep()));
  match.cerrar();
});

test("10,000 matches, faulting ones among them, leave the process's memory flat", async () => {
  const game = (await loadEngine()).abrir(
    bundleOf(
      `const kept = Array.from({ length: 9 }, (_, x) => mundo.crear({ x, nombre: "x".repeat(99) }));
       console.log(kept.length);
       juego.alCuadro(() => {
         if (juego.semilla % 9 === 0) azar.mezclar([{ get a() {} }]).map(() => new Uint8Array(1e9));
         if (juego.semilla % 7 === 0) kept[0].x = "mal";
         juego.ganar();
       });`,
      "bot.eje('x', 1)",
    ),
  );
  const endings = new Set();
  const play = (count) => {
    for (let semilla = 0; semilla < count; semilla++) {
      const match = game.crearPartida({ semilla, bot: true });
      match.instantanea().liberar();
      match.avanzar();
      endings.add(match.marcador().error?.codigo);
      match.cerrar();
    }
    return process.memoryUsage();
  };
  const warm = play(500);
  const later = play(10_000);
  assert.deepEqual(endings, new Set(["MEMORIA", "EXCEPCION", undefined]));
  // Buffers that are only garbage count as external too.
  const wasm = ({ external, arrayBuffers }) => external - arrayBuffers;
  assert.ok(wasm(later) - wasm(warm) < 2 ** 20, "the wasm memory grew");
  assert.ok(later.rss - warm.rss < 24 * 2 ** 20, `grew by ${later.rss - warm.rss} bytes`);
});
