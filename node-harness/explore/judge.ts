// Prints what `explorar` finds, and sums up its seeds.

import type { PiezaSinTocar } from "../../runtime/host/contract/exploration.ts";
import { words } from "../../runtime/host/words/command.ts";
import { indented, outcomeText, runName } from "../match/describe.ts";
import { runKey } from "../match/golden.ts";
import type { Judge, Plan, TestCase } from "../sweep/report.ts";
import { firstOf, verdictMark } from "../terminal/output.ts";
import { rangesText } from "./coverage.ts";
import type { ExploreResult, FileLines } from "./results.ts";

const MOST_SHOWN = 12;

const shown = (items: (string | number)[]) => firstOf(items, MOST_SHOWN);

function winLines({ victoria, turnos, cuadros }: ExploreResult): string[] {
  const said = words().explore;
  if (victoria) {
    const fewest = turnos?.minima ? said.fewest : "";
    const moves = turnos ? said.moves(victoria.jugadas, fewest) : "";
    return [
      said.won(outcomeText(victoria.partida), moves, victoria.tras),
      `  ${victoria.grabacion}`,
    ];
  }
  const missing = said.notWon(cuadros);
  if (!turnos?.agotados) return [missing];
  return [missing, said.exhausted(turnos.estados)];
}

const faultLines = ({ fallos }: ExploreResult) =>
  fallos.flatMap(({ texto, grabacion }) => [texto, `  ${grabacion}`]);

const suspicionLines = ({ sospechas }: ExploreResult) =>
  sospechas.flatMap(({ mensaje, cuadro, lugar, grabacion }) => [
    words().explore.suspicion(mensaje, cuadro, lugar ? words().explore.at(lugar.join(", ")) : ""),
    `  ${grabacion}`,
  ]);

const pieceText = ({ nombre, x, y }: PiezaSinTocar) =>
  `${nombre || words().explore.unnamed} (${x}, ${y})`;

/** The lines that both miss. */
function common(some: FileLines[], others: FileLines[]): FileLines[] {
  return some
    .map(({ archivo, lineas }) => {
      const missed = new Set(others.find((other) => other.archivo === archivo)?.lineas);
      return { archivo, lineas: lineas.filter((line) => missed.has(line)) };
    })
    .filter(({ lineas }) => lineas.length > 0);
}

export class ExploreJudge implements Judge<ExploreResult> {
  private readonly say: (line: string) => void;
  private readonly plan: Plan;
  private readonly totals = { semillas: 0, victorias: 0, conFallos: 0, conSospechas: 0 };
  private readonly unwon: number[] = [];
  private unreached: FileLines[] | undefined;
  private last: ExploreResult | undefined;
  private ok = true;

  constructor(plan: Plan, say: (line: string) => void) {
    this.plan = plan;
    this.say = say;
  }

  add(result: ExploreResult): void {
    const said = words().explore;
    const { victoria, fallos, sospechas, mejorPuntaje, cobertura, sinAlcanzar } = result;
    this.last = result;
    this.ok &&= result.ok;
    this.totals.semillas++;
    this.totals.victorias += Number(victoria !== null);
    this.totals.conFallos += Number(fallos.length > 0);
    this.totals.conSospechas += Number(sospechas.length > 0);
    if (!victoria) this.unwon.push(result.semilla);
    this.unreached = common(this.unreached ?? sinAlcanzar.lineas, sinAlcanzar.lineas);

    const spent = said.spent(result.cuadros, (result.ms / 1000).toFixed(1));
    const cut = result.interrumpida ? said.interrupted : "";
    this.say(`${verdictMark(result.ok)} ${result.juego}, ${runName(result)}: ${spent}${cut}`);
    const reached =
      cobertura.lineas > 0 ? said.reached(cobertura.alcanzadas, cobertura.lineas) : said.noCoverage;
    const lines = [
      ...winLines(result),
      ...faultLines(result),
      ...suspicionLines(result),
      said.best(mejorPuntaje.puntaje, reached),
      sinAlcanzar.piezas.length > 0 && said.untouched(shown(sinAlcanzar.piezas.map(pieceText))),
      said.report(result.pagina),
    ];
    this.say(indented(lines.filter(Boolean).join("\n"), 6));
  }

  finish(isWhole: boolean) {
    const said = words().explore;
    const { totals, unreached = [], ok } = this;
    if (unreached.length > 0) this.say(said.unreached);
    for (const { archivo, lineas } of unreached) this.say(`  ${archivo}: ${rangesText(lineas)}`);
    // One seed's result is the report itself.
    if (this.plan.total === 1) return { ...this.last, ok };
    this.say(`\n${isWhole ? words().sweep.summary : words().sweep.partialSummary}`);
    this.say(said.totals(totals.victorias, totals.semillas, totals.conFallos, totals.conSospechas));
    if (this.unwon.length > 0) this.say(said.unwon(shown(this.unwon)));
    return { ok, ...totals, lineasSinAlcanzar: unreached };
  }

  testCases(results: ExploreResult[]): TestCase[] {
    return results.map((result) => {
      const lines = [...faultLines(result), ...(result.victoria ? [] : winLines(result))];
      return {
        suite: result.juego,
        name: runKey(result),
        seconds: result.ms / 1000,
        ...(lines.length > 0 && { [result.ok ? "tolerated" : "failure"]: lines.join("\n") }),
      };
    });
  }
}
