// A meadow with outcrops of rock, and the ways through it. Cells are one metre, row by row.

import { distancia } from "greengames/matematicas";

export const WIDTH = 44;
export const HEIGHT = 30;
export const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };

const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => cell);
const AROUND = [1, -1, WIDTH, -WIDTH, WIDTH + 1, WIDTH - 1, 1 - WIDTH, -1 - WIDTH];
/** Values of the grid, each as often as it should appear. */
const GRASS = [1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4];
const ROCK = [5, 5, 6];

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
    return isEdge || (rocks[cell] && distancia(centre, MIDDLE) > 5);
  });
}

const isRock = growRocks();

let ground: Rejilla;
let ways: Flujo;

export function buildArena(): void {
  pantalla.fondo = "#0b1020";
  Object.assign(pantalla.camara, MIDDLE);
  mundo.gravedad = { x: 0, y: 0 };
  ground = mundo.rejilla({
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

/** One search outward from the goals serves every enemy. */
export function findWaysTo(goals: Punto[]): void {
  ways = ground.flujo(goals);
}

/** Where to head for from a place, or null if a goal is within reach. */
export function waypointFrom(place: Punto): Punto | null {
  return ways.distancia(place) > 2 ? ways.siguiente(place) : null;
}

/** A place well away from the goals that has a way to them, if a few tries find one. */
export function farPlace(): Punto | undefined {
  for (let tries = 0; tries < 8; tries++) {
    const place = azar.elegir(CENTRES);
    const steps = ways.distancia(place);
    if (steps >= 16 && steps < Infinity) return place;
  }
  return undefined;
}
