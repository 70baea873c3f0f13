// The landscape, the clock and the hero's poses. Nothing here decides a match.

import { centro, type Escenario } from "greengames/plataformas";

const FRAMES = { quieto: [0], corre: [2, 3, 4, 5], sube: [6], cae: [7], herido: [8] };
/** Pixels. */
const CLOCK_WIDTH = 260;
const HURRY_SECONDS = 8;

export function animateHero({ heroe, postura }: Escenario): void {
  heroe.animar({ fotogramas: FRAMES[postura], fps: 14 });
}

export function drawLandscape(level: Nivel): void {
  const backdrop = { cuerpo: "ninguno", alto: 13.5 } as const;
  mundo.crear({ ...backdrop, imagen: "fondo.svg", ancho: 24, paralaje: 0, capa: -3 });
  const hills = { imagen: "lejos.svg", mosaico: 24, paralaje: 0.3, capa: -2 };
  mundo.crear({ ...backdrop, ...hills, y: 2, ancho: level.ancho });

  // Rails show where a platform or a ball will go, so that nobody has to learn it by dying.
  for (const { ruta, ancho } of [...level.plataformas, ...level.obstaculos]) {
    const ends = ruta.toSorted((a, b) => a.x + a.y - (b.x + b.y)).map(centro);
    mundo.crear({
      forma: "linea",
      cuerpo: "ninguno",
      x: (ancho - 1) / 2,
      y: ancho > 1 ? 0.25 : 0,
      puntos: [...ends.slice(0, 1), ...ends.slice(-1)],
      color: "#8fa9c055",
      grosor: 0.08,
      capa: -1,
    });
  }
  const goal = mundo.crear({ ...centro(level.meta), cuerpo: "ninguno", imagen: "meta.svg" });
  goal.escala = 1.6;
  goal.animar({ fotogramas: [0, 1, 2, 3] });
  sonido.musica("musica.wav", { volumen: 0.35 });

  const brief = [
    pantalla.panel({ x: 480, y: 500, ancho: 780, alto: 44, redondeo: 20, color: "#0e1b2bcc" }),
    pantalla.texto({
      x: 480,
      y: 500,
      tamano: 28,
      negrita: true,
      texto: {
        es: "Llega a la estrella antes de que se acabe el tiempo.",
        en: "Reach the star before time runs out.",
      },
    }),
  ];
  reloj.despues(4, () => {
    for (const piece of brief) piece.quitar();
  });
}

/** Returns the function that updates it with the seconds left. */
export function drawClock(total: number): (seconds: number) => void {
  pantalla.panel({ x: 480, y: 34, ancho: 520, alto: 44, redondeo: 20, color: "#0e1b2bcc" });
  const score = pantalla.texto({ x: 274, y: 34, tamano: 28, negrita: true, color: "#ffc94a" });
  const digits = pantalla.texto({ x: 682, y: 34, tamano: 28, negrita: true });
  const bar = { x: 480, y: 34, ancho: CLOCK_WIDTH, alto: 10, redondeo: 5 };
  pantalla.crear({ ...bar, color: "#34526f" });
  const left = pantalla.crear(bar);
  return (seconds) => {
    left.ancho = Math.max(10, CLOCK_WIDTH * Math.min(1, seconds / total));
    left.x = bar.x - (CLOCK_WIDTH - left.ancho) / 2;
    left.color = seconds < HURRY_SECONDS ? "#ff5d6c" : "#56c7f2";
    digits.color = left.color;
    digits.texto = `${Math.max(0, Math.ceil(seconds))} s`;
    score.texto = `${juego.puntaje}`;
  };
}

/** A word that floats up and goes. */
export function popUp({ x, y }: Punto, texto: string, color: string): void {
  const word = mundo.texto({ x, y: y + 0.6, vy: 1.5, texto, color, negrita: true, capa: 3 });
  reloj.despues(0.8, () => word.quitar());
}
