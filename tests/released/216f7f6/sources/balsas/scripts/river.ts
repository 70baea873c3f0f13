// One lane of the river: its raft, the cards on it, and the show of its voyage.

import { type Card, weightOf } from "./cards.ts";
import { blank, COLOR, createFace, glide, label, SHEET } from "./look.ts";
import type { Raft, Voyage } from "./rules.ts";

/** The middle of the top lane, the distance between lanes, and that between a raft's places. */
const [TOP, LANE_HEIGHT, PITCH] = [158, 132, 98];
/** From the raft's left end to its first place. */
const STERN = 172;
const MOORING = 36;
/** The opacity of the places after the next one. */
const LATER = 0.5;

export const laneBox = (lane: number) => ({
  x: 360,
  y: TOP + lane * LANE_HEIGHT,
  ancho: 704,
  alto: 128,
});

/** Every part is a child of `deck`, so the whole raft sails, sinks and goes as one piece. */
export function moorRaft(lane: number, { limit, places }: Raft) {
  const { y } = laneBox(lane);
  const ancho = STERN + (places.length - 0.5) * PITCH + 22;
  const deck = pantalla.crear({ x: -ancho, y, color: "" });
  const logs = { imagen: "balsa.svg", esquinas: 40, anclaX: 0 };
  pantalla.crear({ ...logs, padre: deck, ancho, alto: 120 });
  const sign = pantalla.panel({ padre: deck, x: 66, ancho: 100, alto: 88, color: COLOR.night });
  const caption = label({ padre: sign, y: -25, texto: { es: "aguanta", en: "holds" }, tamano: 22 });
  const figure = label({ padre: sign, y: 13, texto: `${limit}`, tamano: 48, color: COLOR.gold });
  const spots = [...places].map((kind, place) =>
    blank(kind === "x" ? SHEET.coveredPlace : SHEET.openPlace, {
      padre: deck,
      x: STERN + place * PITCH,
      opacidad: place === 0 ? 1 : LATER,
    }),
  );
  const cards: { back: Pieza; face: Pieza }[] = [];
  glide(deck, { x: MOORING }, 0.5);

  /** Flies a card from a point of the screen to the next place. */
  async function load(card: Card, seat: number, from: Punto): Promise<void> {
    const { x } = spots[cards.length];
    const isCovered = places[cards.length] === "x";
    const start = { x: from.x - deck.x, y: from.y - y };
    const back = blank(SHEET.back + seat - 1, { ...start, padre: deck, capa: 2 });
    const face = createFace(card, seat, { padre: back });
    // Its owner sees it through the tarp.
    if (isCovered) Object.assign(face, { visiblePara: [seat], escala: 0.72, angulo: 0.1 });
    cards.push({ back, face });
    if (cards.length < spots.length) spots[cards.length].opacidad = 1;
    sonido.tocar("carta.wav", { volumen: 0.4 });
    await glide(back, { x, y: 0 }, 0.35);
    back.capa = 0;
    sonido.tocar("madera.wav", { volumen: 0.4 });
  }

  async function uncover({ back, face }: (typeof cards)[number]): Promise<void> {
    sonido.tocar("carta.wav", { volumen: 0.4, tono: 1.3 });
    await glide(back, { escalaX: 0.05 }, 0.12);
    Object.assign(face, { visiblePara: [], escala: 1, angulo: 0 });
    await glide(back, { escalaX: 1 }, 0.2);
  }

  async function sail({ raft, sinks, points }: Voyage): Promise<void> {
    for (const [place, card] of cards.entries()) if (places[place] === "x") await uncover(card);

    caption.texto = sinks ? { es: "¡Glu glu!", en: "Sunk!" } : { es: "¡A flote!", en: "Afloat!" };
    figure.texto = `${weightOf(raft.cargo)}/${limit}`;
    Object.assign(figure, { tamano: 32, color: sinks ? COLOR.coral : COLOR.green });
    sign.ancho = 112;
    for (const [place, { back, face }] of cards.entries()) {
      if (points[place] === 0) face.color = COLOR.mist;
      else {
        const prize = { padre: back, y: 26, texto: `+${points[place]}`, tamano: 48 };
        label({ ...prize, color: COLOR.gold, borde: COLOR.night, grosor: 9 });
      }
    }
    sonido.tocar(sinks ? "rojo.wav" : "moneda.wav", { volumen: 0.5 });
    await reloj.esperar(1.3);

    if (sinks) {
      const splash = { x: MOORING + ancho / 2, y, cantidad: 60, tamano: 12, velocidad: 320 };
      pantalla.particulas({ ...splash, color: "#c9ecfb", gravedad: 500 });
      sonido.tocar("chapuzon.wav", { volumen: 0.6 });
      await glide(deck, { y: y + 24, angulo: 0.08, opacidad: 0 }, 0.6);
    } else {
      await glide(deck, { x: pantalla.ancho }, 0.6);
    }
    deck.quitar();
  }

  return { load, sail };
}
