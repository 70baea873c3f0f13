// Prints what `probar` finds, and decides whether each game passes.

import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { indented, measuredText, runName } from "../match/describe.ts";
import { runKey } from "../match/golden.ts";
import type { Judge, TestCase } from "../sweep/report.ts";
import { firstOf, verdictMark } from "../terminal/output.ts";
import { networkText } from "./online-run.ts";
import { isBotRun, type TrialResult } from "./results.ts";
import { addNetwork, type DifficultyTotals, type NetworkTotals, Tally } from "./tally.ts";

/** From this many seeds, a difficulty gets a line of statistics. */
const MANY_SEEDS = 5;
const SEEDS_SHOWN = 30;

const keyOf = (result: TrialResult) => (isBotRun(result) ? runKey(result) : result.nombre);

function nameOf(result: TrialResult): string {
  if (isBotRun(result)) return runName(result);
  const { tipo, nombre, corrida } = result;
  return corrida && tipo !== "grabacion" ? words().trial.checks[tipo](runName(corrida)) : nombre;
}

function explanation(result: TrialResult): string {
  const lines = [...result.fallos, isBotRun(result) && result.incumple];
  if (result.comando) lines.push(words().match.toRepeat(result.comando));
  return lines.filter(Boolean).join("\n");
}

function statistics(difficulty: Dificultad, totals: DifficultyTotals): string {
  const said = words().trial;
  const { corridas, victorias, puntaje, semillasFallidas: failing } = totals;
  const wins = said.wins(victorias, corridas, ((100 * victorias) / corridas).toFixed(1));
  const scores = said.scores(puntaje.minimo, puntaje.maximo, puntaje.media.toFixed(1));
  const line = `  ${`${difficulty}:`.padEnd(8)} ${wins}; ${scores}`;
  if (failing.length === 0) return line;
  return `${line}\n           ${said.failingSeeds(firstOf(failing, SEEDS_SHOWN))}`;
}

function totalsLine({ runs, passed, required, checks, passedChecks }: Tally): string {
  const said = words().trial;
  const promise = required < runs ? said.required(required) : "";
  const others = checks > 0 ? said.andChecks(passedChecks, checks) : "";
  return said.passed(passed, runs, promise, others);
}

export class TrialJudge implements Judge<TrialResult> {
  private readonly say: (line: string) => void;
  private readonly tallies: Tally[] = [];
  private isWhole = true;

  constructor(say: (line: string) => void) {
    this.say = say;
  }

  add(result: TrialResult): void {
    const tally = this.tallyOf(result.juego);
    tally.add(result);
    // Random matches come by the hundred, and one that passes has nothing to tell.
    if (!isBotRun(result) && result.tipo === "azar" && result.ok) return;
    const detail = isBotRun(result) ? measuredText(result.partida, result.medidas) : result.detalle;
    this.say(`  ${verdictMark(result.ok)} ${nameOf(result)}: ${detail}`);
    if (isBotRun(result) && result.red)
      this.say(`        ${words().trial.online(networkText(result.red))}`);
    if (!result.ok) this.say(indented(explanation(result), 8));
    for (const warning of isBotRun(result) ? result.avisos : []) {
      if (!tally.warnings.has(warning)) this.say(`        ${words().common.warning(warning)}`);
      tally.warnings.add(warning);
    }
  }

  finish(isWhole: boolean) {
    this.isWhole = isWhole;
    this.say(`\n${isWhole ? words().sweep.summary : words().sweep.partialSummary}`);
    for (const tally of this.tallies) {
      this.say(`${verdictMark(tally.isOk(isWhole))} ${tally.name}: ${totalsLine(tally)}`);
      for (const [difficulty, totals] of tally.difficulties) {
        if (totals.corridas >= MANY_SEEDS) this.say(indented(statistics(difficulty, totals), 4));
      }
      if (isWhole && tally.isAlikeOnAll) this.say(indented(words().trial.alikeOnAll, 6));
    }
    const juegos = this.tallies.map((tally) => ({
      juego: tally.name,
      ok: tally.isOk(isWhole),
      corridas: tally.runs,
      pasan: tally.passed,
      necesarias: tally.required,
      dificultades: Object.fromEntries(tally.difficulties),
      dificultadesIguales: isWhole && tally.isAlikeOnAll,
      red: tally.network,
    }));
    const red = this.tallies.reduce<NetworkTotals | undefined>(
      (sum, { network }) => addNetwork(sum, network),
      undefined,
    );
    return { ok: juegos.every(({ ok }) => ok), juegos, red };
  }

  lists(results: TrialResult[]) {
    return {
      corridas: results.filter(isBotRun),
      comprobaciones: results.filter((r) => !isBotRun(r)),
    };
  }

  testCases(results: TrialResult[]): TestCase[] {
    const passing = new Set(
      this.tallies.filter((t) => t.isOk(this.isWhole)).map(({ name }) => name),
    );
    return results.map((result) => ({
      suite: result.juego,
      name: keyOf(result),
      seconds: isBotRun(result) ? result.medidas.ms / 1000 : undefined,
      ...(!result.ok && {
        [passing.has(result.juego) ? "tolerated" : "failure"]: explanation(result),
      }),
    }));
  }

  private tallyOf(name: string): Tally {
    const last = this.tallies.at(-1);
    if (last?.name === name) return last;
    this.say(last ? `\n${name}` : name);
    const tally = new Tally(name);
    this.tallies.push(tally);
    return tally;
  }
}
