// All that is only seen and heard. Nothing here decides a match.

import { centro } from "greengames/plataformas";

export const POSES = {
  quieto: { fotogramas: [0, 0, 0, 0, 0, 0, 0, 1], fps: 4 },
  corre: { fotogramas: [2, 3, 4, 5], fps: 14 },
  sube: { fotogramas: [6] },
  cae: { fotogramas: [7] },
  herido: { fotogramas: [8] },
};

export function drawScenery(level: Nivel): void {
  const sky = { cuerpo: "ninguno", ancho: 24, alto: 13.5, paralaje: 0, capa: -2 } as const;
  mundo.crear({ ...sky, imagen: "fondo.svg" });
  mundo
    .crear({ ...centro(level.meta), cuerpo: "ninguno", imagen: "meta.svg", escala: 1.6 })
    .animar({ fotogramas: [0, 1, 2, 3] });

  const first = level.testigo.findIndex((step) => step.accion === "cambiar");
  const pad = level.testigo[first - 1];
  if (pad) {
    const { x, y } = centro(pad);
    const texto = { es: "Usa el interruptor", en: "Use the switch" };
    mundo.texto({ x, y: y - 1.2, texto, tamano: 0.7, negrita: true, capa: 1 });
  }
  sonido.musica("musica.wav", { volumen: 0.35 });

  const brief = [
    pantalla.panel({ x: 480, y: 500, ancho: 780, alto: 44, redondeo: 20, color: "#0e1b2bcc" }),
    pantalla.texto({
      x: 480,
      y: 500,
      tamano: 28,
      negrita: true,
      texto: {
        es: "Cruza la cueva hasta la estrella, sin tocar los pinchos.",
        en: "Cross the cave to the star, and keep off the spikes.",
      },
    }),
  ];
  reloj.despues(4, () => {
    for (const piece of brief) piece.quitar();
  });
}

/** Metres of rock that the view takes in above the cave, so that the bar never hides its ceiling. */
const HEADROOM = 1.5;

export function leaveRoomForHud(level: Nivel, hero: Pieza): void {
  const { ancho, alto } = level;
  const above = { x: ancho / 2, y: alto + HEADROOM / 2, ancho, alto: HEADROOM };
  mundo.crear({ ...above, cuerpo: "ninguno", color: "#0e1b2b" });
  const limites = { izquierda: 0, derecha: ancho, abajo: 0, arriba: alto + HEADROOM };
  pantalla.camara.seguir(hero, { suavizado: 0.9, limites });
}

export function drawHud(lives: number) {
  const pill = { y: 34, alto: 40, redondeo: 20, color: "#0e1b2b55" };
  const label = { y: 34, tamano: 28, negrita: true };
  pantalla.panel({ ...pill, x: 30 + 14 * lives, ancho: 24 + 28 * lives });
  const hearts = Array.from({ length: lives }, (_, index) =>
    pantalla.crear({ x: 44 + 28 * index, y: 34, ancho: 26, alto: 26, imagen: "corazon.svg" }),
  );
  pantalla.panel({ ...pill, x: 530, ancho: 420 });
  const score = pantalla.texto({ ...label, x: 370, color: "#ffc94a" });
  const timer = pantalla.texto({ ...label, x: 688, color: "#56c7f2" });
  pantalla.crear({ x: 530, y: 34, ancho: 200, alto: 6, redondeo: 3, color: "#34526f" });
  const marker = pantalla.crear({ forma: "circulo", y: 34, radio: 7, color: "#4ade80" });

  return {
    /** `progress` is from 0 to 1. */
    show(livesLeft: number, seconds: number, progress: number): void {
      for (const [index, heart] of hearts.entries()) heart.opacidad = index < livesLeft ? 1 : 0.2;
      score.texto = `${juego.puntaje}`;
      timer.texto = `${Math.ceil(seconds)} s`;
      marker.x = 430 + 200 * Math.min(progress, 1);
    },
  };
}
