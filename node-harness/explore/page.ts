// The page of one seed.

import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Hallazgo, MapaExplorado, Par } from "../../runtime/host/contract/exploration.ts";
import { PREVIEW_PORT, RECORDING_FRAGMENT } from "../../runtime/host/contract/preview-link.ts";
import type { PageWords } from "../../runtime/host/words/command.ts";
import { words } from "../../runtime/host/words/command.ts";
import { inEnglish } from "../../runtime/host/words/core.ts";
import type { Language } from "../../runtime/host/words/language.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { isFile, readText } from "../files/files.ts";
import type { OutputKind } from "../files/outputs.ts";
import { placeOf } from "../files/problems.ts";
import { type Content, type Markup, markup } from "../markup/markup.ts";
import { generatorOf, inEachLanguage, reportPage } from "../markup/report-page.ts";
import { commandLine } from "../match/describe.ts";
import { rangesText } from "./coverage.ts";
import { picture, type Route } from "./picture.ts";
import type { ExploreResult, Fault, FileLines } from "./results.ts";

export interface Page {
  game: LoadedGame;
  result: Omit<ExploreResult, "indice" | "ok" | "ms">;
  map: MapaExplorado | null;
  /** By the path of each recording. */
  evidence: Map<string, Pick<Hallazgo, "grabacion" | "ruta">>;
}

export const PAGE: OutputKind = {
  name: "exploracion",
  matches: (text) => text.includes(generatorOf("explorar").source),
};

const MOST_LINES_SHOWN = 200;
const STYLE = markup`
:root { --win: #4ade80; --fault: #ff5d6c; --suspicion: #ffc94a; --visited: #56a8f2; --untouched: #d8a7ff; --dim: #93a4b8; --panel: #19222e; }
body { background: #10151c; color: #e8edf2; overflow-wrap: anywhere; }
h1 { font-size: 26px; } h2 { margin: 32px 0 8px; font-size: 18px; } p { margin: 6px 0; }
a { color: var(--visited); white-space: nowrap; } .dim { color: var(--dim); } code, pre { font-size: 13px; }
.card { margin: 12px 0; padding: 10px 16px; border-left: 4px solid var(--mark, var(--dim)); background: var(--panel); } .card h2 { margin: 0; }
.win { --mark: var(--win); } .fault { --mark: var(--fault); } .suspicion { --mark: var(--suspicion); } .visited { --mark: var(--visited); } .untouched { --mark: var(--untouched); }
.map { max-height: 85vh; overflow: auto; background: #0b0f15; } svg { display: block; margin: auto; } svg.fits { max-width: 100%; height: auto; }
svg .adorno { fill: #ffffff08; stroke: #ffffff1c; } svg .solido { fill: #4b5c70; stroke: #4b5c70; } svg .movil { fill: #c5d0dc99; } svg .sensor { fill: #f6f1df22; stroke: #f6f1dfaa; }
svg polyline { fill: none !important; stroke: #8fa2b8 !important; stroke-width: 2; } svg .visited { fill: var(--mark); }
svg .untouched { fill: none; stroke: var(--mark); stroke-width: 2; stroke-dasharray: 3 3; }
.route path { fill: none; stroke: var(--mark); stroke-width: 2; stroke-linejoin: round; } .route circle { fill: var(--mark); } .route text { fill: #10151c; font: 700 11px system-ui; text-anchor: middle; }
.legend > span { margin-right: 16px; white-space: nowrap; display: inline-block; } .legend > span::before { content: "● "; color: var(--mark); }
pre { margin: 4px 0; padding: 8px 12px; overflow-x: auto; background: var(--panel); } summary { cursor: pointer; padding: 4px 0; }
`;

const say = (text: (words: PageWords, number: (value: number) => string) => Content) =>
  inEachLanguage("span", (language) => {
    const { format } = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
    return text(words(language).explorationPage, format);
  });

/** The recording travels in the address, so that the preview need not find its file. */
function link({ game, evidence }: Page, file: string, condicion?: string): Markup {
  const packed = gzipSync(evidence.get(file)?.grabacion ?? "").toString("base64url");
  const query = new URLSearchParams({
    juego: game.paquete.nombre,
    ...(condicion && { condicion }),
  });
  const address = `http://127.0.0.1:${PREVIEW_PORT}/?${query}${RECORDING_FRAGMENT}${packed}`;
  return markup`<p><a href="${address}">${say((words) => words.open)}</a> <code class="dim">${path.basename(file)}</code></p>`;
}

function verdict(page: Page): Markup {
  const { victoria, turnos, fallos } = page.result;
  if (!victoria) {
    const meaning = say((words, number) =>
      turnos?.agotados ? words.exhausted(number(turnos.estados)) : words.notWonMeans,
    );
    return markup`<section class="card"><h2>${say((words) => words.notWon)}</h2><p>${meaning}</p></section>`;
  }
  const { partida, jugadas, grabacion } = victoria;
  return markup`<section class="${fallos.length > 0 ? "card" : "card win"}"><h2>${say((words) => words.won)}</h2>
<p>${say((words, number) => words.wonAt(number(partida.puntaje), number(partida.segundos)))} ${turnos && say((words) => words.moves(jugadas, turnos.minima))}</p>
<p class="dim">${say((words) => words.foresight)}</p>${link(page, grabacion)}</section>`;
}

function mapSection({ result, map, evidence, game }: Page): Markup {
  if (!map) return markup`<p class="dim">${say((words) => words.noMap)}</p>`;
  const route = (kind: Route["kind"], label: string, file: string): Route => ({
    kind,
    label,
    points: evidence.get(file)?.ruta ?? [],
  });
  const routes = [
    ...result.sospechas.map(({ grabacion }, index) =>
      route("suspicion", `S${index + 1}`, grabacion),
    ),
    ...result.fallos.map(({ grabacion }, index) => route("fault", `F${index + 1}`, grabacion)),
    ...(result.victoria ? [route("win", "★", result.victoria.grabacion)] : []),
  ];
  const untouched =
    map.espacio === "mundo" ? result.sinAlcanzar.piezas.map(({ x, y }): Par => [x, y]) : [];
  const kinds = ["visited", "win", "fault", "suspicion", "untouched"] as const;
  return markup`<div class="map" tabindex="0">${picture(map, routes, untouched, game.paquete.manifiesto.titulo)}</div>
<p class="legend dim">${kinds.map((kind) => markup`<span class="${kind}">${say((words) => words.legend[kind])}</span>`)}</p>`;
}

function faultCard(page: Page, fault: Fault, index: number): Markup {
  const { codigo, cuadro, archivo, linea, columna } = fault;
  const condition = codigo === "CONDICION" ? String(fault.valores?.condicion) : undefined;
  const cause = inEachLanguage("span", (language) =>
    condition === undefined
      ? (language === "en" && inEnglish(fault)) || fault.mensaje
      : words(language).explorationPage.broken(condition),
  );
  return markup`<div class="card fault"><p><strong>F${index + 1}.</strong> ${cause}</p>
<p class="dim"><code>${archivo && `${placeOf({ archivo, linea, columna })} · `}${codigo}</code> · ${say((words) => words.frame(cuadro))}</p>${link(page, fault.grabacion, condition)}</div>\n`;
}

const orNone = (cards: Markup[]) =>
  cards.length > 0 ? cards : markup`<p class="dim">${say((words) => words.none)}</p>`;

function unreachedFile({ folder }: LoadedGame, { archivo, lineas }: FileLines): Markup {
  const file = folder && path.resolve(folder, archivo);
  const source = file && isFile(file) ? readText(file).split(/\r\n?|\n/) : [];
  const shown = lineas
    .slice(0, MOST_LINES_SHOWN)
    .map(
      (line) =>
        markup`<span class="dim">${String(line).padStart(4)}</span> ${source[line - 1]?.slice(0, 200)}\n`,
    );
  return markup`<details><summary><code>${archivo}: ${rangesText(lineas)}</code></summary><pre>${shown}</pre></details>\n`;
}

export function pageText(page: Page): string {
  const { game, result } = page;
  const { dificultad, semilla, cuadros, mejorPuntaje, cobertura, sinAlcanzar } = result;
  const { titulo } = game.paquete.manifiesto;
  const cards = result.fallos.map((fault, index) => faultCard(page, fault, index));
  const faults = markup`<h2>${say((words) => words.faults)}</h2>\n${orNone(cards)}`;
  const suspicions = result.sospechas.map(
    ({ tipo, cuadro, grabacion }, index) =>
      markup`<div class="card suspicion"><p><strong>S${index + 1}.</strong> ${say((words) => words[tipo])} <span class="dim">${say((words) => words.frame(cuadro))}</span></p>${link(page, grabacion)}</div>\n`,
  );
  const pieces = sinAlcanzar.piezas.map(
    ({ nombre, x, y }) =>
      markup`<li>${nombre || say((words) => words.unnamed)} <span class="dim">(${x}, ${y})</span></li>`,
  );
  const body = markup`<p class="dim">${say((words, number) => words.run(dificultad, semilla, number(cuadros)))} ${result.interrumpida && say((words) => words.interrupted)}</p>
${cards.length > 0 && faults}
${verdict(page)}
<div class="card"><p>${say((words, number) => words.best(number(mejorPuntaje.puntaje)))}</p>${link(page, mejorPuntaje.grabacion)}</div>
<p class="dim">${say((words) => words.needsPreview)} <code>${commandLine("ver", game)}</code></p>
<h2>${say((words) => words.map)}</h2>
${mapSection(page)}
${cards.length === 0 && faults}
<h2>${say((words) => words.suspicions)}</h2>
${orNone(suspicions)}
<h2>${say((words) => words.unreached)}</h2>
<p>${say((words) => words.lines(cobertura.alcanzadas, cobertura.lineas))}</p>
${sinAlcanzar.lineas.map((lines) => unreachedFile(game, lines))}
${pieces.length > 0 && markup`<p>${say((words) => words.untouched)}</p><ul>${pieces}</ul>`}`;
  const title = (language: Language) => words(language).explorationPage.title(titulo);
  return reportPage("explorar", title, STYLE, body);
}
