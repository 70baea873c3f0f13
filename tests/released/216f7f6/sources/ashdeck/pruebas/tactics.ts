// How the bot and the policies weigh a hand. They know the cards, as a person does, and the table.

import type { Action, Card, Table } from "../scripts/rules.ts";

export type Choices = readonly Jugada<Action>[];

/** Per turn, in a race that is on course. */
const STEADY_DAMAGE = 13;
const STEADY_LOSS = 5;

/** What a set of cards would do this turn, counting the burn of the turns that are left. */
export interface Plan {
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
  const cards = choices.map(({ accion }) => kinds.find(({ id }) => id === accion));
  const turnsLeft = settings.turnLimit - table.turn + 1;
  let best = { value: -Infinity, choice: 0 };

  /** Weighs a set that opens with `choice`, then each set that adds a card from `next` on. */
  function weigh(
    choice: number,
    next: number,
    cost: number,
    damage: number,
    block: number,
    burn: number,
  ): void {
    const now = Math.max(0, damage - table.armour);
    const value = worth({
      damage: now + burn * turnsLeft,
      loss: Math.max(0, table.intent - table.block - block),
      wins: now + burn + table.burn >= table.enemyHp,
    });
    if (value > best.value) best = { value, choice };
    for (let index = next; index < cards.length; index++) {
      const card = cards[index];
      if (!card || cost + card.cost > table.energy) continue;
      const first = next === 0 ? index : choice;
      const flames = burn + (card.burn ?? 0);
      weigh(first, index + 1, cost + card.cost, damage + card.damage, block + card.block, flames);
    }
  }

  weigh(
    choices.findIndex(({ accion }) => accion === null),
    0,
    0,
    0,
    0,
    0,
  );
  return best.choice;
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
