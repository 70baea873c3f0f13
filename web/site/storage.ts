// What the browser keeps between visits. A browser may refuse storage (a private window, a
// third-party iframe, a full quota); games then play all the same and nothing is kept.

import { idFromName, type NamedGame, nameInId } from "../../runtime/host/contract/game-id.ts";
import type { Json } from "../../runtime/host/contract/types.ts";

/** Null where nothing may be kept. */
let prefix: string | null = "greengames:";

/**
 * From now on, this page sees only what it stored while a page of `origin` framed it. With no
 * origin to tell that page from others, it keeps nothing.
 */
export function keepApartFor(origin: string | undefined): void {
  prefix = origin === undefined ? null : `greengames:en:${JSON.stringify(origin)}:`;
}

export function recall(key: string): Json | undefined {
  if (prefix === null) return undefined;
  try {
    const stored = JSON.parse(localStorage.getItem(prefix + key) ?? "null");
    return stored?.formato === 1 ? stored.valor : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was kept. A value that a newer version stored is never overwritten. */
export function remember(key: string, valor: Json | undefined): boolean {
  if (prefix === null) return false;
  try {
    if (!/^\{"formato":1,|^$/.test(localStorage.getItem(prefix + key) ?? "")) return false;
    if (valor === undefined) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify({ formato: 1, valor }));
    return true;
  } catch {
    return false;
  }
}

/** The keys that one thing has had, newest first. */
export type Keys = readonly [string, ...string[]];

/** A value found under an earlier key is copied to the newest, which outlives the site's address. */
export function recallAny(keys: Keys): Json | undefined {
  for (const key of keys) {
    const value = recall(key);
    if (value === undefined) continue;
    if (key !== keys[0]) remember(keys[0], value);
    return value;
  }
  return undefined;
}

/** The keys of something of a game's. `byAddress` is the first release's, if it had one. */
export function keysOfGame(kind: string, game: NamedGame, ...byAddress: string[]): Keys {
  const keyOf = (id: string) => `${kind}:${JSON.stringify(nameInId(id) ?? [id])}`;
  const { id = idFromName(game), idAnterior = id } = game;
  return [keyOf(id), keyOf(idAnterior), keyOf(idFromName(game)), ...byAddress];
}
