// The lives and the score, along the top.

const PILL = { y: 36, alto: 40, redondeo: 20, color: "#0e1b2bcc" };
const LETTERS = { y: 36, tamano: 21, negrita: true };

/** Returns the function that shows how many lives are left. */
export function createHud(lives: number): (left: number) => void {
  const width = 16 + 32 * lives;
  pantalla.panel({ ...PILL, x: 16 + width / 2, ancho: width });
  const hearts = Array.from({ length: lives }, (_, index) =>
    pantalla.crear({ imagen: "corazon.svg", x: 40 + 32 * index, y: 36, ancho: 28, alto: 28 }),
  );

  pantalla.panel({ ...PILL, x: 864, ancho: 160 });
  const score = pantalla.texto({ ...LETTERS, x: 864, color: "#ffc94a" });
  juego.alCuadro(() => {
    score.texto = { es: `${juego.puntaje} puntos`, en: `${juego.puntaje} points` };
  });

  const texto = { es: "Llega a la meta", en: "Reach the goal" };
  const hint = pantalla.texto({ ...LETTERS, x: 480, color: "#f6f1df", texto });
  reloj.despues(3, () => hint.quitar());

  return (left) => {
    for (const heart of hearts.slice(left)) heart.opacidad = 0.2;
  };
}
