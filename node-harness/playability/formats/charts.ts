// `informe.svg`, and its panels for the page: each variant against the gate, and its win-rate curve.

import type { ReportWords } from "../../../runtime/host/words/command.ts";
import { words } from "../../../runtime/host/words/command.ts";
import { type Content, type Markup, markup } from "../../markup/markup.ts";
import { COMPONENTS, type Component, minimumOf, verdictText } from "../metrics/gate.ts";
import type { Report } from "../report.ts";
import type { Row } from "../row.ts";

export const COLOUR = {
  ground: "#0e1b2b",
  panel: "#1b2f45",
  line: "#34526f",
  dim: "#8fa9c0",
  ink: "#f6f1df",
  good: "#4ade80",
  bad: "#ff5d6c",
  gate: "#ffc94a",
  curve: "#56c7f2",
};

const WIDTH = 960;
const PANEL_HEIGHT = 250;
const BARS = { left: 118, width: 236, top: 88, step: 38 };
const PLOT = { left: 520, width: 410, top: 66, height: 136 };
const FONT = "system-ui, sans-serif";

function text(
  x: number,
  y: number,
  words: Content,
  fill = COLOUR.dim,
  size = 13,
  anchor = "start",
): Markup {
  return markup`<text x="${x}" y="${y}" fill="${fill}" font-size="${size}" text-anchor="${anchor}">${words}</text>`;
}

export function clipped(words: string, length: number): string {
  const letters = [...words];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : words;
}

/** What else the figure could have been: over other seeds, or other samples of them. */
function rangeOf(row: Row, component: Component) {
  if (component === "entropy") return row.entropySpread;
  return component === "band" ? row.bandInterval : null;
}

/** All variants share a component's scale, so their bars can be compared. */
function bar(
  report: Report,
  row: Row,
  component: Component,
  index: number,
  words: ReportWords,
): Markup {
  const y = BARS.top + index * BARS.step;
  const name = text(24, y + 5, component, COLOUR.ink, 14);
  const value = row[component];
  const minimum = minimumOf(report.gate, component);
  if (value === null || minimum === undefined) {
    return markup`${name}${text(BARS.left, y + 5, words.notTurnBased)}`;
  }
  const reach = report.rows.map((other) =>
    Math.max(other[component] ?? 0, rangeOf(other, component)?.[1] ?? 0),
  );
  const scale = BARS.width / Math.max(1.25 * minimum, component === "domFree" ? 1000 : 0, ...reach);
  const x = (figure: number) => BARS.left + figure * scale;
  const colour = value < minimum ? COLOUR.bad : COLOUR.good;
  const [low, high] = rangeOf(row, component) ?? [0, 0];
  return markup`${name}
<rect x="${BARS.left}" y="${y - 8}" width="${BARS.width}" height="16" rx="3" fill="${COLOUR.ground}"/>
<rect x="${BARS.left}" y="${y - 8}" width="${value * scale}" height="16" rx="3" fill="${colour}"/>
${low < high && markup`<path d="M${x(low)} ${y - 4}v8m0-4H${x(high)}m0-4v8" fill="none" stroke="${COLOUR.ink}" stroke-width="1.5"/>`}
<path d="M${x(minimum)} ${y - 12}v24" stroke="${COLOUR.gate}" stroke-width="2.5"/>
${text(BARS.left + BARS.width + 10, y + 5, markup`<tspan fill="${colour}" font-weight="600">${value}</tspan> ${value < minimum ? "<" : "≥"} ${minimum}`)}`;
}

function curve({ band }: Report, row: Row, words: ReportWords): Markup {
  const span = Math.max(1, band.to - band.from);
  const x = (value: number) => PLOT.left + (PLOT.width * (value - band.from)) / span;
  const y = (rate: number) => PLOT.top + PLOT.height * (1 - rate / 1000);
  const bottom = y(0);
  const line = row.curve.map(({ value, rate }) => markup`${x(value)},${y(rate)} `);
  const doubt = [
    ...row.curve.map(({ value, interval }) => markup`${x(value)},${y(interval[1])} `),
    ...row.curve.toReversed().map(({ value, interval }) => markup`${x(value)},${y(interval[0])} `),
  ];
  const levels = [...new Set([0, band.crossLoPermille, band.crossHiPermille, 1000])].map(
    (
      rate,
    ) => markup`<path d="M${PLOT.left} ${y(rate)}h${PLOT.width}" stroke="${COLOUR.line}" stroke-dasharray="${rate % 1000 === 0 ? "none" : "4 4"}"/>
${text(PLOT.left - 8, y(rate) + 4, rate, COLOUR.dim, 11, "end")}`,
  );
  const ticks = row.curve
    .filter((_, index) => index % Math.ceil(span / 8) === 0)
    .map(({ value }) => text(x(value), bottom + 16, value, COLOUR.dim, 11, "middle"));
  const edges = [row.hiEdge ?? 0, row.loEdge ?? 0];
  const [left, right] = [Math.min(...edges), Math.max(...edges)];
  const states = { ok: words.band(left, right), ...words.noBand };
  const { target } = row;
  return markup`${levels}${ticks}
${row.bandStatus === "ok" && markup`<rect x="${x(left)}" y="${PLOT.top}" width="${x(right) - x(left)}" height="${PLOT.height}" fill="${COLOUR.gate}" opacity="0.16"/>`}
<polygon points="${doubt}" fill="${COLOUR.curve}" opacity="0.16"/>
<polyline points="${line}" fill="none" stroke="${COLOUR.curve}" stroke-width="2.5" stroke-linejoin="round"/>
${target && markup`<circle cx="${x(target.value)}" cy="${y(target.rate)}" r="5" fill="${COLOUR.ink}"><title>${words.target(target.value)}</title></circle>`}
${text(PLOT.left + PLOT.width / 2, bottom + 35, words.curve(clipped(band.swept, 20), states[row.bandStatus]), COLOUR.dim, 12, "middle")}`;
}

function panel(report: Report, row: Row, words: ReportWords): Markup {
  return markup`<rect width="${WIDTH}" height="${PANEL_HEIGHT}" rx="14" fill="${COLOUR.panel}"/>
<g font-weight="700">${text(24, 34, clipped(row.id, 40), COLOUR.ink, 20)}
${text(WIDTH - 30, 34, verdictText(row, words), row.pass ? COLOUR.good : COLOUR.bad, 15, "end")}</g>
${text(24, 55, clipped(row.note, 120))}
${COMPONENTS.map((component, index) => bar(report, row, component, index, words))}
${curve(report, row, words)}`;
}

export function inlinePanel(report: Report, row: Row, words: ReportWords): Markup {
  return markup`<svg viewBox="0 0 ${WIDTH} ${PANEL_HEIGHT}" role="img" aria-label="${row.id}: ${verdictText(row, words)}">${panel(report, row, words)}</svg>`;
}

const STEP = PANEL_HEIGHT + 16;

function sheet(report: Report, words: ReportWords): Markup {
  const panels = report.rows.map(
    (row, index) =>
      markup`<g transform="translate(24 ${108 + index * STEP})">${panel(report, row, words)}</g>\n`,
  );
  return markup`<g font-weight="700">${text(24, 44, clipped(words.title(report.game.title), 60), COLOUR.ink, 26)}</g>
${text(24, 70, `${words.proxy}.`)}
${text(24, 90, words.legend, COLOUR.dim, 11)}
${panels}`;
}

/** A viewer draws the first sheet in a language of its reader's, or else the last. */
export function svgReport(report: Report): string {
  const width = WIDTH + 48;
  const height = 116 + report.rows.length * STEP;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}">
<title>${words().playabilityReport.title(report.game.title)}</title>
<rect width="${width}" height="${height}" fill="${COLOUR.ground}"/>
<switch>
<g systemLanguage="es">${sheet(report, words("es").playabilityReport)}</g>
<g>${sheet(report, words("en").playabilityReport)}</g>
</switch></svg>
`.source;
}
