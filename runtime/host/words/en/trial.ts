import type { trial as es } from "../es/trial.ts";
import { count } from "../topic.ts";

export const trial: typeof es = {
  reasons: {
    "actualizar-un-paquete": (v) =>
      `--actualizar needs the game's folder, and ${v.juego} is a bundle`,
    "fuera-de-referencia": (v) =>
      `the match is no longer the one in ${v.archivo}. If the change is intended, use probar --actualizar\n  before: ${v.antes}\n  now:    ${v.ahora}`,
    "referencia-de-otras-reglas": (v) =>
      `${v.archivo} was made on rules ${v.reglas}, and holds on those. Renew it with probar --actualizar`,
    "bot-derrotado": () =>
      'the bot lost the match. If that is what should happen, declare it with bot.espera({ resultados: ["derrota"] })',
  },

  otherOutcome: (expected, outcome) =>
    `the bot expected ${expected.join(" or ")}, and the match ended in ${outcome}`,
  tooFewPoints: (least, score) =>
    `the bot expected at least ${count(least, "point")}, and the match gave ${score}`,
  firstTime: (score, seconds) => `${count(score, "point")} in ${seconds} s`,
  secondTime: (score, seconds) => `${score} in ${seconds} s`,
  irreproducible: (before, after) =>
    `the game is not reproducible: with the same seed it gave ${before}, and then ${after}. Use azar and reloj instead of Date`,
  checks: {
    rebobinado: (run) => `${run} rewound`,
    azar: (run) => `${run} at random`,
  },
  wins: (wins, runs, share) => `${wins} of ${runs} won (${share} %)`,
  scores: (least, most, mean) => `score from ${least} to ${most}, mean ${mean}`,
  failingSeeds: (seeds) => `failing seeds: ${seeds}`,
  alikeOnAll:
    "the difficulty made no difference: each seed gave the same result, score and length on all.\nThe bot may play too well to notice it. If the game fills empty seats, try those players with --jugadores 1",
  required: (runs) => ` (the bot asks for ${runs})`,
  andChecks: (passed, checks) => ` and ${passed} of ${count(checks, "check")}`,
  passed: (passed, runs, required, checks) =>
    `${passed} of ${count(runs, "run")}${required}${checks} passed`,
  online: (text) => `online: ${text}`,
  otherEnding: (before, now) => `the recording ended in ${before}, and now it ends in ${now}`,
  gameChanged: (outcome) => `${outcome}; the game has changed, so only the result counts`,
  sameFingerprints: (outcome) => `${outcome}; the same fingerprints`,
  stalled: (share) => `${share} % of frames stalled`,
  network: (rollbacks, differences, stalled) =>
    `${count(rollbacks, "rollback")}, ${count(differences, "difference")}, ${stalled}`,
  strayed: (players) =>
    `online, the fingerprints of ${count(players, "player")} are not those of the match`,
  cutOff: (players) => `online, the connection did not let ${count(players, "player")} finish`,
  recordedIn: (outcome, file) => `${outcome}; the recording is in ${file}`,
  evidence: (frames, file) =>
    `a recording of ${count(frames, "frame")} is in ${file}. Kept in pruebas/, it serves as a test`,
  rewindDiffers: (frame) => `after a rewind, frame ${frame} comes out different`,
  frames: (frames) => count(frames, "frame"),
  renewed: (file) => `reference updated: ${file}`,
  notRenewed: "the reference is not updated while anything fails",
  random: {
    seed: (most, seed) => `the seed must be an integer from 0 to ${most}; it is ${seed}`,
    range: (min, max) =>
      `azar.entero: min and max must be integers, with min the lesser; they are ${min} and ${max}`,
    between: (min, max) =>
      `azar.entre: min and max must be numbers, with min the lesser; they are ${min} and ${max}`,
    choose: "azar.elegir: it needs a list that is not empty",
    shuffle: "azar.mezclar: it needs a list",
    chance: (p) => `azar.suerte: p goes from 0 to 1; it is ${p}`,
  },
};
