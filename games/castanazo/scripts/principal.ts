// A duel on melting ice, for up to four. Nothing here knows of the network: it plays online as it is.

import { createFighter, type Fighter } from "./fighter.ts";
import { createFloe } from "./floe.ts";
import { announce, createScoreboard } from "./hud.ts";
import { type Seat, seats } from "./seats.ts";

const POINTS_PER_ROUND = 100;
const SLOW_MOTION = 0.2;
const HOW_TO_PLAY = {
  es: "Mantén el botón para voltear. Suéltalo para lanzar.",
  en: "Hold the button to whirl. Let go to throw.",
};

const { rondas, deshielo } = juego.ajustes;

mundo.gravedad = { x: 0, y: 0 };
pantalla.camara.y = 0.55;
mundo.crear({ cuerpo: "ninguno", y: 0.55, ancho: 25, alto: 14.5, imagen: "fondo.svg", capa: -3 });
sonido.musica("musica.wav", { volumen: 0.3 });
createScoreboard();

for (let number = 1; ; number++) {
  // All that a round makes belongs to its group, and goes with it.
  const round = juego.grupo();
  const winner = await round.dentro(() => playRound(number));
  if (winner && winner.wins >= rondas) {
    finish(winner);
    break;
  }
  round.terminar();
}

/** Yields the last one on the ice, or nobody if the last ones fell together. */
async function playRound(number: number): Promise<Seat | undefined> {
  const floe = createFloe(number, meltSeconds);
  for (const seat of seats) createFighter(seat, floe.starts[seat.number - 1]);

  mundo.ritmo = 0;
  const title = { es: `Ronda ${number}`, en: `Round ${number}` };
  if (number === 1) await announce(title, 2.5, HOW_TO_PLAY);
  else await announce(title, 0.9);
  sonido.tocar("verde.wav", { volumen: 0.5 });
  mundo.ritmo = 1;

  while (mundo.piezas("jugador").length > 1) await reloj.esperar(0);

  mundo.ritmo = SLOW_MOTION;
  const survivor = mundo.buscar<Fighter>("jugador");
  const winner = seats.find((seat) => seat.number === survivor?.datos.seat);
  if (winner) {
    winner.wins += 1;
    if (winner.hasOwner) juego.puntaje += POINTS_PER_ROUND;
    sonido.tocar("control.wav", { volumen: 0.5 });
    await announce({ es: `¡Punto para ${winner.name}!`, en: `${winner.name} scores!` }, 1.4);
  } else {
    await announce({ es: "¡Todos al agua!", en: "Everyone's in the water!" }, 1.4);
  }
  return winner;
}

/** Nobody has to watch the game's own fighters for long. */
function meltSeconds(): number {
  const standing = mundo.piezas<Fighter>("jugador").map(({ datos }) => datos.seat);
  const hasPeople = seats.some(({ number, isPerson }) => isPerson && standing.includes(number));
  return hasPeople ? deshielo : deshielo / 4;
}

function finish({ number, name, hasOwner }: Seat): void {
  const motivo = { es: `${name} se queda con el lago`, en: `${name} rules the lake` };
  juego.anotar(
    "rondas",
    seats.map(({ wins }) => wins),
  );
  sonido.tocar(hasOwner ? "victoria.wav" : "derrota.wav", { volumen: 0.6 });
  if (hasOwner) juego.ganar({ ganador: number, motivo });
  else juego.perder({ motivo });
}
