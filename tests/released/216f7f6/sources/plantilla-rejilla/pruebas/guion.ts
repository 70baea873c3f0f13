// The bot. `greengames probar` lets it play, and fails if it no longer wins.

import { CELLS, COLUMNS, inside, next, same, WAYS } from "../scripts/board";

interface Garden {
  body: Casilla[];
  stones: Casilla[];
  berry: Casilla;
}

bot.espera({ resultados: ["victoria"] });

const look = () => bot.leer<Garden>("huerto");
const indexOf = ({ columna, fila }: Casilla) => fila * COLUMNS + columna;

const { stones } = look();
const isOpen = (cell: Casilla) => inside(cell) && !stones.some((stone) => same(stone, cell));
const neighbours = CELLS.map((cell) =>
  WAYS.map((way) => next(cell, way))
    .filter(isOpen)
    .map(indexOf),
);

/** The shortest way from the head to a goal, last cell first. Empty if there is none. */
function route(body: Casilla[], goal: Casilla): Casilla[] {
  // The body frees its cells tail first, one at each step.
  const freeAfter = new Map(body.map((cell, index) => [indexOf(cell), body.length - index]));
  const target = indexOf(goal);
  const start = indexOf(body[0]);
  const routes = new Map<number, Casilla[]>([[start, []]]);
  for (const [from, cells] of routes) {
    if (from === target) return cells;
    for (const to of neighbours[from]) {
      if (routes.has(to) || cells.length + 1 < (freeAfter.get(to) ?? 0)) continue;
      routes.set(to, [CELLS[to]].concat(cells));
    }
  }
  return [];
}

const routeToTail = (body: Casilla[]) => route(body, body[body.length - 1]);

/** Goes for the berry, unless that would leave it shut in. Then it follows its tail for a step. */
function plan({ body, berry }: Garden): Casilla[] {
  const toBerry = route(body, berry);
  const afterwards = [...toBerry, ...body].slice(0, body.length + 1);
  if (toBerry.length > 0 && routeToTail(afterwards).length > 0) return toBerry.reverse();
  return routeToTail(body).slice(-1);
}

while (true) {
  const cells = plan(look());
  if (cells.length === 0) await bot.esperarCuadros(1);
  for (const cell of cells) {
    const [head] = look().body;
    bot.eje("x", cell.columna - head.columna);
    bot.eje("y", head.fila - cell.fila);
    await bot.esperarHasta(() => !same(look().body[0], head));
  }
}
