import type { playabilityReport as es } from "../es/playability-report.ts";
import { count } from "../topic.ts";

export const playabilityReport: typeof es = {
  title: (game) => `Playability of ${game}`,
  difficulties: { facil: "easy", normal: "normal", dificil: "hard" },
  run: (difficulty, seeds) => `Difficulty ${difficulty}, ${count(seeds, "seed")}.`,
  sweep: (setting, from, to, policy) =>
    `${setting} is swept from ${from} to ${to} with the policy ${policy}`,
  proxy:
    "The four figures are proxies: they serve to compare configurations, never to say that a game is fun",
  notSummed: "They are not added up.",
  meanings: {
    entropy: "How evenly the kinds of move are spread, in thousandths of a bit.",
    domFree: "Policies per thousand that no other beats seed by seed.",
    emergence: "Different turns that can be played for each rule, times a thousand.",
    band: "Values of the setting between nearly always winning and nearly never. A cliff gives 2.",
  },
  legend:
    "The yellow mark is the threshold. The white line is the range of entropy over the seeds, or the 95% interval of band. The blue shade is the Wilson interval.",
  noVerdict: "NO VERDICT",
  fails: "FAILS",
  passes: "PASSES",
  passesPartly: "PASSES (in part)",
  notApplicable: "does not apply",
  notTurnBased: "does not apply: the game has no turns",
  heads: {
    variant: "variant",
    verdict: "verdict",
    gate: "threshold",
    policy: "policy",
    rate: "per thousand",
    rateWithInterval: "per thousand (95%)",
    dominatedBy: "dominated by",
    seeds: "seeds",
    wins: "wins",
    interval: "95% interval",
  },
  won: "wins",
  lost: "loses",
  none: "none",
  failures: "Failures",
  warnings: "Warnings",
  variant: (id) => `Variant ${id}`,
  nearest: (rate) => `The nearest to ${rate} wins per thousand:`,
  withRate: (rate, interval) => `, with ${rate} (${interval}).`,
  matrix: "Wins by policy and seed",
  dominated: (policies) => `Dominated policies: ${policies}.`,
  programs: (programs, rules, labels) =>
    `${count(programs, "program")} with ${count(rules, "rule")}. Edges by label: ${labels}.`,
  stability: "How the vector moves as seeds are added",
  figures: "The curve in figures",
  target: (value) => `target: ${value}`,
  curve: (setting, state) => `wins per thousand by ${setting}: ${state}`,
  band: (from, to) => `band from ${from} to ${to}`,
  noBand: {
    missingHi: "the high edge is missing",
    missingLo: "the low edge is missing",
    missingBoth: "both edges are missing",
    crossesBack: "the curve crosses back",
  },

  seats: {
    run: (difficulty, matches) =>
      `Difficulty ${difficulty}. Matches for each pairing: ${matches}. Figures are per mille, with their 95% interval.`,
    against: (first, second) => `${first} against ${second}`,
    pairing: "first mover, and rival",
    firstWins: "first mover wins",
    draws: "draw",
    gameWins: "the game wins",
    secondWins: "rival wins",
    advantage: "advantage",
    firstMover: "First mover's advantage",
    meaning: ([low, high]) =>
      `That is how many more of every 1000 matches the first mover wins than a rival does; 0 is a fair game. ${low > 0 ? "Here, moving first helps." : high < 0 ? "Here, moving first hurts." : "These matches show no advantage either way."}`,
    unnamed: (matches) =>
      `matches won or lost without saying by whom, which count as draws: ${matches}. Use juego.ganar({ ganador })`,
    unfinished: (matches) =>
      `matches that ran out of maxSteps or time and count as draws: ${matches}`,
    unstable:
      "the verdict is not stable, since the advantage's interval holds the gate. Add matches",
    ignored: (keys) => `a game with seats does not use: ${keys.join(", ")}`,
  },
  doubts: {
    belowGate: (list) => `is below the threshold in ${list}`,
    thinMargin: (least, list) => `passes by a margin under ${least} per thousand: ${list}`,
    margin: (component, value, gate, margin) =>
      `${component} is ${value} and its threshold ${gate} (margin ${margin})`,
    partial: (components) =>
      `the verdict is partial: ${components.join(" and ")} do not apply to this game`,
    unstable: (causes) => `the verdict is not stable, since it changes ${causes}. Add seeds`,
    withSeeds: (seeds) => `with only ${seeds} seeds`,
    withBand: (band) => `with band ${band}, one end of its interval`,
    withEntropy: (entropy) => `with the entropy of another seed (${entropy})`,
    crossesBack: (setting, lost, won) =>
      `band is 0 because the curve crosses back: ${setting} ${lost} loses, and ${won} wins`,
    maybeRising: '. If raising it makes the game easier, set "rising": true',
    reaches: (rate) => `reaches ${rate}`,
    fallsTo: (rate) => `falls to ${rate}`,
    edgeMissing: (setting, from, to, never) =>
      `band is 0 because an edge is missing: with ${setting} from ${from} to ${to}, the win rate never ${never.join(" or ")} per thousand. Extend the sweep`,
    searchCapped: (components) => `the search for ${components.join(" and ")} stopped at maxNodes`,
    stepsCapped: (matches) => `matches that used up maxSteps and count as defeats: ${matches}`,
    flat: (won) =>
      `domFree tells nothing apart, since every strategy always ${won ? "wins" : "loses"}`,
    fewSeeds: (least) =>
      `with fewer than ${least} seeds, nothing shows whether a verdict is stable`,
    noVerdict: (causes) => `there is no verdict, because ${causes.join("; and because ")}`,
    obstacles: {
      NONE_FINISHED:
        "no match ends before maxSteps or limiteSegundos runs out. Raise them, or check that the game can end",
      NO_REDEAL:
        '"busqueda" sees what is hidden in a game with no rehacerOculto. Declare it, empty if the game hides nothing',
    },
    noRedeal:
      'the game does not declare rehacerOculto: if it hides something already dealt, "busqueda" sees it',
    noSeats:
      "the game has several players and declares no turno(): one policy plays for all, and the figures do not say who wins",
    realClock: 'with "reloj": "real", the report may change from one run to the next',
  },
};
