// Why a page cannot go on. It is worded only when it is shown, so a worker needs no language.

import type { Valores } from "../../runtime/host/contract/types.ts";
import { causeOf, type ValuesOf } from "../../runtime/host/contract/wording.ts";
import { Rechazo } from "../../runtime/host/library/refusal.ts";
import { keepCoreWords } from "../../runtime/host/words/language.ts";
import type { Words } from "../words/words.ts";

keepCoreWords();

type Reasons = Words["reasons"];

/** Plain data, which can cross from a worker. Only what the engine refused has a `mensaje`. */
export interface Reason {
  codigo: string;
  motivo: string;
  valores: Valores;
  mensaje?: string;
}

export class Problem extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.motivo);
    this.reason = reason;
  }
}

export function problem<Key extends keyof Reasons>(
  codigo: string,
  motivo: Key,
  ...[valores]: ValuesOf<Reasons[Key]>
): Problem {
  return new Problem({ codigo, motivo, valores: valores ?? {} });
}

/** Anything but a problem or a refusal is a fault of the page itself. */
export function reasonOf(error: unknown): Reason {
  if (error instanceof Problem) return error.reason;
  if (error instanceof Rechazo) return causeOf(error);
  const detalle = error instanceof Error ? error.message : String(error);
  return problem("INTERNO", "fallo-de-la-pagina", { detalle }).reason;
}
