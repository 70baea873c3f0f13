// What `explorar` prints.

import { count } from "../topic.ts";

export const explore = {
  reasons: {
    "condicion-rota": (v: { condicion: string }) => `dejo de cumplirse "${v.condicion}"`,
  },

  suspicions: {
    "fuera-del-nivel": "el jugador salio del nivel, y la partida siguio",
    "dentro-de-un-muro": "el jugador quedo dentro de un muro",
    "sin-salida": "la partida puede seguir, pero no se encontro nada nuevo que pueda pasar",
  },
  fewest: ", las minimas",
  moves: (moves: number, fewest: string) => `, ${count(moves, "jugada")}${fewest}`,
  won: (outcome: string, moves: string, frames: number) =>
    `${outcome}${moves}; encontrada tras ${count(frames, "cuadro")}`,
  notWon: (frames: number) => `no se encontro una victoria en ${count(frames, "cuadro")}`,
  exhausted: (states: number) =>
    `  se probaron todas las jugadas de ${count(states, "estado")}, suponiendo que vista() muestra todo lo que decide la partida`,
  at: (place: string) => `, en ${place}`,
  suspicion: (text: string, frame: number, place: string) =>
    `sospecha: ${text} (cuadro ${frame}${place})`,
  unnamed: "sin nombre",
  spent: (frames: number, seconds: string) => `${count(frames, "cuadro")} en ${seconds} s`,
  interrupted: ", interrumpida",
  reached: (reached: number, lines: number) => `lineas alcanzadas: ${reached} de ${lines}`,
  noCoverage: "para contar las lineas alcanzadas hace falta la carpeta del juego",
  best: (score: number, reached: string) => `mejor puntaje: ${score}; ${reached}`,
  untouched: (pieces: string) => `piezas que nada toco: ${pieces}`,
  report: (file: string) => `informe: ${file}`,
  unreached: "\nLineas que no se alcanzaron",
  totals: (won: number, seeds: number, faulty: number, suspect: number) =>
    `  victoria en ${won} de ${count(seeds, "semilla")}; ${faulty} con fallos y ${suspect} con sospechas`,
  unwon: (seeds: string) => `  semillas sin victoria encontrada: ${seeds}`,
};
