// Soft warnings about the measurement itself: where a figure may not mean what it seems to.

import type { ReportWords } from "../../runtime/host/words/command.ts";
import { words } from "../../runtime/host/words/command.ts";
import type { Config } from "./config/config.ts";
import { COMPONENTS, type Component, judge, type Vector } from "./metrics/gate.ts";
import { examine, type Measured, softWarning, type Warning } from "./metrics/margins.ts";
import type { Row } from "./row.ts";

/** With fewer, no resampling can show how shaky a verdict is. */
const FEWEST_SEEDS = 4;

type Run = Pick<Config, "gate" | "seeds" | "band">;
type Doubts = ReportWords["doubts"];

function unstableVerdict(row: Row, { gate, seeds }: Run, words: Doubts): Warning[] {
  if (row.noVerdict) return [];
  const { bandInterval, entropySpread } = row;
  const others: [cause: string, vector: Vector][] = [
    ...row.stability
      .filter((partial) => 2 * partial.seeds >= seeds.length)
      .map((partial): [string, Vector] => [words.withSeeds(partial.seeds), partial]),
    ...bandInterval.map((band): [string, Vector] => [words.withBand(band), { ...row, band }]),
    ...(entropySpread ?? []).map((entropy): [string, Vector] => [
      words.withEntropy(entropy),
      { ...row, entropy },
    ]),
  ];
  const flips = others
    .map(([cause, vector]) => ({ cause, ...judge(vector, gate) }))
    .filter(({ pass }) => pass !== row.pass);
  if (flips.length === 0) return [];
  const dims = COMPONENTS.filter((component) =>
    [row, ...flips].some(({ failed }) => failed.includes(component)),
  );
  const causes = flips.map(({ cause }) => cause).join("; ");
  const text = words.unstable(causes);
  return [softWarning("UNSTABLE_VERDICT", row.id, dims, text)];
}

function brokenBand(
  { id, bandStatus, hiEdge, loEdge }: Row,
  { band }: Run,
  words: Doubts,
): Warning[] {
  if (bandStatus === "ok") return [];
  if (bandStatus === "crossesBack") {
    const advice = band.rising ? "" : words.maybeRising;
    const text = words.crossesBack(band.swept, loEdge, hiEdge) + advice;
    return [softWarning("BAND_CROSSES_BACK", id, ["band"], text)];
  }
  const missing = [
    ...(hiEdge === null ? [words.reaches(band.crossHiPermille)] : []),
    ...(loEdge === null ? [words.fallsTo(band.crossLoPermille)] : []),
  ];
  const text = words.edgeMissing(band.swept, band.from, band.to, missing);
  return [softWarning("BAND_EDGE_MISSING", id, ["band"], text)];
}

function doubtsAbout(row: Row, config: Run, said: Doubts): Warning[] {
  const warnings = [...unstableVerdict(row, config, said), ...brokenBand(row, config, said)];
  const add = (code: string, dims: Component[], text: string) => {
    if (dims.length > 0) warnings.push(softWarning(code, row.id, dims, text));
  };
  const capped = (["entropy", "emergence"] as const).filter((component) => row.capped[component]);
  add("SEARCH_CAPPED", capped, said.searchCapped(capped));

  const { matrix, sweep } = row.unfinished;
  const cut = COMPONENTS.filter(
    (c) => (c === "domFree" && matrix > 0) || (c === "band" && sweep > 0),
  );
  add("STEPS_CAPPED", cut, said.stepsCapped(matrix + sweep));

  const total = row.policies.reduce((sum, { wins }) => sum + wins, 0);
  if (total === 0 || total === row.policies.length * config.seeds.length) {
    add("FLAT_MATRIX", ["domFree"], said.flat(total > 0));
  }
  return warnings;
}

const runDoubts = (words: Doubts) => ({
  FEW_SEEDS: words.fewSeeds(FEWEST_SEEDS),
  NO_REDEAL: words.noRedeal,
  NO_SEATS: words.noSeats,
  REAL_CLOCK: words.realClock,
});

/** The codes and texts of those that are among `warnings`. */
export const doubtsHeld = (warnings: Warning[], { doubts }: ReportWords) =>
  Object.entries(runDoubts(doubts)).filter(([code]) => warnings.some((one) => one.code === code));

const aboutRun = (code: string, text: string) => softWarning(code, null, ["domFree", "band"], text);

/** Whether the search would know what a player cannot. */
export const searchPeeks = ({ policies }: Pick<Config, "policies">, redeals: boolean) =>
  !redeals && policies.some(({ rule }) => rule === "busqueda");

/** What holds for every variant alike. */
export function doubtsAboutRun(
  { seeds, policies }: Pick<Config, "seeds" | "policies">,
  game: { redeals: boolean; realClock: boolean; lacksSeats?: boolean },
): Warning[] {
  const holds: Record<string, boolean> = {
    FEW_SEEDS: seeds.length < FEWEST_SEEDS,
    NO_REDEAL: searchPeeks({ policies }, game.redeals),
    NO_SEATS: game.lacksSeats === true,
    REAL_CLOCK: game.realClock,
  };
  return Object.entries(runDoubts(words().playabilityReport.doubts))
    .filter(([code]) => holds[code])
    .map(([code, text]) => aboutRun(code, text));
}

/** A report's warnings, in a language. Those about the whole run must be in it already. */
export function warningsOf(
  report: Run & Measured & { rows: Row[]; warnings: Warning[] },
  words: ReportWords,
): Warning[] {
  const rows: Row[] = report.rows;
  return [
    ...doubtsHeld(report.warnings, words).map(([code, text]) => aboutRun(code, text)),
    ...rows.flatMap((row) => doubtsAbout(row, report, words.doubts)),
    ...examine(report, words).warnings,
  ];
}
