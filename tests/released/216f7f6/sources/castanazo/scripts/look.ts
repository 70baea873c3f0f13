// The sheets, and the colours that are nobody's own.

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

/** Fades a piece out while its scale changes by `growth` a second. */
export function fade(piece: Pieza, growth: number): void {
  const fading = mundo.alCuadro((dt) => {
    piece.escala += growth * dt;
    piece.opacidad = Math.max(0, piece.opacidad - 2 * dt);
    if (piece.opacidad > 0) return;
    piece.quitar();
    fading.cancelar();
  });
}
