// All that is on the screen. No rule of the game is here.

import { CELL, CELLS, COLUMNS, CORNER, centre, ROWS, type Way } from "./board";

/** The frames of recursos/huerto.svg. */
const FRAMES = { head: 0, berry: 1, stone: 2, star: 3 };

pantalla.fondo = "#0e1b2b";
pantalla.crear({
  ...centre({ columna: (COLUMNS - 1) / 2, fila: (ROWS - 1) / 2 }),
  ancho: COLUMNS * CELL + 8,
  alto: ROWS * CELL + 8,
  redondeo: 12,
  color: "#1b2f45",
  borde: "#1f9d63",
  grosor: 8,
});
pantalla.rejilla({
  ...CORNER,
  columnas: COLUMNS,
  filas: ROWS,
  celda: CELL,
  celdas: CELLS.map(({ columna, fila }) => 1 + ((columna + fila) % 2)),
  colores: ["#1b2f45", "#20374f"],
});

export function sprite(kind: keyof typeof FRAMES, cell: Casilla): Pieza {
  const size = CELL * (kind === "head" ? 1.5 : 1.15);
  const look = { imagen: "huerto.svg", fotograma: FRAMES[kind], ancho: size, alto: size };
  return pantalla.crear({ ...centre(cell), ...look, capa: kind === "head" ? 3 : 1 });
}

/** A label along the top. Assign its `texto`. */
export function pill(x: number, color: Color): Texto {
  pantalla.panel({ x, y: 36, ancho: 190, alto: 40, redondeo: 20, color: "#1b2f45" });
  return pantalla.texto({ x, y: 36, tamano: 21, negrita: true, color });
}

export function burst(cell: Casilla, color: Color): void {
  pantalla.particulas({ ...centre(cell), color, cantidad: 16, velocidad: 140, tamano: 7 });
}

const rings: Pieza[] = [];

function newRing(cell: Casilla): Pieza {
  if (rings.length === 0) return sprite("head", cell);
  const color = rings.length % 2 ? "#1f9d63" : "#4ade80";
  return pantalla.crear({ forma: "circulo", radio: CELL * 0.5, ...centre(cell), color, capa: 2 });
}

/** The rules move by whole cells. Each frame, the drawing glides part of the way there. */
export function drawCaterpillar(body: readonly Casilla[], way: Way): void {
  for (const [index, cell] of body.entries()) {
    rings[index] ??= newRing(cell);
    const ring = rings[index];
    const { x, y } = centre(cell);
    ring.suave = true;
    ring.x += (x - ring.x) * 0.4;
    ring.y += (y - ring.y) * 0.4;
  }
  rings[0].angulo = Math.atan2(-way.y, way.x);
}
