// A report as lines for people.

import type { Cell, Level, Metrics, Report } from "../../runtime/host/contract/levels.ts";
import { count } from "../terminal/output.ts";

const GROUPS = [
  ["longitud", "tics", "cobertura"],
  ["cambios", "densidad", "separacion", "uniformidad", "errorDensidad", "errorSeparacion"],
  ["viajes", "viaje", "pausa", "regularidad", "errorViaje", "pausasCumplidas"],
  ["robustez", "robustezRuido", "puntuacion"],
];
const CELLS_SHOWN = 5;

const placeOf = ({ x, y, z }: Cell) => `(${[x, y, z].filter((n) => n !== undefined).join(", ")})`;

function figures(metrics: Metrics): string[] {
  return GROUPS.map((names) =>
    names
      .filter((name) => typeof metrics[name] === "number")
      .map((name) => `${name} ${metrics[name]}`)
      .join(", "),
  ).filter(Boolean);
}

function softLocks({ bloqueos }: Report): string {
  if (!bloqueos) return "bloqueos sin medir: hay demasiados estados";
  const { celdas, estados, mortales, alcanzables } = bloqueos;
  if (celdas.length === 0) return `sin bloqueos en ${count(alcanzables, "estado")}`;
  const some = celdas.slice(0, CELLS_SHOWN).map(placeOf).join(" ");
  const more = celdas.length > CELLS_SHOWN ? " ..." : "";
  return `bloqueos: desde ${estados - mortales} de ${count(alcanzables, "estado")} ya no se llega a la meta, en ${some}${more}`;
}

function howFar(level: Level, report: Report): string {
  if (report.estados === 0) {
    const footing = level.fondo === 1 ? " con roca debajo" : " y sin obstaculo";
    return `el inicio ${placeOf(level.inicio)} debe ser una celda libre${footing}`;
  }
  const last = report.avance?.at(-1) ?? { ...level.inicio, t: 0 };
  const row = level.fondo === 1 ? `, fila ${level.alto - 1 - last.y} en Tiled,` : "";
  return `lo mas cerca que se llega de la meta ${placeOf(level.meta)} es ${placeOf(last)}${row} en el tic ${last.t}`;
}

export function describeReport(level: Level, report: Report): string[] {
  if (report.veredicto === "imposible") return [howFar(level, report)];
  if (report.veredicto === "indeciso") {
    return [
      `se agoto el presupuesto tras ${count(report.estados, "estado")}`,
      howFar(level, report),
    ];
  }
  const { mecanicaNecesaria, cumple } = report.metricas;
  const lines = figures(report.metricas);
  if (mecanicaNecesaria) {
    lines.push("la mecanica es necesaria: sin ella no hay solucion");
  } else if (
    mecanicaNecesaria === false &&
    (level.mecanica !== "ninguna" || level.plataformas.length > 0)
  ) {
    lines.push("la mecanica no es necesaria: hay un atajo sin ella");
  }
  if (cumple === false)
    lines.push("no cumple sus perillas; pf-astar, teg-dp y mixto siempre las cumplen al generar");
  return [...lines, softLocks(report)];
}
