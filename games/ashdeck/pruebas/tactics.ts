// How the bot and the policies weigh a hand. They know the cards, as a person does, and the table.

import type { Action, Card, Table } from "../scripts/rules.ts";

export type Choices = readonly Jugada<Action>[];

/** Per turn, in a race that is on course. */
const STEADY_DAMAGE = 13;
const STEADY_LOSS = 5;

/** What a set of cards would do this turn, counting the burn of the turns that are left. */
export interface Plan {
  cards: Card[];
  damage: number;
  /** Hit points lost to the golem's next blow. */
  loss: number;
  wins: boolean;
}

/** The index of the first card of the affordable set that `worth` likes best, or of ending the turn. */
export function bestChoice(
  table: Table,
  choices: Choices,
  settings: Ajustes,
  worth: (plan: Plan) => number,
): number {
  const kinds: readonly Card[] = settings.cards;
  let sets = [{ cards: [] as Card[], cost: 0, damage: 0, block: 0, burn: 0 }];
  for (const { accion } of choices) {
    const card = kinds.find(({ id }) => id === accion);
    if (!card) continue;
    const larger = sets
      .filter(({ cost }) => cost + card.cost <= table.energy)
      .map((set) => ({
        cards: [...set.cards, card],
        cost: set.cost + card.cost,
        damage: set.damage + card.damage,
        block: set.block + card.block,
        burn: set.burn + (card.burn ?? 0),
      }));
    sets = [...sets, ...larger];
  }

  let best = { value: -Infinity, action: null as Action };
  for (const { cards, damage, block, burn } of sets) {
    const now = Math.max(0, damage - table.armour);
    const value = worth({
      cards,
      damage: now + burn * (settings.turnLimit - table.turn + 1),
      loss: Math.max(0, table.intent - table.block - block),
      wins: now + burn + table.burn >= table.enemyHp,
    });
    if (value > best.value) best = { value, action: cards[0]?.id ?? null };
  }
  return choices.findIndex(({ accion }) => accion === best.action);
}

/** Prices a hit point by how the race is going: dear when short of life, cheap when short of turns. */
export function weighRace(table: Table, choices: Choices, settings: Ajustes): number {
  const turnsLeft = settings.turnLimit - table.turn + 1;
  const damagePerTurn = (table.enemyHp - table.burn * turnsLeft) / turnsLeft;
  const price =
    (STEADY_DAMAGE / Math.max(1, damagePerTurn)) * (STEADY_LOSS / (table.hp / turnsLeft)) ** 0.3;
  return bestChoice(table, choices, settings, ({ damage, loss, wins }) => {
    if (wins) return 1000 + damage;
    return damage - price * loss - (loss >= table.hp ? 500 : 0);
  });
}
