// Prints what `explorar` finds, and sums up its seeds.

import type { PiezaSinTocar } from "../../runtime/host/contract/exploration.ts";
import { indented, outcomeText, runName } from "../match/describe.ts";
import type { Judge, Plan, TestCase } from "../sweep/report.ts";
import { count } from "../terminal/output.ts";
import { rangesText } from "./coverage.ts";
import type { ExploreResult, FileLines } from "./results.ts";

const MOST_SHOWN = 12;

function shown(items: (string | number)[]): string {
  const more = items.length > MOST_SHOWN ? ` y ${items.length - MOST_SHOWN} mas` : "";
  return items.slice(0, MOST_SHOWN).join(", ") + more;
}

function winLines({ victoria, turnos, cuadros }: ExploreResult): string[] {
  if (victoria) {
    const fewest = turnos?.minima ? ", las minimas" : "";
    const moves = turnos ? `, ${count(victoria.jugadas, "jugada")}${fewest}` : "";
    return [
      `${outcomeText(victoria.partida)}${moves}; encontrada tras ${count(victoria.tras, "cuadro")}`,
      `  ${victoria.grabacion}`,
    ];
  }
  const missing = `no se encontro una victoria en ${count(cuadros, "cuadro")}`;
  if (!turnos?.agotados) return [missing];
  return [
    missing,
    `  se probaron todas las jugadas de ${count(turnos.estados, "estado")}, suponiendo que vista() muestra todo lo que decide la partida`,
  ];
}

const faultLines = ({ fallos }: ExploreResult) =>
  fallos.flatMap(({ texto, grabacion }) => [texto, `  ${grabacion}`]);

const suspicionLines = ({ sospechas }: ExploreResult) =>
  sospechas.flatMap(({ mensaje, cuadro, lugar, grabacion }) => [
    `sospecha: ${mensaje} (cuadro ${cuadro}${lugar ? `, en ${lugar.join(", ")}` : ""})`,
    `  ${grabacion}`,
  ]);

const pieceText = ({ nombre, x, y }: PiezaSinTocar) => `${nombre || "sin nombre"} (${x}, ${y})`;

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
    const { victoria, fallos, sospechas, mejorPuntaje, cobertura, sinAlcanzar } = result;
    this.last = result;
    this.ok &&= result.ok;
    this.totals.semillas++;
    this.totals.victorias += Number(victoria !== null);
    this.totals.conFallos += Number(fallos.length > 0);
    this.totals.conSospechas += Number(sospechas.length > 0);
    if (!victoria) this.unwon.push(result.semilla);
    this.unreached = common(this.unreached ?? sinAlcanzar.lineas, sinAlcanzar.lineas);

    const spent = `${count(result.cuadros, "cuadro")} en ${(result.ms / 1000).toFixed(1)} s`;
    const cut = result.interrumpida ? ", interrumpida" : "";
    this.say(
      `${result.ok ? "OK   " : "FALLA"} ${result.juego}, ${runName(result)}: ${spent}${cut}`,
    );
    const reached =
      cobertura.lineas > 0
        ? `lineas alcanzadas: ${cobertura.alcanzadas} de ${cobertura.lineas}`
        : "para contar las lineas alcanzadas hace falta la carpeta del juego";
    const lines = [
      ...winLines(result),
      ...faultLines(result),
      ...suspicionLines(result),
      `mejor puntaje: ${mejorPuntaje.puntaje}; ${reached}`,
      sinAlcanzar.piezas.length > 0 &&
        `piezas que nada toco: ${shown(sinAlcanzar.piezas.map(pieceText))}`,
      `informe: ${result.pagina}`,
    ];
    this.say(indented(lines.filter(Boolean).join("\n"), 6));
  }

  finish(isWhole: boolean) {
    const { totals, unreached = [], ok } = this;
    if (unreached.length > 0) this.say("\nLineas que no se alcanzaron");
    for (const { archivo, lineas } of unreached) this.say(`  ${archivo}: ${rangesText(lineas)}`);
    // One seed's result is the report itself.
    if (this.plan.total === 1) return { ...this.last, ok };
    this.say(`\nResumen${isWhole ? "" : " parcial"}`);
    this.say(
      `  victoria en ${totals.victorias} de ${count(totals.semillas, "semilla")}; ${totals.conFallos} con fallos y ${totals.conSospechas} con sospechas`,
    );
    if (this.unwon.length > 0) this.say(`  semillas sin victoria encontrada: ${shown(this.unwon)}`);
    return { ok, ...totals, lineasSinAlcanzar: unreached };
  }

  lists(results: ExploreResult[]) {
    return { corridas: results };
  }

  testCases(results: ExploreResult[]): TestCase[] {
    return results.map((result) => {
      const lines = [...faultLines(result), ...(result.victoria ? [] : winLines(result))];
      return {
        suite: result.juego,
        name: runName(result),
        seconds: result.ms / 1000,
        ...(lines.length > 0 && { [result.ok ? "tolerated" : "failure"]: lines.join("\n") }),
      };
    });
  }
}
