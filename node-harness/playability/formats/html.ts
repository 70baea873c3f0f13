// `informe.html`.

import type { ReportWords } from "../../../runtime/host/words/command.ts";
import { words } from "../../../runtime/host/words/command.ts";
import type { Language } from "../../../runtime/host/words/language.ts";
import { type Content, type Markup, markup } from "../../markup/markup.ts";
import { inEachLanguage, reportPage } from "../../markup/report-page.ts";
import { heldIn } from "../config/config.ts";
import { warningsOf } from "../doubts.ts";
import { COMPONENTS, minimumOf, type Vector, type Verdict, verdictText } from "../metrics/gate.ts";
import type { Warning } from "../metrics/margins.ts";
import type { Report } from "../report.ts";
import type { Row } from "../row.ts";
import { COLOUR, inlinePanel } from "./charts.ts";

const STYLE = markup`
body { background: ${COLOUR.ground}; color: ${COLOUR.ink}; overflow-wrap: break-word; }
h2 { margin-top: 40px; } h3 { margin: 20px 0 4px; font-size: 15px; }
a { color: inherit; } svg { display: block; width: 100%; min-width: 720px; }
.scroll { overflow-x: auto; } .dim, thead th, dd { color: ${COLOUR.dim}; }
.notice { padding: 10px 16px; border-left: 4px solid ${COLOUR.gate}; background: ${COLOUR.panel}; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; border-bottom: 1px solid ${COLOUR.panel}; text-align: right; font-weight: 400; }
th:first-child, .matrix tr > :last-child { text-align: left; } tbody th { font-weight: 600; }
.matrix .seed { padding: 5px 2px; text-align: center; font-size: 12px; } .matrix td { white-space: nowrap; } .matrix td:last-child { white-space: normal; }
.good { color: ${COLOUR.good}; } .bad { color: ${COLOUR.bad}; } .won { background: ${COLOUR.good}26; color: ${COLOUR.good}; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; font-size: 14px; } dd { margin: 0; }
code { color: ${COLOUR.gate}; font-size: 12px; } summary { margin-top: 14px; cursor: pointer; font-weight: 600; }
`;

export function table(heads: Content[], rows: Markup[]): Markup {
  return markup`<div class="scroll"><table>
<thead><tr>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function vectorRow(head: Content, vector: Vector & Verdict, words: ReportWords): Markup {
  const cells = COMPONENTS.map(
    (component) =>
      markup`<td class="${vector.failed.includes(component) && "bad"}">${vector[component] ?? words.notApplicable}</td>`,
  );
  return markup`<tr><th scope="row">${head}</th><td class="${vector.pass ? "good" : "bad"}">${verdictText(vector, words)}</td>${cells}</tr>\n`;
}

function matrix({ seeds }: Report, { policies }: Row, words: ReportWords): Markup {
  const { heads } = words;
  const cell = (won: boolean) =>
    won
      ? markup`<td class="seed won" title="${words.won}">✓</td>`
      : markup`<td class="seed dim" title="${words.lost}">·</td>`;
  const rows = policies.map(
    ({
      id,
      won,
      rate,
      interval,
      dominatedBy,
    }) => markup`<tr><th scope="row">${id}</th>${won.map(cell)}
<td>${rate} <span class="dim">(${interval.join("–")})</span></td><td class="${dominatedBy.length > 0 ? "bad" : "dim"}">${dominatedBy.join(", ") || words.none}</td></tr>\n`,
  );
  return markup`<div class="scroll"><table class="matrix">
<thead><tr><th scope="col">${heads.policy}</th>${seeds.map((seed) => markup`<th scope="col" class="seed">${seed}</th>`)}
<th scope="col">${heads.rateWithInterval}</th><th scope="col">${heads.dominatedBy}</th></tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

const anchor = (index: number, { heads }: ReportWords) => `${heads.variant}-${index + 1}`;

function section(report: Report, row: Row, index: number, words: ReportWords): Markup {
  const { band, rules, targetPermille } = report;
  const { target } = row;
  const { heads } = words;
  const labels = row.labels.map(({ label, edges }) => `${label} ${edges}`).join(", ");
  const points = row.curve.map(
    ({ value, wins, rate, interval }) =>
      markup`<tr><th scope="row">${value}</th><td>${wins}</td><td>${rate}</td><td>${interval.join("–")}</td></tr>\n`,
  );
  return markup`<section id="${anchor(index, words)}">
<h2>${words.variant(row.id)}</h2>
<div class="scroll">${inlinePanel(report, row, words)}</div>
${target && markup`<p>${words.nearest(targetPermille)} <strong>${band.swept} = ${target.value}</strong>${words.withRate(target.rate, target.interval.join("–"))}</p>`}
<h3>${words.matrix}</h3>
${matrix(report, row, words)}
<p>${words.dominated(row.dominated.join(", ") || words.none)}
${row.patterns !== null && markup`<span class="dim">${words.programs(row.patterns, rules ?? 1, labels)}</span>`}</p>
<h3>${words.stability}</h3>
${table(
  [heads.seeds, heads.verdict, ...COMPONENTS],
  row.stability.map((partial) => vectorRow(partial.seeds, partial, words)),
)}
<details><summary>${words.figures}</summary>
${table([band.swept, heads.wins, heads.rate, heads.interval], points)}</details>
</section>\n`;
}

export function warningList(title: string, warnings: Warning[], kind?: string): Content {
  const items = warnings.map(
    ({ code, message }) => markup`<li>${message}. <code>${code}</code></li>\n`,
  );
  return items.length > 0 && markup`<h2 class="${kind}">${title}</h2>\n<ul>${items}</ul>`;
}

function content(report: Report, words: ReportWords): Markup {
  const { difficulty, seeds, gate, band, rows } = report;
  const { heads } = words;
  const summary = [
    ...rows.map((row, index) =>
      vectorRow(markup`<a href="#${anchor(index, words)}">${row.id}</a>`, row, words),
    ),
    markup`<tr class="dim"><th scope="row">${heads.gate}</th><td></td>${COMPONENTS.map((component) => markup`<td>${minimumOf(gate, component) ?? "–"}</td>`)}</tr>`,
  ];
  const held = Object.entries(heldIn(band)).map(
    ([name, value]) => `, ${name} = ${JSON.stringify(value)}`,
  );
  const warnings = warningsOf(report, words).filter(({ code }) => code !== "PROXY_ONLY");
  const failures = warnings.filter(({ code }) => code === "DIM_BELOW_GATE");
  const doubts = warnings.filter((warning) => !failures.includes(warning));
  return markup`<p class="dim">${words.run(words.difficulties[difficulty], seeds.length)} ${words.sweep(band.swept, band.from, band.to, band.policy)}${held}.</p>
<p class="notice">${words.proxy}. ${words.notSummed}</p>
${table([heads.variant, heads.verdict, ...COMPONENTS], summary)}
${warningList(words.failures, failures, "bad")}
<dl>${COMPONENTS.map((component) => markup`<dt>${component}</dt><dd>${words.meanings[component]}</dd>`)}</dl>
${warningList(words.warnings, doubts)}
<p class="dim">${words.legend}</p>
${rows.map((row, index) => section(report, row, index, words))}`;
}

export const htmlReport = (report: Report) =>
  htmlPage(report.game.title, (words) => content(report, words));

/** `game` is its title, and `body` gives what follows the heading in one language. */
export function htmlPage(game: string, body: (words: ReportWords) => Markup): string {
  const title = (language: Language) => words(language).playabilityReport.title(game);
  const parts = inEachLanguage("main", (language) => body(words(language).playabilityReport));
  return reportPage("jugabilidad", title, STYLE, parts);
}
