// What is drawn over the course: the owl, the lives, the coins, the clock and the way left.

import type { Light } from "./light.ts";

// The word and the owl's eyes repeat what the colour says, for those who cannot tell red from green.
const LOOKS = {
  verde: { word: { es: "¡Corre!", en: "Run!" }, color: "#4ade80", owl: 0 },
  aviso: { word: { es: "¡Frena!", en: "Slow!" }, color: "#ffc94a", owl: 1 },
  rojo: { word: { es: "¡Quieto!", en: "Freeze!" }, color: "#ff5d6c", owl: 2 },
};
const PILL = { y: 36, alto: 44, redondeo: 22, color: "#0e1b2bdd" };
const LABEL = { y: 36, tamano: 28, negrita: true, color: "#f6f1df" };

const frame = pantalla.crear({
  x: 480,
  y: 270,
  ancho: 952,
  alto: 532,
  redondeo: 10,
  color: "",
  grosor: 8,
});
const sign = pantalla.panel({ ...PILL, x: 510, ancho: 220, alto: 52, redondeo: 26 });
const word = pantalla.texto({ ...LABEL, x: 530, tamano: 30, color: "#0e1b2b" });
const owl = pantalla.crear({ x: 410, y: 56, ancho: 108, alto: 108, imagen: "buho.svg" });

pantalla.panel({ ...PILL, x: 160, ancho: 280 });
pantalla.crear({ x: 46, y: 36, ancho: 38, alto: 38, imagen: "moneda.svg" });
const coins = pantalla.texto({ ...LABEL, x: 68, alineacion: "izquierda", color: "#ffc94a" });
const hearts = Array.from({ length: juego.ajustes.vidas }, (_, index) =>
  pantalla.crear({ x: 272 - 30 * index, y: 36, ancho: 30, alto: 30, imagen: "corazon.svg" }),
);

pantalla.panel({ ...PILL, x: 780, ancho: 250 });
pantalla.crear({ x: 738, y: 36, ancho: 120, alto: 6, redondeo: 3, color: "#34526f" });
pantalla.crear({ x: 802, y: 36, ancho: 16, alto: 16, imagen: "meta.svg" });
const runner = pantalla.crear({ y: 32, ancho: 30, alto: 30, imagen: "heroe.svg" });
const timer = pantalla.texto({ ...LABEL, x: 858 });

const goal = [
  pantalla.panel({ ...PILL, x: 480, y: 508, ancho: 680, alto: 44 }),
  pantalla.texto({
    ...LABEL,
    x: 480,
    y: 508,
    texto: {
      es: "Llega a la meta. Si el búho mira, no te muevas.",
      en: "Reach the finish. If the owl looks, do not move.",
    },
  }),
];
reloj.despues(4, () => {
  for (const piece of goal) piece.quitar();
});

export function showLight(light: Light): void {
  const look = LOOKS[light];
  word.texto = look.word;
  sign.color = look.color;
  frame.borde = look.color;
  owl.fotograma = look.owl;
}

/** `progress` is the share of the course that lies behind. */
export function showStatus(
  lives: number,
  collected: number,
  seconds: number,
  progress: number,
): void {
  hearts.forEach((heart, index) => {
    heart.opacidad = index < lives ? 1 : 0.2;
  });
  coins.texto = `${collected} / ${juego.ajustes.monedas}`;
  timer.texto = `${Math.ceil(seconds)} s`;
  timer.color = seconds < 10 ? "#ff5d6c" : LABEL.color;
  runner.x = 678 + 120 * Math.max(0, progress);
}
