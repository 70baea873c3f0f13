// The whole of the rules. Nothing here draws or waits, and nothing knows who is a person.

import { type Card, type Load, payouts, weightOf } from "./cards.ts";

export interface Move {
  card: Card;
  /** From 0, the top one. */
  lane: number;
}

export interface Raft<C = Card> {
  /** The most weight that it bears. */
  limit: number;
  /** One letter for each place, in the order of loading: `x` is under the tarp, `o` in the open. */
  places: string;
  cargo: Load<C>[];
}

export interface Player {
  readonly seat: number;
  hand: Card[];
  pile: Card[];
  turnsLeft: number;
  points: number;
}

/** All that one seat knows. A rival's card under the tarp is null. */
export interface View {
  seat: number;
  hand: Card[];
  rafts: Raft<Card | null>[];
  points: number[];
  /** Of all the players together. */
  movesLeft: number;
}

export interface Voyage {
  lane: number;
  raft: Raft;
  sinks: boolean;
  points: number[];
}

const HAND_SIZE = 4;
/** About the mean weight of a card. */
const WEIGHT_PER_PLACE = 3;

const { mazo, turnos, huecos, tapados, holgura } = juego.ajustes;

/** Friends play among themselves. One person alone gets two rivals. */
const seats = entrada.jugadores.length > 1 ? entrada.jugadores : [1, 2, 3];

let turn = azar.entero(0, seats.length - 1);

export const players: Player[] = seats.map((seat, index) => {
  // Moving late is worth something, so each starts with a point for every player who comes after.
  const points = (turn - index - 1 + seats.length) % seats.length;
  const pile = azar.mezclar(mazo as readonly Card[]);
  return { seat, hand: pile.splice(0, HAND_SIZE), pile, turnsLeft: turnos, points };
});
export const rafts: Raft[] = Array.from(huecos, (_, lane) => buildRaft(lane));

export const toMove = () => players[turn];

export const isOver = () => toMove().turnsLeft === 0;

export function legalMoves(): Move[] {
  const cards = [...new Set(toMove().hand)];
  return cards.flatMap((card) => rafts.map((_, lane) => ({ card, lane })));
}

/** Gives the voyages that it sets off: that of a full raft or, after the last card, all of them. */
export function play({ card, lane }: Move): Voyage[] {
  const player = toMove();
  player.hand.splice(player.hand.indexOf(card), 1, ...player.pile.splice(0, 1));
  player.turnsLeft -= 1;
  rafts[lane].cargo.push({ seat: player.seat, card });
  turn = (turn + 1) % players.length;
  return rafts.flatMap(({ cargo, places }, each) =>
    cargo.length >= (isOver() ? 1 : places.length) ? [sail(each)] : [],
  );
}

export function leaders(): Player[] {
  const most = Math.max(...players.map(({ points }) => points));
  return players.filter(({ points }) => points === most);
}

export function viewOf(seat: number): View {
  return {
    seat,
    hand: players.find((player) => player.seat === seat)?.hand ?? [],
    rafts: rafts.map(({ limit, places, cargo }) => ({
      limit,
      places,
      cargo: cargo.map((load, place) =>
        places[place] === "x" && load.seat !== seat ? { seat: load.seat, card: null } : load,
      ),
    })),
    points: players.map(({ points }) => points),
    movesLeft: players.reduce((sum, { turnsLeft }) => sum + turnsLeft, 0),
  };
}

/** Deals again what `seat` cannot see. Sorting first leaves a search no trace of the true cards. */
export function redealHidden(seat: number): void {
  for (const player of players) {
    if (player.seat === seat) {
      player.pile = azar.mezclar(player.pile.sort());
      continue;
    }
    const covered = rafts.flatMap(({ places, cargo }) =>
      cargo.filter((load, place) => places[place] === "x" && load.seat === player.seat),
    );
    const unseen = [...covered.map(({ card }) => card), ...player.hand, ...player.pile];
    player.pile = azar.mezclar(unseen.sort());
    player.hand = player.pile.splice(0, player.hand.length);
    for (const load of covered) load.card = player.pile.pop() as Card;
  }
}

function sail(lane: number): Voyage {
  const raft = rafts[lane];
  const sinks = weightOf(raft.cargo) > raft.limit;
  const points = payouts(raft.cargo, sinks);
  for (const [place, { seat }] of raft.cargo.entries()) {
    players[seats.indexOf(seat)].points += points[place];
  }
  rafts[lane] = buildRaft(lane);
  return { lane, raft, sinks, points };
}

/** The last place is always open, since the raft sails as soon as it is filled. */
function buildRaft(lane: number): Raft {
  const size = huecos[lane];
  const first = azar.mezclar([..."x".repeat(tapados[lane]).padEnd(size - 1, "o")]);
  const limit = WEIGHT_PER_PLACE * size + holgura + azar.entero(-2, 1);
  return { limit, places: `${first.join("")}o`, cargo: [] };
}
