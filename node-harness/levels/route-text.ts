// A mover's route as a property that can be edited in Tiled: "5> 5. 5< 5." is five steps right, five
// at rest, five left and five at rest. It is relative, so dragging the object moves the whole route.

import type { Cell } from "../../runtime/host/contract/levels.ts";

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

/** The cells of a route that begins at `start`, or what is wrong with the text. */
export function parseRoute(text: string, start: Cell): Cell[] | string {
  const compact = text.replace(/\s/g, "");
  const runs = [...compact.matchAll(/(\d{0,4})([.><^v+-])/gy)];
  if (runs.length === 0 || runs.map(([run]) => run).join("") !== compact) {
    return 'debe ser como "5> 5. 5< 5.": cuantos pasos, y hacia donde (> < ^ v) o en reposo (.)';
  }
  const route: Cell[] = [];
  let at = start;
  for (const [, count, sign = "."] of runs) {
    const [dx = 0, dy = 0, dz = 0] = STEPS[sign] ?? [];
    for (let step = 0; step < Number(count || 1); step++) {
      if (route.push(at) > MAX_STEPS) return `tiene mas de ${MAX_STEPS} pasos`;
      const z = at.z === undefined && dz === 0 ? {} : { z: (at.z ?? 0) + dz };
      at = { x: at.x + dx, y: at.y + dy, ...z };
    }
  }
  const closed = at.x === start.x && at.y === start.y && (at.z ?? 0) === (start.z ?? 0);
  return closed ? route : "debe terminar donde empieza";
}
