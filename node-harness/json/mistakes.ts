// From what is wrong with a document's value to the places in its text.

import { visit } from "jsonc-parser";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import type { Problem } from "../files/problems.ts";
import { type JsonDocument, type JsonPath, positionAt, positionOfPath } from "./json.ts";

export type Mistake = [where: JsonPath, why: Explicacion];

/** Each takes a walk through the text to place. */
export const MOST_MISTAKES = 50;

export function placed({ name, text, positionOf }: JsonDocument, mistakes: Mistake[]) {
  return mistakes.slice(0, MOST_MISTAKES).map(([where, why]) => ({
    archivo: name,
    ...(positionOf?.(where) ?? positionOfPath(text, where)),
    ...why,
  }));
}

/** What `JSON.parse` would change without a word: a repeated key, a number that overflows. */
export function silentChanges({ name: archivo, text }: JsonDocument): Problem[] {
  const problems: Problem[] = [];
  const scopes: Set<string>[] = [];
  const report = (offset: number, why: Explicacion) => {
    if (problems.length >= 20) return;
    problems.push({ archivo, ...positionAt(text, offset), ...why });
  };
  visit(text, {
    onObjectBegin: () => void scopes.push(new Set()),
    onObjectEnd: () => void scopes.pop(),
    onObjectProperty(key, offset) {
      if (scopes.at(-1)?.has(key)) report(offset, explain("clave-repetida", { clave: key }));
      scopes.at(-1)?.add(key);
    },
    onLiteralValue(value, offset) {
      if (typeof value === "number" && !Number.isFinite(value))
        report(offset, explain("numero-enorme"));
    },
  });
  return problems;
}
