// The report of a game with seats, as a page, a chart and a table.

import type { ReportWords } from "../../../runtime/host/words/command.ts";
import { words } from "../../../runtime/host/words/command.ts";
import { type Content, type Markup, markup } from "../../markup/markup.ts";
import {
  type Advantage,
  type DuelReport,
  type DuelRow,
  duelWarnings,
  type Pairing,
  type Share,
} from "../duels.ts";
import { COLOUR, clipped } from "./charts.ts";
import { csvText } from "./csv.ts";
import { htmlPage, table, warningList } from "./html.ts";

const CHART = { width: 928, labels: 280, row: 26, head: 56, margin: 16 };
const PARTS = [
  ["firstWins", COLOUR.good],
  ["draws", COLOUR.dim],
  ["gameWins", COLOUR.ink],
  ["secondWins", COLOUR.bad],
] as const;

const partsOf = (pairing?: Pairing) =>
  PARTS.flatMap(([name, colour]) => (pairing?.[name] ? { name, colour, ...pairing[name] } : []));

const figure = ({ rate, interval }: Share | Advantage) =>
  markup`${rate} <span class="dim">(${interval.join(" … ")})</span>`;

const heightOf = ({ matrix }: DuelRow) =>
  CHART.head + CHART.row * matrix.length ** 2 + CHART.margin;

/** A bar for each pairing, split among its results. */
function bars(row: DuelRow, { seats }: ReportWords): Markup {
  const span = CHART.width - CHART.labels - CHART.margin;

  const lines = row.matrix.flat().map((pairing, index) => {
    const y = CHART.head + CHART.row * index;
    const total = partsOf(pairing).reduce((sum, { count }) => sum + count, 0);
    let x = CHART.labels;
    const parts = partsOf(pairing).map(({ count, rate, colour }) => {
      const width = (span * count) / total;
      x += width;
      return markup`<rect x="${x - width}" y="${y}" width="${width}" height="${CHART.row - 6}" fill="${colour}"/>${width > 32 && markup`<text x="${x - width / 2}" y="${y + 15}" text-anchor="middle" fill="${COLOUR.ground}">${rate}</text>`}`;
    });
    return markup`<text x="${CHART.margin}" y="${y + 15}">${seats.against(clipped(pairing.first, 16), clipped(pairing.second, 16))}</text>${parts}\n`;
  });
  const legend = partsOf(row.matrix[0]?.[0]).map(({ name, colour }, index, { length }) => {
    const anchor = index === 0 ? "start" : index === length - 1 ? "end" : "middle";
    return markup`<text x="${CHART.labels + (span * index) / (length - 1)}" y="${CHART.head - 12}" text-anchor="${anchor}" fill="${colour}">${seats[name]}</text>`;
  });
  return markup`<g font-family="system-ui, sans-serif" font-size="13" fill="${COLOUR.ink}"><rect width="${CHART.width}" height="${heightOf(row)}" fill="${COLOUR.panel}"/>
<text x="${CHART.margin}" y="24" font-weight="700">${row.id}</text>${legend}\n${lines}</g>`;
}

export function duelSvg({ game, rows }: DuelReport): string {
  let height = 0;
  const panels = rows.map((row) => {
    height += heightOf(row);
    return markup`<g transform="translate(0 ${height - heightOf(row)})">${bars(row, words().playabilityReport)}</g>\n`;
  });
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${CHART.width}" height="${height}" viewBox="0 0 ${CHART.width} ${height}" role="img">
<title>${words().playabilityReport.title(game.title)}</title>\n${panels}</svg>\n`.source;
}

function section({ firstMoverMax }: DuelReport, row: DuelRow, words: ReportWords): Markup {
  const { seats } = words;
  const verdict: Content = row.noVerdict
    ? markup` · <span class="bad">${words.noVerdict}</span>`
    : row.pass !== null &&
      markup` · <span class="${row.pass ? "good" : "bad"}">${row.pass ? words.passes : words.fails}</span> <span class="dim">(${words.heads.gate} ${firstMoverMax})</span>`;
  const lines = row.matrix
    .flat()
    .map(
      (pairing) =>
        markup`<tr><th scope="row">${seats.against(pairing.first, pairing.second)}</th>${[...partsOf(pairing), pairing.advantage].map((value) => markup`<td>${figure(value)}</td>`)}</tr>\n`,
    );
  return markup`<section><h2>${words.variant(row.id)}</h2>
<p class="notice">${seats.firstMover}: <strong>${figure(row.advantage)}</strong>${verdict}</p>
<p class="dim">${seats.meaning(row.advantage.interval)}</p>
<div class="scroll"><svg viewBox="0 0 ${CHART.width} ${heightOf(row)}" aria-hidden="true">${bars(row, words)}</svg></div>
<div class="matrix">${table([seats.pairing, ...partsOf(row.matrix[0]?.[0]).map(({ name }) => seats[name]), seats.advantage], lines)}</div></section>\n`;
}

export function duelHtml(report: DuelReport): string {
  const { game, difficulty, matches, rows } = report;
  return htmlPage(
    game.title,
    (words) => markup`<p class="dim">${words.seats.run(words.difficulties[difficulty], matches)}</p>
${warningList(words.warnings, duelWarnings(report, words))}
${rows.map((row) => section(report, row, words))}`,
  );
}

export function duelCsv({ rows, matches }: DuelReport): string {
  return csvText(
    rows.flatMap(({ id, note, matrix }) =>
      matrix.flat().map(({ first, second, ...figures }) => ({
        id,
        note,
        first,
        second,
        matches,
        ...Object.fromEntries(
          Object.entries(figures).flatMap(([name, { rate, interval }]) => [
            [name, rate],
            [`${name}Low`, interval[0]],
            [`${name}High`, interval[1]],
          ]),
        ),
      })),
    ),
  );
}
