// The state of the game and its rounds. It draws nothing, and tells an `Onlooker` what happens.

import {
  type Bid,
  type Call,
  choose,
  legalMoves,
  type Move,
  matching,
  sum,
  type View,
} from "./rules";

export const SEATS = [1, 2, 3, 4];
const HOUSE = ["", "Marta", "Brine", "Cosme"];
const MOST_DICE = 5;

export const isHouse = (seat: number) => !entrada.jugadores.includes(seat);

export function nameOf(seat: number) {
  const house = HOUSE[seat - 1];
  return isHouse(seat) ? { es: house, en: house } : { es: `Jugador ${seat}`, en: `Player ${seat}` };
}

export interface Verdict {
  call: Call;
  caller: number;
  bid: Bid;
  /** How many dice matched. */
  found: number;
  /** Nobody loses a die when a bid is rightly called exact: the caller gains one. */
  loser: number | null;
}

export interface Onlooker {
  onRound(): void;
  onTurn(seat: number): void;
  onBid(seat: number, bid: Bid): void;
  onVerdict(verdict: Verdict): void;
}

const roll = (dice: number) => Array.from({ length: dice }, () => azar.entero(1, 6)).sort();

export class Table {
  hands = SEATS.map((seat) => roll(isHouse(seat) ? juego.ajustes.houseDice : juego.ajustes.dice));
  /** Null while the dice are on show. */
  turn: number | null = null;
  bid: Bid | null = null;
  /** When the house moves for whoever has not. */
  deadline = 0;
  private bidder = 0;
  private timer: Cancelable | undefined;

  constructor(private readonly onlooker: Onlooker) {}

  get counts(): number[] {
    return this.hands.map((hand) => hand.length);
  }

  /** The person who is to move, if one is. */
  get mover(): number | null {
    return this.turn !== null && !isHouse(this.turn) ? this.turn : null;
  }

  moves(): Move[] {
    return legalMoves(this.bid, sum(this.counts));
  }

  view(seat: number): View {
    return { hand: this.hands[seat - 1], counts: this.counts, bid: this.bid };
  }

  rollAllBut(seat: number): void {
    this.hands = this.hands.map((hand, index) => (index === seat - 1 ? hand : roll(hand.length)));
  }

  beginRound(first: number): void {
    this.bid = null;
    this.onlooker.onRound();
    this.beginTurn(first);
  }

  play(move: Move, seat: number): void {
    this.timer?.cancelar();
    if (move.kind === "bid") {
      this.bid = { count: move.count, face: move.face };
      this.bidder = seat;
      this.onlooker.onBid(seat, this.bid);
      this.beginTurn(seat + 1);
    } else if (this.bid) {
      void this.showDice(move.kind, seat, this.bid);
    }
  }

  /** That of the first seat from this one that still has dice. */
  private beginTurn(from: number): void {
    const inPlay = SEATS.filter((each) => this.hands[each - 1].length > 0);
    const seat = inPlay.find((each) => each >= from) ?? inPlay[0];
    const { think, turnSeconds, sloppiness } = juego.ajustes;
    const seconds = entrada.jugador(seat).conectado ? turnSeconds : think;
    this.turn = seat;
    this.deadline = reloj.ahora + seconds;
    this.timer = reloj.despues(seconds, () => {
      const moves = this.moves();
      this.play(moves[choose(this.view(seat), moves, 0.1 + sloppiness)], seat);
    });
    this.onlooker.onTurn(seat);
  }

  private async showDice(call: Call, caller: number, bid: Bid): Promise<void> {
    const found = matching(this.hands.flat(), bid.face);
    const isRight = call === "liar" ? found < bid.count : found === bid.count;
    const loser = !isRight ? caller : call === "liar" ? this.bidder : null;
    const { counts } = this;
    if (loser) counts[loser - 1] -= 1;
    else counts[caller - 1] = Math.min(MOST_DICE, counts[caller - 1] + 1);
    this.turn = null;
    this.onlooker.onVerdict({ call, caller, bid, found, loser });
    await reloj.esperar(juego.ajustes.reveal);

    this.hands = counts.map(roll);
    juego.puntaje += 10;
    juego.anotar("dice", counts);
    const left = SEATS.filter((seat) => counts[seat - 1] > 0);
    if (left.every(isHouse)) {
      juego.perder({ motivo: { es: "Gana la casa", en: "The house wins" } });
    } else if (left.length === 1) {
      const { es, en } = nameOf(left[0]);
      const motivo = { es: `${es} tiene el último farol`, en: `${en} holds the last lantern` };
      juego.ganar({ ganador: left[0], motivo });
    } else {
      this.beginRound(loser ?? caller);
    }
  }
}
