import type { levels as es, Property } from "../es/levels.ts";
import { count } from "../topic.ts";

function propertyText({ propiedad, capa, objeto }: Property): string {
  if (capa !== undefined) return `in the layer "${capa}", ${propiedad}`;
  return objeto === undefined ? `the property ${propiedad}` : `in object ${objeto}, ${propiedad}`;
}

const EXPLORE = "To try a game's map by the game's own rules, use greengames explorar <game>";

export const levels: typeof es = {
  reasons: {
    "ruta-ilegible": (v) =>
      `the route of object ${v.objeto} must be like "5> 5. 5< 5.": how many steps, and which way (> < ^ v) or at rest (.)`,
    "ruta-larga": (v) => `the route of object ${v.objeto} has more than ${v.limite} steps`,
    "ruta-abierta": (v) => `the route of object ${v.objeto} must end where it starts`,
    "propiedad-fuera-de-rango": (v) =>
      `${propertyText(v)} must be an integer from 0 to ${v.maximo}`,
    "capa-desplazada": (v) => `the layer "${v.capa}" has an offset. Set it to 0`,
    "loseta-sin-clase": (v) =>
      `in the layer "${v.capa}", the tile at column ${v.columna}, row ${v.fila} is not of class roca, pinchos or interruptor. If the layer only decorates, give it the property decorado. ${EXPLORE}`,
    "nivel-de-tiled-grande": (v) => `it is over the limit of ${v.limite} cells`,
    "objetos-omitidos": (v) =>
      `${count(v.cantidad, "object")} ${v.clase ? `of class "${v.clase}"` : "with no class"} ${v.cantidad === 1 ? "is" : "are"} ignored`,
    "losetas-de-un-juego": () =>
      "tiles that collide count as cells of rock, one-way tiles and slopes included, and the rest are ignored",
    "mapa-de-un-juego": () =>
      `the verdict is for the hero of generated levels, with the map's properties velocidad, salto and alcance, and not for yours. ${EXPLORE}`,
    "nivel-de-ldtk": () => `it is an LDtk project, not a level. ${EXPLORE}`,
    "objeto-no-unico": (v) =>
      `it must have one object of class ${v.clase}, and it has ${v.cantidad}. ${EXPLORE}`,
    "semillas-agotadas": (v) => `the last seed would be over ${v.maximo}`,
  },

  generatorProperty: "the property generador",
  deadEndsUnmeasured: "dead ends were not measured: there are too many states",
  noDeadEnds: (states) => `no dead ends in ${count(states, "state")}`,
  deadEnds: (stuck, states, cells, more) =>
    `dead ends: from ${stuck} of ${count(states, "state")} the goal can no longer be reached, at ${cells}${more}`,
  onRock: " with rock under it",
  unobstructed: " with no obstacle",
  badStart: (cell, footing) => `the start ${cell} must be a free cell${footing}`,
  tiledRow: (row) => `, row ${row} in Tiled,`,
  nearest: (goal, cell, row, tick) =>
    `the nearest that the hero gets to the goal ${goal} is ${cell}${row} at tick ${tick}`,
  budgetSpent: (states) => `the budget ran out after ${count(states, "state")}`,
  needsMechanic: "the mechanic is needed: there is no solution without it",
  hasShortcut: "the mechanic is not needed: there is a shortcut without it",
  missesKnobs:
    "it misses its knobs; pf-astar, teg-dp and mixto always meet them when they generate",
  generated: (file, verdict, method, seed) => `${file}${verdict} (${method}, seed ${seed})`,
  verifying: (seconds) => `verifying... ${seconds} s`,
  seePicture: "  --imagen nivel.svg shows how far the hero gets",
  unwritten: (file) => `${file} is not written: the level is not solvable`,
};
