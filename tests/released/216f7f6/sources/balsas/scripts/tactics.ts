// How the rivals, the bot and the policies weigh a move. They get one seat's view, and cannot peek.

import { CARDS, type Card, type Load, payouts, weightOf } from "./cards.ts";
import type { Move, Raft, View } from "./rules.ts";

/** A card that nobody has seen is taken for a middling crate, give or take this much weight. */
const GUESS: Card = "3";
const DOUBT = 2.4;

/** The index of the move that most improves the seat's prospects. `spite` prices a rival's point. */
export function bestMove(view: View, moves: readonly Move[], spite = 1): number {
  const before = view.rafts.map((raft) => prospects(raft, view, spite));
  const gains = moves.map(({ card, lane }) => {
    const raft = view.rafts[lane];
    const loaded = { ...raft, cargo: [...raft.cargo, { seat: view.seat, card }] };
    return prospects(loaded, view, spite) - before[lane] - worthOfKeeping(card, view);
  });
  return gains.indexOf(Math.max(...gains));
}

/** The points that the seat expects from a raft, less those of its mean rival. */
function prospects(raft: Raft<Card | null>, view: View, spite: number): number {
  const cargo: Load[] = raft.cargo.map(({ seat, card }) => ({ seat, card: card ?? GUESS }));
  const toCome = Math.min(raft.places.length - cargo.length, view.movesLeft - 1);
  const unknown = toCome + raft.cargo.filter(({ card }) => card === null).length;
  const room = raft.limit + 0.5 - weightOf(cargo) - toCome * CARDS[GUESS].weight;
  const chanceAfloat = 1 / (1 + Math.exp((-1.7 * room) / (0.01 + DOUBT * Math.sqrt(unknown))));

  const rivalsShare = spite / (view.points.length - 1);
  const lead = (sinks: boolean) =>
    payouts(cargo, sinks).reduce(
      (sum, points, place) => sum + points * (cargo[place].seat === view.seat ? 1 : -rivalsShare),
      0,
    );
  return chanceAfloat * lead(false) + (1 - chanceAfloat) * lead(true);
}

/** A card that can turn a voyage round is worth saving for its moment, while turns are left. */
function worthOfKeeping(card: Card, { movesLeft, points }: View): number {
  if (movesLeft <= 2 * points.length) return 0;
  return { ancla: 1.5, globo: 1.5, polizon: 2.5 }[card as string] ?? 0.3 * CARDS[card].afloat;
}
