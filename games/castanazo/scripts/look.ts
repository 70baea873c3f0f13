// The sheets, and the colours that are nobody's own.

import { transicion } from "greengames/transiciones";

export const COLOR = { night: "#0e1b2b", steel: "#34526f", cream: "#f6f1df", gold: "#ffc94a" };

/** Frames of cosas.svg. */
export const THING = { conker: 0, snowball: 1, rock: 2, ripple: 3, arrow: 4, star: 5 };

/** personajes.svg has a row of these for each seat. */
export const POSE = { calm: 0, fierce: 1, dazed: 2 };

export const frameOf = (seat: number, pose: number) => 3 * (seat - 1) + pose;

/** A drawing with no body. */
export function thing(fotograma: number, side: number, options: OpcionesDePieza): Pieza {
  const look = { imagen: "cosas.svg", fotograma, ancho: side, alto: side };
  return mundo.crear({ ...look, cuerpo: "ninguno", ...options });
}

/** Fades a piece out while its scale changes by `growth`, and removes it. */
export async function fade(piece: Pieza, growth: number): Promise<void> {
  await transicion(piece, { escala: piece.escala + growth, opacidad: 0 }, 0.5, { curva: "lineal" });
  piece.quitar();
}
