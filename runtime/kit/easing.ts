import { check, type Kind } from "./checks.ts";

/** Sine, quadratic, cubic, quintic, exponential, circular, back, elastic and bounce. */
type Familia =
  | "seno"
  | "cuadratica"
  | "cubica"
  | "quintica"
  | "exponencial"
  | "circular"
  | "retroceso"
  | "elastica"
  | "rebote";

/**
 * Easing: `lineal` (linear), or a family and where it acts, as in `"cubica-salida"`. The families
 * are `seno` (sine), `cuadratica`, `cubica`, `quintica`, `exponencial`, `circular`, `retroceso`
 * (back), `elastica` and `rebote` (bounce). `entrada` is "in", at the start; `salida` is "out", at
 * the end; `ambas` is "in-out". A function takes the share of the time, from 0 to 1, and gives the
 * share of the way.
 */
export type Curva =
  "lineal" | `${Familia}-${"entrada" | "salida" | "ambas"}` | ((tiempo: number) => number);

type Easing = (time: number) => number;

/** Makes it draw back by a tenth of the way. */
const PULL_BACK = 1.70158;

/** Four arcs of one fall, each half as wide as the next. The last is cut at its top. */
function bounce(time: number): number {
  const at = 11 * time;
  const [middle, reach] = at < 1 ? [0.5, 0.5] : at < 3 ? [2, 1] : at < 7 ? [5, 2] : [11, 4];
  return (reach ** 2 - (at - middle) ** 2) / 16;
}

/** Each as it acts at the start. */
const FAMILIES: Record<Familia, Easing> = {
  seno: (time) => 1 - Math.cos((time * Math.PI) / 2),
  cuadratica: (time) => time * time,
  cubica: (time) => time * time * time,
  quintica: (time) => time ** 5,
  exponencial: (time) => (1024 ** time - 1) / 1023,
  circular: (time) => 1 - Math.sqrt(1 - time * time),
  retroceso: (time) => time * time * (time + PULL_BACK * (time - 1)),
  elastica: (time) => FAMILIES.exponencial(time) * Math.cos(((1 - time) * 2 * Math.PI) / 0.3),
  rebote: bounce,
};

function isCurve(value: unknown): boolean {
  if (typeof value !== "string") return typeof value === "function";
  const family = /^(\w+)-(?:entrada|salida|ambas)$/.exec(value)?.[1];
  return family ? Object.hasOwn(FAMILIES, family) : value === "lineal";
}

export const CURVE: Kind = ['una curva como (a curve such as) "cubica-salida"', isCurve];

export function easingOf(curve: Curva): Easing {
  if (typeof curve === "function") return curve;
  if (curve === "lineal") return (time) => time;
  const [family, where] = curve.split("-");
  const ease = FAMILIES[family as Familia];
  if (where === "entrada") return ease;
  if (where === "salida") return (time) => 1 - ease(1 - time);
  return (time) => (time < 0.5 ? ease(2 * time) / 2 : 1 - ease(2 - 2 * time) / 2);
}

/** Ease: the share of the way that a curve has covered at a share of the time, from 0 to 1. */
export function suavizar(curva: Curva, tiempo: number): number {
  check("suavizar", "curva", curva, CURVE);
  return tiempo <= 0 ? 0 : tiempo >= 1 ? 1 : easingOf(curva)(tiempo);
}
