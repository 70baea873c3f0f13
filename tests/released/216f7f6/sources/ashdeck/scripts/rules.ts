// The whole of the rules. Nothing here draws, and every action takes effect at once.

export interface Card {
  readonly id: string;
  readonly cost: number;
  readonly damage: number;
  readonly block: number;
  /** Damage at the end of this turn and of every later one. It goes through armour. */
  readonly burn?: number;
  /** How many the deck holds; default 1. */
  readonly copies?: number;
}

/** A card's id, or null to end the turn. */
export type Action = string | null;

/** What a player sees. Only the order of the draw pile and the golem's later moves are hidden. */
export interface Table {
  turn: number;
  hp: number;
  block: number;
  energy: number;
  enemyHp: number;
  /** Damage that the golem shrugs off in this turn. */
  armour: number;
  burn: number;
  /** What the golem will hit for when the turn ends. */
  intent: number;
  /** Card ids, in the order of the setting `cards`. */
  hand: string[];
  pile: number;
}

/** What one action did, for the stage to show. */
export interface Blow {
  readonly card: Card | null;
  readonly dealt: number;
  readonly taken: number;
}

/** The golem's moves: thirds of `enemyAttack`, and whether it guards. It deals them like a deck. */
const MOVES = [
  { attack: 3, guards: false },
  { attack: 3, guards: false },
  { attack: 1, guards: true },
  { attack: 6, guards: false },
];

const { playerHp, enemyHp, enemyAttack, enemyArmour, turnLimit, energy, handSize } = juego.ajustes;
const kinds: readonly Card[] = juego.ajustes.cards;
export const cards = new Map(kinds.map((card) => [card.id, card]));
const ids = kinds.map(({ id }) => id);

export const table: Table = {
  turn: 0,
  hp: playerHp,
  block: 0,
  energy,
  enemyHp,
  armour: 0,
  burn: 0,
  intent: 0,
  hand: [],
  pile: 0,
};
let pile: string[] = [];
let discards = kinds.flatMap(({ id, copies = 1 }) => new Array<string>(copies).fill(id));
let moves: number[] = [];

beginTurn();

export function cardOf(id: string): Card {
  return cards.get(id) as Card;
}

export function legalActions(): Action[] {
  const actions: Action[] = table.hand.filter((id) => cardOf(id).cost <= table.energy);
  actions.push(null);
  return actions;
}

export function play(action: Action): Blow {
  return action === null ? endTurn() : playCard(cardOf(action));
}

export function outcome(): "won" | "lost" | "playing" {
  if (table.enemyHp === 0) return "won";
  return table.hp === 0 || table.turn > turnLimit ? "lost" : "playing";
}

/** Sorting first makes the new order independent of the old one, so a search learns nothing. */
export function redealHidden(): void {
  pile = azar.mezclar(pile.sort());
  moves = azar.mezclar(moves.sort());
}

function playCard(card: Card): Blow {
  discards.push(...table.hand.splice(table.hand.indexOf(card.id), 1));
  const absorbed = Math.min(table.armour, card.damage);
  table.energy -= card.cost;
  table.block += card.block;
  table.burn += card.burn ?? 0;
  table.armour -= absorbed;
  return { card, dealt: wound(card.damage - absorbed), taken: 0 };
}

function endTurn(): Blow {
  const dealt = wound(table.burn);
  if (table.enemyHp === 0) return { card: null, dealt, taken: 0 };
  const taken = Math.min(table.hp, Math.max(0, table.intent - table.block));
  table.hp -= taken;
  if (table.hp > 0) beginTurn();
  return { card: null, dealt, taken };
}

function wound(damage: number): number {
  const dealt = Math.min(table.enemyHp, damage);
  table.enemyHp -= dealt;
  return dealt;
}

function beginTurn(): void {
  table.turn += 1;
  table.energy = energy;
  table.block = 0;

  discards.push(...table.hand);
  if (pile.length < handSize) {
    pile.push(...azar.mezclar(discards));
    discards = [];
  }
  table.hand = pile.splice(0, handSize).sort((a, b) => ids.indexOf(a) - ids.indexOf(b));
  table.pile = pile.length;

  if (moves.length === 0) moves = azar.mezclar([...MOVES.keys()]);
  const move = MOVES[moves.pop() as number];
  table.intent = Math.round((move.attack * enemyAttack) / 3);
  table.armour = move.guards ? enemyArmour : 0;
}
