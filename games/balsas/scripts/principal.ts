// A card game with hidden hands, for up to four: on one device, online, or against the game.

import {
  isOver,
  leaders,
  legalMoves,
  type Move,
  play,
  players,
  redealHidden,
  toMove,
  viewOf,
} from "./rules.ts";
import { isPerson, nameOf, standIn, TURN_SECONDS } from "./seats.ts";
import { createTable } from "./table.ts";
import { bestMove } from "./tactics.ts";

const THINKING_SECONDS = 0.6;

/** The seat whose person has to move now. It is nobody's turn while cards move or a rival thinks. */
let asked: number | null = null;
let answer: (move: Move | null) => void;

const turns = juego.turnos<Move>({
  turno: () => asked,
  acciones: () => (asked ? legalMoves() : []),
  etiqueta: ({ card }) => card,
  vista: viewOf,
  rehacerOculto: redealHidden,
  jugar(move) {
    answer(move);
    asked = null;
  },
});

// `jugabilidad` plays thousands of matches that nobody watches, so its settings leave the table out.
const table = juego.ajustes.conMesa ? createTable(turns.jugar) : undefined;
await table?.showOpening();

while (!isOver()) {
  const { seat } = toMove();
  const move = (await askPerson(seat)) ?? (await askRival(seat));
  const voyages = play(move);
  await table?.showMove(seat, move, voyages);
}
finish();

/**
 * Yields null if the seat has no person, or once that person has kept the others waiting. It waits
 * on a timer, since a frame in which no script runs costs a referee least.
 */
async function askPerson(seat: number): Promise<Move | null> {
  if (!isPerson(seat)) return null;
  let secondsLeft = TURN_SECONDS;
  asked = seat;
  table?.showTurn(seat, secondsLeft);
  const clock = reloj.cada(1, () => {
    // They have moved in this very frame.
    if (asked === null) return;
    secondsLeft -= 1;
    if (secondsLeft <= 0) standIn(seat);
    if (isPerson(seat)) table?.showTurn(seat, secondsLeft);
    else answer(null);
  });
  const move = await new Promise<Move | null>((resolve) => {
    answer = resolve;
  });
  clock.cancelar();
  asked = null;
  return move;
}

async function askRival(seat: number): Promise<Move> {
  table?.showTurn(seat, null);
  await reloj.esperar(THINKING_SECONDS);
  const moves = legalMoves();
  if (azar.suerte(juego.ajustes.despiste)) return azar.elegir(moves);
  return moves[bestMove(viewOf(seat), moves)];
}

function finish(): void {
  const winners = leaders();
  const [{ points }] = winners;
  const names = winners.map(({ seat }) => nameOf(seat)).join(", ");
  const motivo =
    winners.length === 1
      ? { es: `${names} gana con ${points} puntos`, en: `${names} wins with ${points} points` }
      : { es: `Empate a ${points}: ${names}`, en: `A tie at ${points}: ${names}` };
  // Online, a seat is still its person's while the game stands in for them.
  const people = players.filter(({ seat }) =>
    entrada.enLinea ? entrada.jugador(seat).ocupado : isPerson(seat),
  );
  const ganador = people.filter((player) => winners.includes(player)).map(({ seat }) => seat);

  juego.puntaje = Math.max(0, ...people.map((player) => player.points));
  juego.anotar(
    "puntos",
    players.map((player) => player.points),
  );
  sonido.tocar(ganador.length > 0 ? "victoria.wav" : "derrota.wav", { volumen: 0.6 });
  if (winners.length === players.length) juego.terminar({ motivo });
  else if (ganador.length > 0) juego.ganar({ ganador, motivo });
  else juego.perder({ motivo });
}
