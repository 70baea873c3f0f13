// A refusal is a key with values, and is worded last, from a table. Logic never reads the words.

import type { Causa } from "./types.ts";

/** The words for each `motivo`. An entry's parameter declares the values that go with it. */
export type Wording = Record<string, (valores: never) => string>;

/** What follows a `motivo` in a call: its values, or nothing if it has none. */
export type ValuesOf<Entry extends Wording[string]> =
  Parameters<Entry> extends [] ? [] : Parameters<Entry>;

/** A refusal as plain data. With no `motivo`, its code serves: `OTRO_JUEGO` gives `otro-juego`. */
export function causeOf({
  codigo,
  mensaje,
  motivo = codigo.toLowerCase().replaceAll("_", "-"),
  valores = {},
}: Pick<Causa, "codigo" | "mensaje"> & Partial<Causa>): Causa {
  return { codigo, mensaje, motivo, valores };
}
