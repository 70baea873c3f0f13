// The four files of a report.

import { outlineOf } from "../../runtime/host/contract/outline.ts";
import { words } from "../../runtime/host/words/command.ts";
import { LANGUAGES } from "../../runtime/host/words/language.ts";
import { checkOutputs, type Output, type OutputKind, writeOutput } from "../files/outputs.ts";
import { jsonText } from "../json/json.ts";
import type { DuelReport } from "./duels.ts";
import { svgReport } from "./formats/charts.ts";
import { csvReport } from "./formats/csv.ts";
import { duelCsv, duelHtml, duelSvg } from "./formats/duel-files.ts";
import { htmlReport } from "./formats/html.ts";
import type { Report } from "./report.ts";

interface Format extends OutputKind {
  extension: string;
  render(report: Report): string;
  renderDuels(report: DuelReport): string;
}

const name = "jugabilidad";
const hasOwnTitle = (text: string) =>
  LANGUAGES.some((language) =>
    text.includes(`<title>${words(language).playabilityReport.title("")}`),
  );

const FORMATS: Format[] = [
  {
    name,
    extension: ".json",
    render: jsonText,
    renderDuels: jsonText,
    matches: (text) => "rows" in outlineOf(text).keys,
  },
  {
    name,
    extension: ".csv",
    render: csvReport,
    renderDuels: duelCsv,
    matches: (text) => /^\W?id\W+note\b/.test(text),
  },
  { name, extension: ".svg", render: svgReport, renderDuels: duelSvg, matches: hasOwnTitle },
  { name, extension: ".html", render: htmlReport, renderDuels: duelHtml, matches: hasOwnTitle },
];

/** `base` is the files' path, less their extension. */
export function checkReportFiles(base: string, inputs: string[]): void {
  checkOutputs(inputs, ...FORMATS.map((format): Output => [base + format.extension, format]));
}

export function writeReportFiles(base: string, report: Report | DuelReport): void {
  for (const format of FORMATS) {
    const text = "kind" in report ? format.renderDuels(report) : format.render(report);
    writeOutput(base + format.extension, format, text);
  }
}
