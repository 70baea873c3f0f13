// A mover's route as a property that can be edited in Tiled: "5> 5. 5< 5." is five steps right, five
// at rest, five left and five at rest. It is relative, so dragging the object moves the whole route.

import type { Cell } from "../../runtime/host/contract/levels.ts";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";

const STEPS: Record<string, readonly [number, number, number]> = {
  ".": [0, 0, 0],
  ">": [1, 0, 0],
  "<": [-1, 0, 0],
  "^": [0, 1, 0],
  v: [0, -1, 0],
  "+": [0, 0, 1],
  "-": [0, 0, -1],
};

/** The longest period of a level. */
const MAX_STEPS = 240;

export function routeText(route: Cell[]): string {
  const signs = route.map((from, index) => {
    const to = route[(index + 1) % route.length] as Cell;
    const step = String([to.x - from.x, to.y - from.y, (to.z ?? 0) - (from.z ?? 0)]);
    return Object.keys(STEPS).find((sign) => String(STEPS[sign]) === step);
  });
  return Array.from(signs.join("").matchAll(/(.)\1*/g), ([run]) => `${run.length}${run[0]}`).join(
    " ",
  );
}

/** The cells of a route that begins at `start`, or what is wrong with the text of `objeto`. */
export function parseRoute(text: string, start: Cell, objeto: number): Cell[] | Explicacion {
  const compact = text.replace(/\s/g, "");
  const runs = [...compact.matchAll(/(\d{0,4})([.><^v+-])/gy)];
  if (runs.length === 0 || runs.map(([run]) => run).join("") !== compact) {
    return explain("ruta-ilegible", { objeto });
  }
  const route: Cell[] = [];
  let at = start;
  for (const [, count, sign = "."] of runs) {
    const [dx = 0, dy = 0, dz = 0] = STEPS[sign] ?? [];
    for (let step = 0; step < Number(count || 1); step++) {
      if (route.push(at) > MAX_STEPS) return explain("ruta-larga", { objeto, limite: MAX_STEPS });
      const z = at.z === undefined && dz === 0 ? {} : { z: (at.z ?? 0) + dz };
      at = { x: at.x + dx, y: at.y + dy, ...z };
    }
  }
  const closed = at.x === start.x && at.y === start.y && (at.z ?? 0) === (start.z ?? 0);
  return closed ? route : explain("ruta-abierta", { objeto });
}
