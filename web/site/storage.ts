// What the browser keeps between visits. A browser may refuse storage (a private window, a
// third-party iframe, a full quota); games then play all the same and nothing is kept.

import type { Json } from "../../runtime/host/contract/types.ts";

const PREFIX = "greengames:";

export function recall(key: string): Json | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return stored?.formato === 1 ? stored.valor : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was kept. A value that a newer version stored is never overwritten. */
export function remember(key: string, valor: Json | undefined): boolean {
  try {
    if (!/^\{"formato":1,|^$/.test(localStorage.getItem(PREFIX + key) ?? "")) return false;
    if (valor === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ formato: 1, valor }));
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

/**
 * A game is known by its id or else by its name and title, since a portal serves many authors from
 * one origin, and each upload from a new path. `byAddress` is the key of the first release.
 */
export function keysOfGame(
  kind: string,
  { id, nombre, titulo }: { id?: string; nombre: string; titulo: string },
  byAddress: string,
): Keys {
  const byName = `${kind}:${JSON.stringify([nombre, titulo])}`;
  return id ? [`${kind}:${JSON.stringify([id])}`, byName, byAddress] : [byName, byAddress];
}
