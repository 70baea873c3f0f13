import { linkTo, mirror, withQuery } from "../site/address.ts";
import { TABLES, words } from "../words/words.ts";
import { h } from "./dom.ts";

/** Links to this page in each other language, and keeps the one that the address names in the rest. */
function linkLanguages(navigation: HTMLElement, onLanguage: () => void): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".masthead a")) {
    if (link.hreflang) link.remove();
    else link.href = linkTo(link.href);
  }
  for (const { locale, name } of TABLES.filter((table) => table.locale !== words.locale)) {
    const address = () => withQuery(location.href, { idioma: locale });
    const link = h("a", { href: address(), lang: locale, hreflang: locale }, name);
    link.addEventListener("click", (event) => {
      // The address may have changed since.
      link.href = address();
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      mirror({ idioma: locale });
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
  onLanguage: () => void,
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
