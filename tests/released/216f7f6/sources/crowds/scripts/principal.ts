// One crowded scene for each seed: where a faster algorithm could change an order or a charge.
const many = (count: number, make: (i: number) => unknown) => Array.from({ length: count }, (_, i) => make(i));
const mix = (n: number) => { juego.puntaje = (juego.puntaje * 31 + n) % 1000003; };
const floor = mundo.crear({ cuerpo: "fijo", y: -1, ancho: 2000 });
mundo.alTocar((a, b) => mix(a.id + b.id));
[
  () => many(200, () => mundo.crear({ forma: "circulo", radio: 0.1, y: 2, nombre: "chispa", ignora: ["chispa"], vx: azar.numero() * 8 - 4, vy: azar.numero() * 8 })),
  () => many(300, (i) => mundo.crear({ forma: "circulo", radio: 0.2, x: i - 150, y: 1 + (i % 7), vy: -30, rebote: 0.4 })),
  () => many(150, (i) => mundo.crear({ forma: "circulo", radio: 0.05, rapida: true, x: (i % 15) * 0.3, y: Math.floor(i / 15) * 0.3, vx: azar.entero(-60, 60), vy: -20 })),
  () => many(120, (i) => mundo.crear({ x: (i % 10) * 1.01 + azar.numero() * 0.1, y: Math.floor(i / 10) * 1.05 })),
  () => many(500, (i) => { const again = () => { mix(i); const timer = reloj.despues(azar.entero(0, 9) / 60, again); if (azar.suerte(0.01)) timer.cancelar(); }; again(); }),
  () => many(200, async (i) => { for (;;) { await reloj.esperar(azar.entero(1, 3) / 60); mix(i); } }),
  () => juego.alCuadro(() => {
    many(20, () => mundo.crear({ nombre: `n${azar.entero(0, 9)}`, x: azar.entero(-900, 900), y: 0.2 }).alTocar((other) => mix(other.id)));
    for (const piece of mundo.piezas(`n${azar.entero(0, 9)}`)) piece.quitar();
    mix(mundo.buscar("n3")?.id ?? 0);
    floor.x += 0.01;
    mix(Number(floor.enSuelo));
  }),
][juego.semilla]();
