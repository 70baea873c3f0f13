// A conker on a string. It is a real body all the time, so a whirling one can parry a thrown one.

import {
  anguloHacia,
  direccion,
  distancia,
  interpolar,
  polar,
  vector,
  velocidadDe,
} from "greengames/matematicas";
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
const SPIN = [6, 13] as const;
const THROW = [11, 22] as const;

export function createConker(holder: Pieza, owner: number, color: Color) {
  const piece = mundo.crear<Conker>({
    ...vector(holder).conLargo(SLACK).mas(holder),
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
  function steer(velocity: Punto, stiffness: number): void {
    const lack = velocidadDe(holder).mas(velocity).menos(velocidadDe(piece));
    const { x, y } = lack.por(piece.masa * stiffness);
    piece.aplicarFuerza(x, y);
  }

  return {
    piece,
    /** Reels it in, and lets it trail. */
    trail(): void {
      const excess = Math.max(0, distancia(piece, holder) - SLACK);
      piece.datos.isLive = false;
      steer(direccion(piece, holder).por(7 * excess), 10);
    },
    whirl(power: number): void {
      const angle = anguloHacia(holder, piece);
      const outward = polar(angle, 25 * (ORBIT - distancia(piece, holder)) - 5 * power);
      piece.datos.isLive = true;
      steer(outward.mas(polar(angle + Math.PI / 2, ORBIT * interpolar(...SPIN, power))), 35);
    },
    throwAt(target: Punto, power: number): void {
      const velocity = direccion(piece, target).por(interpolar(...THROW, power));
      Object.assign(piece, velocity.comoVelocidad, { giro: 20 });
    },
  };
}
