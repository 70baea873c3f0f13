import { nearest } from "../../contract/nearest.ts";
import type { common as es } from "../es/common.ts";

export const didYouMean = (meant?: string) =>
  meant === undefined ? "" : `. Did you mean "${meant}"?`;

export const suggestion = (name: string, known: Iterable<string>) =>
  didYouMean(nearest(name, known));

export const common: typeof es = {
  reasons: {
    "fallo-interno": (v) => `greengames failed internally: ${v.detalle}`,
    interrumpido: () => "interrupted",
    "esperando-turno": (v) => `waiting for another greengames that is writing ${v.archivo}`,
    "turno-perdido": (v) =>
      `another greengames wrote ${v.archivo} while this one was stopped. Run the command again`,
  },

  language: "English",
  didYouMean,
  suggestion,
  error: (message) => `error: ${message}`,
  failed: "FAIL",
  otherLanguage: (value) =>
    `GREENGAMES_IDIOMA must be es or en, and it is "${value}". The system's language is used`,
  andMore: (others) => `and ${others} more`,
  warning: (message) => `warning: ${message}`,
  outputLost: (cause) => `error: cannot write to standard output: ${cause}`,
};
