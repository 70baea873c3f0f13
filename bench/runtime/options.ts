import { parseArgs } from "node:util";

export const { values: options, positionals: chosenParts } = parseArgs({
  options: {
    json: { type: "boolean" },
    write: { type: "boolean" },
    others: { type: "boolean" },
    rounds: { type: "string", default: "5" },
    against: { type: "string" },
    rules: { type: "string" },
  },
  allowPositionals: true,
});
