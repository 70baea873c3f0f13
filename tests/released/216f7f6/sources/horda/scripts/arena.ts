// A meadow with outcrops of rock, and the ways through it. Cells are one metre, row by row.

import { distance } from "./geometry";

export const WIDTH = 44;
export const HEIGHT = 30;
export const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };

const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => cell);
const SIDES = [1, -1, WIDTH, -WIDTH];
const AROUND = [...SIDES, WIDTH + 1, WIDTH - 1, 1 - WIDTH, -1 - WIDTH];
/** Values of the grid, each as often as it should appear. */
const GRASS = [1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4];
const ROCK = [5, 5, 6];

const cellAt = ({ x, y }: Punto) => Math.floor(HEIGHT - y) * WIDTH + Math.floor(x);
const CENTRES = CELLS.map((cell) => ({
  x: (cell % WIDTH) + 0.5,
  y: HEIGHT - Math.floor(cell / WIDTH) - 0.5,
}));

/** Noise, smoothed into clumps, with a wall all round and room to start in the middle. */
function growRocks(): boolean[] {
  let rocks = CELLS.map(() => azar.suerte(0.34));
  for (let pass = 0; pass < 2; pass++) {
    const before = rocks;
    const neighbours = (cell: number) => AROUND.filter((step) => before[cell + step]).length;
    rocks = CELLS.map((cell) => neighbours(cell) >= (before[cell] ? 4 : 5));
  }
  return CENTRES.map((centre, cell) => {
    const isEdge = Math.min(centre.x, centre.y, WIDTH - centre.x, HEIGHT - centre.y) < 1;
    return isEdge || (rocks[cell] && distance(centre, MIDDLE) > 5);
  });
}

const isRock = growRocks();

export function buildArena(): void {
  pantalla.fondo = "#0b1020";
  Object.assign(pantalla.camara, MIDDLE);
  mundo.gravedad = { x: 0, y: 0 };
  mundo.rejilla({
    nombre: "rock",
    y: HEIGHT,
    columnas: WIDTH,
    filas: HEIGHT,
    celdas: isRock.map((rock) => azar.elegir(rock ? ROCK : GRASS)),
    solidas: ROCK,
    imagen: "losetas.svg",
    capa: -2,
  });
}

/** For each cell, the steps to the nearest goal (-1 if there is no way), and the first of them. */
const steps = new Int16Array(CELLS.length);
const next = new Int16Array(CELLS.length);

/** One search outward from the goals serves every enemy. */
export function findWaysTo(goals: Punto[]): void {
  const queue = goals.map(cellAt);
  steps.fill(-1);
  for (const cell of queue) steps[cell] = 0;
  for (const cell of queue) {
    for (const side of SIDES) {
      const beside = cell + side;
      if (isRock[beside] || steps[beside] !== -1) continue;
      steps[beside] = steps[cell] + 1;
      next[beside] = cell;
      queue.push(beside);
    }
  }
}

/** Where to head for from a place, or undefined if a goal is within reach. */
export function waypointFrom(place: Punto): Punto | undefined {
  const cell = cellAt(place);
  return steps[cell] > 2 ? CENTRES[next[cell]] : undefined;
}

/** A place well away from the goals that has a way to them, if a few tries find one. */
export function farPlace(): Punto | undefined {
  for (let tries = 0; tries < 8; tries++) {
    const cell = azar.entero(0, CELLS.length - 1);
    if (steps[cell] >= 16) return CENTRES[cell];
  }
  return undefined;
}
