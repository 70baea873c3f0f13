// The pages' language, and how it spells the engine's values.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { Fallo, Valores } from "../../runtime/host/contract/types.ts";
import type { Wording } from "../../runtime/host/contract/wording.ts";
import { es } from "./es/index.ts";

export type Words = typeof es;

export const words: Words = es;

const SCORE_FORMAT = new Intl.NumberFormat(words.locale, { maximumFractionDigits: 2 });

export function scoreText(score: number): string {
  return SCORE_FORMAT.format(score);
}

/** Minutes and seconds, such as "1:05". */
export function clockText(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A refusal or a fault in the page's language or, if the table lacks it, as the engine worded it. */
export function reasonText(reason: {
  motivo?: string;
  valores?: Valores;
  mensaje?: string;
}): string {
  const { motivo = "", valores = {}, mensaje } = reason;
  const table: Wording = mensaje === undefined ? words.reasons : words.engineReasons;
  const entry = Object.hasOwn(table, motivo) ? table[motivo] : undefined;
  return entry?.(valores as never) ?? mensaje ?? motivo;
}

export function faultText(fault: Fallo): string {
  const place = [fault.archivo, fault.linea, fault.columna]
    .filter((part) => part !== undefined)
    .join(":");
  const text = words.fault(reasonText(fault), fault.codigo, fault.cuadro);
  return place ? `${place}: ${text}` : text;
}
