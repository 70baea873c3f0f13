// One match: its outcome, its faults, its recording and its profile.

import { count } from "../topic.ts";

export const match = {
  reasons: {
    "jugadores-de-mas": (v: { juego: string; asientos: number; jugadores: number }) =>
      `--jugadores pide ${v.jugadores}, y ${v.juego} es para ${count(v.asientos, "jugador", "jugadores")}`,
    "uno-solo-en-linea": (v: { juego: string }) =>
      `una partida en linea de ${v.juego} necesita dos jugadores. Usa --jugadores 2 o mas`,
    "reglas-sin-asientos": (v: { juego: string }) =>
      `${v.juego} usa las reglas 1, en las que no quedan asientos libres. Quita --jugadores`,
    "ajustes-grabados-grandes": (v: { mib: number }) =>
      `los ajustes de la grabacion pasan del limite de ${v.mib} MiB`,
    "referencia-ilegible": (v: { archivo: string }) =>
      `${v.archivo} no es un archivo de referencia. Muevelo o borralo, y crea otro con --actualizar`,
  },

  run: (difficulty: string, seed: number) => `${difficulty} semilla ${seed}`,
  withPlayers: (players: number) => ` con ${count(players, "jugador", "jugadores")}`,
  unfinished: "sin terminar",
  outcome: (result: string, score: number, seconds: string) =>
    `${result}, puntaje ${score}, ${seconds} s de partida`,
  scriptTime: (mean: string, longest: string) => `script ${mean} ms/cuadro (max ${longest})`,
  measured: (outcome: string, ms: number, script: string, pieces: number) =>
    `${outcome} en ${ms} ms; ${script}, ${pieces} piezas`,
  moment: (frame: number, seed: number, difficulty: string) =>
    `cuadro ${frame}, semilla ${seed}, dificultad ${difficulty}`,
  errorOf: { juego: "error del juego", bot: "error del bot", politica: "error de la politica" },
  frame: (frame: number) => `cuadro ${frame}`,
  nearOperations:
    "un cuadro uso mas de la mitad del limite de operaciones. Reparte el trabajo entre varios cuadros",
  nearMemory:
    "la partida uso mas de la mitad del limite de memoria. Suelta los datos que ya no hagan falta",
  realClock:
    'el juego usa "reloj": "real". La grabacion lleva la hora de cada cuadro, y quien la envie puede poner la que quiera',
  engineParts: { fisica: "la fisica", huella: "la huella del estado", motor: "el resto del motor" },
  interpreted: {
    fria: "(interpretada: se ha ejecutado poco)",
    eval: "(interpretada: usa eval, o viene de eval)",
    finally: "(interpretada: ejecuta un finally)",
    espera: "(interpretada: es async o un generador)",
    rareza: "(interpretada: define una clase, o hace algo igual de raro)",
    grande: "(interpretada: es demasiado grande)",
    inestable: "(interpretada: lo que recibe no deja de cambiar)",
    limite: "(interpretada: el juego ya tiene todo el codigo compilado que puede)",
    apagado: "(interpretada: este motor no compila)",
  },
  anonymous: "(anonima)",
  cost: (share: string, ms: string, name: string) => `${share}  ${ms} ms por cuadro  ${name}`,
  noProfile: "no hay perfil, porque el motor se detuvo",
  profileSaved: (file: string) => `perfil guardado en ${file}`,
  recordingSaved: (file: string) => `grabacion guardada en ${file}`,
  toRepeat: (command: string) => `para repetirla: ${command}`,
  noRecording: "no hay grabacion, porque el motor se detuvo",
  nothingSaved: "la partida no llamo a juego.guardar, y el archivo queda como estaba",
  noFingerprint: "(ninguna)",
  fingerprint: (hash: string) => `huella ${hash}`,
  data: (json: string) => `datos ${json}`,
  otherVersion: (place: string) =>
    `. Esa version no esta en ${place}: si se publico, da como juego la carpeta del sitio exportado`,
  orPlayInputs: (advice: string) => `${advice}. Con correr --entradas se juega en la de ahora`,
  noSettings: ". No cambia ninguno: quita --ajustes",
  earlierVersion: (game: string, identity: string | undefined) =>
    `se usa una version anterior de ${game}: ${identity}`,
  assisted: " (asistida)",
  valid: (assisted: string, game: string, run: string, outcome: string) =>
    `grabacion valida${assisted}: ${game} ${run}: ${outcome}`,
};
