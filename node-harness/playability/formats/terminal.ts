// The reports as lines for a terminal.

import { words } from "../../../runtime/host/words/command.ts";
import type { Advantage, DuelReport, DuelRow, Share } from "../duels.ts";
import { COMPONENTS, type Gate, minimumOf, verdictText } from "../metrics/gate.ts";
import type { Margins, Measured, Warning } from "../metrics/margins.ts";
import type { Report } from "../report.ts";
import type { Row } from "../row.ts";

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
  words().playability.heads.gate,
  ...COMPONENTS.map((component) => minimumOf(gate, component)),
];
const warningLine = ({ code, message }: Warning) => `SOFT WARN ${code} ${oneLine(message)}`;

function targetLines({ rows, band, targetPermille }: Report): string[] {
  const said = words().playability;
  if (targetPermille === undefined) return [];
  const points = rows.flatMap(({ id, target }) =>
    target ? [[id, target.value, target.rate, target.interval.join("-")]] : [],
  );
  const regime =
    Object.keys(band.regime).length > 0 ? said.andRegime(JSON.stringify(band.regime)) : "";
  return [
    "",
    said.nearest(targetPermille, band.policy, regime),
    ...table([[said.heads.variant, band.swept, said.heads.rate, said.heads.interval], ...points]),
  ];
}

function stabilityLines({ rows }: Report): string[] {
  const partials = (row: Row) =>
    row.stability.map(
      ({ band, domFree, pass }) => `${domFree}/${band}${pass === false ? "!" : " "}`,
    );
  return [
    words().playability.stability,
    ...table([
      [
        words().playability.heads.seeds,
        ...(rows[0]?.stability ?? []).map(({ seeds }) => `${seeds} `),
      ].map(String),
      ...rows.map((row) => [row.id, ...partials(row)]),
    ]),
  ];
}

export function reportLines(report: Report): string[] {
  const said = words().playability;
  const { game, difficulty, seeds, gate, rows, warnings } = report;
  const line = (row: Row) => [
    row.id,
    ...COMPONENTS.map((component) => row[component]),
    row.bandInterval.join("-"),
    verdictText(row),
    row.dominated.join(", ") || "-",
  ];
  return [
    said.title(game.name, difficulty, seeds.length),
    "",
    ...table(
      [
        [
          said.heads.variant,
          ...COMPONENTS,
          said.heads.interval,
          said.heads.verdict,
          said.heads.dominated,
        ],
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
  const said = words().playability;
  const figure = ({ rate, interval }: Share | Advantage) => `${rate} (${interval.join(said.to)})`;
  const verdict = ({ pass, noVerdict }: DuelRow) => {
    if (pass === null) return noVerdict ? `. ${words().playabilityReport.noVerdict}` : "";
    return said.withGate(words().playabilityReport[pass ? "passes" : "fails"], firstMoverMax);
  };
  return [
    said.duelTitle(game.name, difficulty, matches),
    ...rows.flatMap((row) => [
      "",
      ...table(
        [
          [
            said.heads.first(row.id),
            said.heads.against,
            said.heads.wins,
            said.heads.loses,
            said.heads.draws,
            ...(row.matrix[0]?.[0]?.gameWins ? [said.heads.game] : []),
            said.heads.advantage,
          ],
          ...row.matrix
            .flat()
            .map((pairing) => [
              pairing.first,
              pairing.second,
              ...[
                pairing.firstWins,
                pairing.secondWins,
                pairing.draws,
                pairing.gameWins,
                pairing.advantage,
              ].flatMap((value) => (value ? figure(value) : [])),
            ]),
        ],
        1,
      ),
      said.firstMover(figure(row.advantage), verdict(row)),
      `  ${words().playabilityReport.seats.meaning(row.advantage.interval)}`,
    ]),
    "",
    ...warnings.map(warningLine),
  ];
}

export function marginLines(
  { rows, gate }: Measured,
  { margin, weakest, criticalBound, warnings }: Margins,
): string[] {
  const said = words().playability;
  const bounds = (row: Measured["rows"][number]) =>
    COMPONENTS.map((component) =>
      row[component] === null ? null : (criticalBound[component][row.id] ?? said.noBound),
    );
  return [
    said.margins,
    ...table(
      [
        [said.heads.variant, ...COMPONENTS, said.heads.weakest],
        ...rows.map(({ id }) => [
          id,
          ...COMPONENTS.map((component) => margin[id]?.[component]),
          weakest[id],
        ]),
      ],
      5,
    ),
    "",
    said.bounds,
    ...table([
      [said.heads.variant, ...COMPONENTS],
      ...rows.map((row) => [row.id, ...bounds(row)]),
      minimums(gate),
    ]),
    "",
    ...warnings.map(warningLine),
  ];
}
