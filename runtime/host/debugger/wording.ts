// What every front says alike of a call and of a write.

import { words } from "../words/debugging.ts";
import type { Language } from "../words/language.ts";
import type { Write } from "./pause.ts";
import type { Call } from "./program.ts";

export function callName({ name, isTopLevel }: Call, language?: Language): string {
  const said = words(language).debugging;
  return isTopLevel ? said.topLevel : name || said.anonymous;
}

/** Its two values. */
export function changeOf({ before, after }: Write, language?: Language): [string, string] {
  const { absent } = words(language).debugging;
  return [before ? (before.text ?? "?") : absent, after ? (after.text ?? "?") : absent];
}
