// Which language a page speaks, and how it spells the engine's values.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import { bestLanguage } from "../../runtime/host/contract/phrase.ts";
import type { Fallo, Valores } from "../../runtime/host/contract/types.ts";
import type { Wording } from "../../runtime/host/contract/wording.ts";
import { inEnglish } from "../../runtime/host/words/core.ts";
import { pages as en } from "../../runtime/host/words/en/pages.ts";
import { pages as es } from "../../runtime/host/words/es/pages.ts";

type Table = typeof es;

/** The first is for a reader of none of them. */
export const TABLES: readonly Table[] = [en, es];

export interface Words extends Table {
  /** The reader's languages, best first. A game may speak one that has no table. */
  languages: readonly string[];
}

const inAddress = () => new URLSearchParams(globalThis.location?.search).get("idioma") || undefined;

/** The language that the page's address names. */
export let asked = inAddress();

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
export function speakAsGame(idioma?: string): void {
  asked = inAddress();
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

/** With hundredths, such as "1:05.25", which tell any two frames apart. */
export function exactClockText(frames: number, { locale } = words): string {
  const share = (frames % FRAMES_PER_SECOND) / FRAMES_PER_SECOND;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return clockText(frames) + share.toLocaleString(locale, digits).slice(1);
}

interface Why {
  motivo?: string;
  valores?: Valores;
  /** Only what the engine said has one, in Spanish. */
  mensaje?: string;
}

/** A refusal or a fault in the reader's language or, if the table lacks it, as the engine worded it. */
export function reasonText(why: Why, table = words): string {
  const { motivo = "", valores = {}, mensaje } = why;
  const own: Wording = table.reasons;
  if (mensaje === undefined)
    return (Object.hasOwn(own, motivo) && own[motivo]?.(valores as never)) || motivo;
  return (table.locale === en.locale && inEnglish(why)) || mensaje;
}

export function faultText(fault: Fallo, table = words): string {
  const place = [fault.archivo, fault.linea, fault.columna]
    .filter((part) => part !== undefined)
    .join(":");
  const text = table.fault(reasonText(fault, table), fault.codigo, fault.cuadro);
  return place ? `${place}: ${text}` : text;
}
