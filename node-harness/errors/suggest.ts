import { nearest } from "../../runtime/host/contract/nearest.ts";

/** A sentence to append to a message, or nothing. */
export function didYouMean(match: string | undefined): string {
  return match === undefined ? "" : `. Quisiste decir "${match}"?`;
}

export function suggestion(name: string, known: Iterable<string>): string {
  return didYouMean(nearest(name, known));
}
