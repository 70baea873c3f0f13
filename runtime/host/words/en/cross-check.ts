import type { crossCheck as es } from "../es/cross-check.ts";
import { count } from "../topic.ts";

export const crossCheck: typeof es = {
  realClock:
    'the game uses "reloj": "real", and each engine plays it at another time. Use reloj instead of Date',
  noVerdict: (engine) => `no verdict on ${engine}: `,
  unlisted: "(it was not there)",
  offReference: (before, now) =>
    `it is not the reference match\n  before: ${before}\n  now:    ${now}`,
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
