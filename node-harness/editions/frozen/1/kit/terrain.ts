import { ROCK, SPIKES, SWITCH, tileAt } from "./cells.ts";

// Grid values. A sheet of tiles has them in this order, from 1.
const INNER_ROCK = 1;
const LIT_ABOVE = 1;
const LIT_BELOW = 2;
const SPIKES_UP = 5;
const SPIKES_DOWN = 6;
const SWITCH_PAD = 7;
/** As in Tiled. */
const UPSIDE_DOWN = 0x40000000;

const PLAIN_COLOURS = ["#1b2f45", "#34526f", "#34526f", "#34526f", "#ff5d6c", "#ff5d6c", "#a78bfa"];
/** The two worlds must be told apart at a glance. */
const WORLD_TINTS = ["#ffffff", "#ffc08a"];

export const layerTag = (layer: number): string => `capa ${layer}`;

function valueAt(level: Nivel, layer: number, x: number, y: number): number {
  const hollow = (dy: number) =>
    y + dy >= 0 && y + dy < level.alto && tileAt(level, layer, x, y + dy) !== ROCK;
  const hangs = hollow(-1) && !hollow(1);
  switch (tileAt(level, layer, x, y)) {
    case ROCK:
      return INNER_ROCK + (hollow(1) ? LIT_ABOVE : 0) + (hollow(-1) ? LIT_BELOW : 0);
    case SPIKES:
      return hangs ? SPIKES_DOWN : SPIKES_UP;
    case SWITCH:
      return hangs ? SWITCH_PAD + UPSIDE_DOWN : SWITCH_PAD;
    default:
      return 0;
  }
}

/** One grid for each of the level's terrains. */
export function buildTerrain(level: Nivel, sheet: string | undefined): Rejilla[] {
  return level.capas.map((rows, layer) =>
    mundo.rejilla({
      nombre: "terreno",
      etiquetas: level.mecanica === "mundos" ? [layerTag(layer)] : [],
      x: 0,
      y: level.alto,
      celdas: rows.map((row, fromTop) =>
        Array.from(row, (_, x) => valueAt(level, layer, x, level.alto - 1 - fromTop)),
      ),
      solidas: [1, 2, 3, 4],
      ...(sheet ? { imagen: sheet, color: WORLD_TINTS[layer] } : { colores: PLAIN_COLOURS }),
    }),
  );
}
