// `informe.html`: one file, with no script and nothing to fetch.

import { count } from "../terminal/output.ts";
import { COLOUR, inlinePanel, LEGEND } from "./charts.ts";
import { COMPONENTS, minimumOf, type Vector, type Verdict, verdictText } from "./gate.ts";
import { PROXY_NOTICE } from "./margins.ts";
import { type Content, type Markup, markup } from "./markup.ts";
import type { Report } from "./report.ts";
import type { Row } from "./row.ts";

const MEANINGS = {
  entropy: "Cuán repartidas están las clases de jugada, en milésimas de bit.",
  domFree: "Por mil de las políticas a las que ninguna otra supera semilla a semilla.",
  emergence: "Turnos distintos que se pueden jugar por cada regla, por mil.",
  band: "Valores del ajuste que van de ganar casi siempre a casi nunca. Un precipicio da 2.",
};

const STYLE = markup`
:root { color-scheme: dark; }
body { max-width: 960px; margin: 0 auto; padding: 24px 16px 64px; background: ${COLOUR.ground}; color: ${COLOUR.ink}; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin-bottom: 0; } h2 { margin-top: 40px; } h3 { margin: 20px 0 4px; font-size: 15px; }
a { color: inherit; } svg { display: block; width: 100%; min-width: 720px; }
.scroll { overflow-x: auto; } .dim, thead th, dd { color: ${COLOUR.dim}; }
.notice { padding: 10px 16px; border-left: 4px solid ${COLOUR.gate}; background: ${COLOUR.panel}; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; border-bottom: 1px solid ${COLOUR.panel}; text-align: right; font-weight: 400; }
th:first-child, th:last-child, td:last-child { text-align: left; } tbody th { font-weight: 600; }
.matrix .seed { padding: 5px 2px; text-align: center; font-size: 12px; } .matrix td { white-space: nowrap; } .matrix td:last-child { white-space: normal; }
.good { color: ${COLOUR.good}; } .bad { color: ${COLOUR.bad}; } .won { background: ${COLOUR.good}26; color: ${COLOUR.good}; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; font-size: 14px; } dd { margin: 0; }
code { color: ${COLOUR.gate}; font-size: 12px; } summary { margin-top: 14px; cursor: pointer; font-weight: 600; }
`;

function table(heads: Content[], rows: Markup[]): Markup {
  return markup`<div class="scroll"><table>
<thead><tr>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function vectorRow(head: Content, vector: Vector & Verdict): Markup {
  const cells = COMPONENTS.map(
    (component) =>
      markup`<td class="${vector.failed.includes(component) && "bad"}">${vector[component] ?? "no se aplica"}</td>`,
  );
  return markup`<tr><th scope="row">${head}</th>${cells}<td class="${vector.pass ? "good" : "bad"}">${verdictText(vector)}</td></tr>\n`;
}

function matrix({ seeds }: Report, { policies }: Row): Markup {
  const cell = (won: boolean) =>
    won
      ? markup`<td class="seed won" title="gana">✓</td>`
      : markup`<td class="seed dim" title="pierde">·</td>`;
  const rows = policies.map(
    ({
      id,
      won,
      rate,
      interval,
      dominatedBy,
    }) => markup`<tr><th scope="row">${id}</th>${won.map(cell)}
<td>${rate} <span class="dim">(${interval.join("–")})</span></td><td class="${dominatedBy.length > 0 ? "bad" : "dim"}">${dominatedBy.join(", ") || "ninguna"}</td></tr>\n`,
  );
  return markup`<div class="scroll"><table class="matrix">
<thead><tr><th scope="col">política</th>${seeds.map((seed) => markup`<th scope="col" class="seed">${seed}</th>`)}
<th scope="col">por mil (95 %)</th><th scope="col">dominada por</th></tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function section(report: Report, row: Row, index: number): Markup {
  const { band, rules, targetPermille } = report;
  const { target } = row;
  const labels = row.labels.map(({ label, edges }) => `${label} ${edges}`).join(", ");
  const points = row.curve.map(
    ({ value, wins, rate, interval }) =>
      markup`<tr><th scope="row">${value}</th><td>${wins}</td><td>${rate}</td><td>${interval.join("–")}</td></tr>\n`,
  );
  return markup`<section id="variante-${index + 1}">
<h2>Variante ${row.id}</h2>
<div class="scroll">${inlinePanel(report, row)}</div>
${target && markup`<p>Lo más cerca de ${targetPermille} victorias por mil: <strong>${band.swept} = ${target.value}</strong>, con ${target.rate} (${target.interval.join("–")}).</p>`}
<h3>Victorias por política y semilla</h3>
${matrix(report, row)}
<p>Políticas dominadas: ${row.dominated.join(", ") || "ninguna"}.
${row.patterns !== null && markup`<span class="dim">${count(row.patterns, "programa")} con ${count(rules ?? 1, "regla")}. Aristas por etiqueta: ${labels}.</span>`}</p>
<h3>Cómo se mueve el vector al añadir semillas</h3>
${table(
  ["semillas", ...COMPONENTS, "veredicto"],
  row.stability.map((partial) => vectorRow(partial.seeds, partial)),
)}
<details><summary>La curva en cifras</summary>
${table([band.swept, "victorias", "por mil", "intervalo del 95 %"], points)}</details>
</section>\n`;
}

export function htmlReport(report: Report): string {
  const { game, difficulty, seeds, gate, band, rows, warnings } = report;
  const summary = [
    ...rows.map((row, index) =>
      vectorRow(markup`<a href="#variante-${index + 1}">${row.id}</a>`, row),
    ),
    markup`<tr class="dim"><th scope="row">umbral</th>${COMPONENTS.map((component) => markup`<td>${minimumOf(gate, component) ?? "–"}</td>`)}<td></td></tr>`,
  ];
  const held = Object.entries({
    ...(band.fixedParam && { [band.fixedParam]: band.fixedValue }),
    ...band.regime,
  }).map(([name, value]) => `, ${name} = ${JSON.stringify(value)}`);
  const doubts = warnings
    .filter(({ code }) => code !== "PROXY_ONLY")
    .map(({ code, message }) => markup`<li>${message}. <code>${code}</code></li>\n`);
  return markup`<!doctype html>
<html lang="es">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Jugabilidad de ${game.title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Jugabilidad de ${game.title}</h1>
<p class="dim">Dificultad ${{ facil: "fácil", normal: "normal", dificil: "difícil" }[difficulty]}, ${count(seeds.length, "semilla")}. Barrido de ${band.swept} de ${band.from} a ${band.to} con la política ${band.policy}${held}.</p>
<p class="notice">${PROXY_NOTICE}. No se suman.</p>
${table(["variante", ...COMPONENTS, "veredicto"], summary)}
<dl>${COMPONENTS.map((component) => markup`<dt>${component}</dt><dd>${MEANINGS[component]}</dd>`)}</dl>
${doubts.length > 0 && markup`<h2>Avisos</h2>\n<ul>${doubts}</ul>`}
<p class="dim">${LEGEND}</p>
${rows.map((row, index) => section(report, row, index))}</body>
</html>
`.source;
}
