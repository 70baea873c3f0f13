// The figures as Markdown, for the terminal and for docs/reference/performance.md.

import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../node-harness/files/paths.ts";
import type { Row, Sample } from "./measure.ts";

const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(line)].join("\n");
}

function spread({ median, min, max }: Sample): string {
  return figure(median) + (min === max ? "" : ` (${figure(min)} to ${figure(max)})`);
}

function sampleCells({ measure, unit, samples, ratios }: Row): string[][] {
  return [
    ...Object.entries(samples).map(([side, sample]) => [side, spread(sample)]),
    ...ratios.map(({ over, under, ratio }) => [`${over} / ${under}`, figure(ratio)]),
  ].map((cells, index) => [index === 0 ? `${measure}, in ${unit}` : "", ...cells]);
}

export function report(setting: string, rows: Row[]): string {
  return `${setting}\n\n${table(["Measure", "Side", "Median (range)"], rows.flatMap(sampleCells))}`;
}

/** Replaces what stands under a heading of the page, up to the next one. */
export function writeUnder(heading: string, text: string): void {
  const file = packagePath("docs/reference/performance.md");
  const section = new RegExp(`(?<=^### ${heading}\\n)[^]*?(?=^#)`, "m");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(section, () => `\n${text}\n\n`),
  );
}
