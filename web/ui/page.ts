import { words } from "../words/words.ts";

/** Gives a page's fixed elements, by id, their text or, for a landmark, their accessible name. */
export function wordPage(texts: Record<string, string>, labels: Record<string, string> = {}): void {
  document.documentElement.lang = words.locale;
  for (const [id, text] of Object.entries(texts)) part(id).textContent = text;
  for (const [id, label] of Object.entries(labels)) part(id).ariaLabel = label;
}

export function part<Kind extends HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Kind;
}
