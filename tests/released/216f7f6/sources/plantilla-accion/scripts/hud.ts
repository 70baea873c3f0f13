import { team } from "./team";

const BAR = { ancho: 280, alto: 14, redondeo: 7 };
const LETTERS = { y: 26, negrita: true, borde: "#0e1b2b", grosor: 3 };

export function showHud(): void {
  pantalla.crear({ x: 34, y: 26, ancho: 34, alto: 34, imagen: "iconos.svg", fotograma: 5 });
  const lives = pantalla.texto({ ...LETTERS, x: 58, alineacion: "izquierda" });
  const score = pantalla.texto({ ...LETTERS, x: 890, alineacion: "derecha" });
  const track = pantalla.crear({ ...BAR, x: 340, y: 26, anclaX: 0, color: "#0e1b2b" });
  // Anchored at its left end, it grows to the right.
  const progress = pantalla.crear({ ...BAR, padre: track, anclaX: 0, color: "#ffc94a" });

  juego.alCuadro(() => {
    lives.texto = `${Math.max(0, team.lives)}`;
    score.texto = { es: `${juego.puntaje} puntos`, en: `${juego.puntaje} points` };
    progress.escalaX = Math.min(1, team.kills / juego.ajustes.bichos);
  });
}
