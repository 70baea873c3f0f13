// Ways over a grid, and the pieces near a point.

import assert from "node:assert/strict";
import { test } from "node:test";
import { logOf, play, slipOf } from "./scripted.mjs";

/** The cost from each cell to the nearest goal, by Dijkstra's method with no heap. */
function plainDistances({ celdas, costos, diagonales, goals }) {
  const costAt = (column, row) => {
    const value = celdas[row]?.[column];
    return value === undefined || value === 1 ? Infinity : (costos[value] ?? 1);
  };
  const stepCost = (from, to) => {
    const [across, down] = [Math.abs(to.columna - from.columna), Math.abs(to.fila - from.fila)];
    const passed = [
      costAt(from.columna, from.fila),
      costAt(from.columna, to.fila),
      costAt(to.columna, from.fila),
    ];
    if (Math.max(across, down) !== 1 || passed.includes(Infinity)) return Infinity;
    if (across === down) return diagonales ? costAt(to.columna, to.fila) * Math.SQRT2 : Infinity;
    return costAt(to.columna, to.fila);
  };
  const cells = celdas.flatMap((row, fila) =>
    row.map((_, columna) => {
      const isGoal = goals.some((goal) => goal.columna === columna && goal.fila === fila);
      return { columna, fila, distance: isGoal && costAt(columna, fila) < Infinity ? 0 : Infinity };
    }),
  );
  for (const open = new Set(cells); open.size > 0; ) {
    const nearest = [...open].reduce((a, b) => (b.distance < a.distance ? b : a));
    open.delete(nearest);
    for (const cell of open) {
      cell.distance = Math.min(cell.distance, nearest.distance + stepCost(cell, nearest));
    }
  }
  return { distances: cells.map(({ distance }) => distance), stepCost };
}

test("flows and paths equal a plain Dijkstra on seeded grids", async () => {
  let [ways, deadEnds] = [0, 0];
  for (const semilla of [1, 2, 3]) {
    const script = () => {
      for (let round = 0; round < 20; round++) {
        // The last is large enough for a queue to drop what it has served.
        const side = () => (round === 19 ? 40 : azar.entero(1, 14));
        const [columnas, filas, kinds] = [side(), side(), round === 19 ? 2 : azar.entero(2, 12)];
        const value = () => (azar.suerte(0.2) ? 1 : azar.elegir([0, azar.entero(2, kinds)]));
        const celdas = Array.from({ length: filas }, () => Array.from({ length: columnas }, value));
        const costos = {};
        for (let kind = 3; kind <= kinds; kind++)
          costos[kind] = azar.elegir([2, azar.entre(0.1, 9)]);
        const cell = () => ({
          columna: azar.entero(0, columnas - 1),
          fila: azar.entero(0, filas - 1),
        });
        const goals = Array.from({ length: azar.entero(1, 3) }, cell);
        const options = { costos, diagonales: azar.suerte(0.5) };
        const grid = mundo.rejilla({ celdas, solidas: [1] });
        const flow = grid.flujo(goals, options);
        const distances = celdas.flatMap((row, fila) =>
          row.map((_, columna) => flow.distancia({ columna, fila })),
        );
        const start = cell();
        const bare = (path) => path?.map(({ columna, fila }) => [columna, fila]);
        const paths = [grid.camino(start, goals, options), flow.camino(start)].map(bare);
        log({ celdas, goals, ...options }, start, paths);
        for (let from = 0; from < distances.length; from += 200)
          log(...distances.slice(from, from + 200));
      }
    };
    const lines = await logOf(script, { semilla, seconds: 0.1 });
    while (lines.length > 0) {
      const [grid, start, paths] = lines.shift();
      const { distances, stepCost } = plainDistances(grid);
      const found = lines.splice(0, Math.ceil(distances.length / 200)).flat();
      assert.deepEqual(
        found.map((distance) => distance ?? Infinity),
        distances,
      );
      const least = distances[start.fila * grid.celdas[0].length + start.columna];
      for (const path of paths) {
        assert.equal(path === null, least === Infinity);
        if (!path) {
          deadEnds++;
          continue;
        }
        const steps = path.map(([columna, fila]) => ({ columna, fila }));
        assert.deepEqual(steps[0], start);
        assert.ok(grid.goals.some((goal) => `${goal.columna},${goal.fila}` === `${path.at(-1)}`));
        const costs = steps.slice(1).map((step, index) => stepCost(steps[index], step));
        assert.equal(
          costs.reduceRight((sum, cost) => sum + cost, 0),
          least,
        );
        ways++;
      }
    }
  }
  assert.ok(ways > 40 && deadEnds > 10, `${ways} ways, ${deadEnds} dead ends`);
});

test("a place is a cell, a point or a piece, and a flow keeps the cells that it was made with", async () => {
  const logged = await logOf(() => {
    const grid = pantalla.rejilla({
      x: 100,
      celda: 10,
      celdas: [
        [0, 7, 0],
        [0, 0, 0],
      ],
    });
    const goal = pantalla.crear({ x: 121, y: 2 });
    const walls = { costos: { 7: Infinity } };
    const flow = grid.flujo(goal, walls);
    grid.poner(1, 1, 7 + 0x80000000);
    log(flow.siguiente({ x: 101, y: 9 }), flow.distancia({ columna: 0, fila: 0 }));
    log(
      flow.siguiente(goal),
      flow.siguiente({ x: 0, y: 0 }),
      `${flow.distancia({ columna: 9, fila: 0 })}`,
    );
    log(grid.camino({ columna: 0, fila: 0 }, goal, walls), grid.camino(goal, goal).length);
  });
  assert.deepEqual(logged, [
    [{ x: 105, y: 15, columna: 0, fila: 1 }, 4],
    [null, null, "Infinity"],
    [null, 1],
  ]);
});

test("a wrong cost or place is refused, and so is a flow whose grid has gone", async () => {
  const slips = [
    () => mundo.rejilla({ celdas: [[0]] }).flujo([], { costos: { 1: 0 } }),
    () => mundo.rejilla({ celdas: [[0]] }).flujo([], { costos: { agua: 2 } }),
    () => mundo.rejilla({ celdas: [[0]] }).camino(3, 4),
    () => {
      const grid = mundo.rejilla({ celdas: [[0]] });
      const flow = grid.flujo([]);
      grid.quitar();
      flow.distancia({ columna: 0, fila: 0 });
    },
  ];
  const reasons = [];
  for (const script of slips) reasons.push(await slipOf(script));
  assert.deepEqual(reasons, [...Array(3).fill("argumento-invalido"), "pieza-quitada"]);
});

test("searches are charged, and a flow that is let go gives its memory back", async () => {
  const { partida } = await play(
    () => {
      const grid = mundo.rejilla({ columnas: 512, filas: 512 });
      for (;;) grid.flujo({ columna: 0, fila: 0 });
    },
    { rebobinar: false },
  );
  assert.equal(partida.error.codigo, "OPERACIONES");
});

test("the pieces near a point are those of a plain search, nearest first, for a bot too", async () => {
  const check = () => {
    let found = 0;
    for (let round = 0; round < 200; round++) {
      const space = azar.elegir([mundo, pantalla]);
      const centre = azar.elegir([azar.elegir(space.piezas()), { x: azar.entero(-5, 5), y: 0 }]);
      const [radius, tag] = [azar.elegir([0, 2, 5, Infinity]), azar.elegir(["a", "b", undefined])];
      const at = centre.absoluta ?? centre;
      const gap = ({ absoluta: { x, y } }) => (x - at.x) ** 2 + (y - at.y) ** 2;
      const all = space
        .piezas(tag)
        .filter((piece) => piece !== centre)
        .sort((a, b) => gap(a) - gap(b));
      const near = space.cercanas(centre, radius, tag);
      const ids = (pieces) => pieces.map(({ id }) => id).join();
      if (ids(near) !== ids(all.filter((piece) => gap(piece) <= radius ** 2)))
        throw new Error("near");
      if (space.masCercana(centre, tag) !== all[0]) throw new Error("nearest");
      found += near.length;
    }
    log(found > 500, mundo.masCercana({ x: 0, y: 0 }, "none"));
  };
  const script = `async () => {
    for (let count = 0; count < 60; count++) {
      const space = count % 2 ? mundo : pantalla;
      const padre = azar.suerte(0.3) ? space.buscar("a") : null;
      const body = space === mundo && !padre ? { cuerpo: azar.elegir(["fijo", "ninguno"]) } : {};
      space.crear({ ...body, padre, nombre: azar.elegir(["a", "b"]), x: azar.entero(-5, 5), y: azar.entero(-5, 5) });
    }
    (${check})();
  }`;
  assert.deepEqual(await logOf(script, { bot: check, seconds: 0.1 }), [
    [true, null],
    [true, null],
  ]);
});

test("a negative radius is refused by its bound", async () => {
  const { partida } = await play(() => mundo.cercanas({ x: 0, y: 0 }, -1));
  assert.match(partida.error.mensaje, /radio.* 0 o mas/);
});
