import type { match as es } from "../es/match.ts";
import { count } from "../topic.ts";

export const match: typeof es = {
  reasons: {
    "jugadores-de-mas": (v) =>
      `--jugadores asks for ${v.jugadores}, and ${v.juego} is for ${count(v.asientos, "player")}`,
    "uno-solo-en-linea": (v) =>
      `an online match of ${v.juego} needs two players. Use --jugadores 2 or more`,
    "reglas-sin-asientos": (v) =>
      `${v.juego} plays by rules 1, which leave no seat empty. Remove --jugadores`,
    "ajustes-grabados-grandes": (v) =>
      `the recording's settings are over the limit of ${v.mib} MiB`,
    "referencia-ilegible": (v) =>
      `${v.archivo} is not a reference file. Move it or delete it, and make another with --actualizar`,
  },

  run: (difficulty, seed) => `${difficulty} seed ${seed}`,
  withPlayers: (players) => ` with ${count(players, "player")}`,
  unfinished: "unfinished",
  outcome: (result, score, seconds) => `${result}, score ${score}, ${seconds} s of play`,
  scriptTime: (mean, longest) => `script ${mean} ms/frame (max ${longest})`,
  measured: (outcome, ms, script, pieces) =>
    `${outcome} in ${ms} ms; ${script}, ${count(pieces, "piece")}`,
  moment: (frame, seed, difficulty) => `frame ${frame}, seed ${seed}, difficulty ${difficulty}`,
  errorOf: { juego: "error in the game", bot: "error in the bot", politica: "error in the policy" },
  frame: (frame) => `frame ${frame}`,
  nearOperations:
    "a frame used more than half of the limit of operations. Spread the work over several frames",
  nearMemory:
    "the match used more than half of the memory limit. Let go of data that is no longer needed",
  realClock:
    'the game uses "reloj": "real". The recording holds the time of each frame, and whoever sends it can put any time there',
  engineParts: {
    fisica: "physics",
    huella: "the state's fingerprint",
    motor: "the rest of the engine",
  },
  interpreted: {
    fria: "(interpreted: it has not run much)",
    eval: "(interpreted: it uses eval, or comes from it)",
    finally: "(interpreted: it runs a finally)",
    espera: "(interpreted: it is async or a generator)",
    rareza: "(interpreted: it defines a class, or does something as rare)",
    grande: "(interpreted: it is too large)",
    inestable: "(interpreted: what it is given keeps changing)",
    limite: "(interpreted: the game has all the compiled code that it may)",
    apagado: "(interpreted: this engine compiles nothing)",
  },
  anonymous: "(anonymous)",
  cost: (share, ms, name) => `${share}  ${ms} ms per frame  ${name}`,
  noProfile: "there is no profile, because the engine stopped",
  profileSaved: (file) => `profile saved in ${file}`,
  recordingSaved: (file) => `recording saved in ${file}`,
  toRepeat: (command) => `to repeat it: ${command}`,
  noRecording: "there is no recording, because the engine stopped",
  nothingSaved: "the match did not call juego.guardar, so the file stays as it was",
  noFingerprint: "(none)",
  fingerprint: (hash) => `fingerprint ${hash}`,
  data: (json) => `data ${json}`,
  otherVersion: (place) =>
    `. That version is not in ${place}: if it was published, give the exported site's folder as the game`,
  orPlayInputs: (advice) => `${advice}. correr --entradas plays it on the current version`,
  noSettings: ". It changes none: remove --ajustes",
  earlierVersion: (game, identity) => `using an earlier version of ${game}: ${identity}`,
  assisted: " (assisted)",
  valid: (assisted, game, run, outcome) => `valid recording${assisted}: ${game} ${run}: ${outcome}`,
};
