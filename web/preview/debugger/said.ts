import type { Wording } from "../../../runtime/host/contract/wording.ts";
import { words as catalogue } from "../../../runtime/host/words/debugging.ts";
import { languageOf } from "../../../runtime/host/words/language.ts";
import { reasonOf } from "../../site/problem.ts";
import { reasonText, words } from "../../words/words.ts";

export const language = () => languageOf(words.locale) ?? "en";

/** The debugger's words, in the page's language. */
export const said = () => catalogue(language()).debugging;

export function problemText(error: unknown): string {
  const reason = reasonOf(error);
  const own: Wording = said().reasons;
  const worded = Object.hasOwn(own, reason.motivo) && own[reason.motivo]?.(reason.valores as never);
  return worded || reasonText(reason);
}
