// A card duel. One declaration of its turns serves the buttons, the bot and `jugabilidad`.

import { createFighters } from "./fighters.ts";
import { createHand } from "./hand.ts";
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

let stage: ReturnType<typeof createStage> | undefined;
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

pantalla.crear({ x: 480, y: 270, ancho: 960, alto: 540, imagen: "fondo.svg" });
sonido.musica("musica.wav", { volumen: 0.3 });

// Drawing waits for a frame with no action. The analysis acts in every frame, so it never draws.
juego.alCuadro(() => {
  if (reloj.cuadro === playedAt) return;
  const isNew = !stage;
  stage ??= createStage();
  if (isNew || unseen) show();
  stage.fighters.showClock();
  stage.hand.animate();
});

function createStage() {
  return { fighters: createFighters(), hand: createHand(turns.jugar) };
}

function show(): void {
  if (unseen) stage?.fighters.act(unseen);
  stage?.fighters.show();
  stage?.hand.show(unseen);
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
    const fell = { es: "El gólem te derribó.", en: "The golem struck you down." };
    const late = { es: "Se acabaron los turnos.", en: "You ran out of turns." };
    juego.perder({ motivo: table.hp > 0 ? late : fell });
  }
}
