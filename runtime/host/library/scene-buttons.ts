import { type Scene, sees } from "./scene.ts";
import { textOf } from "./scene-piece.ts";

/** Where a button can be pressed, in logical pixels. `x` and `y` are its middle. */
export interface SceneButton {
  id: number;
  x: number;
  y: number;
  angulo: number;
  ancho: number;
  alto: number;
  /** Its text or else its name, which may be empty. */
  etiqueta: string;
}

/** The buttons that a seat can press, in creation order. */
export function buttonsOf(scene: Scene, seat: number, languages: readonly string[]): SceneButton[] {
  return [...scene.buttonPieces]
    .filter((piece) => piece.look.activo && sees(seat, piece))
    .sort((a, b) => a.id - b.id)
    .map(({ id, x, y, angulo, look, escala, escalaX, escalaY }) => {
      const [ancho, alto] = [look.ancho * escala * escalaX, look.alto * escala * escalaY];
      const [across, down] = [(0.5 - look.anclaX) * ancho, (0.5 - look.anclaY) * alto];
      const [cos, sin] = [Math.cos(angulo), Math.sin(angulo)];
      return {
        id,
        x: x + across * cos - down * sin,
        y: y + across * sin + down * cos,
        angulo,
        ancho: Math.abs(ancho),
        alto: Math.abs(alto),
        etiqueta: textOf(look, languages) || look.nombre,
      };
    });
}
