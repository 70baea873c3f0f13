// The lower half of the screen: the cards in hand, the energy and the button that ends the turn.

import { COLOR, ICON, icon, label } from "./look.ts";
import { type Action, type Blow, type Card, cardOf, legalActions, table } from "./rules.ts";

const ROW = { x: 470, y: 442, width: 640 };
const KEYED_SLOTS = 5;
/** Pixels that a card rises under the pointer, and sinks when it is too dear. */
const LIFT = 10;
const DEAL_DROP = 150;

const { handSize, energy } = juego.ajustes;

/** One place in the row. A card stays in its place all turn, so its key never changes. */
class Slot {
  card: Card | null = null;
  private readonly button: Boton;
  private readonly art: Pieza;
  private readonly cost: Texto;
  private readonly title: Texto;
  private readonly effect: Texto;
  private readonly parts: Pieza[];
  private offset = 0;

  constructor(index: number, press: (slot: Slot) => void) {
    const x = ROW.x + (ROW.width / handSize) * (index - (handSize - 1) / 2);
    const { y } = ROW;
    const alPulsar = () => press(this);
    this.button = pantalla.boton({ x, y, ancho: 120, alto: 168, imagen: "carta.svg", alPulsar });
    this.button.color = "#fff";
    this.art = icon(x, y - 26, 64, 0);
    this.cost = label(x - 40, y - 64, 20, COLOR.night);
    this.title = label(x, y + 28, 19);
    this.effect = label(x, y + 58, 15, COLOR.mist);
    const key = label(x + 41, y - 55, 13, COLOR.mist);
    if (index < KEYED_SLOTS) {
      this.button.accion = `carta${index + 1}`;
      key.texto = `${index + 1}`;
    }
    this.parts = [this.button, this.art, this.cost, this.title, this.effect, key];
  }

  deal(card: Card | null): void {
    this.card = card;
    if (!card) return;
    const effects = describe(card);
    this.button.nombre = `${card.id}: cuesta ${card.cost}, ${effects.join(", ")}`;
    this.button.fotograma = card.block === 0 ? 0 : card.damage === 0 ? 1 : 2;
    this.art.fotograma = artOf(card);
    this.cost.texto = `${card.cost}`;
    this.title.texto = card.id.charAt(0).toUpperCase() + card.id.slice(1);
    this.effect.texto = effects.join("\n");
    this.shift(DEAL_DROP);
  }

  show(playable: boolean): void {
    this.button.activo = playable;
    for (const part of this.parts) {
      part.visible = this.card !== null;
      part.opacidad = playable ? 1 : 0.5;
    }
  }

  glide(): void {
    const wanted = this.button.activo ? (this.button.encima ? -LIFT : 0) : LIFT;
    if (Math.abs(wanted - this.offset) > 0.5)
      this.shift(this.offset + 0.25 * (wanted - this.offset));
  }

  private shift(offset: number): void {
    for (const part of this.parts) part.y += offset - this.offset;
    this.offset = offset;
  }
}

export function createHand(play: (action: Action) => void) {
  /** The slot that a person chose, of several that may hold the same card. */
  let chosen: Slot | undefined;
  const press = (slot: Slot) => {
    chosen = slot;
    if (slot.card) play(slot.card.id);
  };
  const slots = Array.from({ length: handSize }, (_, index) => new Slot(index, press));
  icon(76, 408, 56, ICON.bolt);
  const energyLeft = label(76, 458, 30, COLOR.gold);
  const pileSize = label(76, 498, 16, COLOR.mist);
  const endButton = pantalla.boton({
    x: 874,
    y: ROW.y,
    ancho: 136,
    alto: 76,
    redondeo: 18,
    texto: "Terminar\nturno (E)",
    tamano: 20,
    negrita: true,
    accion: "terminar",
    alPulsar: () => play(null),
  });

  /** Moves the cards a little toward where they belong. */
  function animate(): void {
    for (const slot of slots) slot.glide();
  }

  function show(blow: Blow | null): void {
    if (blow?.card) {
      const played = [chosen, ...slots].find((slot) => slot?.card === blow.card);
      played?.deal(null);
    }
    const shown = slots.flatMap(({ card }) => (card ? [card.id] : []));
    if (!blow?.card || `${shown}` !== `${table.hand}`) {
      for (const [index, slot] of slots.entries()) {
        slot.deal(index < table.hand.length ? cardOf(table.hand[index]) : null);
      }
    }

    const legal = legalActions();
    for (const slot of slots) slot.show(slot.card !== null && legal.includes(slot.card.id));
    energyLeft.texto = `${table.energy} / ${energy}`;
    pileSize.texto = `Mazo: ${table.pile}`;
    const spent = legal.length === 1;
    endButton.color = spent ? COLOR.green : COLOR.steel;
    endButton.colorTexto = spent ? COLOR.night : COLOR.cream;
  }

  return { show, animate };
}

function describe({ damage, block, burn }: Card): string[] {
  const effects = [];
  if (damage > 0) effects.push(`${damage} de daño`);
  if (block > 0) effects.push(`${block} de bloqueo`);
  if (burn) effects.push(`${burn} de daño`, "cada turno");
  return effects;
}

function artOf({ cost, damage, block, burn }: Card): number {
  if (burn) return ICON.flame;
  if (damage > 0 && block > 0) return ICON.parry;
  if (block > 0) return cost > 1 ? ICON.wall : ICON.shield;
  return [ICON.dagger, ICON.sword][cost] ?? ICON.hammer;
}
