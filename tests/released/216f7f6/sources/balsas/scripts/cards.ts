// The cards, and what a raft's cargo pays. It holds no state, so the bot and the policies import it.

/** A crate goes by its weight. */
export type Card = "1" | "2" | "3" | "4" | "5" | "6" | "ancla" | "globo" | "polizon";

export interface Load<C = Card> {
  seat: number;
  card: C;
}

/** Points if the raft arrives, and if it sinks. */
export const CARDS: Record<Card, { weight: number; afloat: number; sunk: number }> = {
  1: { weight: 1, afloat: 1, sunk: 0 },
  2: { weight: 2, afloat: 2, sunk: 0 },
  3: { weight: 3, afloat: 3, sunk: 0 },
  4: { weight: 4, afloat: 4, sunk: 0 },
  5: { weight: 5, afloat: 5, sunk: 0 },
  6: { weight: 6, afloat: 6, sunk: 0 },
  ancla: { weight: 5, afloat: 0, sunk: 3 },
  globo: { weight: -3, afloat: 2, sunk: 0 },
  polizon: { weight: 2, afloat: 0, sunk: 0 },
};

export const isCrate = (card: Card) => Number(card) > 0;

export function weightOf(cargo: readonly Load[]): number {
  return cargo.reduce((sum, { card }) => sum + CARDS[card].weight, 0);
}

/** The points of each load. A stowaway takes those of the best rival crate that is left. */
export function payouts(cargo: readonly Load[], sinks: boolean): number[] {
  if (sinks) return cargo.map(({ card }) => CARDS[card].sunk);
  const points = cargo.map(({ card }) => CARDS[card].afloat);
  for (const [place, thief] of cargo.entries()) {
    if (thief.card !== "polizon") continue;
    const loot = cargo.map(({ seat, card }, other) =>
      seat !== thief.seat && isCrate(card) ? points[other] : 0,
    );
    points[place] = Math.max(...loot);
    if (points[place] > 0) points[loot.indexOf(points[place])] = 0;
  }
  return points;
}
