// `greengames/transiciones`: tweens of numbers and colours, with their easings.

import { AMOUNT, check, checkOptions, isAmount, type Kind, NUMBER, OBJECT } from "./checks.ts";
import { blendOf, COLOUR } from "./colours.ts";
import { CURVE, type Curva, easingOf } from "./easing.ts";
import { interpolar } from "./matematicas.ts";

export { interpolarColor } from "./colours.ts";
export { type Curva, suavizar } from "./easing.ts";

/** Target: the values to end at, for some of an object's numbers and colours. */
export type Destino<T> = {
  [K in keyof T as T[K] extends number ? K : Color extends T[K] ? K : never]?: T[K];
};

/** Tween options. */
export interface OpcionesDeTransicion {
  /** Easing. Default `"cuadratica-salida"`, which slows down to its end. */
  curva?: Curva;
  /** Delay: in seconds. It starts from the values that the object has after that. */
  espera?: number;
  /** Times: how often it plays; default 1. It may be `Infinity`. */
  veces?: number;
  /** Yoyo: each time it goes there and back, which takes twice its seconds. */
  vaiven?: boolean;
  /**
   * Clock: `reloj`, or `mundo.reloj`, which `mundo.ritmo` slows and pauses. Default: the world's for
   * a piece of `mundo`, and the match's for anything else.
   */
  reloj?: Reloj;
}

/**
 * Tween: awaiting it gives true at its end, and false if it was cancelled, its piece was removed,
 * or later ones took all its properties. As with `reloj.esperar`, it never returns if its group
 * ends.
 */
export type Transicion = Promise<boolean> & Cancelable;

type Subject = Record<string, unknown> & Partial<Pick<Pieza, "existe" | "espacio" | "suave">>;

interface Track {
  key: string;
  valueAt(share: number): unknown;
}

/** Sums of sixtieths come out a hair under the time that they mean. */
const ROUNDING = 1e-9;

const OPTIONS: Record<keyof OpcionesDeTransicion, Kind> = {
  curva: CURVE,
  espera: AMOUNT,
  veces: ["un numero > 0 (a number > 0)", (value) => isAmount(value) && value !== 0],
  vaiven: ["true | false", (value) => typeof value === "boolean"],
  reloj: ["reloj | mundo.reloj", (value) => value === reloj || value === mundo.reloj],
};
const ANY_OBJECT: Kind = ["un objeto (an object)", (value) => Object(value) === value];
/** A piece has no keys to read, so it would be a target with nothing in it. */
const TARGET: Kind = [
  "un objeto como (an object such as) { x: 1 }",
  (value) => OBJECT[1](value) && !("quitar" in (value as object)),
];

/** For each object, the number of the last tween that took each of its properties. */
const owners = new WeakMap<object, Map<string, number>>();
let lastNumber = 0;

function trackOf(key: string, from: unknown, to: unknown): Track {
  const kind = typeof (from ?? to) === "string" ? COLOUR : NUMBER;
  check("transicion", `objeto.${key}`, from, kind);
  check("transicion", `destino.${key}`, to, kind);
  if (kind === COLOUR) return { key, valueAt: blendOf(from as Color, to as Color) };
  return { key, valueAt: (share) => interpolar(from as number, to as number, share) };
}

/** Takes some properties from earlier tweens. What it returns sets those that it still has, if any. */
function take(subject: Subject, goals: object): (share: number) => boolean {
  const tracks = Object.entries(goals)
    .filter(([, to]) => to !== undefined)
    .map(([key, to]) => trackOf(key, subject[key], to));
  const number = ++lastNumber;
  const owner = owners.get(subject) ?? new Map<string, number>();
  owners.set(subject, owner);
  for (const { key } of tracks) owner.set(key, number);
  const moves = "x" in goals || "y" in goals;

  return (share) => {
    // Otherwise each move would be drawn as a cut. The author's own jumps still are.
    const smooths = moves && subject.suave === false;
    if (smooths) subject.suave = true;
    let hasAny = tracks.length === 0;
    for (const track of tracks) {
      if (owner.get(track.key) !== number) continue;
      subject[track.key] = track.valueAt(share);
      hasAny = true;
    }
    if (smooths) subject.suave = false;
    return hasAny;
  };
}

/**
 * Tween: takes numbers and colours of a piece, a camera or any object to new values over some
 * seconds. Await one after another for a sequence, and `Promise.all` for several together. It takes
 * over from any earlier tween of the same property, and ends with its piece or its group.
 */
export function transicion<T extends object>(
  objeto: T,
  destino: Destino<T>,
  segundos: number,
  opciones: OpcionesDeTransicion = {},
): Transicion {
  check("transicion", "objeto", objeto, ANY_OBJECT);
  check("transicion", "destino", destino, TARGET);
  check("transicion", "segundos", segundos, AMOUNT);
  checkOptions("transicion", opciones, OPTIONS);
  const { curva = "cuadratica-salida", espera = 0, veces = 1, vaiven = false } = opciones;
  const subject = objeto as Subject;
  const isGone = () => subject.existe === false;
  if (isGone()) return Object.assign(Promise.resolve(false), { cancelar() {} });

  const ease = easingOf(curva);
  const legs = veces * (vaiven ? 2 : 1);
  const inWorld = opciones.reloj ? opciones.reloj === mundo.reloj : subject.espacio === "mundo";
  const { promise, resolve } = Promise.withResolvers<boolean>();
  let set = espera > 0 ? undefined : take(subject, destino);
  let elapsed = -espera;

  function shareAfter(played: number): number {
    const leg = Math.max(0, Math.ceil(played) - 1);
    const time = vaiven && leg % 2 === 1 ? leg + 1 - played : played - leg;
    return time > 0 && time < 1 ? ease(time) : time;
  }

  const listener = (inWorld ? mundo : juego).alCuadro((dt) => {
    if (isGone()) return end(false);
    elapsed += dt;
    if (elapsed < -ROUNDING) return;
    set ??= take(subject, destino);
    const isOver = segundos === 0 || elapsed + ROUNDING >= legs * segundos;
    const share = isOver ? (vaiven ? 0 : 1) : shareAfter(Math.max(0, elapsed) / segundos);
    if (!set(share)) end(false);
    else if (isOver) end(true);
  });

  function end(hasArrived: boolean): void {
    listener.cancelar();
    resolve(hasArrived);
  }

  return Object.assign(promise, { cancelar: () => end(false) });
}
