// Reads of a report only what `margenes` needs, so one that was written by hand serves as well.

import { explain } from "../../runtime/host/words/command.ts";
import { refuseAny } from "../files/problems.ts";
import { readStored } from "../json/json.ts";
import { type Mistake, placed } from "../json/mistakes.ts";
import { checkSchema } from "../json/schema.ts";
import { count, list, record, text } from "../json/schema-parts.ts";
import { CONFIG_SCHEMA, repeatedIds, withRobustnessDefaults } from "./config/config.ts";
import { COMPONENTS, minimumOf, OBSTACLES } from "./metrics/gate.ts";
import type { Measured } from "./metrics/margins.ts";

const FIGURE = { ...count, maximum: 1e12 };
const FIGURE_IF_ANY = { ...FIGURE, type: ["integer", "null"] };

const ROW = record(
  {
    id: { ...text, minLength: 1 },
    entropy: FIGURE_IF_ANY,
    domFree: FIGURE,
    emergence: FIGURE_IF_ANY,
    band: FIGURE,
  },
  { noVerdict: { ...list({ enum: OBSTACLES }), minItems: 1 } },
);

const { formato, gate, robustness } = CONFIG_SCHEMA.properties;
const SCHEMA = {
  ...record(
    { gate, robustness, rows: { ...list(ROW), minItems: 1, maxItems: 10_000 } },
    { formato },
  ),
  definitions: CONFIG_SCHEMA.definitions,
};

export function readReport(file: string): Measured {
  const document = readStored(file);
  const refuse = (mistakes: Mistake[]) => refuseAny(placed(document, mistakes), "INFORME_INVALIDO");
  if (Object(document.value).kind === "seats") refuse([[["kind"], explain("informe-de-asientos")]]);
  refuseAny(checkSchema(SCHEMA, document), "INFORME_INVALIDO");
  const { gate, rows, robustness } = document.value as Measured;
  const ungated = COMPONENTS.filter(
    (component) =>
      minimumOf(gate, component) === undefined && rows.some((row) => row[component] !== null),
  );
  refuse([
    ...repeatedIds(rows, "rows"),
    ...ungated.map(
      (component): Mistake => [["gate"], explain("falta-umbral", { componente: component })],
    ),
  ]);
  return { gate, rows, robustness: withRobustnessDefaults(robustness) };
}
