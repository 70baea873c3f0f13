// Prints the table of `determinismo`, and counts its differences.

import type { Marcador } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { indented } from "../match/describe.ts";
import { runKey } from "../match/golden.ts";
import { hasNoVerdict } from "../match/play.ts";
import type { Judge, Plan, TestCase } from "../sweep/report.ts";
import { agree, type Comparison } from "./compare.ts";

interface Column {
  title: string;
  width: number;
  isNumber?: boolean;
}

function columnsOf(plan: Plan, engines: string[]): Column[] {
  const { heads } = words().crossCheck;
  const nameWidth = Math.max(5, ...plan.juegos.map(({ nombre }) => nombre.length));
  return [
    { title: heads.game, width: nameWidth },
    { title: heads.difficulty, width: 10 },
    { title: heads.seed, width: 7, isNumber: true },
    { title: heads.result, width: 9 },
    { title: heads.score, width: 7, isNumber: true },
    { title: heads.seconds, width: 8, isNumber: true },
    { title: heads.fingerprint, width: 16 },
    ...engines.map((title) => ({ title, width: Math.max(title.length, 5) })),
  ];
}

function mark(comparison: Comparison, engine: string, reference: string): string {
  const match = comparison.motores[engine];
  if (!match || hasNoVerdict(match)) return "?";
  return agree(comparison, engine, reference) ? words().crossCheck.same : words().crossCheck.other;
}

export class CrossCheckJudge implements Judge<Comparison> {
  private readonly say: (line: string) => void;
  private readonly engines: string[];
  private readonly columns: Column[];
  private readonly totals = {
    runs: 0,
    failed: 0,
    different: 0,
    faulted: 0,
    golden: 0,
    offGolden: 0,
  };

  constructor(plan: Plan, say: (line: string) => void) {
    this.say = say;
    this.engines = plan.opciones.motores as string[];
    this.columns = columnsOf(plan, this.engines);
  }

  add(comparison: Comparison): void {
    const { juego, dificultad, semilla, motores, ok, fallos, diagnostico, referencia } = comparison;
    const { totals } = this;
    const matches = Object.values(motores);
    if (totals.runs++ === 0) this.row(this.columns.map(({ title }) => title));
    if (!ok) totals.failed++;
    if (diagnostico) totals.different++;
    if (matches.some(({ error }) => error)) totals.faulted++;
    if (referencia) totals.golden++;
    if (referencia === "distinta") totals.offGolden++;

    const played = Object.entries(motores);
    const judged = played.find(([, match]) => !hasNoVerdict(match));
    const [reference, shown] = (judged ?? played[0]) as [string, Marcador];
    const { resultado, puntaje, segundos, huella } = shown;
    const marks = this.engines.map((engine) => mark(comparison, engine, reference));
    this.row([
      juego,
      dificultad,
      semilla,
      resultado,
      puntaje,
      segundos.toFixed(1),
      huella,
      ...marks,
    ]);
    for (const failure of fallos) this.say(indented(failure, 4));
  }

  finish(isWhole: boolean) {
    const said = words().crossCheck;
    const { runs, failed, different, faulted, golden, offGolden } = this.totals;
    const scope = said.scope(runs, this.engines.join(", "));
    const verdict = `${failed === 0 ? "OK" : words().common.failed}${isWhole ? "" : said.partial}`;
    const faults = faulted > 0 ? said.faulted(faulted) : "";
    this.say(said.totals(verdict, scope, different, faults));
    if (golden > 0) this.say(said.onReference(golden - offGolden, golden));
    if (offGolden > 0) this.say(said.renew);
    return {
      ok: failed === 0,
      diferencias: different,
      errores: faulted,
      fueraDeReferencia: offGolden,
    };
  }

  testCases(results: Comparison[]): TestCase[] {
    return results.map((result) => ({
      suite: result.juego,
      name: runKey(result),
      failure: result.fallos.join("\n"),
    }));
  }

  private row(cells: unknown[]): void {
    const padded = this.columns.map(({ width, isNumber }, index) =>
      isNumber ? String(cells[index]).padStart(width) : String(cells[index]).padEnd(width),
    );
    this.say(padded.join("  ").trimEnd());
  }
}
