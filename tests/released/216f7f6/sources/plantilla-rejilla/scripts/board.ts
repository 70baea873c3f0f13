// The board's geometry. It draws nothing, so the bot can import it too.

export const COLUMNS = 21;
export const ROWS = 11;
/** The side of a cell and the board's top left corner, in pixels. */
export const CELL = 40;
export const CORNER = { x: 60, y: 76 };

/** A step, like the axes: right and up are positive. */
export type Way = Punto;

export const WAYS: readonly Way[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const CELLS: readonly Casilla[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  columna: index % COLUMNS,
  fila: Math.floor(index / COLUMNS),
}));

export function next({ columna, fila }: Casilla, way: Way): Casilla {
  return { columna: columna + way.x, fila: fila - way.y };
}

export function same(a: Casilla, b: Casilla): boolean {
  return a.columna === b.columna && a.fila === b.fila;
}

export function inside({ columna, fila }: Casilla): boolean {
  return columna >= 0 && columna < COLUMNS && fila >= 0 && fila < ROWS;
}

export function centre({ columna, fila }: Casilla): Punto {
  return { x: CORNER.x + (columna + 0.5) * CELL, y: CORNER.y + (fila + 0.5) * CELL };
}
