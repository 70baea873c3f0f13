// `informe.csv`: a line per variant.

import { stringify } from "csv-stringify/sync";
import { words } from "../../../runtime/host/words/command.ts";
import { COMPONENTS } from "../metrics/gate.ts";
import type { Report } from "../report.ts";

export function csvReport({ rows }: Report): string {
  const records = rows.map((row) => ({
    id: row.id,
    note: row.note,
    ...Object.fromEntries(COMPONENTS.map((component) => [component, row[component] ?? "n/a"])),
    dominated: row.dominated.join(" | "),
    patterns: row.patterns ?? "n/a",
    hiEdge: row.hiEdge,
    loEdge: row.loEdge,
    failed: row.failed.join(" "),
    pass: String(row.pass ?? "n/a"),
    notApplicable: row.notApplicable.join(" "),
    bandStatus: row.bandStatus,
    bandLow: row.bandInterval[0],
    bandHigh: row.bandInterval[1],
    capped: (["entropy", "emergence"] as const).filter((search) => row.capped[search]).join(" "),
    ...(row.target && { target: row.target.value }),
    notice: words().playabilityReport.proxy,
  }));
  return csvText(records);
}

export function csvText(records: object[]): string {
  // A spreadsheet that splits at semicolons or tabs must not find a formula inside a name either.
  return stringify(records, { header: true, escape_formulas: true, quoted_match: /[;\t\r\n]/ });
}
