// The reports as lines for a terminal.

import { count } from "../terminal/output.ts";
import type { Advantage, DuelReport, DuelRow, Share } from "./duels.ts";
import { COMPONENTS, type Gate, minimumOf, verdictText } from "./gate.ts";
import type { Margins, Measured, Warning } from "./margins.ts";
import type { Report } from "./report.ts";
import { es } from "./report-es.ts";
import type { Row } from "./row.ts";

type Cell = string | number | null | undefined;

const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** The first column, and those from `firstLeft` on, are set to the left. */
function table(rows: Cell[][], firstLeft = Infinity): string[] {
  const texts = rows.map((row) => row.map((cell) => oneLine(String(cell ?? "n/a"))));
  const widths: number[] = [];
  for (const row of texts) {
    for (const [column, text] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, text.length);
  }
  const pad = (text: string, column: number) =>
    text[column === 0 || column >= firstLeft ? "padEnd" : "padStart"](widths[column] ?? 0);
  return texts.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}

const minimums = (gate: Gate) => [
  "(umbral)",
  ...COMPONENTS.map((component) => minimumOf(gate, component)),
];
const warningLine = ({ code, message }: Warning) => `SOFT WARN ${code} ${oneLine(message)}`;

function targetLines({ rows, band, targetPermille }: Report): string[] {
  if (targetPermille === undefined) return [];
  const points = rows.flatMap(({ id, target }) =>
    target ? [[id, target.value, target.rate, target.interval.join("-")]] : [],
  );
  const regime = Object.keys(band.regime).length > 0 ? ` y ${JSON.stringify(band.regime)}` : "";
  return [
    "",
    `Lo mas cerca de ${targetPermille} victorias por mil, con la politica ${band.policy}${regime}:`,
    ...table([["variante", band.swept, "por mil", "IC 95%"], ...points]),
  ];
}

function stabilityLines({ rows }: Report): string[] {
  const partials = (row: Row) =>
    row.stability.map(
      ({ band, domFree, pass }) => `${domFree}/${band}${pass === false ? "!" : " "}`,
    );
  return [
    "domFree/band al agregar semillas (! = falla):",
    ...table([
      ["semillas", ...(rows[0]?.stability ?? []).map(({ seeds }) => `${seeds} `)].map(String),
      ...rows.map((row) => [row.id, ...partials(row)]),
    ]),
  ];
}

export function reportLines(report: Report): string[] {
  const { game, difficulty, seeds, gate, rows, warnings } = report;
  const line = (row: Row) => [
    row.id,
    ...COMPONENTS.map((component) => row[component]),
    row.bandInterval.join("-"),
    verdictText(row),
    row.dominated.join(", ") || "-",
  ];
  return [
    `${game.name} ${difficulty}, ${count(seeds.length, "semilla")}`,
    "",
    ...table(
      [
        ["variante", ...COMPONENTS, "IC 95%", "veredicto", "dominadas"],
        ...rows.map(line),
        minimums(gate),
      ],
      6,
    ),
    "",
    ...stabilityLines(report),
    ...targetLines(report),
    "",
    ...warnings.map(warningLine),
  ];
}

export function duelLines({
  game,
  difficulty,
  matches,
  rows,
  firstMoverMax,
  warnings,
}: DuelReport): string[] {
  const figure = ({ rate, interval }: Share | Advantage) => `${rate} (${interval.join(" a ")})`;
  const verdict = ({ pass, noVerdict }: DuelRow) => {
    if (pass === null) return noVerdict ? `. ${es.noVerdict}` : "";
    return `. ${pass ? es.passes : es.fails}, con un umbral de ${firstMoverMax}`;
  };
  return [
    `${game.name} ${difficulty}, ${count(matches, "partida")} por pareja. Por mil, con su IC 95%`,
    ...rows.flatMap((row) => [
      "",
      ...table(
        [
          [`${row.id}: empieza`, "contra", "gana", "pierde", "empata", "ventaja"],
          ...row.matrix
            .flat()
            .map((pairing) => [
              pairing.first,
              pairing.second,
              ...[pairing.firstWins, pairing.secondWins, pairing.draws, pairing.advantage].map(
                figure,
              ),
            ]),
        ],
        1,
      ),
      `  Ventaja de quien empieza: ${figure(row.advantage)}${verdict(row)}`,
    ]),
    "",
    ...warnings.map(warningLine),
  ];
}

export function marginLines(
  { rows, gate }: Measured,
  { margin, weakest, criticalBound, warnings }: Margins,
): string[] {
  const bounds = (row: Measured["rows"][number]) =>
    COMPONENTS.map((component) =>
      row[component] === null ? null : (criticalBound[component][row.id] ?? "ninguna"),
    );
  return [
    "Margen sobre el umbral, por mil:",
    ...table(
      [
        ["variante", ...COMPONENTS, "mas debil"],
        ...rows.map(({ id }) => [
          id,
          ...COMPONENTS.map((component) => margin[id]?.[component]),
          weakest[id],
        ]),
      ],
      5,
    ),
    "",
    "Cota critica, el primer umbral del barrido con el que fallaria:",
    ...table([
      ["variante", ...COMPONENTS],
      ...rows.map((row) => [row.id, ...bounds(row)]),
      minimums(gate),
    ]),
    "",
    ...warnings.map(warningLine),
  ];
}
