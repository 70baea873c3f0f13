import { type Scene, sees } from "./scene.ts";
import { type Piece, textOf } from "./scene-piece.ts";

/** A turned box of the screen, in logical pixels. `x` and `y` are its middle. */
interface Area {
  x: number;
  y: number;
  angulo: number;
  ancho: number;
  alto: number;
}

export interface SceneButton extends Area {
  id: number;
  /** Its text or else its name, which may be empty. */
  etiqueta: string;
}

function areaOf({ x, y, angulo, look, escala, escalaX, escalaY }: Piece): Area {
  const [ancho, alto] = [look.ancho * escala * escalaX, look.alto * escala * escalaY];
  const [across, down] = [(0.5 - look.anclaX) * ancho, (0.5 - look.anclaY) * alto];
  const [cos, sin] = [Math.cos(angulo), Math.sin(angulo)];
  return {
    x: x + across * cos - down * sin,
    y: y + across * sin + down * cos,
    angulo,
    ancho: Math.abs(ancho),
    alto: Math.abs(alto),
  };
}

/** As the core judges a click. */
function letsThrough(mask: Piece, point: Area): boolean {
  const { x, y, angulo, ancho, alto } = areaOf(mask);
  const [cos, sin] = [Math.cos(angulo), Math.sin(angulo)];
  const across = (point.x - x) * cos + (point.y - y) * sin;
  const down = (point.y - y) * cos - (point.x - x) * sin;
  if (mask.look.forma === "circulo") return 4 * (across ** 2 + down ** 2) <= ancho * alto;
  return 2 * Math.abs(across) <= ancho && 2 * Math.abs(down) <= alto;
}

/** The buttons that a seat can press in their middle, in creation order. */
export function buttonsOf(scene: Scene, seat: number, languages: readonly string[]): SceneButton[] {
  return [...scene.buttonPieces]
    .filter((piece) => piece.look.activo && sees(seat, piece))
    .sort((a, b) => a.id - b.id)
    .flatMap((piece) => {
      const { id, look } = piece;
      const [area, mask] = [areaOf(piece), scene.pieces.get(piece.mask)];
      if (mask && !letsThrough(mask, area)) return [];
      return { id, ...area, etiqueta: textOf(look, languages) || look.nombre };
    });
}
