import type { explore as es } from "../es/explore.ts";
import { count } from "../topic.ts";

export const explore: typeof es = {
  reasons: {
    "condicion-rota": (v) => `"${v.condicion}" stopped holding`,
  },

  suspicions: {
    "fuera-del-nivel": "the player left the level, and the match went on",
    "dentro-de-un-muro": "the player ended up inside a wall",
    "sin-salida": "the match can go on, but nothing new was found that can happen",
  },
  fewest: ", the fewest",
  moves: (moves, fewest) => `, ${count(moves, "move")}${fewest}`,
  won: (outcome, moves, frames) => `${outcome}${moves}; found after ${count(frames, "frame")}`,
  notWon: (frames) => `no win was found in ${count(frames, "frame")}`,
  exhausted: (states) =>
    `  every move of ${count(states, "state")} was tried, assuming that vista() shows all that decides the match`,
  at: (place) => `, at ${place}`,
  suspicion: (text, frame, place) => `suspicion: ${text} (frame ${frame}${place})`,
  unnamed: "unnamed",
  spent: (frames, seconds) => `${count(frames, "frame")} in ${seconds} s`,
  interrupted: ", interrupted",
  reached: (reached, lines) => `lines reached: ${reached} of ${lines}`,
  noCoverage: "counting the lines reached needs the game's folder",
  best: (score, reached) => `best score: ${score}; ${reached}`,
  untouched: (pieces) => `pieces that nothing touched: ${pieces}`,
  report: (file) => `report: ${file}`,
  unreached: "\nLines that were not reached",
  totals: (won, seeds, faulty, suspect) =>
    `  a win in ${won} of ${count(seeds, "seed")}; ${faulty} with faults and ${suspect} with suspicions`,
  unwon: (seeds) => `  seeds with no win found: ${seeds}`,
};
