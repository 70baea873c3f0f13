// A report as lines for people.

import type { Cell, Level, Metrics, Report } from "../../runtime/host/contract/levels.ts";
import { words } from "../../runtime/host/words/command.ts";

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
  const said = words().levels;
  if (!bloqueos) return said.deadEndsUnmeasured;
  const { celdas, estados, mortales, alcanzables } = bloqueos;
  if (celdas.length === 0) return said.noDeadEnds(alcanzables);
  const some = celdas.slice(0, CELLS_SHOWN).map(placeOf).join(" ");
  const more = celdas.length > CELLS_SHOWN ? " ..." : "";
  return said.deadEnds(estados - mortales, alcanzables, some, more);
}

function howFar(level: Level, report: Report): string {
  const said = words().levels;
  if (report.estados === 0) {
    const footing = level.fondo === 1 ? said.onRock : said.unobstructed;
    return said.badStart(placeOf(level.inicio), footing);
  }
  const last = report.avance?.at(-1) ?? { ...level.inicio, t: 0 };
  const row = level.fondo === 1 ? said.tiledRow(level.alto - 1 - last.y) : "";
  return said.nearest(placeOf(level.meta), placeOf(last), row, last.t);
}

export function describeReport(level: Level, report: Report): string[] {
  const said = words().levels;
  if (report.veredicto === "imposible") return [howFar(level, report)];
  if (report.veredicto === "indeciso") {
    return [said.budgetSpent(report.estados), howFar(level, report)];
  }
  const { mecanicaNecesaria, cumple } = report.metricas;
  const lines = figures(report.metricas);
  if (mecanicaNecesaria) {
    lines.push(said.needsMechanic);
  } else if (
    mecanicaNecesaria === false &&
    (level.mecanica !== "ninguna" || level.plataformas.length > 0)
  ) {
    lines.push(said.hasShortcut);
  }
  if (cumple === false) lines.push(said.missesKnobs);
  return [...lines, softLocks(report)];
}
