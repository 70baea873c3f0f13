import { asked, TABLES, words } from "../words/words.ts";
import { h } from "./dom.ts";

/** Links to this page in each other language, and keeps the one that the address names in the rest. */
function linkLanguages(navigation: HTMLElement, onLanguage: () => void): void {
  const inLanguage = (address: string, code: string) => {
    const url = new URL(address);
    url.searchParams.set("idioma", code);
    return url.href;
  };
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".masthead a")) {
    if (link.hreflang) link.remove();
    else if (asked) link.href = inLanguage(link.href, asked);
  }
  for (const { locale, name } of TABLES.filter((table) => table.locale !== words.locale)) {
    const href = inLanguage(location.href, locale);
    const link = h("a", { href, lang: locale, hreflang: locale }, name);
    link.addEventListener("click", (event) => {
      // The address may have changed since.
      link.href = inLanguage(location.href, locale);
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.replaceState(history.state, "", link.href);
      onLanguage();
    });
    navigation.append(link);
  }
}

/**
 * Gives a page's fixed elements, by id, their text or, for a landmark, their accessible name.
 * `onLanguage` is called once the reader has put another language in the address.
 */
export function wordPage(
  texts: Record<string, string>,
  labels: Record<string, string>,
  onLanguage = () => location.reload(),
): void {
  document.documentElement.lang = words.locale;
  for (const [id, text] of Object.entries(texts)) part(id).textContent = text;
  for (const [id, label] of Object.entries(labels)) part(id).ariaLabel = label;
  linkLanguages(part("navigation"), onLanguage);
}

export function part<Kind extends HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Kind;
}
