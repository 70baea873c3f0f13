import type { crossCheck as es } from "../es/cross-check.ts";
import { count } from "../topic.ts";

/** The core's words for the parts of a state. A field that the game API has keeps its name there. */
const STATE_WORDS: Record<string, string> = {
  partida: "match",
  azar: "random",
  mundo: "world",
  pieza: "piece",
  union: "joint",
  contacto: "contact",
  evento: "event",
  jugador: "player",
  asientos: "seats",
  entrada: "input",
  pantalla: "screen",
  camara: "camera",
  bucle: "loop",
  musica: "music",
  efecto: "effect",
  temporizador: "timer",
  grupo: "group",
  anotado: "noted",
  vigilado: "watched",
  guardado: "saved",
  turnos: "turns",
  vista: "view",
  jugada: "move",
  operaciones: "operations",
  oyente: "listener",
  accion: "action",
  puntero: "pointer",
};

/** The fields that only the engine has. */
const OWN_FIELDS: Record<string, string> = {
  despierta: "awake",
  reposo: "time at rest",
  empujada: "pushed",
  corte: "cut",
  desdePadre: "place in parent",
  partes: "shapes",
  empieza: "begins",
  sigue: "follows",
  libres: "vacant",
  desconectados: "absent",
  delMundo: "on world time",
  dentroDe: "inside",
  funciones: "functions",
  piezasCreadas: "pieces made",
  unionesCreadas: "joints made",
  periodo: "period",
  valor: "value",
};

const from = (table: Record<string, string>) => (word: string) =>
  (Object.hasOwn(table, word) && table[word]) || word;

export const crossCheck: typeof es = {
  realClock:
    'the game uses "reloj": "real", and each engine plays it at another time. Use reloj instead of Date',
  noVerdict: (engine) => `no verdict on ${engine}: `,
  unlisted: "(it was not there)",
  offReference: (before, now) =>
    `it is not the reference match\n  before: ${before}\n  now:    ${now}`,
  // What a game publishes is under its own keys.
  field: (name) =>
    (/^(anotado|vigilado) /.test(name)
      ? name
      : name.replace(/(?<= )\w+$/, from(OWN_FIELDS))
    ).replace(/^\w+/, from(STATE_WORDS)),
  variable: (name) =>
    name
      .replace("(argumento del oyente ", "(argument of listener ")
      .replace(/(?<=^\()\w+(?= \d+\))/, from(STATE_WORDS)),
  value: (text) =>
    text
      .replace(/^\(el de (.*)\)/s, (_, name) => `(the same as ${crossCheck.variable(name)})`)
      .replace(/^\(sin iniciar\)/, "(not initialised)")
      .replace(/^pieza (?=\d+$)/, "piece ")
      .replace(/ \(huella (?=\w{16}\))/, " (hash ")
      .replace(/ \(variable compartida (?=\d+\)$)/, " (shared variable ")
      .replace(/ \(solo lectura\)$/, " (read-only)"),
  absent: "(does not exist)",
  sameAgain: "when the match is played again, all its frames are the same",
  noField: (frame) =>
    `frame ${frame}: they differ, but no field or variable does when it is played again`,
  heads: {
    game: "game",
    difficulty: "difficulty",
    seed: "seed",
    result: "result",
    score: "score",
    seconds: "seconds",
    fingerprint: "fingerprint",
  },
  same: "same",
  other: "OTHER",
  scope: (runs, engines) => `${count(runs, "run")} on ${engines}`,
  partial: " (partial)",
  faulted: (runs) => `; ${runs} with an error`,
  totals: (verdict, scope, differences, faults) =>
    `\n${verdict}: ${scope}; ${count(differences, "difference")}${faults}`,
  onReference: (same, runs) => `The same as the catalogue's reference: ${same} of ${runs}`,
  renew: "If the change is intended, renew it with npm run golden",
};
