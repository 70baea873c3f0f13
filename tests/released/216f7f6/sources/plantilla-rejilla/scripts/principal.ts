// A caterpillar that grows with each berry. This file runs once, when a match starts.

import { CELLS, centre, inside, next, ROWS, same, WAYS, type Way } from "./board";
import { burst, drawCaterpillar, pill, sprite } from "./drawing";

const { bayas, piedras, pasosPorSegundo } = juego.ajustes;
const START_ROW = (ROWS - 1) / 2;

/** Head first. */
const body: Casilla[] = [4, 3, 2].map((columna) => ({ columna, fila: START_ROW }));
let way = WAYS[0];
/** Turns pressed and not yet taken, so that two quick ones both count. */
const turns: Way[] = [];
let eaten = 0;
/** What the berry is worth. It drops with each step. */
let worth = 0;

// All chance comes from `azar`, so a seed always gives the same garden. Stones on odd cells alone
// can never wall a berry in.
const places = CELLS.filter(({ columna, fila }) => columna % 2 && fila % 2 && fila !== START_ROW);
const stones = azar.mezclar(places).slice(0, piedras);
for (const stone of stones) sprite("stone", stone);

function isFree(cell: Casilla): boolean {
  const here = (other: Casilla) => same(other, cell);
  return inside(cell) && !stones.some(here) && !body.some(here);
}

function growBerry(): Casilla {
  worth = 50;
  return azar.elegir(CELLS.filter(isFree));
}

let berry = growBerry();
const berrySprite = sprite("berry", berry);

/** Each axis in the frame before, as -1, 0 or 1. */
const held = { x: 0, y: 0 };

function steer(): void {
  for (const axis of ["x", "y"] as const) {
    const push = Math.round(entrada.eje(axis));
    const isNew = push !== 0 && push !== held[axis];
    // It can turn to either side, but not back.
    const isAcross = (turns.at(-1) ?? way)[axis] === 0;
    if (isNew && isAcross && turns.length < 2) turns.push({ x: 0, y: 0, [axis]: push });
    held[axis] = push;
  }
}

function eat(): void {
  eaten += 1;
  juego.puntaje += worth;
  burst(berry, "#ff5d6c");
  sonido.tocar("moneda.wav", { volumen: 0.4, tono: 1 + eaten / bayas / 2 });
  if (eaten === bayas) {
    sonido.tocar("victoria.wav", { volumen: 0.5 });
    juego.ganar();
  } else {
    berry = growBerry();
  }
}

function crash(): void {
  burst(body[0], "#4ade80");
  pantalla.camara.sacudir(8, 0.3);
  sonido.tocar("derrota.wav", { volumen: 0.5 });
  juego.perder({ motivo: { es: "La oruga chocó.", en: "The caterpillar crashed." } });
}

function step(): void {
  way = turns.shift() ?? way;
  const head = next(body[0], way);
  const eats = same(head, berry);
  // The tail moves out of the way, unless the caterpillar grows.
  if (!eats) body.pop();
  if (!isFree(head)) {
    crash();
    return;
  }
  body.unshift(head);
  if (eats) eat();
  else worth = Math.max(10, worth - 1);
}

// A second to look at the garden, and off it goes.
reloj.despues(1, () => reloj.cada(1 / pasosPorSegundo, step));

const berryLabel = pill(147, "#f6f1df");
const scoreLabel = pill(813, "#ffc94a");

juego.alCuadro(() => {
  steer();
  drawCaterpillar(body, way);
  Object.assign(berrySprite, centre(berry), { escala: 1 + 0.08 * Math.sin(6 * reloj.ahora) });
  berryLabel.texto = { es: `Bayas ${eaten} / ${bayas}`, en: `Berries ${eaten} / ${bayas}` };
  scoreLabel.texto = { es: `${juego.puntaje} puntos`, en: `${juego.puntaje} points` };
});

// What the bot can see. It also enters the match's fingerprint.
juego.vigilar("huerto", () => ({ body, stones, berry }));
