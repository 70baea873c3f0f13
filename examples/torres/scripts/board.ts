// The field, and the ways across it.

import { distancia } from "greengames/matematicas";

const [COLUMNS, ROWS] = [24, 11];
const ROCKS = 12;
/** A lot is 0 while it is free. */
const TAKEN = 1;
const WALKING = { costos: { [TAKEN]: Infinity }, diagonales: true };
const CORNER = { x: -12, y: 5.85 };

mundo.rejilla({
  ...CORNER,
  colores: ["#2c4a3a", "#294536"],
  celdas: Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => 1 + ((row + column) % 2)),
  ),
});
const lots = mundo.rejilla({
  nombre: "lots",
  ...CORNER,
  columnas: COLUMNS,
  filas: ROWS,
  visible: false,
});

export const GATES = [lots.centro(0, 1), lots.centro(0, 9)];
export const KEEP = lots.centro(23, 5);

/** From every lot to the keep. */
export let ways = lots.flujo(KEEP, WALKING);

const scenery = (options: OpcionesDePieza) =>
  mundo.crear({ cuerpo: "ninguno", capa: 2, ...options });
const trails = GATES.map((gate) =>
  scenery({ forma: "linea", puntos: [gate, KEEP], grosor: 0.12, color: "#ffffff22", capa: 1 }),
);

/** The lot under a point, or null. */
export function lotAt({ x, y }: Punto): Paso | null {
  const cell = lots.casillaEn(x, y);
  return cell && { ...cell, ...lots.centro(cell.columna, cell.fila) };
}

export const isWalkable = (place: Punto) => ways.distancia(place) < Infinity;

export const isVacant = (lot: Paso) =>
  lots.leer(lot.columna, lot.fila) !== TAKEN &&
  [KEEP, ...GATES].every((end) => distancia(end, lot) > 0);

function mark({ columna, fila }: Casilla, value: number): void {
  lots.poner(columna, fila, value);
  ways = lots.flujo(KEEP, WALKING);
  for (const [index, trail] of trails.entries())
    trail.puntos = ways.camino(GATES[index]) ?? trail.puntos;
}

export const release = (lot: Casilla) => mark(lot, 0);

/** Takes a lot, unless that would cut off a gate or a walker. Returns whether it did. */
export function occupy(lot: Casilla): boolean {
  mark(lot, TAKEN);
  if ([...GATES, ...mundo.piezas("walker")].every(isWalkable)) return true;
  release(lot);
  return false;
}

export function dressBoard(): void {
  for (const gate of GATES) scenery({ ...gate, imagen: "portal.svg", giro: 2, escala: 1.3 });
  scenery({ ...KEEP, imagen: "keep.svg", escala: 1.2, capa: 4 });
  for (let rocks = 0; rocks < ROCKS; ) {
    const place = lots.centro(azar.entero(2, COLUMNS - 3), azar.entero(0, ROWS - 1));
    const lot = lotAt(place);
    if (!lot || !isVacant(lot) || !occupy(lot)) continue;
    scenery({ ...place, imagen: "rock.svg" });
    rocks++;
  }
}
