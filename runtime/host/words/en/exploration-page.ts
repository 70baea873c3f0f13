import type { explorationPage as es } from "../es/exploration-page.ts";

export const explorationPage: typeof es = {
  title: (game) => `Exploration of ${game}`,
  run: (difficulty, seed, frames) =>
    `${{ facil: "Easy", normal: "Normal", dificil: "Hard" }[difficulty]}, seed ${seed}. Frames simulated: ${frames}.`,
  interrupted: "The search was interrupted.",
  won: "A win was found",
  wonAt: (score, seconds) => `Score ${score}, in ${seconds} s of play.`,
  moves: (moves, fewest) => `Moves: ${moves}${fewest ? ", the fewest" : ""}.`,
  foresight:
    "The search sees the future: it shows that the seed can be won, not that a person can win it.",
  notWon: "No win was found",
  notWonMeans: "There may be one: try more frames, or hints.",
  exhausted: (states) =>
    `Every move of ${states} states was tried, assuming that vista() shows all that decides the match.`,
  best: (score) => `Best score: ${score}.`,
  open: "Watch in the preview",
  needsPreview: "The links need the preview to be running:",
  map: "Where the search went",
  noMap: "There is no map, since no piece moves with the controls.",
  legend: {
    visited: "visited",
    win: "winning route",
    fault: "fault",
    suspicion: "suspicion",
    untouched: "untouched",
  },
  faults: "Faults",
  broken: (condition) => `“${condition}” stopped holding.`,
  suspicions: "Suspicions",
  none: "None was found.",
  frame: (frame) => `frame ${frame}`,
  "fuera-del-nivel": "The player left the level, and the match went on.",
  "dentro-de-un-muro": "The player ended up inside a wall.",
  "sin-salida": "The match can go on, but nothing new was found that can happen.",
  unreached: "What it never reached",
  lines: (reached, all) => `${reached} of ${all} lines ran.`,
  untouched: "Pieces with contact listeners that nothing touched:",
  unnamed: "unnamed",
};
