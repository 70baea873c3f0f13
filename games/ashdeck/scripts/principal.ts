// A card duel. One declaration of its turns serves the buttons, the bot and `jugabilidad`.

import { showFighters, stageBlow } from "./fighters.ts";
import { animateHand, layHand, showHand } from "./hand.ts";
import {
  type Action,
  type Blow,
  legalActions,
  outcome,
  play,
  redealHidden,
  table,
} from "./rules.ts";

const POINTS_PER_HP = 5;
const POINTS_PER_SPARE_TURN = 20;

/** The last action, until it has been shown. */
let unseen: Blow | null = null;
let playedAt = 0;

const turns = juego.turnos<Action>({
  acciones: legalActions,
  etiqueta: String,
  esFinDeTurno: (action) => action === null,
  vista: () => table,
  rehacerOculto: redealHidden,
  jugar(action) {
    unseen = play(action);
    playedAt = reloj.cuadro;
    juego.puntaje += unseen.dealt;
    if (outcome() !== "playing") finish(outcome() === "won");
  },
});

layHand(turns.jugar);
show();
sonido.musica("musica.wav", { volumen: 0.3 });

// An action is shown one frame later. The analysis acts on every frame, so it never pays for that.
juego.alCuadro(() => {
  if (reloj.cuadro === playedAt) return;
  if (unseen) show();
  animateHand();
});

function show(): void {
  if (unseen) stageBlow(unseen);
  showFighters();
  showHand(unseen);
  unseen = null;
}

function finish(won: boolean): void {
  const { turnLimit } = juego.ajustes;
  juego.anotar("turnos", Math.min(table.turn, turnLimit));
  juego.anotar("vida", table.hp);
  show();
  sonido.tocar(won ? "victoria.wav" : "derrota.wav", { volumen: 0.6 });
  if (won) {
    juego.puntaje += POINTS_PER_HP * table.hp + POINTS_PER_SPARE_TURN * (turnLimit - table.turn);
    juego.ganar();
  } else {
    juego.perder();
  }
}
