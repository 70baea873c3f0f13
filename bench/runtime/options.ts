import { parseArgs } from "node:util";

export const { values: options, positionals: chosenParts } = parseArgs({
  options: {
    json: { type: "boolean" },
    write: { type: "boolean" },
    others: { type: "boolean" },
    rounds: { type: "string", default: "5" },
    horda: { type: "string" },
  },
  allowPositionals: true,
});
