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
