// `informe.json`: the whole analysis of a game. The other reports are drawn from it alone.

import path from "node:path";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { similarFile } from "../files/spelling.ts";
import { CONFIG_FILE, type Config, readConfig } from "./config/config.ts";
import { defaultDuelConfig, readDuelConfig } from "./config/duel-config.ts";
import { gameMistakes, writtenMistakes } from "./config/mistakes.ts";
import { doubtsAboutRun, searchPeeks, warningsOf } from "./doubts.ts";
import { analyseDuels, type DuelReport } from "./duels.ts";
import { measure } from "./measure.ts";
import type { Measured, Warning } from "./metrics/margins.ts";
import { ask, type Probe } from "./probe.ts";
import { type Row, rowOf } from "./row.ts";

export interface Report extends Measured, Pick<Config, "seeds" | "rules" | "band"> {
  formato: 1;
  game: { name: string; title: string; identity: string };
  difficulty: Dificultad;
  /** The win rate that `--objetivo` asked for. */
  targetPermille?: number;
  rows: Row[];
  warnings: Warning[];
  /** The only part that depends on the machine. */
  timings: { ms: number; engine: string; workers: number };
}

export interface Analysis {
  configFile: string;
  /** Whether the caller asked for that file. */
  isNamed: boolean;
  workers: number;
  target?: number;
}

function describe(probe: Probe, dificultad: Dificultad, seed: number) {
  const request = { dificultad, ajustes: {}, semillas: [seed], codigo: probe.policies?.codigo };
  return ask(probe, "describir", request, words().playability.atStart);
}

async function missingConfig(probe: Probe, file: string): Promise<InputError> {
  const missing = { archivo: displayPath(file), parecido: similarFile(file) };
  const isOwn = path.basename(file) === CONFIG_FILE;
  if (!isOwn || (await describe(probe, "normal", 1)).turnos)
    return new InputError(explain("falta-configuracion", missing));
  return new InputError(explain("faltan-turnos-y-configuracion", missing));
}

export async function analyse(probe: Probe, analysis: Analysis): Promise<Report | DuelReport> {
  const { configFile, workers, target } = analysis;
  const { paquete } = probe.game;
  const game = paquete.manifiesto.jugadores > 1 ? await describe(probe, "normal", 1) : undefined;
  if (!game?.asientos) return analyseOneSeat(probe, analysis);
  if (target !== undefined) throw new InputError(explain("objetivo-con-asientos"));
  const isWritten = isFile(configFile);
  if (!isWritten && (analysis.isNamed || similarFile(configFile)))
    throw await missingConfig(probe, configFile);
  const config = isWritten
    ? readDuelConfig(configFile, paquete, game)
    : defaultDuelConfig(paquete, game);
  return analyseDuels(probe, config, game, workers);
}

async function analyseOneSeat(
  probe: Probe,
  { configFile, workers, target }: Analysis,
): Promise<Report> {
  const started = performance.now();
  const { paquete } = probe.game;
  if (!isFile(configFile)) throw await missingConfig(probe, configFile);
  const { config, refuse } = readConfig(configFile, paquete);
  const { gate, robustness, seeds, difficulty } = config;
  const game = await describe(probe, difficulty, seeds[0]);
  refuse([
    ...gameMistakes(config, game, paquete.bot !== undefined),
    ...writtenMistakes(config, paquete.manifiesto),
  ]);

  const observed = await measure(probe, config, game.turnos, workers);
  const peeks = searchPeeks(config, game.rehaceOculto);
  const rows = observed.map((variant) => rowOf(variant, config, peeks, target));
  const realClock = paquete.manifiesto.reloj === "real";
  const lacksSeats = paquete.manifiesto.jugadores > 1;
  const report: Report = {
    formato: 1,
    game: { name: paquete.nombre, title: paquete.manifiesto.titulo, identity: paquete.identidad },
    difficulty,
    seeds,
    rules: config.rules,
    gate,
    robustness,
    band: config.band,
    targetPermille: target,
    rows,
    warnings: doubtsAboutRun(config, { redeals: game.rehaceOculto, realClock, lacksSeats }),
    timings: { ms: Math.round(performance.now() - started), engine: probe.engine, workers },
  };
  return { ...report, warnings: warningsOf(report, words().playabilityReport) };
}
