// What the side view and the isometric view share. Only numbers and fixed words reach the markup,
// and it has no style or script, so it can be shown under any Content-Security-Policy.

import type { Level, Mover, Place, Step } from "../contract/levels.ts";

export const COLOUR = {
  ground: "#0e1b2b",
  rock: "#34526f",
  text: "#8fa9c0",
  layers: ["#4ade80", "#56c7f2"],
  toggle: "#a78bfa",
  hazard: "#ff5d6c",
  platform: "#ff9147",
  goal: "#ffc94a",
  hero: "#f6f1df",
} as const;

export const layerColour = (layer: number) => COLOUR.layers[layer === 0 ? 0 : 1];

export interface Marks {
  /** The witness, or the way as far as it gets. */
  path: Step[];
  reached: Place[];
  traps: Place[];
}

export interface View {
  width: number;
  height: number;
  body: string;
}

export type Point = readonly [x: number, y: number];

export const round = (value: number) => Math.round(value * 100) / 100;
export const pair = ([x, y]: Point) => `${round(x)} ${round(y)}`;

export function tag(name: string, attributes: Record<string, string | number>, inner = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : value}"`,
  );
  return `<${name}${written.join("")}${inner ? `>${inner}</${name}>` : "/>"}`;
}

export function stroke(d: string, colour: string, width: number, opacity = 1): string {
  const line = { "stroke-width": width, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return d && tag("path", { d, fill: "none", stroke: colour, opacity, ...line });
}

export function dot([cx, cy]: Point, r: number, fill: string, opacity = 1): string {
  return tag("circle", { cx, cy, r, fill, opacity });
}

/** The path with the start before it, so that each step has one to come from. */
export function fromStart(level: Level, path: Step[]): Step[] {
  return [{ ...level.inicio, capa: 0, t: 0, accion: "esperar" }, ...path];
}

/** Moves a shape that is drawn about the origin through points, each at its tick, for ever. */
export function travelling(
  shape: string,
  stops: [number, Point][],
  ticksPerSecond: number,
): string {
  const [first] = stops;
  const ticks = stops.at(-1)?.[0];
  if (!first || !ticks) return "";
  const motion = tag("animateTransform", {
    attributeName: "transform",
    type: "translate",
    values: stops.map(([, point]) => pair(point)).join(";"),
    keyTimes: stops.map(([tick]) => Number((tick / ticks).toFixed(6))).join(";"),
    dur: `${ticks / ticksPerSecond}s`,
    repeatCount: "indefinite",
  });
  return tag("g", { transform: `translate(${pair(first[1])})` }, shape + motion);
}

export function moverStops({ ruta, paso }: Mover, project: (cell: Mover["ruta"][0]) => Point) {
  return [...ruta, ...ruta.slice(0, 1)].map((cell, i): [number, Point] => [
    i * paso,
    project(cell),
  ]);
}

/** The tick at which the hero starts over: after a rest, and in step with the movers. */
export function loopTick(level: Level, path: Step[]): number {
  return Math.ceil(((path.at(-1)?.t ?? 0) + 6) / level.periodo) * level.periodo;
}
