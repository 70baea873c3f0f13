// @ts-nocheck One scene for each seed, in which a switch of rules 2 decides the match.
const note = (key, value) => juego.anotar(key, value);
const attempt = (work) => { try { return String(JSON.stringify(work())); } catch (error) { return `${error.name}: ${error.message}`; } };
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const weightless = () => { mundo.gravedad = { x: 0, y: 0 }; };
const scenes = {
  whole_frames() {
    juego.alCuadro(() => { juego.puntaje += 1; juego.guardar(juego.puntaje); });
    reloj.despues(0.2, () => { for (const list = Array(9000).fill(1); ; juego.puntaje += 1) note("vueltas", list.toSorted().length + juego.puntaje); });
  },
  hidden_members() {
    const piece = mundo.crear({});
    const walked = [];
    for (const key in piece) walked.push(key);
    note("keys", [walked, Object.keys(mundo), { ...pantalla.camara }, Object.keys(globalThis)]);
  },
  short_errors() { note("errors", [() => mundo.crear({ anco: 1 }), () => azar.elegir([]), () => { mundo.crear({}).x = NaN; }].map(attempt)); },
  strict_sizes() { note("sizes", [() => mundo.crear({ forma: "circulo", ancho: 3 }).ancho, () => mundo.crear({ radio: 3 }).radio].map(attempt)); },
  charge_script_engine() {
    let last = {};
    for (let i = 0; i < 2000; i++) last = Object.create(last);
    note("work", [last.missing ?? 0, globalThis.eval(`let ${many(300, (i) => `v${i}`)}; 1`), "\u0301\u0316".repeat(200).normalize().length]);
  },
  charge_world_work() {
    many(300, (i) => mundo.crear({ nombre: `n${i % 7}`, x: i % 20, y: Math.floor(i / 20) }));
    juego.alCuadro(() => { juego.puntaje += mundo.piezas("n3").length + mundo.enZona({ x: 4, y: 0, radio: 3 }).length + (mundo.rayo({ x: -2, y: 1 }, { x: 30, y: 2 })?.pieza.id ?? 0); });
  },
  local_grid_edits() {
    const grid = mundo.rejilla({ x: -20, y: 0, celdas: many(6, () => Array(40).fill(1)), solidas: true });
    many(20, (i) => mundo.crear({ forma: "circulo", x: 1.7 * i - 17, y: 1 }));
    juego.alCuadro(() => grid.poner(azar.entero(0, 39), azar.entero(0, 2), 0));
  },
  local_refits() {
    mundo.crear({ cuerpo: "fijo", y: -1, ancho: 60 });
    const boxes = many(40, (i) => mundo.crear({ x: (i % 10) * 1.02, y: Math.floor(i / 10) * 1.02 }));
    const joints = many(12, (i) => mundo.unir({ tipo: "cuerda", a: boxes[0], b: boxes[i + 1] }));
    juego.alCuadro(() => { mundo.crear({ x: azar.entero(0, 9), y: 4 }); azar.elegir(boxes).ancho = 0.8 + azar.numero() / 2; if (reloj.cuadro % 9 === 0) joints.pop()?.quitar(); });
  },
  fewer_pairs() { weightless(); many(300, (i) => mundo.crear({ forma: "circulo", radio: 0.02, rapida: true, x: (i % 20) * 0.3, y: Math.floor(i / 20) * 0.3, vx: 100, vy: azar.numero() })); },
  seats() {
    let turn = 1;
    const turns = juego.turnos({ acciones: () => [1, 2], etiqueta: String, turno: () => turn, vista: (seat) => seat, jugar(move, seat) { juego.puntaje += move * seat; turn = azar.elegir(entrada.jugadores); } });
    let typed = "";
    entrada.jugador(2).escribiendo = true;
    pantalla.camaraDe(2).zoom = 20;
    juego.alCuadro(() => { typed = entrada.jugador(2).editar(typed, 12); turns.jugar(1, 3); note("seats", [typed, entrada.puntero.rueda, entrada.jugadores, entrada.jugador(3).ocupado, entrada.jugador(2).conectado]); });
  },
  told_endings() { reloj.despues(0.2, () => juego.ganar({ ganador: [2, 1], motivo: "empate" })); },
  translated_texts() { const text = pantalla.texto({ texto: { es: "Hola", en: "Hello there" } }); note("text", [text.texto, text.medir()]); },
  clamp_looks() { const piece = mundo.crear({ cuerpo: "ninguno", opacidad: 1.02, fotograma: 2.7 }); sonido.tocar("a.wav", { volumen: 1.2 }); note("looks", [piece.opacidad, piece.fotograma]); },
  steady_timers() { reloj.cada(1 / 25, () => { juego.puntaje += 1; }); setInterval(() => { juego.puntaje += 100; }, 40); },
  waking_motors() { weightless(); mundo.unir({ tipo: "bisagra", a: mundo.crear({ cuerpo: "fijo" }), b: mundo.crear({}), velocidadMotor: 0.03, fuerzaMotor: 100 }); },
  filled_sensors() {
    weightless();
    mundo.rejilla({ x: -3, y: 3, celdas: Array(6).fill(Array(6).fill(1)), solidas: true, sensor: true });
    mundo.crear({ forma: "circulo", radio: 0.2, y: 4, vy: -4 }).alSeparar(() => { juego.puntaje += reloj.cuadro; });
  },
  no_seams() {
    const heroes = many(30, (i) => { many(14, (x) => mundo.crear({ cuerpo: "fijo", x, y: 10 * i })); return mundo.crear({ ancho: 0.6, alto: 0.9, y: 10 * i + 1, sinRotacion: true, friccion: 0 }); });
    juego.alCuadro(() => heroes.forEach((hero, i) => { hero.vx = 4 + i / 30; if (hero.enSuelo && azar.suerte(0.05)) hero.vy = 1 + 3 * azar.numero(); }));
  },
  swept_sensors() {
    weightless();
    many(12, (i) => { mundo.crear({ cuerpo: "fijo", x: 10, y: 3 * i, ancho: 0.3, sensor: i < 6 }); mundo.crear({ forma: "circulo", radio: 0.1, x: i / 12, y: 3 * i, vx: 60, rapida: true, sensor: i >= 6 }).alTocar(() => { juego.puntaje += 1; }); });
  },
  loose_outlines() { note("points", attempt(() => mundo.crear({ forma: "poligono", cuerpo: "ninguno", puntos: many(200, (i) => ({ x: Math.cos(i), y: Math.sin(i * 2) })) }).puntos.length)); },
  named_animations() { const piece = mundo.crear({ cuerpo: "ninguno", imagen: "heroe.json" }); piece.animar("andar"); mundo.crear({ cuerpo: "ninguno", imagen: "heroe.json#caer" }); },
  ordinary_javascript() { class Caja {} const shadow = () => { class Caja {} return Caja; }; note("names", [Caja.name, shadow().name, shadow.name, [...new Set([1]).union(new Set([2]))]]); },
  seeded_date() { note("date", Date.now()); },
  deep_calls() { const dive = (n) => (n ? dive(n - 1) + 1 : 0); note("depth", [attempt(() => dive(4000)), attempt(() => dive(1e6))]); },
  split_digest() { const piece = mundo.crear({ cuerpo: "ninguno" }); juego.alCuadro(() => { piece.opacidad *= 0.99; piece.fotograma += 1; piece.escalaX += 0.1; }); },
  vector_solver() { mundo.crear({ cuerpo: "fijo", y: -1, ancho: 60 }); many(90, (i) => mundo.crear({ forma: i % 3 ? "caja" : "circulo", x: (i % 9) * 1.01 + azar.numero() * 0.1, y: Math.floor(i / 9) * 1.05 })); },
};
const [name, scene] = Object.entries(scenes)[juego.semilla];
note("switch", name);
scene();
