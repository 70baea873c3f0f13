// How the rivals and the bot fight. It only looks at the world, so the bot's room can import it.

import { anguloHacia, distancia, polar, velocidadDe } from "greengames/matematicas";
import type { Body, Intent } from "./fighter.ts";

/** Metres from a fighter to the furthest rival that its conker can hit. */
export const REACH = 5.6;
export const FULL_POWER_SECONDS = 0.8;
/** Whoever whirls for longer than this gets dizzy. */
export const DIZZY_SECONDS = 2.6;

const CENTRE = { x: 0, y: 0 };
const HEADINGS = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4);
const FIGHTING_DISTANCE = 3.4;

/** With `clumsiness` 0 it throws at the best moment and straight; with 1, late and up to a radian off. */
export function decide(body: Body, clumsiness: number): Intent {
  const rival = mundo.masCercana(body, "jugador");
  if (!rival) return { x: 0, y: 0, whirl: false };
  const gap = distancia(body, rival);
  const { whirled } = body.datos;

  const isReady = whirled > FULL_POWER_SECONDS * (1 + clumsiness * azar.numero());
  if ((isReady && gap < REACH - 1) || whirled > DIZZY_SECONDS - 0.6) {
    const error = clumsiness * (2 * azar.numero() - 1);
    // A light touch of the stick is enough to aim.
    return { ...polar(anguloHacia(body, rival) + error, 0.4), whirl: false };
  }

  const drift = velocidadDe(body).por(0.25).mas(body);
  const costs = HEADINGS.map((angle) => {
    const spot = drift.mas(polar(angle, 1.1));
    const spacing = Math.abs(distancia(spot, rival) - FIGHTING_DISTANCE);
    return dangerAt(spot) + 0.45 * distancia(spot, CENTRE) + spacing + clumsiness * azar.numero();
  });
  const whirl = whirled > 0 || (gap < REACH + 2 && !azar.suerte(Math.min(0.9, clumsiness / 2)));
  return { ...polar(HEADINGS[costs.indexOf(Math.min(...costs))]), whirl };
}

function dangerAt(spot: Punto): number {
  const tiles = mundo.enZona({ ...spot, etiqueta: "hielo" });
  if (tiles.length === 0) return 20;
  return tiles.every((tile) => tile.es("grieta")) ? 8 : 0;
}
