// Colours, lettering, motion and the face of a card, which the river and the hands share.

import { type Destino, transicion } from "greengames/transiciones";
import { CARDS, type Card, isCrate } from "./cards.ts";

export const COLOR = {
  night: "#0e1b2b",
  navy: "#1b2f45",
  mist: "#8fa9c0",
  cream: "#f6f1df",
  green: "#4ade80",
  gold: "#ffc94a",
  coral: "#ff5d6c",
  clear: "#00000000",
};

export const CARD_SIZE = { ancho: 88, alto: 110 };
/** Frames of cartas.svg. The faces and the backs are one for each seat, from these on. */
export const SHEET = { face: 0, back: 4, openPlace: 8, coveredPlace: 9 };
/** Frames of carga.svg, after the six crates. */
const ART: Partial<Record<Card, number>> = { ancla: 6, globo: 7, polizon: 8 };

export function label(options: OpcionesDeTexto): Texto {
  return pantalla.texto({ tamano: 26, negrita: true, color: COLOR.cream, ...options });
}

export function blank(fotograma: number, options: OpcionesDeFigura): Pieza {
  return pantalla.crear({ ...CARD_SIZE, imagen: "cartas.svg", fotograma, ...options });
}

export function createFace(card: Card, seat: number, options: OpcionesDeFigura): Pieza {
  const padre = blank(SHEET.face + seat - 1, options);
  const fotograma = ART[card] ?? Number(card) - 1;
  pantalla.crear({ padre, y: 19, ancho: 60, alto: 60, imagen: "carga.svg", fotograma });
  const color = isCrate(card) ? COLOR.night : "#b4233a";
  label({ padre, y: -28, texto: `${CARDS[card].weight}`, tamano: 40, color });
  return padre;
}

/** All that moves on the table starts and stops gently. */
export const glide = (piece: Pieza, pose: Destino<Pieza>, seconds: number) =>
  transicion(piece, pose, seconds, { curva: "seno-ambas" });
