// The four files of a report.

import { outlineOf } from "../../runtime/host/contract/outline.ts";
import { jsonText } from "../files/json.ts";
import { checkOutputs, type OutputKind, writeOutput } from "../files/outputs.ts";
import { svgReport } from "./charts.ts";
import { csvReport } from "./csv.ts";
import { htmlReport } from "./html.ts";
import type { Report } from "./report.ts";

interface Format extends OutputKind {
  extension: string;
  render(report: Report): string;
}

const name = "un informe de jugabilidad";
const hasOwnTitle = (text: string) => text.includes("<title>Jugabilidad de ");

const FORMATS: Format[] = [
  { name, extension: ".json", render: jsonText, matches: (text) => "rows" in outlineOf(text).keys },
  { name, extension: ".csv", render: csvReport, matches: (text) => /^\W?id\W+note\b/.test(text) },
  { name, extension: ".svg", render: svgReport, matches: hasOwnTitle },
  { name, extension: ".html", render: htmlReport, matches: hasOwnTitle },
];

/** `base` is the files' path, less their extension. */
export function checkReportFiles(base: string, inputs: string[]): void {
  checkOutputs(
    FORMATS.map((format) => [base + format.extension, format]),
    inputs,
  );
}

export function writeReportFiles(base: string, report: Report): void {
  for (const format of FORMATS) writeOutput(base + format.extension, format, format.render(report));
}
