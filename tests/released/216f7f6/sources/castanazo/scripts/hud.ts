// Each seat's rounds along the top, and the banner between rounds.

import { COLOR, frameOf, POSE } from "./look.ts";
import { type Seat, seats } from "./seats.ts";

const BADGE = { ancho: 200, alto: 52, redondeo: 26, y: 32 };

export function createScoreboard(): void {
  for (const [index, seat] of seats.entries()) {
    createBadge(seat, pantalla.ancho / 2 + (index - (seats.length - 1) / 2) * (BADGE.ancho + 12));
  }
}

function createBadge(seat: Seat, x: number): void {
  const padre = pantalla.panel({ ...BADGE, x, color: `${COLOR.night}cc` });
  const fotograma = frameOf(seat.number, POSE.calm);
  pantalla.crear({
    padre,
    x: -70,
    y: -3,
    ancho: 60,
    alto: 60,
    imagen: "personajes.svg",
    fotograma,
  });
  const note = { padre, x: -70, y: 20, tamano: 20, negrita: true, borde: COLOR.night, grosor: 5 };
  const standIn = pantalla.texto({ ...note, texto: "CPU", color: COLOR.cream });
  const { rondas } = juego.ajustes;
  const pips = Array.from({ length: rondas }, (_, round) =>
    pantalla.crear({ padre, forma: "circulo", x: -38 + (126 * (round + 0.5)) / rondas, radio: 14 }),
  );
  const show = () => {
    standIn.visible = !seat.isPerson;
    for (const [round, pip] of pips.entries())
      pip.color = round < seat.wins ? seat.color : COLOR.steel;
  };
  show();
  reloj.cada(0.1, show);
}

export async function announce(title: Frase, seconds: number, advice?: Frase): Promise<void> {
  const alto = advice ? 116 : 84;
  const padre = pantalla.panel({ x: 480, y: 468, ancho: 980, alto, color: `${COLOR.night}e6` });
  const y = advice ? -22 : 0;
  pantalla.texto({ padre, y, texto: title, tamano: 54, negrita: true, color: COLOR.gold });
  if (advice) pantalla.texto({ padre, y: 30, texto: advice, tamano: 32, color: COLOR.cream });
  await reloj.esperar(seconds);
  padre.quitar();
}
