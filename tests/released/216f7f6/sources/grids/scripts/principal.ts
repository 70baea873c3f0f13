// Solid, one-way and sensor grids that are dug and filled under moving bodies.
const side = 70;
const cell = (i: number) => (i / side > 50 || azar.suerte(0.04) ? 1 : azar.suerte(0.03) ? 2 : 0);
const land = mundo.rejilla({ x: -35, y: 55, columnas: side, celdas: Array.from({ length: side * side }, (_, i) => cell(i)), solidas: [1], plataformas: [2] });
const water = mundo.rejilla({ x: -3, y: 11, dibujo: Array(6).fill("######"), leyenda: { "#": 1 }, solidas: true, sensor: true });
const lift = mundo.rejilla({ x: 8, y: 7, celda: 0.5, celdas: [[1, 1, 1, 1]], solidas: true });
lift.cuerpo = "cinematico";
lift.vx = -1;
const board = pantalla.rejilla({ columnas: 4, filas: 3, colores: ["#000", "#fff"] });
const hero = mundo.crear({ forma: "capsula", ancho: 0.6, alto: 0.9, y: 14, sinRotacion: true });
for (let i = 0; i < 30; i++) mundo.crear({ forma: i % 2 ? "circulo" : "caja", x: i * 2 - 30, y: 9, rebote: 0.3, rapida: i % 5 === 0 });
let events = 0;
mundo.alTocar((_a, _b, contact) => { events += 1 + contact.velocidad; });
water.alSeparar(() => { events += 1000; });
pantalla.camara.seguir(hero);
juego.alCuadro(() => {
  hero.vx = entrada.eje("x") * 8;
  if (entrada.pulsada("saltar") && hero.enSuelo) hero.vy = 9;
  if (reloj.cuadro % 3 === 0) land.poner(azar.entero(0, side - 1), azar.entero(46, 54), azar.entero(0, 2));
  if (reloj.cuadro % 50 === 0) board.rellenar(azar.entero(0, 1));
  juego.puntaje += mundo.rayo(hero, { x: hero.x + 9, y: hero.y - 9 }, { salvo: hero })?.distancia ?? 0;
  juego.puntaje += mundo.enZona({ x: hero.x, y: hero.y, radio: 3 }).length + hero.contactos().length;
});
juego.vigilar("eventos", () => [events, land.casillaEn(hero.x, hero.y)]);
