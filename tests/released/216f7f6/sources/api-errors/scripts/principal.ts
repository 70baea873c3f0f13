// @ts-nocheck Publishes the text of every error that the API throws.
const box = mundo.crear({});
const ball = mundo.crear({ forma: "circulo" });
const ghost = mundo.crear({ cuerpo: "ninguno" });
const wall = mundo.crear({ cuerpo: "fijo" });
const gone = mundo.crear({});
const broken = mundo.unir({ tipo: "bisagra", a: box, b: gone });
gone.quitar();
const grid = mundo.rejilla({ columnas: 2, filas: 2, solidas: true });
const text = mundo.texto({});
const button = pantalla.boton({});
const at = (x, y) => ({ x, y });
const polygon = (...puntos) => mundo.crear({ forma: "poligono", puntos });
const nested = (depth) => (depth ? [nested(depth - 1)] : 0);
const level = (options) => niveles.generar({ metodo: "nnb", ancho: 40, ...options });
const rules = { acciones: () => [], etiqueta: () => "a", jugar() {}, vista: () => 0 };
const fill = (make, undo) => { const made = []; try { for (;;) made.push(make()); } finally { made.reverse().forEach(undo); } };
juego.anotar("a", 1);
juego.vigilar("v", () => 1);
const slips = [
  ...[NaN, Infinity, "3", "x".repeat(99), "ñ".repeat(40), null, undefined, true, {}, [], 5n, Symbol(), () => 1, box, 1e7, -0.5].map((value) => () => { box.x = value; }),
  () => { juego.puntaje = NaN; }, () => { box.fotograma = 0.5; }, () => { box.opacidad = 1.019; }, () => { box.opacidad = -0.01; },
  () => { box.visible = 1; }, () => { box.color = "rojo"; }, () => { box.color = 3; }, () => { box.nombre = 3; },
  () => { box.nombre = "x".repeat(20000); }, () => { text.alineacion = "arriba"; }, () => { box.etiquetas = "a"; },
  () => { box.etiquetas = Array(300).fill("a"); }, () => { box.etiquetas = [1]; }, () => { box.cuerpo = "blando"; },
  () => { box.cuerpo = "ninguno"; }, () => { ghost.cuerpo = "fijo"; }, () => { grid.cuerpo = "dinamico"; },
  () => { box.radio = 2; }, () => { ball.ancho = 2; }, () => { grid.ancho = 2; }, () => { box.ancho = 0.001; }, () => { ball.radio = 0; },
  () => { ghost.densidad = 2; }, () => { box.id = 2; }, () => { juego.puntos = 3; }, () => { pantalla.camara.giro = 3; }, () => { box.vida = 3; },
  () => { button.accion = "volar"; }, () => { mundo.gravedad.y = 1; }, () => { mundo.gravedad = 3; }, () => { mundo.gravedad = { x: 1 }; },
  () => Object.getOwnPropertyDescriptor(Object.getPrototypeOf(text), "texto").set.call(box, "a"),
  () => grid.leer.call(box, 0, 0), () => (0, box.quitar)(), () => gone.x, () => ghost.aplicarFuerza(1, 1), () => broken.fuerza,
  () => mundo.crear(), () => mundo.crear([]), () => mundo.crear(3), () => mundo.crear({ hp: 3 }), () => mundo.crear({ width: 3 }),
  () => mundo.crear({ anco: 3 }), () => mundo.crear({ forma: "estrella" }), () => mundo.crear({ forma: "circulo", ancho: 3 }).ancho,
  () => mundo.crear({ radio: 3 }).radio, () => mundo.crear({ x: "1" }), () => mundo.crear({ forma: "linea", cuerpo: "dinamico", puntos: [at(0, 0), at(1, 1)] }),
  () => pantalla.crear({ densidad: 1 }), () => mundo.texto({ radio: 1 }), () => pantalla.boton({ alPulsar: 3 }), () => pantalla.boton({ accion: "volar" }),
  () => polygon(at(0, 0)), () => polygon(1, 2, 3), () => polygon(at(0, 0), at(1, 0), at(2, 0)), () => polygon(at(0, 0), at(1, 1), at(1, 0), at(0, 1)),
  () => polygon(at(0, 0), at(0.005, 0), at(0, 0.005)), () => polygon(at(900, 0), at(901, 0), at(900, 1)), () => mundo.crear({ forma: "poligono" }),
  () => polygon(...Array.from({ length: 65 }, (_, i) => at(Math.cos(i / 11), Math.sin(i / 11)))),
  () => mundo.rejilla({}), () => mundo.rejilla({ dibujo: ["#"] }), () => mundo.rejilla({ dibujo: ["#"], celdas: [1] }),
  () => mundo.rejilla({ celdas: [1, 2, 3], columnas: 2 }), () => mundo.rejilla({ celdas: [[1, 2]], columnas: 1 }),
  () => mundo.rejilla({ columnas: 2000, filas: 2000 }), () => mundo.rejilla({ columnas: 1, filas: 1, celda: 0.001, solidas: true }),
  () => mundo.rejilla({ dibujo: ["#"], leyenda: { "#": -1 } }), () => grid.poner(2, 0, 1),
  () => mundo.unir({ tipo: "muelle" }), () => mundo.unir({ tipo: "bisagra", a: 1 }), () => mundo.unir({ tipo: "bisagra", a: box, b: box }),
  () => mundo.unir({ tipo: "bisagra", a: box, b: ghost }), () => mundo.unir({ tipo: "bisagra", a: wall, b: grid }), () => mundo.unir({ tipo: "bisagra", a: box, b: gone }),
  () => mundo.unir({ tipo: "rueda", a: box, b: ball, eje: at(0, 0) }), () => mundo.unir({ tipo: "bisagra", a: box, b: ball, limites: [1, 0] }),
  () => mundo.unir({ tipo: "bisagra", a: box, b: ball, limites: [1] }), () => mundo.unir({ tipo: "bisagra", a: box, b: ball, anclaB: at(0, 0) }),
  () => mundo.buscar(), () => mundo.rayo(1, 2), () => mundo.enZona({}), () => box.alTocar(), () => box.animar({ fotogramas: [] }),
  () => entrada.pulsada("volar"), () => entrada.eje("z"), () => entrada.jugador(3), () => entrada.jugador(5),
  () => azar.entero(3, 1.0), () => azar.entero(0.5, 1), () => azar.elegir([]), () => azar.suerte(2), () => reloj.cada(-1, () => {}), () => setTimeout(1),
  () => sonido.tocar("a", { volumen: 1.2 }), () => sonido.musica("a", { tono: 1 }), () => pantalla.camara.seguir(box, { limites: { izq: 1 } }),
  () => juego.anotar("v", 1), () => juego.vigilar("a", () => 1), () => juego.anotar("a", undefined), () => juego.anotar("a", "x".repeat(70000)),
  () => juego.anotar("a", nested(40)), () => juego.guardar(Object.fromEntries(Array.from({ length: 1100 }, (_, i) => [`k${i}`, 0]))), () => juego.anotar("a", 1n),
  () => juego.turnos(3), () => juego.turnos({}), () => { juego.turnos(rules); juego.turnos(rules); },
  () => level({ metodo: "otro" }), () => level({ ancho: 10 }), () => level({ alto: 5 }), () => level({ version: 2 }), () => level({ mecanica: "otra" }),
  () => level({ viaje: 0.3 }), () => level({ metodo: "teg-dp", densidad: 3 }), () => level({ metodo: "teg-dp", mecanica: "mundos" }), () => level({ periodo: 8 }),
  () => level({ metodo: "teg-dp", periodo: 7 }), () => level({ metodo: "teg-dp", periodo: 4 }), () => level({ densidad: 900 }), () => level({ separacion: 1 }), () => level({ separacion: 4.5 }),
  () => level({ peligro: 2 }), () => level({ perfil: { velocidad: 7 } }), () => level({ perfil: { salto: 9 } }), () => level({ perfil: { alcance: 1 } }), () => level({ perfil: { salto: 4, alcance: 3 } }),
  () => level({ metodo: "pf-astar", densidad: 20, separacion: 30 }), () => level({ metodo: "teg-dp", viaje: 0.9, pausa: 60 }), () => level({ tramos: [{ viaje: 0.2 }] }), () => level({ tramos: Array(17).fill({}) }),
  () => fill(() => mundo.crear({ cuerpo: "ninguno" }), (piece) => piece.quitar()),
  () => fill(() => reloj.cada(1, () => {}), (timer) => timer.cancelar()),
  () => fill(() => mundo.unir({ tipo: "cuerda", a: box, b: ball, chocan: true }), (joint) => joint.quitar()),
  () => { for (let i = 0; ; i++) juego.anotar(`k${i}`, 0); },
];
juego.anotar("textos", []);
const texts = slips.map((slip) => {
  try {
    return `sin error: ${JSON.stringify(slip())}`.slice(0, 80);
  } catch (error) {
    return `${error.name}: ${error.message} [${Object.getOwnPropertyNames(error)}]`;
  }
});
try { for (;;) mundo.alSeparar(() => {}); } catch (error) { texts.push(error.message); }
juego.anotar("textos", texts);
juego.terminar();
