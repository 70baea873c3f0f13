// One person's own part of the table. Every seat has one in the same place, and `visiblePara` keeps
// each from the others' eyes and fingers.

import { CARDS, type Card } from "./cards.ts";
import { CARD_SIZE, COLOR, createFace, glide, label } from "./look.ts";
import { laneBox } from "./river.ts";
import { type Move, type Player, rafts } from "./rules.ts";
import { colorOf, nameOf } from "./seats.ts";

export const HAND = { x: 360, y: 644 };
export const ADVICE = { x: 360, y: 526 };
const PITCH = 124;
const SCALE = 1.25;
const LIFT = 12;

/** Where each of the four cards of a hand is. */
export const inHand = (slot: number) => ({
  x: HAND.x + (slot - 1.5) * PITCH,
  y: HAND.y,
  escala: SCALE,
});

export function createHand(player: Player, play: (move: Move) => void) {
  const { seat } = player;
  const padre = pantalla.crear({ color: "", visiblePara: [seat], capa: 1 });
  pantalla.panel({ ...HAND, padre, ancho: 500, alto: 150, color: COLOR.navy });
  const strip = pantalla.panel({ ...ADVICE, padre, ancho: 720, alto: 64, color: COLOR.night });
  const advice = label({ padre: strip, ancho: 700, tamano: 24 });
  const me = { padre, x: 56, ancho: 88, alto: 88, imagen: "personajes.svg" };
  pantalla.crear({ ...me, y: HAND.y - 16, fotograma: seat - 1 });
  label({ padre, x: 56, y: HAND.y + 42, texto: nameOf(seat), tamano: 24, color: colorOf(seat) });
  label({ padre, x: 664, y: HAND.y + 26, texto: { es: "turnos", en: "turns" }, tamano: 24 });
  const turnsLeft = label({ padre, x: 664, y: HAND.y - 14, tamano: 48, color: COLOR.gold });

  let buttons: Boton[] = [];
  let chosen: number | null = null;
  let isMyTurn = false;

  const lanes = rafts.map((_, lane) =>
    pantalla.boton({
      ...laneBox(lane),
      padre,
      // A screen reader says what is not drawn.
      texto: { es: `Balsa ${lane + 1}`, en: `Raft ${lane + 1}` },
      colorTexto: COLOR.clear,
      color: `${COLOR.gold}14`,
      borde: COLOR.gold,
      grosor: 3,
      redondeo: 20,
      accion: `balsa${lane + 1}`,
      alPulsar: () => chosen !== null && play({ card: player.hand[chosen], lane }),
    }),
  );

  function createCard(card: Card, slot: number): Boton {
    const button = pantalla.boton({
      ...CARD_SIZE,
      padre,
      ...inHand(slot),
      texto: explain(card),
      colorTexto: COLOR.clear,
      color: COLOR.clear,
      grosor: 6,
      accion: `carta${slot + 1}`,
      alPulsar: () => choose(slot),
    });
    createFace(card, seat, { padre: button });
    return button;
  }

  function choose(slot: number): void {
    chosen = slot;
    sonido.tocar("carta.wav", {
      volumen: 0.2,
      tono: 1.5,
      ...(entrada.enLinea && { jugador: seat }),
    });
    for (const [each, button] of buttons.entries()) {
      button.borde = each === slot ? COLOR.gold : "";
      glide(button, { y: HAND.y - (each === slot ? LIFT : 0) }, 0.1);
    }
    refresh();
  }

  function refresh(): void {
    for (const lane of lanes) lane.visible = isMyTurn && chosen !== null;
    strip.visible = isMyTurn || chosen !== null;
    advice.color = chosen === null ? COLOR.gold : COLOR.cream;
    advice.texto =
      chosen === null
        ? {
            es: "Te toca: elige una carta y luego una balsa",
            en: "Your turn: pick a card, then a raft",
          }
        : explain(player.hand[chosen]);
  }

  function deal(): void {
    for (const button of buttons) button.quitar();
    buttons = player.turnsLeft > 0 ? player.hand.map(createCard) : [];
    turnsLeft.texto = `${player.turnsLeft}`;
    chosen = null;
    refresh();
  }

  deal();
  return {
    deal,
    setTurn(mine: boolean): void {
      isMyTurn = mine;
      refresh();
    },
  };
}

function explain(card: Card): Frase {
  const { weight, afloat, sunk } = CARDS[card];
  switch (card) {
    case "ancla":
      return {
        es: `Ancla: pesa ${weight}.\nGanas ${sunk} solo si la balsa se hunde.`,
        en: `Anchor: weighs ${weight}.\nYou score ${sunk} only if the raft sinks.`,
      };
    case "globo":
      return {
        es: `Globo: quita ${-weight} de peso.\nGanas ${afloat} si la balsa aguanta.`,
        en: `Balloon: takes ${-weight} off the weight.\nYou score ${afloat} if the raft floats.`,
      };
    case "polizon":
      return {
        es: `Polizón: pesa ${weight}.\nSi la balsa aguanta, roba la mejor caja rival.`,
        en: `Stowaway: weighs ${weight}.\nIf the raft floats, it steals the best rival crate.`,
      };
    default:
      return {
        es: `Caja: pesa ${weight}.\nGanas ${afloat} si la balsa aguanta.`,
        en: `Crate: weighs ${weight}.\nYou score ${afloat} if the raft floats.`,
      };
  }
}
