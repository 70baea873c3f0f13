import { type Cell, type Level, type Place, type Step, TILE } from "../contract/levels.ts";
import {
  COLOUR,
  dot,
  fromStart,
  layerColour,
  loopTick,
  type Marks,
  moverStops,
  type Point,
  pair,
  stroke,
  tag,
  travelling,
  type View,
} from "./svg.ts";

/** Cells between the two worlds. */
const GUTTER = 1;

/** In a picture of two worlds, the second is drawn under the first. */
function projection(level: Level) {
  return ({ x, y }: Cell, layer: number): Point => {
    const panel = level.capas.length > 1 ? layer : 0;
    return [x + 0.5, panel * (level.alto + GUTTER) + level.alto - y - 0.5];
  };
}

function terrain(rows: string[], top: number): string {
  let rock = "";
  let spikes = "";
  let toggles = "";
  for (const [index, row] of rows.entries()) {
    const y = top + index;
    for (const run of row.matchAll(/#+/g)) {
      rock += `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`;
    }
    for (const { index: x, 0: tile } of row.matchAll(/[o^]/g)) {
      const hangs = rows[index - 1]?.[x] === TILE.rock && rows[index + 1]?.[x] !== TILE.rock;
      if (tile === TILE.toggle) toggles += `M${x + 0.5} ${y}l.5 .5l-.5 .5l-.5-.5z`;
      else spikes += hangs ? `M${x} ${y}h1l-.5 .7z` : `M${x} ${y + 1}h1l-.5-.7z`;
    }
  }
  return (
    tag("path", { d: rock, fill: COLOUR.rock }) +
    tag("path", { d: spikes, fill: COLOUR.hazard, opacity: 0.8 }) +
    tag("path", { d: toggles, fill: COLOUR.toggle })
  );
}

/** The hero's flight from one step to the next, as a few points with their ticks. */
function flight(level: Level, from: Step, to: Step): [number, Cell][] {
  if (to.accion !== "saltar") return [[to.t, to]];
  const up = level.mecanica === "gravedad" && to.capa === 1 ? -1 : 1;
  const apex = (level.perfil?.salto ?? 2) + 0.5;
  // As a share of a level jump's time: the parabola comes down to the landing's height at `end`.
  const end = (1 + Math.sqrt(1 - ((to.y - from.y) * up) / apex)) / 2;
  return Array.from({ length: 10 }, (_, index) => {
    const share = (index + 1) / 10;
    const height = 4 * apex * share * end * (1 - share * end);
    const cell = { x: from.x + (to.x - from.x) * share, y: from.y + up * height };
    return [from.t + (to.t - from.t) * share, cell];
  });
}

export function sideView(level: Level, { path, reached, traps }: Marks): View {
  const at = projection(level);
  const speed = level.perfil?.velocidad ?? 6;
  const mark = (places: Place[], radius: number, colour: string, opacity: number) =>
    places.map((place) => dot(at(place, place.capa), radius, colour, opacity)).join("");
  const parts = level.capas.map((rows, layer) => terrain(rows, layer * (level.alto + GUTTER)));
  parts.push(mark(reached, 0.35, COLOUR.layers[0], 0.35), mark(traps, 0.4, COLOUR.goal, 0.6));

  for (const mover of [...level.plataformas, ...level.obstaculos]) {
    const isPlatform = level.plataformas.includes(mover);
    const colour = isPlatform ? COLOUR.platform : COLOUR.hazard;
    const stops = moverStops(mover, (cell) =>
      at({ ...cell, x: cell.x + (mover.ancho - 1) / 2 }, mover.capa),
    );
    const y = level.mecanica === "gravedad" && mover.capa === 1 ? 0 : -0.5;
    const slab = { x: -mover.ancho / 2, y, width: mover.ancho, height: 0.5, rx: 0.2, fill: colour };
    parts.push(
      stroke(`M${stops.map(([, point]) => pair(point)).join("L")}`, colour, 0.1, 0.5),
      travelling(isPlatform ? tag("rect", slab) : dot([0, 0], 0.45, colour), stops, speed),
    );
  }

  const steps = fromStart(level, path);
  const lines = ["", ""];
  const stops: [number, Point][] = [[0, at(level.inicio, 0)]];
  for (const [index, step] of path.entries()) {
    const from = steps[index] as Step;
    const points = flight(level, from, step).map(([tick, cell]): [number, Point] => [
      tick,
      at(cell, step.capa),
    ]);
    lines[step.capa] +=
      `M${pair(at(from, step.capa))}L${points.map(([, point]) => pair(point)).join("L")}`;
    stops.push(...points);
  }
  const last = steps.at(-1) as Step;
  stops.push([loopTick(level, path), at(last, last.capa)]);
  parts.push(
    ...lines.map((d, layer) => stroke(d, layerColour(layer), 0.18)),
    dot(at(level.inicio, 0), 0.45, COLOUR.layers[0]),
    ...level.capas.map((_, layer) => dot(at(level.meta, layer), 0.55, COLOUR.goal)),
    travelling(dot([0, 0], 0.45, COLOUR.hero), stops, speed),
  );
  const height = level.capas.length * (level.alto + GUTTER) - GUTTER;
  return { width: level.ancho, height, body: parts.join("\n") };
}
