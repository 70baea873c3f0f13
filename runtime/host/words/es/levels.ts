// `niveles`.

import { count } from "../topic.ts";

/** A property of a Tiled map: of one of its layers or objects, or else its own. */
export type Property = { propiedad: string; capa?: string; objeto?: number };

function propertyText({ propiedad, capa, objeto }: Property): string {
  if (capa !== undefined) return `en la capa "${capa}", ${propiedad}`;
  return objeto === undefined
    ? `la propiedad ${propiedad}`
    : `en el objeto ${objeto}, ${propiedad}`;
}

const EXPLORE =
  "Para probar el mapa de un juego con sus propias reglas, usa greengames explorar <juego>";

export const levels = {
  reasons: {
    "ruta-ilegible": (v: { objeto: number }) =>
      `la ruta del objeto ${v.objeto} debe ser como "5> 5. 5< 5.": cuantos pasos, y hacia donde (> < ^ v) o en reposo (.)`,
    "ruta-larga": (v: { objeto: number; limite: number }) =>
      `la ruta del objeto ${v.objeto} tiene mas de ${v.limite} pasos`,
    "ruta-abierta": (v: { objeto: number }) =>
      `la ruta del objeto ${v.objeto} debe terminar donde empieza`,
    "propiedad-fuera-de-rango": (v: Property & { maximo: number }) =>
      `${propertyText(v)} debe ser un entero de 0 a ${v.maximo}`,
    "capa-desplazada": (v: { capa: string }) =>
      `la capa "${v.capa}" esta desplazada. Pon su desplazamiento a 0`,
    "loseta-sin-clase": (v: { capa: string; columna: number; fila: number }) =>
      `en la capa "${v.capa}", la loseta de la columna ${v.columna}, fila ${v.fila} no es de clase roca, pinchos ni interruptor. Si la capa solo adorna, dale la propiedad decorado. ${EXPLORE}`,
    "nivel-de-tiled-grande": (v: { limite: number }) => `pasa del limite de ${v.limite} celdas`,
    "objetos-omitidos": (v: { clase: string; cantidad: number }) =>
      `${v.cantidad === 1 ? "se pasa por alto 1 objeto" : `se pasan por alto ${v.cantidad} objetos`} ${v.clase ? `de clase "${v.clase}"` : "sin clase"}`,
    "losetas-de-un-juego": () =>
      "las losetas que chocan cuentan como celdas de roca, tambien las de un solo sentido y las pendientes, y las demas se pasan por alto",
    "mapa-de-un-juego": () =>
      `el veredicto es para el heroe de los niveles generados, con las propiedades velocidad, salto y alcance del mapa, y no para el tuyo. ${EXPLORE}`,
    "nivel-de-ldtk": () => `es un proyecto de LDtk, y no un nivel. ${EXPLORE}`,
    "objeto-no-unico": (v: { clase: string; cantidad: number }) =>
      `debe tener un objeto de clase ${v.clase}, y tiene ${v.cantidad}. ${EXPLORE}`,
    "semillas-agotadas": (v: { maximo: number }) => `la ultima semilla pasaria de ${v.maximo}`,
  },

  generatorProperty: "la propiedad generador",
  deadEndsUnmeasured: "bloqueos sin medir: hay demasiados estados",
  noDeadEnds: (states: number) => `sin bloqueos en ${count(states, "estado")}`,
  deadEnds: (stuck: number, states: number, cells: string, more: string) =>
    `bloqueos: desde ${stuck} de ${count(states, "estado")} ya no se llega a la meta, en ${cells}${more}`,
  onRock: " con roca debajo",
  unobstructed: " y sin obstaculo",
  badStart: (cell: string, footing: string) =>
    `el inicio ${cell} debe ser una celda libre${footing}`,
  tiledRow: (row: number) => `, fila ${row} en Tiled,`,
  nearest: (goal: string, cell: string, row: string, tick: number) =>
    `lo mas cerca que se llega de la meta ${goal} es ${cell}${row} en el tic ${tick}`,
  budgetSpent: (states: number) => `se agoto el presupuesto tras ${count(states, "estado")}`,
  needsMechanic: "la mecanica es necesaria: sin ella no hay solucion",
  hasShortcut: "la mecanica no es necesaria: hay un atajo sin ella",
  missesKnobs: "no cumple sus perillas; pf-astar, teg-dp y mixto siempre las cumplen al generar",
  generated: (file: string, verdict: string, method: string, seed: number) =>
    `${file}${verdict} (${method}, semilla ${seed})`,
  verifying: (seconds: number) => `verificando... ${seconds} s`,
  seePicture: "  con --imagen nivel.svg se ve hasta donde se llega",
  unwritten: (file: string) => `no se escribe ${file}: el nivel no es resoluble`,
};
