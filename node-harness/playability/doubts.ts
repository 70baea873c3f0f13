// Soft warnings about the measurement itself: where a figure may not mean what it seems to.

import type { Config } from "./config.ts";
import { COMPONENTS, type Component, judge, type Vector } from "./gate.ts";
import { softWarning, type Warning } from "./margins.ts";
import type { Row } from "./row.ts";

/** With fewer, no resampling can show how shaky a verdict is. */
const FEWEST_SEEDS = 4;

function unstableVerdict(row: Row, { gate, seeds }: Config): Warning[] {
  const { bandInterval, entropySpread } = row;
  const others: [cause: string, vector: Vector][] = [
    ...row.stability
      .filter((partial) => 2 * partial.seeds >= seeds.length)
      .map((partial): [string, Vector] => [`con solo ${partial.seeds} semillas`, partial]),
    ...bandInterval.map((band): [string, Vector] => [
      `con band ${band}, un extremo de su intervalo`,
      { ...row, band },
    ]),
    ...(entropySpread ?? []).map((entropy): [string, Vector] => [
      `con la entropy de otra semilla (${entropy})`,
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
  const text = `el veredicto no es estable, pues cambia ${causes}. Agrega semillas`;
  return [softWarning("UNSTABLE_VERDICT", row.id, dims, text)];
}

function brokenBand({ id, bandStatus, hiEdge, loEdge }: Row, { band }: Config): Warning[] {
  if (bandStatus === "ok") return [];
  if (bandStatus === "crossesBack") {
    const advice = band.rising ? "" : '. Si subirlo facilita el juego, pon "rising": true';
    const text = `band es 0 porque la curva vuelve a cruzar: se pierde con ${band.swept} ${loEdge} y se gana con ${hiEdge}${advice}`;
    return [softWarning("BAND_CROSSES_BACK", id, ["band"], text)];
  }
  const missing = [
    ...(hiEdge === null ? [`llega a ${band.crossHiPermille}`] : []),
    ...(loEdge === null ? [`baja a ${band.crossLoPermille}`] : []),
  ];
  const text = `band es 0 porque falta un borde: con ${band.swept} de ${band.from} a ${band.to}, la tasa de victorias nunca ${missing.join(" ni ")} por mil. Extiende el barrido`;
  return [softWarning("BAND_EDGE_MISSING", id, ["band"], text)];
}

export function doubtsAbout(row: Row, config: Config): Warning[] {
  const warnings = [...unstableVerdict(row, config), ...brokenBand(row, config)];
  const add = (code: string, dims: Component[], text: string) => {
    if (dims.length > 0) warnings.push(softWarning(code, row.id, dims, text));
  };
  const capped = (["entropy", "emergence"] as const).filter((component) => row.capped[component]);
  add("SEARCH_CAPPED", capped, `el recorrido de ${capped.join(" y ")} se detuvo en maxNodes`);

  const { matrix, sweep } = row.unfinished;
  const cut = COMPONENTS.filter(
    (c) => (c === "domFree" && matrix > 0) || (c === "band" && sweep > 0),
  );
  add(
    "STEPS_CAPPED",
    cut,
    `partidas que agotaron maxSteps y cuentan como derrotas: ${matrix + sweep}`,
  );

  const total = row.policies.reduce((sum, { wins }) => sum + wins, 0);
  if (total === 0 || total === row.policies.length * config.seeds.length) {
    const text = `domFree no distingue nada, porque todas las estrategias ${total === 0 ? "pierden" : "ganan"} siempre`;
    add("FLAT_MATRIX", ["domFree"], text);
  }
  return warnings;
}

/** What holds for every variant alike. */
export function doubtsAboutRun(
  { seeds, policies }: Config,
  game: { redeals: boolean; realClock: boolean },
): Warning[] {
  const doubts: [holds: boolean, code: string, text: string][] = [
    [
      seeds.length < FEWEST_SEEDS,
      "FEW_SEEDS",
      `con menos de ${FEWEST_SEEDS} semillas no se puede saber si un veredicto es estable`,
    ],
    [
      !game.redeals && policies.some(({ rule }) => rule === "busqueda"),
      "NO_REDEAL",
      'el juego no declara rehacerOculto: si oculta algo ya repartido, "busqueda" lo ve',
    ],
    [
      game.realClock,
      "REAL_CLOCK",
      'con "reloj": "real", el informe puede cambiar de una vez a otra',
    ],
  ];
  return doubts
    .filter(([holds]) => holds)
    .map(([, code, text]) => softWarning(code, null, ["domFree", "band"], text));
}
