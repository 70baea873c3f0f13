// `determinismo`.

import { count } from "../topic.ts";

export const crossCheck = {
  realClock:
    'el juego usa "reloj": "real", y cada motor lo juega a otra hora. Usa reloj en vez de Date',
  noVerdict: (engine: string) => `sin veredicto en ${engine}: `,
  unlisted: "(no estaba)",
  offReference: (before: string, now: string) =>
    `no es la partida de referencia\n  antes: ${before}\n  ahora: ${now}`,
  /** Each takes the core's own words: the name of a field or of a variable, and its value. */
  field: (name: string) => name,
  variable: (name: string) => name,
  value: (text: string) => text,
  absent: "(no existe)",
  sameAgain: "al repetir la partida, todos sus cuadros son iguales",
  noField: (frame: number) => `cuadro ${frame}: difieren, y al repetirlo ningun campo ni variable`,
  heads: {
    game: "juego",
    difficulty: "dificultad",
    seed: "semilla",
    result: "resultado",
    score: "puntaje",
    seconds: "segundos",
    fingerprint: "huella",
  },
  same: "igual",
  other: "OTRA",
  scope: (runs: number, engines: string) => `${count(runs, "corrida")} en ${engines}`,
  partial: " (parcial)",
  faulted: (runs: number) => `; ${runs} con error`,
  totals: (verdict: string, scope: string, differences: number, faults: string) =>
    `\n${verdict}: ${scope}; ${count(differences, "diferencia")}${faults}`,
  onReference: (same: number, runs: number) =>
    `Iguales a la referencia del catalogo: ${same} de ${runs}`,
  renew: "Si el cambio es a proposito, renuevala con npm run golden",
};
