import { distance } from "fastest-levenshtein";

/** Lower case and without accents: `Difícil` becomes `dificil`. */
export function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The known name that a mistyped one most likely means, if any is near enough. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    const edits = distance(plain(name), plain(candidate));
    if (edits < least && edits < name.length) [best, least] = [candidate, edits];
  }
  return best;
}
