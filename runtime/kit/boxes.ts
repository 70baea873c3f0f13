/** The room that a piece takes before any scale or turn. `left` and `top` go from it to its origin. */
export interface Box {
  width: number;
  height: number;
  left: number;
  top: number;
}

const ALIGNED = { izquierda: 0, centro: 0.5, derecha: 1 };

/** 1 or -1: the way down, along y. */
export const downFor = (piece: Pieza): number => (piece.espacio === "pantalla" ? 1 : -1);

function anchored(width: number, height: number, anchorX: number, anchorY: number): Box {
  return { width, height, left: anchorX * width, top: anchorY * height };
}

export function boxOf(piece: Pieza): Box {
  switch (piece.forma) {
    case "texto": {
      const text = piece as Texto;
      const { ancho, alto } = text.medir();
      const anchorX = text.anclaX === 0.5 ? ALIGNED[text.alineacion] : text.anclaX;
      return anchored(ancho, alto, anchorX, text.anclaY);
    }
    case "rejilla":
      return anchored(piece.ancho, piece.alto, 0, 0);
    case "poligono":
    case "linea": {
      const { puntos, ancho: width, alto: height } = piece;
      const down = downFor(piece);
      const left = -Math.min(...puntos.map(({ x }) => x));
      return { width, height, left, top: -Math.min(...puntos.map(({ y }) => y * down)) };
    }
    default:
      return anchored(piece.ancho, piece.alto, piece.anclaX, piece.anclaY);
  }
}
