// The fixed parts of the table, in metres. The playfield runs from x = -5 to 5, and the launch lane
// lies to its right. `side` is -1 for the left half and 1 for the right.

export const SIDES = [-1, 1] as const;
export const LAUNCHER = { x: 5.45, y: 1.5 };

const RAIL = { forma: "linea", color: "#56c7f2", grosor: 0.14, friccion: 0, rebote: 0.3 } as const;

/** Returns the outer wall. */
export function buildTable(): Pieza {
  mundo.gravedad = { x: 0, y: -juego.ajustes.gravedad };
  pantalla.fondo = "#0e1b2b";
  Object.assign(pantalla.camara, { x: 0.45, y: 9, zoom: 50 });
  mundo.crear({ cuerpo: "ninguno", x: 0.45, y: 9, ancho: 12, alto: 18, imagen: "mesa.svg" });

  const arch = Array.from({ length: 33 }, (_, step) => ({
    x: 0.45 + 5.45 * Math.cos((step * Math.PI) / 32),
    y: 11.5 + 4.5 * Math.sin((step * Math.PI) / 32),
  }));
  const lane = [
    { x: 5, y: 11.2 },
    { x: 5, y: 1.2 },
    { x: 5.9, y: 1.2 },
  ];
  const wall = mundo.crear({
    ...RAIL,
    nombre: "muro",
    puntos: [...lane, ...arch, { x: -5, y: 5 }],
  });
  // A ball comes up through this gate and cannot fall back.
  mundo.crear({
    nombre: "compuerta",
    cuerpo: "fijo",
    unSentido: true,
    x: 5.42,
    y: 11.45,
    ancho: 1.05,
    alto: 0.1,
    angulo: 0.5,
    color: "#ffc94a",
  });

  for (const side of SIDES) {
    const mirror = (points: number[][]) => points.map(([x, y]) => ({ x: side * x, y }));
    mundo.crear({
      ...RAIL,
      nombre: "rampa",
      rebote: 0,
      puntos: mirror([
        [5, 5],
        [2.1, 2.76],
      ]),
    });
    mundo.crear({
      ...RAIL,
      nombre: "desvio",
      puntos: mirror([
        [5, 8.9],
        [4.4, 8.1],
        [5, 7.6],
      ]),
    });
    mundo.crear({
      nombre: "banda",
      forma: "poligono",
      cuerpo: "fijo",
      puntos: mirror([
        [3.9, 6.9],
        [3.9, 5.3],
        [2.7, 4.35],
      ]),
      color: "#383066",
      borde: "#a78bfa",
      grosor: 0.12,
      friccion: 0,
    });
  }

  for (const [x, y] of [
    [-1.7, 12.4],
    [1.7, 12.4],
    [0, 10.2],
  ]) {
    mundo.crear({
      nombre: "seta",
      forma: "circulo",
      cuerpo: "fijo",
      x,
      y,
      radio: 0.75,
      imagen: "seta.svg",
      escala: 1.33,
    });
  }
  return wall;
}
