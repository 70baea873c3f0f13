// A bot that decides afresh each frame from what is on the screen, so it recovers from a slip.
// The setting `estrategia` chooses its temper:
//   "prudente"   goes straight for the finish
//   "codiciosa"  also fetches the coins, while there is time to spare
//   "temeraria"  fetches them too, and keeps running through the first part of each warning

import type { Light } from "../scripts/light.ts";

const { estrategia, cuadrosDeAviso } = juego.ajustes;

bot.espera({
  resultados: ["victoria"],
  puntajeMinimo: estrategia === "prudente" ? 1 : { facil: 50, normal: 70, dificil: 90 },
});

/** Frames before red at which the reckless bot lets go. Stopping takes 12. */
const LAST_MOMENT = 16;
/** Metres of course per second that the bot can count on, red lights included. */
const SAFE_PACE = 2;

const [hero] = mundo.piezas("jugador");
const [finish] = mundo.piezas("meta");
const gaps = mundo.piezas("paso");
const thistles = mundo.piezas("cardo");
let warnedFrames = 0;

function mayRun(): boolean {
  const light = bot.leer<Light>("luz");
  warnedFrames = light === "aviso" ? warnedFrames + 1 : 0;
  if (light === "aviso") {
    return estrategia === "temeraria" && warnedFrames < cuadrosDeAviso - LAST_MOMENT;
  }
  return light === "verde";
}

function nextStop(): Punto {
  const gap = gaps.find(({ x }) => x + 0.9 > hero.x);
  if (!gap) return { x: finish.x, y: hero.y };

  const relaxed = bot.leer<number>("segundos") > (finish.x - hero.x) / SAFE_PACE;
  if (estrategia !== "prudente" && relaxed) {
    const coins = mundo.piezas("moneda").filter(({ x }) => x > hero.x - 1.4 && x < gap.x);
    if (coins.length > 0) return coins.reduce((a, b) => (a.x < b.x ? a : b));
  }
  // Line up with the gap before going through it.
  const linedUp = Math.abs(gap.y - hero.y) < 0.8;
  return { x: gap.x + (linedUp ? 2 : -1.3), y: gap.y };
}

/** Whether a thistle just ahead is about to roll across the way. */
function blocked(headingY: number): boolean {
  return thistles.some((thistle) => {
    const ahead = thistle.x - hero.x;
    if (ahead < 1.3 || ahead > 2.1) return false;
    return Math.abs(thistle.y + 0.4 * thistle.vy - (hero.y + 2.2 * headingY)) < 1.9;
  });
}

bot.alCuadro(() => {
  const stop = nextStop();
  const distance = Math.max(0.1, Math.hypot(stop.x - hero.x, stop.y - hero.y));
  const x = (stop.x - hero.x) / distance;
  const y = (stop.y - hero.y) / distance;
  const go = mayRun() && !blocked(y);
  bot.eje("x", go ? x : 0);
  bot.eje("y", go ? y : 0);
});
