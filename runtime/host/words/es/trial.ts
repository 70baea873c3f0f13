// `probar`, and the random stream of a game's unit tests.

import { count } from "../topic.ts";

export const trial = {
  reasons: {
    "actualizar-un-paquete": (v: { juego: string }) =>
      `--actualizar necesita la carpeta del juego, y ${v.juego} es un paquete`,
    "fuera-de-referencia": (v: { archivo: string; antes: string; ahora: string }) =>
      `la partida ya no es la de ${v.archivo}. Si el cambio es a proposito, usa probar --actualizar\n  antes: ${v.antes}\n  ahora: ${v.ahora}`,
    "referencia-de-otras-reglas": (v: { archivo: string; reglas: number }) =>
      `${v.archivo} es de las reglas ${v.reglas}, y con ellas se cumple. Renuevala con probar --actualizar`,
    "bot-derrotado": () =>
      'el bot perdio la partida. Si es lo que debe pasar, declaralo con bot.espera({ resultados: ["derrota"] })',
  },

  otherOutcome: (expected: string[], outcome: string | null) =>
    `el bot esperaba ${expected.join(" o ")} y la partida termino en ${outcome}`,
  tooFewPoints: (least: number, score: number) =>
    `el bot esperaba al menos ${least} puntos y la partida dio ${score}`,
  firstTime: (score: number, seconds: string) => `${score} puntos en ${seconds} s`,
  secondTime: (score: number, seconds: string) => `${score} en ${seconds} s`,
  irreproducible: (before: string, after: string) =>
    `el juego no es reproducible: con la misma semilla dio ${before} y despues ${after}. Usa azar y reloj en vez de Date`,
  checks: {
    rebobinado: (run: string) => `${run} rebobinada`,
    azar: (run: string) => `${run} al azar`,
  },
  wins: (wins: number, runs: number, share: string) => `${wins} de ${runs} victorias (${share} %)`,
  scores: (least: number, most: number, mean: string) =>
    `puntaje de ${least} a ${most}, media ${mean}`,
  failingSeeds: (seeds: string) => `semillas que fallan: ${seeds}`,
  alikeOnAll:
    "la dificultad no cambio nada: cada semilla dio el mismo resultado, puntaje y duracion en todas.\nQuiza el bot juega demasiado bien para notarla. Si el juego llena los asientos vacios, prueba a esos rivales con --jugadores 1",
  required: (runs: number) => ` (el bot pide ${runs})`,
  andChecks: (passed: number, checks: number) =>
    ` y ${passed} de ${count(checks, "comprobacion", "comprobaciones")}`,
  passed: (passed: number, runs: number, required: string, checks: string) =>
    `pasan ${passed} de ${count(runs, "corrida")}${required}${checks}`,
  online: (text: string) => `en linea: ${text}`,
  otherEnding: (before: string, now: string | null) =>
    `la grabacion terminaba en ${before} y ahora termina en ${now}`,
  gameChanged: (outcome: string) => `${outcome}; el juego cambio, solo cuenta el resultado`,
  sameFingerprints: (outcome: string) => `${outcome}; las mismas huellas`,
  stalled: (share: string) => `${share} % de cuadros en espera`,
  network: (rollbacks: number, differences: number, stalled: string) =>
    `${count(rollbacks, "retroceso")}, ${count(differences, "diferencia")}, ${stalled}`,
  strayed: (players: number) =>
    `en linea, las huellas de ${count(players, "jugador", "jugadores")} no son las de la partida`,
  cutOff: (players: number) =>
    `en linea, la conexion no dejo terminar a ${count(players, "jugador", "jugadores")}`,
  recordedIn: (outcome: string, file: string) => `${outcome}; la grabacion esta en ${file}`,
  evidence: (frames: number, file: string) =>
    `grabacion de ${frames} cuadros en ${file}. En pruebas/ sirve de prueba`,
  rewindDiffers: (frame: number) => `tras rebobinar, el cuadro ${frame} sale distinto`,
  frames: (frames: number) => `${frames} cuadros`,
  renewed: (file: string) => `referencia actualizada: ${file}`,
  notRenewed: "la referencia no se actualiza mientras algo falle",
  random: {
    seed: (most: number, seed: number) =>
      `la semilla debe ser un entero entre 0 y ${most}; es ${seed}`,
    range: (min: number, max: number) =>
      `azar.entero: min y max deben ser enteros, y min el menor; son ${min} y ${max}`,
    between: (min: number, max: number) =>
      `azar.entre: min y max deben ser numeros, y min el menor; son ${min} y ${max}`,
    choose: "azar.elegir: necesita una lista con algo",
    shuffle: "azar.mezclar: necesita una lista",
    chance: (p: number) => `azar.suerte: p va de 0 a 1; es ${p}`,
  },
};
