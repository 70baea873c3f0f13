// The core speaks Spanish alone, so that nothing in a match or a recording depends on its reader.
// A host words its refusals and faults again, from their `motivo` and `valores`.

import type { Valores } from "../contract/types.ts";
import type { Wording } from "../contract/wording.ts";
import { phrases, templates } from "./en/core.ts";
import { library } from "./en/library.ts";
import spanish from "./es/core.json";
import { type Language, spoken } from "./language.ts";

interface Why {
  motivo?: string;
  valores?: Valores;
}

const entry = <Entry>(table: Record<string, Entry>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** As the core cuts a text that it quotes. */
const LONGEST_QUOTE = 60;

function quote(text: string): string {
  const letters = [...text];
  return `"${letters.slice(0, LONGEST_QUOTE).join("")}${letters.length > LONGEST_QUOTE ? "..." : ""}"`;
}

/** A template for each `motivo`, the names of what the core reads, and the word for an empty list. */
const TABLES = {
  es: { templates: spanish, phrases: {}, none: "ninguno" },
  en: { templates, phrases, none: "none" },
};

function filled({ motivo = "", valores = {} }: Why, language: Language): string | undefined {
  const { templates, phrases, none } = TABLES[language];
  return entry(templates, motivo)?.replace(/\{(\w+)(:q)?\}/g, (whole, name: string, quoted) => {
    const value = valores[name];
    if (value === undefined) return whole;
    if (Array.isArray(value)) return value.join(", ") || none;
    // A part of the sentence can be a reason of its own.
    if (value && typeof value === "object") return filled(value as Why, language) ?? whole;
    const isNamed = name === "documento" || motivo === "argumento-invalido";
    const text = (isNamed && entry<string>(phrases, String(value))) || String(value);
    return quoted ? quote(text) : text;
  });
}

/** What the core or the library said, with its hint. Undefined for a script's own error. */
export function inEnglish(why: Why): string | undefined {
  const { motivo = "", valores = {} } = why;
  const text =
    filled(why, "en") ?? entry<Wording[string]>(library.reasons, motivo)?.(valores as never);
  const meant = valores.sugerencia;
  return text && meant ? library.hinted(text, String(meant)) : text;
}

/** What stands before the core's words in a fault, such as `TypeError: mundo.crear: `. */
const THROWER = /^\w*Error: (?:[^"]*?\w\.\w+: |\w+: )?/;

/** A refusal, a verdict or a fault of the core, in the reader's language. */
export function reworded<Said extends Why & { mensaje: string }>(said: Said): Said {
  const text = spoken() === "en" && inEnglish(said);
  if (!text) return said;
  // A script may write around the message of an error that it throws again.
  const own = filled(said, "es");
  const mensaje =
    own && said.mensaje.includes(own)
      ? said.mensaje.replace(own, () => text)
      : (THROWER.exec(said.mensaje)?.[0] ?? "") + text;
  return { ...said, mensaje };
}

/** A line of a match's log, which is the script's own unless the core wrote it. */
export const logLine = (text: string) => (spoken() === "en" && entry(phrases, text)) || text;
