// What may be said, and how likely it is. It touches no piece, so the bot imports it too.

/** That the table has at least `count` dice of a face, counting ones. */
export interface Bid {
  count: number;
  face: number;
}

export type Call = "liar" | "exact";
export type Move = ({ kind: "bid" } & Bid) | { kind: Call };

/** All that one seat knows. */
export interface View {
  hand: number[];
  /** How many dice each seat has. */
  counts: number[];
  bid: Bid | null;
}

export const FACES = [2, 3, 4, 5, 6];

export const sum = (list: number[]) => list.reduce((a, b) => a + b, 0);

export const matching = (dice: number[], face: number) =>
  dice.filter((die) => die === face || die === 1).length;

export const beats = (bid: Bid, last: Bid | null) =>
  !last || bid.count > last.count || (bid.count === last.count && bid.face > last.face);

/** The calls, and then the bids from the lowest. */
export function legalMoves(last: Bid | null, dice: number): Move[] {
  const moves: Move[] = last ? [{ kind: "liar" }, { kind: "exact" }] : [];
  for (let count = 1; count <= dice; count++) {
    for (const face of FACES) {
      if (beats({ count, face }, last)) moves.push({ kind: "bid", count, face });
    }
  }
  return moves;
}

/** The chance that exactly `hits` of some dice match a face. */
function exactly(hits: number, dice: number): number {
  let ways = 1;
  for (let hit = 0; hit < hits; hit++) ways = (ways * (dice - hit)) / (hit + 1);
  return ways * (1 / 3) ** hits * (2 / 3) ** (dice - hits);
}

function chanceOf({ count, face }: Bid, { hand, counts }: View): number {
  const unseen = sum(counts) - hand.length;
  let chance = 0;
  for (let hits = Math.max(0, count - matching(hand, face)); hits <= unseen; hits++) {
    chance += exactly(hits, unseen);
  }
  return chance;
}

/** The index of the likeliest move, seen through some noise. */
export function choose(view: View, moves: readonly Move[], noise: number): number {
  const scores = moves.map((move) => {
    if (move.kind === "bid") {
      const isRash = move.count > (view.bid?.count ?? 1) + 2;
      return isRash ? -Infinity : chanceOf(move, view) + noise * azar.numero();
    }
    const worth = move.kind === "liar" && view.bid ? 0.9 - chanceOf(view.bid, view) : -1;
    return worth + noise * azar.numero();
  });
  return scores.indexOf(Math.max(...scores));
}
