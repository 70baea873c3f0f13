// The addresses of this site's pages.

import { asked } from "../words/words.ts";

type Query = Record<string, string | number | boolean | undefined>;

/** A key that is undefined or false is taken out, and those not named stay. */
export function withQuery(page: string | URL, keys: Query): string {
  const address = new URL(page, location.href);
  for (const [name, value] of Object.entries(keys)) {
    if (value === undefined || value === false) address.searchParams.delete(name);
    else address.searchParams.set(name, value === true ? "1" : String(value));
  }
  return address.href;
}

/** In the language that the present address names. */
export const linkTo = (page: string | URL, keys: Query = {}) =>
  withQuery(page, { ...keys, idioma: asked });

/** The present page, with a game on it. */
export const gameAddress = (juego: string, keys: Query = {}) => linkTo("?", { juego, ...keys });

/** Rewrites the address in place, so that a reload or a copy of it opens what is on the screen. */
export function mirror(keys: Query, { state = history.state, hash = location.hash } = {}): void {
  const address = withQuery(hash, keys);
  if (address !== location.href || state !== history.state)
    history.replaceState(state, "", address);
}
