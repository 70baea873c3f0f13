// What every command may say.

import { nearest } from "../../contract/nearest.ts";

/** A sentence to append to a message, or nothing. */
export const didYouMean = (meant?: string) =>
  meant === undefined ? "" : `. Quisiste decir "${meant}"?`;

export const suggestion = (name: string, known: Iterable<string>) =>
  didYouMean(nearest(name, known));

export const common = {
  reasons: {
    "fallo-interno": (v: { detalle: string }) => `fallo interno de greengames: ${v.detalle}`,
    interrumpido: () => "interrumpido",
    "esperando-turno": (v: { archivo: string }) =>
      `esperando a otro greengames que escribe ${v.archivo}`,
    "turno-perdido": (v: { archivo: string }) =>
      `otro greengames escribio ${v.archivo} mientras este estaba detenido. Repite el comando`,
  },

  language: "Español",
  didYouMean,
  suggestion,
  error: (message: string) => `error: ${message}`,
  failed: "FALLA",
  otherLanguage: (value: string) =>
    `GREENGAMES_IDIOMA debe ser es o en, y es "${value}". Se usa el idioma del sistema`,
  andMore: (others: number) => `y ${others} mas`,
  warning: (message: string) => `aviso: ${message}`,
  outputLost: (cause: string) => `error: no se puede escribir la salida estandar: ${cause}`,
};
