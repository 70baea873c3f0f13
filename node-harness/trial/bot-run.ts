// One match of the bot, held against its declaration, the golden file and its own repetition.

import type { Expectativa, Marcador } from "../../runtime/host/contract/types.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { commandLine, faultText, limitWarnings, logText, type Run } from "../match/describe.ts";
import type { Golden } from "../match/golden.ts";
import { hasNoVerdict, play, type Venue } from "../match/play.ts";
import { setupFlags } from "../match/setup.ts";
import { checkGolden } from "./golden-check.ts";
import { networkFlags, type OnlineOptions, playOnline } from "./online-run.ts";
import type { BotRun } from "./results.ts";

export function shortfall(
  { resultado, puntaje }: Marcador,
  expected: Expectativa | null,
): string | undefined {
  if (resultado === "error") return undefined;
  // With nothing declared, only a defeat fails: many games end by time or with no winner.
  if (!expected) return resultado === "derrota" ? explain("bot-derrotado").mensaje : undefined;
  if (resultado === null || !expected.resultados.includes(resultado)) {
    return words().trial.otherOutcome(expected.resultados, resultado);
  }
  if (expected.puntajeMinimo !== null && puntaje < expected.puntajeMinimo) {
    return words().trial.tooFewPoints(expected.puntajeMinimo, puntaje);
  }
  return undefined;
}

/** The wall clock is shifted, so a game that depends on it fails every time and not now and then. */
async function irreproducibility(venue: Venue, run: Run, first: Marcador): Promise<string[]> {
  const said = words().trial;
  const { partida: second } = await play(venue, { ...run, bot: true, desfasarReloj: true });
  if (hasNoVerdict(second) && second.error) return [faultText(second.error, run, venue.game)];
  if (first.puntaje === second.puntaje && first.huella === second.huella) return [];
  const before = said.firstTime(first.puntaje, first.segundos.toFixed(1));
  const after = said.secondTime(second.puntaje, second.segundos.toFixed(1));
  return [said.irreproducible(before, after)];
}

export function repeatCommand({ game, engine }: Venue, run: Run, ...extra: string[]): string {
  const motor = engine === "node" ? [] : ["--motor", engine];
  return commandLine(
    "probar",
    game,
    "--semilla",
    run.semilla,
    "--dificultad",
    run.dificultad,
    ...setupFlags(run),
    ...motor,
    ...extra,
  );
}

interface BotRunOptions {
  golden?: Golden;
  repeat: boolean;
  log: (line: string) => void;
  online?: OnlineOptions;
}

export async function playBotRun(
  venue: Venue,
  run: Run,
  { golden, repeat, log, online }: BotRunOptions,
): Promise<Omit<BotRun, "indice">> {
  const { game } = venue;
  const answer = await play(venue, { ...run, bot: true, medir: true });
  const { partida, medidas, expectativa, falloDelBot } = answer;
  for (const line of answer.registro) log(`        ${logText(line)}`);

  const fallos = [];
  if (partida.error) fallos.push(faultText(partida.error, run, game));
  if (falloDelBot) fallos.push(faultText(falloDelBot, run, game, "bot"));
  const { failure, warning } =
    fallos.length === 0 ? await checkGolden(venue, run, partida, golden) : {};
  if (failure) fallos.push(failure);
  if (repeat && !hasNoVerdict(partida))
    fallos.push(...(await irreproducibility(venue, run, partida)));
  const again = online && !partida.error ? await playOnline(venue, run, online) : undefined;
  fallos.push(...(again?.fallos ?? []));
  const isJudged = game.paquete.bot && !falloDelBot;
  const incumple = isJudged ? shortfall(partida, expectativa) : undefined;
  const ok = fallos.length === 0 && !incumple;
  return {
    juego: game.name,
    ...run,
    ok,
    partida,
    medidas,
    aprobadas: expectativa?.aprobadas ?? 1,
    incumple,
    fallos,
    avisos: [...limitWarnings(medidas), ...(warning ? [warning] : [])],
    red: again?.red,
    comando: ok
      ? undefined
      : repeatCommand(venue, run, ...(online ? networkFlags(online.network) : [])),
  };
}
