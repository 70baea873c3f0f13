// Matches, in the words that the commands print.

import type {
  Dificultad,
  Fallo,
  Json,
  LineaDeRegistro,
  Marcador,
  Medidas,
} from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { logLine } from "../../runtime/host/words/core.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { placeOf } from "../files/problems.ts";
import { shellWord } from "../terminal/shell-word.ts";

/** Which match of a game. */
export interface Run {
  dificultad: Dificultad;
  semilla: number;
  /** How many seats are taken, if not all. */
  jugadores?: number;
  ajustes?: Record<string, Json>;
}

const CALLS_SHOWN = 6;

export function runName({ dificultad, semilla, jugadores }: Run): string {
  const said = words().match;
  return said.run(dificultad, semilla) + (jugadores ? said.withPlayers(jugadores) : "");
}

/** What tells a run's files from those of other runs. */
export const runTags = ({ dificultad, semilla, jugadores }: Run) => [
  dificultad,
  semilla,
  ...(jugadores ? [`${jugadores}j`] : []),
];

/** `victoria, puntaje 2, 3.0 s de partida` */
export function outcomeText({ resultado, puntaje, segundos }: Marcador): string {
  return words().match.outcome(resultado ?? words().match.unfinished, puntaje, segundos.toFixed(1));
}

export function measuredText(
  match: Marcador,
  { ms, scriptMs, scriptMaxMs, piezas }: Medidas,
): string {
  const perFrame = (scriptMs / Math.max(1, match.cuadros)).toFixed(3);
  const script = words().match.scriptTime(perFrame, scriptMaxMs.toFixed(2));
  return words().match.measured(outcomeText(match), Math.round(ms), script, piezas);
}

/** The place, the cause and the moment, then the calls that led there if there was more than one. */
export function faultText(
  fault: Fallo,
  run: Run,
  game: LoadedGame,
  who: "juego" | "bot" = "juego",
): string {
  const { archivo, linea, columna, codigo, mensaje, cuadro, pila } = fault;
  const place = archivo ? `${placeOf({ archivo, linea, columna }, game.folder)} ` : "";
  const moment = words().match.moment(cuadro, run.semilla, run.dificultad);
  const culprit = codigo === "VIGILANTE" ? "error" : words().match.errorOf[who];
  const headline = `${place}${culprit}: ${mensaje} (${codigo}; ${moment})`;
  const calls = pila
    .split("\n")
    .map((call) => call.trim())
    .filter(Boolean);
  const trace = calls.length > 1 ? calls.slice(0, CALLS_SHOWN) : [];
  return [headline, ...trace.map((call) => `  ${call}`)].join("\n");
}

export function logText({ cuadro, nivel, origen, texto }: LineaDeRegistro): string {
  const tags = [words().match.frame(cuadro), origen === "bot" && "bot", nivel !== "log" && nivel];
  return `[${tags.filter(Boolean).join(", ")}] ${logLine(texto)}`;
}

/** What passed half of its limit, without the figures, so that many runs give one warning. */
export function limitWarnings({ usoOperaciones, usoMemoria }: Medidas): string[] {
  const warnings = [];
  if (usoOperaciones >= 0.5 && usoOperaciones < 1) {
    warnings.push(words().match.nearOperations);
  }
  if (usoMemoria >= 0.5 && usoMemoria < 1) {
    warnings.push(words().match.nearMemory);
  }
  return warnings;
}

/** A command to paste into a shell. */
export function commandLine(
  command: string,
  game: LoadedGame,
  ...args: (string | number)[]
): string {
  const argument = game.argument.startsWith("-") ? `./${game.argument}` : game.argument;
  return ["greengames", command, argument, ...args]
    .map((word) => shellWord(String(word)))
    .join(" ");
}

export function indented(text: string, spaces: number): string {
  return text.replace(/^/gm, " ".repeat(spaces));
}
