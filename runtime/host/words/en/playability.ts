import type { Missing } from "../es/files.ts";
import type { playability as es, Unknown } from "../es/playability.ts";
import { count } from "../topic.ts";
import { suggestion } from "./common.ts";
import { similarText } from "./files.ts";
import { TYPES } from "./schema.ts";

function hint({ nombre, conocidos }: Unknown): string {
  if (conocidos.length === 0) return ". There are none";
  return suggestion(nombre, conocidos) || `. There are: ${conocidos.slice(0, 30).join(", ")}`;
}

const NO_TURNS = "the game does not declare its turns with juego.turnos";
const noConfig = (v: Missing) =>
  `${v.archivo}, which says what to measure, is missing (see docs/guides/playability.md)${similarText(v)}`;

export const playability: typeof es = {
  reasons: {
    "destreza-fuera-de-rango": (v) => `"${v.nombre}" must be an integer from 0 to ${v.maximo}`,
    "ajuste-a-medir-desconocido": (v) => `the game has no setting "${v.nombre}"${hint(v)}`,
    "ajuste-a-medir-de-otro-tipo": (v) =>
      `the setting "${v.nombre}" is ${TYPES[v.esperado]} in juego.json, and here it is ${TYPES[v.tipo]}`,
    "bot-sin-asiento": () =>
      "the bot holds every controller, so it cannot play for one seat. Write a policy",
    "ajustes-de-un-asiento": () =>
      "two policies play the same match, so neither can have its own settings. Put them in a variant",
    "asientos-de-mas": (v) => `the game has only ${count(v.jugadores, "player")}`,
    "informe-de-asientos": () =>
      "this report is of a game with seats, which has no four figures to take margins of. Its verdict is in the report itself",
    "semillas-y-partidas": () => 'give "seeds" or "matches", not both',
    "objetivo-con-asientos": () => "--objetivo needs a sweep, and a game with seats has none",
    "carta-reservada": () =>
      'a card cannot be named "e": that label is reserved for ending the turn',
    "barrido-al-reves": (v) =>
      `the sweep is backward: "from" (${v.desde}) is greater than "to" (${v.hasta}). Swap them`,
    "barrido-largo": (v) => `the sweep has ${v.cantidad} values, and the limit is ${v.limite}`,
    "demasiadas-partidas": (v) =>
      `that would be ${v.cantidad} matches, and the limit is ${v.limite}. Use fewer values or seeds`,
    "cruces-al-reves": () => '"crossLoPermille" must be less than "crossHiPermille"',
    "fijo-incompleto": () => '"fixedParam" and "fixedValue" go together',
    "politica-no-listada": (v) => `there is no policy "${v.nombre}" in "policies"${hint(v)}`,
    "destreza-sin-bot": (v) => `"${v.nombre}" only affects a policy with "rule": "bot"`,
    "juego-sin-turnos": () =>
      `${NO_TURNS}. Declare them or, if it is a real-time game, use only policies with "rule": "bot" and remove entropyMin and emergenceMin`,
    "falta-clave-de-turnos": (v) =>
      `the key "${v.clave}" is missing, and a turn-based game needs it`,
    "politica-desconocida": (v) =>
      `the policy "${v.nombre}" is not built in, and ${v.guion} does not export it${hint(v)}`,
    "politica-con-nombre-incluido": (v) =>
      `"${v.nombre}" is a built-in policy. Give the one in ${v.guion} another name`,
    "politica-sin-bot": () => 'the policy "bot" needs pruebas/guion.ts',
    "falta-umbral": (v) => `the key "${v.componente}Min" is missing in "gate"`,
    "falta-configuracion": (v) => noConfig(v),
    "faltan-turnos-y-configuracion": (v) =>
      `${NO_TURNS}, and ${noConfig(v)}. A real-time game is measured with its bot`,
    "id-repetido": (v) => `the id "${v.id}" is repeated in "${v.lista}"`,
  },

  measured: (seconds, base) =>
    `measured in ${seconds} s; the report is in ${base}.html, .json, .csv and .svg`,
  atStart: "at the start",
  inVariant: (id) => `variant ${id}`,
  withPolicy: (context, id) => `${context}, policy ${id}`,
  logCut: "(the rest of the policies' log is left out)",
  inDuel: (id, first, second) => `variant ${id}, ${first} against ${second}`,
  seed: (seed) => `seed ${seed}`,
  afterMoves: (moves) => `after the moves: ${moves}`,
  heads: {
    gate: "(threshold)",
    variant: "variant",
    rate: "per thousand",
    interval: "95% CI",
    seeds: "seeds",
    verdict: "verdict",
    dominated: "dominated",
    first: (id) => `${id}: first`,
    against: "against",
    wins: "wins",
    loses: "loses",
    draws: "draws",
    game: "the game wins",
    advantage: "advantage",
    weakest: "weakest",
  },
  andRegime: (regime) => ` and ${regime}`,
  nearest: (rate, policy, regime) =>
    `The nearest to ${rate} wins per thousand, with the policy ${policy}${regime}:`,
  stability: "domFree/band as seeds are added (! = fails):",
  title: (game, difficulty, seeds) => `${game} ${difficulty}, ${count(seeds, "seed")}`,
  to: " to ",
  withGate: (verdict, gate) => `. ${verdict}, with a threshold of ${gate}`,
  duelTitle: (game, difficulty, matches) =>
    `${game} ${difficulty}, ${count(matches, "match", "matches")} for each pairing. Per thousand, with the 95% CI`,
  firstMover: (figure, verdict) => `  First mover's advantage: ${figure}${verdict}`,
  noBound: "none",
  margins: "Margin over the threshold, per thousand:",
  bounds: "Critical bound, the first threshold of the sweep at which it would fail:",
};
