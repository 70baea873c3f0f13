// What a function of the bundle is called, for a profile or a stack. The engine names only those
// that are declared with a name, so the rest is read from the code, which esbuild has laid out.

import type { Guion } from "../contract/types.ts";
import { authorsName, linesOf } from "./locate.ts";

const NAME = String.raw`[\p{ID_Continue}$]+`;
const pattern = (source: string) => new RegExp(source, "u");

/**
 * What a function with no name is assigned to, or is an argument of. The bundler may have
 * put it in brackets, to keep its name.
 */
const HOLDER =
  /([\p{ID_Continue}$.#]+)(?:\s*[=:]\s*(?:(?:\/\*.*\*\/\s*)?(?:__name\d*)?\()?|(\((?:[^()]*, )?))(?:async\s*)?$/u;
const LONGEST_HOLDER = 80;
const DECLARATION = pattern(String.raw`^((?:async )?function\*? )(${NAME})`);
const METHOD = pattern(
  String.raw`^(?:static )?(?:async )?(?!function\()([gs]et )?\*?(#?${NAME}|"[^"]*"|\[[^\]]*\])\(`,
);
/** The line that opens a class or an object, with the name that it is given. */
const OWNER = pattern(String.raw`^(.*?)(?:(${NAME})(?: =|:) (?:class\b|\{$)|class (${NAME}))`);

const indentOf = (line: string) => line.length - line.trimStart().length;

/** The class or the object that opens on a line. */
function ownerOn(guion: Guion, line: number): string {
  const [, before = "", assigned, declared] = OWNER.exec(linesOf(guion)[line - 1] ?? "") ?? [];
  const name = assigned ?? declared;
  return name
    ? authorsName(guion, line, before.length + (assigned ? 1 : "class ".length + 1), name)
    : "";
}

function ownerAround(guion: Guion, line: number): string {
  const lines = linesOf(guion);
  const indent = indentOf(lines[line - 1] ?? "");
  let above = line - 1;
  while (above > 0 && !(lines[above - 1]?.trim() && indentOf(lines[above - 1] ?? "") < indent))
    above--;
  return ownerOn(guion, above);
}

/** Such as `spawn`, `Creep.update`, `get Creep.speed`, `new Creep` or `mates.filter(=>)`. */
export function functionName(guion: Guion, line: number, column: number): string {
  const text = linesOf(guion)[line - 1] ?? "";
  const before = text.slice(Math.max(0, column - LONGEST_HOLDER), column - 1);
  const rest = text.slice(column - 1, column + LONGEST_HOLDER);
  const [, keyword, declared] = DECLARATION.exec(rest) ?? [];
  if (keyword && declared) return authorsName(guion, line, column + keyword.length, declared);

  const [, accessor = "", method] = METHOD.exec(rest) ?? [];
  if (method) {
    const owner = /^\s*(static )?$/.test(before) ? ownerAround(guion, line) : "";
    if (method === "constructor") return owner ? `new ${owner}` : method;
    return accessor + [owner, method].filter(Boolean).join(".");
  }
  // The constructor that a class is given, and what sets its fields.
  if (/^class\b/.test(rest)) return `new ${ownerOn(guion, line) || "class"}`;

  const [whole = "", holder = "", isCall] = HOLDER.exec(before) ?? [];
  const name = authorsName(guion, line, column - whole.length, holder).replace(/^\./, "");
  return isCall ? `${name}(=>)` : name;
}
