// Colours, lettering, motion and the face of a card, which the river and the hands share.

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

type Pose = Partial<Pick<Pieza, "x" | "y" | "angulo" | "escala" | "escalaX" | "opacidad">>;

/** Eases a piece into a pose. It gives up if the piece is removed on the way. */
export async function glide(piece: Pieza, pose: Pose, seconds: number): Promise<void> {
  const keys = Object.keys(pose) as (keyof Pose)[];
  const paths = keys.map((key) => ({ key, from: piece[key], to: pose[key] as number }));
  const frames = Math.round(60 * seconds);
  piece.suave = true;
  for (let frame = 1; frame <= frames && piece.existe; frame++) {
    const share = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
    for (const { key, from, to } of paths) piece[key] = from + (to - from) * share;
    await reloj.esperar(0);
  }
}
