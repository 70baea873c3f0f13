// The versions of games that a referee knows: the newest of each, and those that rooms still play.

import { hash } from "node:crypto";
import type { Paquete } from "../../contract/types.ts";
import type { Queries } from "../../database/queries.ts";
import type { Motor } from "../../library/engine.ts";
import { type RefereedGame, refereedGame } from "../../online/referee/refereed-game.ts";

export class Games {
  readonly #engine: Motor;
  readonly #queries: Queries;
  readonly #newest = new Map<string, RefereedGame>();
  /** By key. An earlier version stays for as long as a room holds it. */
  readonly #known = new Map<string, WeakRef<RefereedGame>>();

  constructor(engine: Motor, queries: Queries) {
    this.#engine = engine;
    this.#queries = queries;
  }

  newest(name: string): RefereedGame | undefined {
    return this.#newest.get(name);
  }

  /** A game for one player only withdraws its earlier version. Throws `Rechazo`. */
  put(bundle: Paquete): void {
    const game = this.#read(bundle, hash("sha256", JSON.stringify(bundle ?? null)));
    const { nombre, manifiesto } = game.bundle;
    if (manifiesto.jugadores > 1) this.#newest.set(nombre, game);
    else this.#newest.delete(nombre);
  }

  async stored(key: string): Promise<RefereedGame> {
    return this.#known.get(key)?.deref() ?? this.#read(await this.#queries.bundle(key), key);
  }

  #read(bundle: Paquete, key: string): RefereedGame {
    const known = this.#known.get(key)?.deref();
    if (known) return known;
    const opened = this.#engine.abrir(bundle);
    try {
      const game = refereedGame(opened, key);
      for (const [other, held] of this.#known) if (!held.deref()) this.#known.delete(other);
      this.#known.set(key, new WeakRef(game));
      return game;
    } finally {
      opened.cerrar();
    }
  }
}
