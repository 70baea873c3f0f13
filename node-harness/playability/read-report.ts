// Reads of a report only what `margenes` needs, so one that was written by hand serves as well.

import { explain } from "../../runtime/host/words/command.ts";
import {
  CONFIG_SCHEMA,
  type Mistake,
  readChecked,
  repeatedIds,
  withRobustnessDefaults,
} from "./config.ts";
import { COMPONENTS, minimumOf, OBSTACLES } from "./gate.ts";
import type { Measured } from "./margins.ts";

const VALUE = { type: ["integer", "null"], minimum: 0, maximum: 1e12 };

const SCHEMA = {
  type: "object",
  required: ["gate", "robustness", "rows"],
  definitions: CONFIG_SCHEMA.definitions,
  properties: {
    formato: CONFIG_SCHEMA.properties.formato,
    gate: CONFIG_SCHEMA.properties.gate,
    robustness: CONFIG_SCHEMA.properties.robustness,
    rows: {
      type: "array",
      minItems: 1,
      maxItems: 10_000,
      items: {
        type: "object",
        required: ["id", ...COMPONENTS],
        properties: {
          id: { type: "string", minLength: 1 },
          noVerdict: { type: "array", minItems: 1, items: { enum: OBSTACLES } },
          entropy: VALUE,
          domFree: { ...VALUE, type: "integer" },
          emergence: VALUE,
          band: { ...VALUE, type: "integer" },
        },
      },
    },
  },
};

const isOfSeats = (report: unknown) => Object(report).kind === "seats";

export function readReport(file: string): Measured {
  const schemaOf = (report: unknown) => (isOfSeats(report) ? { type: "object" } : SCHEMA);
  const { value, refuse } = readChecked<Measured>(file, schemaOf, "INFORME_INVALIDO");
  if (isOfSeats(value)) refuse([[["kind"], explain("informe-de-asientos")]]);
  const { gate, rows } = value;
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
  return { gate, rows, robustness: withRobustnessDefaults(value.robustness) };
}
