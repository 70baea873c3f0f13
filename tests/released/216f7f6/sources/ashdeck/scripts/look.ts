// Colours, lettering and icons that the fighters and the hand share.

export const COLOR = {
  night: "#0e1b2b",
  steel: "#34526f",
  mist: "#8fa9c0",
  cream: "#f6f1df",
  green: "#4ade80",
  gold: "#ffc94a",
  orange: "#ff9147",
  coral: "#ff5d6c",
  sky: "#56c7f2",
};

/** Frames of iconos.svg. */
export const ICON = {
  sword: 0,
  shield: 1,
  flame: 2,
  parry: 3,
  hammer: 4,
  wall: 5,
  bolt: 6,
  hourglass: 8,
  dagger: 9,
};

export function label(x: number, y: number, tamano: number, color = COLOR.cream): Texto {
  return pantalla.texto({ x, y, tamano, color, negrita: true });
}

export function icon(x: number, y: number, side: number, fotograma: number): Pieza {
  return pantalla.crear({ x, y, ancho: side, alto: side, imagen: "iconos.svg", fotograma });
}

/** An icon and a few words on a dark pill. The result sets the words; with none, all of it hides. */
export function pill(x: number, y: number, ancho: number, frame: number): (words: Frase) => void {
  const text = label(x + 17, y, 28);
  text.capa = 1;
  const parts = [
    pantalla.panel({ x, y, ancho, alto: 44, redondeo: 22, color: "#0e1b2bcc" }),
    icon(x - ancho / 2 + 24, y, 30, frame),
  ];
  return (words) => {
    text.texto = words;
    for (const part of parts) part.visible = words !== "";
  };
}
