// How far each variant is from the gate. A person chose the gate, so nothing here fails hard.

import { type ReportWords, words } from "../../../runtime/host/words/command.ts";
import {
  COMPONENTS,
  type Component,
  type Gate,
  judge,
  minimumOf,
  type Obstructed,
  permille,
  type Vector,
} from "./gate.ts";

export interface Robustness {
  sweep: Partial<Record<Component, number[]>>;
  marginWarnPermille: number;
}

/** All that the margins need of a report. */
export interface Measured {
  gate: Gate;
  robustness: Robustness;
  rows: (Vector & Obstructed & { id: string })[];
}

export interface Warning {
  code: string;
  severity: "soft";
  variant: string | null;
  dims: Component[];
  message: string;
}

export interface Margins {
  criticalBound: Record<Component, Record<string, number | null>>;
  margin: Record<string, Vector>;
  weakest: Record<string, Component | null>;
  warnings: Warning[];
  hardFail: false;
}

export function softWarning(
  code: string,
  variant: string | null,
  dims: Component[],
  text: string,
): Warning {
  const message = variant === null ? text : `${variant}: ${text}`;
  return { code, severity: "soft", variant, dims, message };
}

function byComponent<Value>(value: (component: Component) => Value): Record<Component, Value> {
  return Object.fromEntries(COMPONENTS.map((c) => [c, value(c)])) as Record<Component, Value>;
}

function marginsOf(vector: Vector, gate: Gate): Vector {
  return byComponent((component) => {
    const value = vector[component];
    const minimum = minimumOf(gate, component);
    return value === null || minimum === undefined ? null : permille(value - minimum, minimum);
  });
}

/** Of equals, the first. */
function weakestOf(margins: Vector): Component | null {
  const least = Math.min(...COMPONENTS.map((component) => margins[component] ?? Infinity));
  return COMPONENTS.find((component) => margins[component] === least) ?? null;
}

export function noVerdictWarning(
  { id, noVerdict = [] }: Obstructed & { id: string },
  { doubts }: ReportWords,
): Warning {
  const causes = noVerdict.map((obstacle) => doubts.obstacles[obstacle]);
  return softWarning("NO_VERDICT", id, [], doubts.noVerdict(causes));
}

function gateWarnings(
  row: Measured["rows"][number],
  { gate, robustness }: Measured,
  said: ReportWords,
): Warning[] {
  if (row.noVerdict) return [noVerdictWarning(row, said)];
  const { doubts } = said;
  const { failed, notApplicable, pass } = judge(row, gate);
  const margins = marginsOf(row, gate);
  const thin = COMPONENTS.filter((c) => (margins[c] ?? Infinity) < robustness.marginWarnPermille);
  const warnings = [];
  if (!pass) {
    const list = failed.map((c) => `${c} (${row[c]} < ${minimumOf(gate, c)})`).join(", ");
    warnings.push(softWarning("DIM_BELOW_GATE", row.id, failed, doubts.belowGate(list)));
  } else if (thin.length > 0) {
    const list = thin
      .map((c) => doubts.margin(c, row[c] ?? 0, minimumOf(gate, c) ?? 0, margins[c] ?? 0))
      .join("; ");
    const text = doubts.thinMargin(robustness.marginWarnPermille, list);
    warnings.push(softWarning("THIN_MARGIN", row.id, thin, text));
  }
  if (notApplicable.length > 0) {
    const text = doubts.partial(notApplicable);
    warnings.push(softWarning("NOT_APPLICABLE", row.id, notApplicable, text));
  }
  return warnings;
}

export function examine(report: Measured, said = words().playabilityReport): Margins {
  const { gate, robustness, rows } = report;
  const byVariant = <Value>(value: (row: Vector) => Value) =>
    Object.fromEntries(rows.map((row) => [row.id, value(row)]));
  return {
    criticalBound: byComponent((component) =>
      byVariant(
        (row) =>
          robustness.sweep[component]?.find((bound) => bound > (row[component] ?? Infinity)) ??
          null,
      ),
    ),
    margin: byVariant((row) => marginsOf(row, gate)),
    weakest: byVariant((row) => weakestOf(marginsOf(row, gate))),
    warnings: [
      ...rows.flatMap((row) => gateWarnings(row, report, said)),
      softWarning("PROXY_ONLY", null, [...COMPONENTS], said.proxy),
    ],
    hardFail: false,
  };
}
