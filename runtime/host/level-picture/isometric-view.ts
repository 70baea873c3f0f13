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

/** More cubes than this make a heavy file and hide the route. */
const MAX_CUBES = 12_000;
const TICKS_PER_SECOND = 12;
const ACROSS = Math.sqrt(3) / 2;
/** A little off true isometric, in which cells along the line of sight would hide each other. */
const DOWN = 0.42;

/** The hollow cells or, in a level that is mostly hollow, the rock. */
function cubes(level: Level): [Place, string][] {
  const among = (pattern: RegExp) => {
    const found: [Place, string][] = [];
    for (const [capa, rows] of level.capas.entries()) {
      for (const [index, row] of rows.entries()) {
        const [y, z] = [level.alto - 1 - (index % level.alto), Math.floor(index / level.alto)];
        for (const { index: x, 0: tile } of row.matchAll(pattern)) {
          if (found.push([{ x, y, z, capa }, tile]) > MAX_CUBES) return undefined;
        }
      }
    }
    return found;
  };
  const depth = ([{ x, y, z = 0 }]: [Place, string]) => x + y + z;
  return (among(/[^#]/g) ?? among(/[^.]/g) ?? []).sort((a, b) => depth(a) - depth(b));
}

function cubeColour({ capa }: Place, tile: string): string {
  if (tile === TILE.open) return layerColour(capa);
  if (tile === TILE.toggle) return COLOUR.toggle;
  return tile === TILE.hazard ? COLOUR.platform : COLOUR.rock;
}

export function isometricView(level: Level, { path, reached, traps }: Marks): View {
  const { ancho, alto, fondo } = level;
  const corner = (x: number, y: number, z: number): Point => [
    (x - z + fondo) * ACROSS + 1,
    (x + z) * DOWN + alto - y + 1,
  ];
  const at = ({ x, y, z = 0 }: Cell) => corner(x + 0.5, y + 0.5, z + 0.5);
  const line = (points: Point[]) => `M${points.map(pair).join("L")}`;
  /** Marks keep their size on the page, however large the level. */
  const unit = Math.max(1, (ancho + alto + fondo) / 150);

  const face = (d: string, opacity: number) => tag("path", { d, opacity });
  const [a, d] = [ACROSS.toFixed(2), DOWN];
  const top = `M0 ${d - 0.5}l-${a} -${d}l${a} -${d}l${a} ${d}z`;
  const side = (sign: string) => `M0 ${d - 0.5}l${sign}${a} -${d}v1L0 ${d + 0.5}z`;
  const cube = tag(
    "g",
    { id: "cubo" },
    face(top, 0.9) + face(side("-"), 0.6) + face(side(""), 0.4),
  );

  const steps = fromStart(level, path);
  const floor = [
    corner(0, 0, 0),
    corner(ancho, 0, 0),
    corner(ancho, 0, fondo),
    corner(0, 0, fondo),
  ];
  const walls = [
    [corner(0, 0, fondo), corner(0, alto, fondo), corner(0, alto, 0), corner(0, 0, 0)],
    [corner(ancho, 0, 0), corner(ancho, alto, 0), corner(0, alto, 0)],
  ];
  const parts = [
    tag("defs", {}, cube),
    tag("path", { d: `${line(floor)}z`, fill: COLOUR.rock, opacity: 0.3 }),
    stroke(walls.map(line).join(""), COLOUR.rock, 0.12 * unit),
    // The route's shadow on the floor is what gives the picture depth.
    stroke(line(steps.map((step) => at({ ...step, y: -0.5 }))), COLOUR.rock, 0.3 * unit),
  ];
  const drawn = cubes(level);
  for (const [place, tile] of drawn) {
    const [x, y] = at(place);
    parts.push(tag("use", { href: "#cubo", x, y, fill: cubeColour(place, tile) }));
  }
  parts.push(
    stroke(line(steps.map(at)), COLOUR.hero, 0.14 * unit),
    ...reached.map((place) => dot(at(place), 0.2 * unit, COLOUR.hero, 0.6)),
    ...traps.map((place) => dot(at(place), 0.4 * unit, COLOUR.goal, 0.6)),
    ...drawn
      .filter(([, tile]) => tile === TILE.toggle)
      .map(([place]) => dot(at(place), 0.6 * unit, COLOUR.toggle)),
    dot(at(level.inicio), 0.9 * unit, COLOUR.layers[0]),
    dot(at(level.meta), 0.9 * unit, COLOUR.goal),
  );
  for (const [movers, colour] of [
    [level.plataformas, COLOUR.platform],
    [level.obstaculos, COLOUR.hazard],
  ] as const) {
    const ball = dot([0, 0], 0.5 * unit, colour);
    parts.push(...movers.map((mover) => travelling(ball, moverStops(mover, at), TICKS_PER_SECOND)));
  }
  const stops = steps.map((step): [number, Point] => [step.t, at(step)]);
  stops.push([loopTick(level, path), at(steps.at(-1) as Step)]);
  parts.push(travelling(dot([0, 0], 0.7 * unit, COLOUR.hero), stops, TICKS_PER_SECOND));
  return {
    width: (ancho + fondo) * ACROSS + 2,
    height: (ancho + fondo) * DOWN + alto + 2,
    body: parts.join("\n"),
  };
}
