import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleOf, loadEngine } from "./support.mjs";

const engine = await loadEngine();

const open = (script) => engine.abrir(bundleOf(script));

/** Changes all that a scene shows. The input steers it, so another input gives ids to other pieces. */
const churn = `
const de = (lista) => lista[azar.entero(0, lista.length - 1)];
const color = () => "#" + azar.entero(100, 999);
const puntos = () => [{ x: 0, y: 0 }, { x: azar.entero(1, 9), y: 0 }, { x: 1, y: azar.entero(1, 9) }];
const lado = () => de([2, 6, 12, 40]);
const crear = [
  () => mundo.crear({ x: azar.entero(-5, 5), color: color() }),
  () => mundo.crear({ forma: "poligono", cuerpo: "ninguno", vx: 1, puntos: puntos() }),
  () => mundo.rejilla({ columnas: lado(), filas: lado() }),
  () => mundo.rejilla({ columnas: lado(), filas: lado() }),
  () => pantalla.texto({ texto: color() }),
  () => pantalla.boton({ texto: { es: "sí", en: color() } }),
];
const cambiar = [
  (p) => p.quitar(),
  (p) => (p.x += 1),
  (p) => (p.color = color()),
  (p) => (p.opacidad = azar.numero()),
  (p) => (p.fotograma = azar.entero(0, 3)),
  (p) => (p.capa = azar.entero(0, 3)),
  (p) => (p.escalaY = azar.entero(-2, 2)),
  (p) => (p.visible = !p.visible),
  (p) => (p.voltearX = !p.voltearX),
  (p) => (p.cuerpo = de(["fijo", "dinamico", "ninguno"])),
  (p) => p.rellenar(azar.entero(0, 2)),
  (p) => { for (let i = 0; i < 9; i++) p.poner(azar.entero(0, p.columnas - 1), azar.entero(0, p.filas - 1), i); },
  (p, q) => mundo.unir({ tipo: "distancia", a: p, b: q, color: color() }),
  () => (pantalla.fondo = color()),
  () => (pantalla.camara.x += 1),
  () => sonido.musica(de([null, "a.wav", "b.wav"])),
  () => sonido.tocar("a.wav"),
  (p, q) => (p.padre = q),
  (p, q) => (p.padre = q),
  (p, q) => (p.mascara = q),
  (p) => (p.puntos = puntos()),
  (p) => (p.visiblePara = de([[], [1], [2]])),
  () => (pantalla.camaraDe(2).angulo += 1),
  () => (mundo.ambiente = color()),
  () => reloj.despues(0.1, ((bucle) => () => bucle.parar())(sonido.bucle("a.wav"))),
];
juego.alCuadro(() => {
  if (entrada.mantenida("saltar")) azar.numero();
  if (azar.numero() < 0.7) de(crear)();
  for (let i = 0; i < 30; i++) {
    const piezas = [...mundo.piezas(), ...pantalla.piezas()];
    const [cambio, p, q] = [de(cambiar), piezas.length && de(piezas), piezas.length && de(piezas)];
    if (cambio === cambiar[0] && azar.numero() < 0.7) continue;
    try { cambio(p, q); } catch {}
  }
});`;

for (const first of [1, 2]) {
  test(`a scene kept up through restores is the one read afresh, seed ${first}`, () => {
    const game = open(churn);
    let seed = first;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const match = game.crearPartida();
    const saved = [{ snapshot: match.instantanea(), inputs: [] }];
    const shapes = new Map();
    let [inputs, reborn] = [[], 0];
    for (let round = 0; round < 60; round++) {
      if (below(3) === 0) {
        const back = saved.at(-1 - below(Math.min(3, saved.length)));
        match.restaurar(back.snapshot);
        inputs = [...back.inputs];
      }
      for (let frames = below(7); frames > 0; frames--) {
        inputs.push({ jugadores: [{ acciones: below(2) ? ["saltar"] : [] }] });
        match.avanzar(inputs.at(-1));
        if (round % 2) match.escena();
      }
      saved.push({ snapshot: match.instantanea(), inputs: [...inputs] });
      const fresh = game.crearPartida();
      for (const input of inputs) fresh.avanzar(input);
      const scene = match.escena();
      assert.equal(match.marcador().error, undefined);
      assert.deepEqual(scene, fresh.escena(), `round ${round}`);
      fresh.cerrar();
      for (const { id, aspecto } of scene.piezas) {
        if (shapes.has(id) && shapes.get(id) !== aspecto.forma) reborn++;
        shapes.set(id, aspecto.forma);
      }
    }
    assert.ok(reborn > 5, `only ${reborn} ids went to another piece`);
  });
}

test("a look has every field of its kind, and no other's", () => {
  const script = `mundo.crear({ forma: "poligono", rebote: 0.5, opacidad: 0.25, voltearY: true,
      puntos: [{ x: 0, y: 0 }, { x: 2, y: 0 }, { x: 0, y: 1 }] });
    pantalla.rejilla({ celdas: [[0, 7], [0x80000001, 0]] });`;
  const [polygon, grid] = open(script, 1)
    .crearPartida()
    .escena()
    .piezas.map(({ aspecto }) => aspecto);
  const pick = (look, ...keys) => keys.map((key) => look[key]);
  assert.deepEqual(
    pick(
      polygon,
      "cuerpo",
      "color",
      "rebote",
      "friccion",
      "opacidad",
      "voltearY",
      "etiquetas",
      "puntos",
      "texto",
    ),
    ["dinamico", "#ffffff", 0.5, 0.3, 0.25, true, [], [0, 0, 2, 0, 0, 1], undefined],
  );
  assert.deepEqual(pick(grid, "espacio", "celda", "celdas", "solidas", "rebote"), [
    "pantalla",
    32,
    [0, 7, 0x80000001, 0],
    [],
    undefined,
  ]);
});

test("a child is in the scene as its parents leave it", () => {
  const match = open(`
    const padre = mundo.crear({ cuerpo: "ninguno", x: 10, escala: 2, opacidad: 0.5, capa: 3 });
    mundo.crear({ padre, x: 1, escalaX: 3, opacidad: 0.5, capa: 1 });
    juego.alCuadro(() => Object.assign(padre, { y: 5, visible: false }));`).crearPartida();
  const child = () => {
    const { x, y, padre, aspecto } = match.escena().piezas[1];
    return [x, y, padre, aspecto.escalaX, aspecto.opacidad, aspecto.capa, aspecto.visible];
  };
  assert.deepEqual(child(), [12, 0, 1, 6, 0.25, 4, true]);
  match.avanzar();
  assert.deepEqual(child(), [12, 5, 1, 6, 0.25, 4, false]);
});

test("only what changed is sent: no still piece, no look seen before, and a few cells of a million", () => {
  const match = open(`
    for (let i = 0; i < 1000; i++) mundo.crear({ cuerpo: "ninguno", x: i });
    const mapa = mundo.rejilla({ columnas: 1000, filas: 1000 });
    const faro = mundo.crear({ cuerpo: "ninguno" });
    juego.alCuadro(() => {
      faro.color = reloj.cuadro % 2 ? "#f00" : "#0f0";
      mapa.poner(reloj.cuadro, 0, 1);
      mapa.poner(999, 999, reloj.cuadro);
    });`).crearPartida();
  assert.ok(match.cambios().text.length < 4000, "a thousand pieces share one look");
  for (let frame = 0; frame < 3; frame++) {
    match.avanzar();
    match.cambios();
  }
  match.avanzar();
  const { numbers, cells, text } = match.cambios();
  assert.deepEqual([text, [...cells]], ["", [1, 4]]);
  assert.ok(numbers.length < 40, `${numbers.length} numbers`);
});

test("looks that nobody wears are forgotten, and their slots go to others", () => {
  const match = open(`
    const textos = [0, 1, 2].map(() => pantalla.texto({ texto: "fijo" }));
    juego.alCuadro(() => { textos[1].texto = "a" + reloj.cuadro; textos[2].texto = "b" + (reloj.cuadro % 200); });
  `).crearPartida();
  for (let frame = 1; frame < 550; frame++) {
    match.avanzar();
    assert.deepEqual(
      match.escena().piezas.map(({ aspecto }) => aspecto.texto),
      ["fijo", `a${frame}`, `b${frame % 200}`],
    );
  }
});
