// The figures as Markdown, for the terminal and for docs/performance.md.

import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../node-harness/files/paths.ts";
import type { Row, Sample } from "./measure.ts";

const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(line)].join("\n");
}

function goalCells(rows: Row[]): string[][] {
  return rows
    .flatMap((row) => row.goals ?? [])
    .map(({ label, over, under, least, most, reached }) => {
      const isMet = reached >= (least ?? 0) && reached <= (most ?? Infinity);
      return [
        label,
        under ? `${over} / ${under}` : "",
        least === undefined ? `at most ${most}` : `at least ${least}`,
        `${figure(reached)}${isMet ? "" : ", short"}`,
      ];
    });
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
  const goals = goalCells(rows);
  return [
    setting,
    ...(goals.length > 0 ? [table(["Measure", "Ratio", "Goal", "Reached"], goals)] : []),
    table(["Measure", "Side", "Median (range)"], rows.flatMap(sampleCells)),
  ].join("\n\n");
}

/** Replaces what stands under a heading of the page, up to the next one. */
export function writeUnder(heading: string, text: string): void {
  const file = packagePath("docs/performance.md");
  const section = new RegExp(`(?<=^### ${heading}\\n)[^]*?(?=^#)`, "m");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(section, () => `\n${text}\n\n`),
  );
}
