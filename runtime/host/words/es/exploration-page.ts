// The page of `explorar`.

import type { Dificultad } from "../../contract/types.ts";

export const explorationPage = {
  title: (game: string) => `Exploración de ${game}`,
  run: (difficulty: Dificultad, seed: number, frames: string) =>
    `Dificultad ${{ facil: "fácil", normal: "normal", dificil: "difícil" }[difficulty]}, semilla ${seed}. Cuadros simulados: ${frames}.`,
  interrupted: "La búsqueda se interrumpió.",
  won: "Se encontró una victoria",
  wonAt: (score: string, seconds: string) => `Puntaje ${score}, en ${seconds} s de partida.`,
  moves: (moves: number, fewest: boolean) => `Jugadas: ${moves}${fewest ? ", las mínimas" : ""}.`,
  foresight:
    "La búsqueda ve el futuro: muestra que la semilla se puede ganar, no que una persona pueda.",
  notWon: "No se encontró una victoria",
  notWonMeans: "Puede que la haya: prueba con más cuadros, o con pistas.",
  exhausted: (states: string) =>
    `Se probaron todas las jugadas de ${states} estados, suponiendo que vista() muestra todo lo que decide la partida.`,
  best: (score: string) => `Mejor puntaje: ${score}.`,
  open: "Ver en la vista previa",
  needsPreview: "Los enlaces necesitan la vista previa abierta:",
  map: "Por dónde pasó la búsqueda",
  noMap: "No hay mapa, porque ninguna pieza se mueve con los controles.",
  legend: {
    visited: "visitado",
    win: "ruta ganadora",
    fault: "fallo",
    suspicion: "sospecha",
    untouched: "sin tocar",
  },
  faults: "Fallos",
  broken: (condition: string) => `Dejó de cumplirse «${condition}».`,
  suspicions: "Sospechas",
  none: "No se encontró nada.",
  frame: (frame: number) => `cuadro ${frame}`,
  "fuera-del-nivel": "El jugador salió del nivel, y la partida siguió.",
  "dentro-de-un-muro": "El jugador quedó dentro de un muro.",
  "sin-salida": "La partida puede seguir, pero no se encontró nada nuevo que pueda pasar.",
  unreached: "Lo que no alcanzó",
  lines: (reached: number, all: number) => `Se ejecutaron ${reached} de ${all} líneas.`,
  untouched: "Piezas con funciones de contacto que nada tocó:",
  unnamed: "sin nombre",
};
