// Which language a page speaks, and how it spells the engine's values.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import { bestLanguage } from "../../runtime/host/contract/phrase.ts";
import type { Fallo, Valores } from "../../runtime/host/contract/types.ts";
import type { Wording } from "../../runtime/host/contract/wording.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";

type Table = typeof es;

/** The first is for a reader of none of them. */
export const TABLES: readonly Table[] = [en, es];

export interface Words extends Table {
  /** The reader's languages, best first. A game may speak one that has no table. */
  languages: readonly string[];
}

/** The language that the page's address names. */
export const asked = new URLSearchParams(globalThis.location?.search).get("idioma") || undefined;

/** For a reader of the languages `chosen`, and after them those of the browser. */
export function wordsFor(...chosen: (string | undefined)[]): Words {
  const wanted = [...chosen, ...(globalThis.navigator?.languages ?? [])];
  const languages = [...wanted.filter((code) => typeof code === "string"), en.locale];
  const best = bestLanguage(
    TABLES.map(({ locale }) => locale),
    languages,
  );
  return { ...(TABLES.find(({ locale }) => locale === best) ?? en), languages };
}

/** The page's own. A player has its own too, since one page may embed several. */
export let words = wordsFor(asked);

/** Gives the page the language of its game's manifest, unless its address names another. */
export function speakAsGame(idioma: string | undefined): void {
  words = wordsFor(asked, idioma);
}

export function scoreText(score: number, { locale } = words): string {
  return score.toLocaleString(locale, { maximumFractionDigits: 2 });
}

/** Minutes and seconds, such as "1:05". */
export function clockText(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

interface Why {
  motivo?: string;
  valores?: Valores;
  /** Only what the engine said has one, in Spanish. */
  mensaje?: string;
}

function fromTemplate({ motivo = "", valores = {} }: Why, table: Words): string | undefined {
  const template = (key: string) =>
    Object.hasOwn(table.engine, key) ? table.engine[key] : undefined;
  return template(motivo)?.replace(/\{(\w+)(:q)?\}/g, (whole, name: string, quoted) => {
    const value = valores[name];
    if (value === undefined) return whole;
    if (quoted) return `"${value}"`;
    if (Array.isArray(value)) return value.join(", ") || "–";
    // A part of the sentence can be a reason of its own.
    if (value && typeof value === "object") return fromTemplate(value as Why, table) ?? whole;
    return (name === "documento" && template(String(value))) || String(value);
  });
}

/** A refusal or a fault in the reader's language or, if the table lacks it, as the engine worded it. */
export function reasonText(why: Why, table = words): string {
  const { motivo = "", valores = {}, mensaje } = why;
  const own: Wording = table.reasons;
  if (mensaje === undefined)
    return (Object.hasOwn(own, motivo) && own[motivo]?.(valores as never)) || motivo;
  const text = fromTemplate(why, table);
  if (text === undefined || !valores.sugerencia) return text ?? mensaje;
  const hint = { motivo: "sugerencia", valores: { mensaje: text, sugerencia: valores.sugerencia } };
  return fromTemplate(hint, table) ?? text;
}

export function faultText(fault: Fallo, table = words): string {
  const place = [fault.archivo, fault.linea, fault.columna]
    .filter((part) => part !== undefined)
    .join(":");
  const text = table.fault(reasonText(fault, table), fault.codigo, fault.cuadro);
  return place ? `${place}: ${text}` : text;
}
