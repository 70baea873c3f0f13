// The lower half of the screen: the cards in hand, the energy and the button that ends the turn.

import { COLOR, ICON, icon, label } from "./look.ts";
import { type Action, type Blow, type Card, cardOf, legalActions, table } from "./rules.ts";

const ROW = { x: 470, y: 442, width: 640 };
const KEYED_SLOTS = 5;
/** Pixels that a card rises under the pointer, and sinks when it is too dear. */
const LIFT = 10;
const DEAL_DROP = 150;
/** Frames in which a second press of the button is a double click, and ends no second turn. */
const DOUBLE_CLICK = 20;
const ENGLISH: Record<string, string> = {
  daga: "dagger",
  tajo: "slash",
  brasa: "ember",
  martillo: "hammer",
  contra: "parry",
  escudo: "shield",
  muro: "wall",
};

const { handSize, energy } = juego.ajustes;

/** One place in the row. A card stays in its place all turn, so its key never changes. */
class Slot {
  card: Card | null = null;
  private readonly button: Boton;
  private readonly art: Pieza;
  private readonly cost: Texto;
  private readonly title: Texto;
  private readonly effect: Texto;
  private readonly unit: Texto;
  private readonly parts: Pieza[];
  private offset = 0;

  constructor(index: number, press: (slot: Slot) => void) {
    const x = ROW.x + (ROW.width / handSize) * (index - (handSize - 1) / 2);
    const { y } = ROW;
    const alPulsar = () => press(this);
    this.button = pantalla.boton({ x, y, ancho: 120, alto: 168, imagen: "carta.svg", alPulsar });
    Object.assign(this.button, { color: "#fff", colorTexto: "" });
    this.art = icon(x, y - 36, 54, 0);
    this.cost = label(x - 40, y - 64, 26, COLOR.night);
    this.title = label(x, y + 6, 25);
    this.effect = label(x, y + 37, 32, COLOR.gold);
    this.unit = label(x, y + 63, 24, COLOR.mist);
    const key = label(x + 41, y - 58, 18, COLOR.mist);
    if (index < KEYED_SLOTS) {
      this.button.accion = `carta${index + 1}`;
      key.texto = `${index + 1}`;
    }
    this.parts = [this.button, this.art, this.cost, this.title, this.effect, this.unit, key];
  }

  deal(card: Card | null): void {
    this.card = card;
    if (!card) return;
    const { figure, unit } = describe(card);
    const title = { es: capital(card.id), en: capital(ENGLISH[card.id] ?? card.id) };
    // Unseen: it is what a screen reader says.
    this.button.texto = {
      es: `${title.es}: cuesta ${card.cost}, ${figure} ${unit.es}`,
      en: `${title.en}: costs ${card.cost}, ${figure} ${unit.en}`,
    };
    this.button.fotograma = card.block === 0 ? 0 : card.damage === 0 ? 1 : 2;
    this.art.fotograma = artOf(card);
    this.cost.texto = `${card.cost}`;
    this.title.texto = title;
    this.effect.texto = figure;
    this.unit.texto = unit;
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
  let endedAt = -DOUBLE_CLICK;
  const press = (slot: Slot) => {
    chosen = slot;
    if (slot.card) play(slot.card.id);
  };
  const slots = Array.from({ length: handSize }, (_, index) => new Slot(index, press));
  icon(76, 408, 56, ICON.bolt);
  const energyLeft = label(76, 458, 30, COLOR.gold);
  const pileSize = label(76, 498, 26, COLOR.mist);
  const endButton = pantalla.boton({
    x: 874,
    y: ROW.y,
    ancho: 136,
    alto: 76,
    redondeo: 18,
    texto: { es: "Terminar\nturno", en: "End\nturn" },
    tamano: 26,
    negrita: true,
    accion: "terminar",
    alPulsar() {
      if (reloj.cuadro - endedAt < DOUBLE_CLICK) return;
      endedAt = reloj.cuadro;
      play(null);
    },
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
    pileSize.texto = { es: `Mazo: ${table.pile}`, en: `Deck: ${table.pile}` };
    const spent = legal.length === 1;
    endButton.color = spent ? COLOR.green : COLOR.steel;
    endButton.colorTexto = spent ? COLOR.night : COLOR.cream;
  }

  return { show, animate };
}

const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function describe({ damage, block, burn }: Card) {
  if (burn) return { figure: `${burn}`, unit: { es: "por turno", en: "per turn" } };
  if (block === 0) return { figure: `${damage}`, unit: { es: "de daño", en: "damage" } };
  if (damage === 0) return { figure: `${block}`, unit: { es: "bloqueo", en: "block" } };
  return { figure: `${damage} + ${block}`, unit: { es: "daño+bloq", en: "hit+block" } };
}

function artOf({ cost, damage, block, burn }: Card): number {
  if (burn) return ICON.flame;
  if (damage > 0 && block > 0) return ICON.parry;
  if (block > 0) return cost > 1 ? ICON.wall : ICON.shield;
  return [ICON.dagger, ICON.sword][cost] ?? ICON.hammer;
}
