// A conker on a string. It is a real body all the time, so a whirling one can parry a thrown one.

import { angleTo, distance, step } from "./geometry.ts";
import { THING } from "./look.ts";

export interface Conker {
  owner: number;
  /** Only one that is whirled or thrown hurts. */
  isLive: boolean;
}

const STRING = 5;
const SLACK = 1;
const ORBIT = 1.45;
/** At no power and at full power: radians a second, and metres a second. */
const SPIN = [6, 13];
const THROW = [11, 22];

const between = ([least, most]: number[], share: number) => least + (most - least) * share;

export function createConker(holder: Pieza, owner: number, color: Color) {
  const piece = mundo.crear<Conker>({
    ...step(holder, angleTo({ x: 0, y: 0 }, holder), SLACK),
    nombre: "castana",
    forma: "circulo",
    radio: 0.38,
    densidad: 0.6,
    rebote: 0.3,
    amortiguacionGiro: 2,
    rapida: true,
    imagen: "cosas.svg",
    fotograma: THING.conker,
    escala: 1.15,
    ordenY: true,
    datos: { owner, isLive: false },
  });
  mundo.crear({
    padre: piece,
    forma: "circulo",
    radio: 0.36,
    color: "",
    borde: color,
    grosor: 0.09,
  });
  mundo.unir({ tipo: "cuerda", a: holder, b: piece, largo: STRING, color, grosor: 0.12 });

  /** Pulls it toward a velocity, measured from its holder's. */
  function steer({ x, y }: Punto, stiffness: number): void {
    const grip = piece.masa * stiffness;
    piece.aplicarFuerza(grip * (holder.vx + x - piece.vx), grip * (holder.vy + y - piece.vy));
  }

  return {
    piece,
    /** Reels it in, and lets it trail. */
    trail(): void {
      const excess = Math.max(0, distance(piece, holder) - SLACK);
      piece.datos.isLive = false;
      steer(step({ x: 0, y: 0 }, angleTo(piece, holder), 7 * excess), 10);
    },
    whirl(power: number): void {
      const angle = angleTo(holder, piece);
      const outward = step(
        { x: 0, y: 0 },
        angle,
        25 * (ORBIT - distance(piece, holder)) - 5 * power,
      );
      piece.datos.isLive = true;
      steer(step(outward, angle + Math.PI / 2, ORBIT * between(SPIN, power)), 35);
    },
    throwAt(target: Punto, power: number): void {
      const { x, y } = step({ x: 0, y: 0 }, angleTo(piece, target), between(THROW, power));
      Object.assign(piece, { vx: x, vy: y, giro: 20 });
    },
  };
}
