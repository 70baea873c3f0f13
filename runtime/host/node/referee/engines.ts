// Instances of the core for matches that are played side by side. Each match reserves 64 MiB of an
// instance's 2 GiB of addresses, and takes only the memory that it touches. The matches of an
// instance are of one game, whose compiled script they share.

import { cargarMotor } from "../../library/engine.ts";
import type { Juego } from "../../library/game.ts";
import type { RefereedGame } from "../../online/referee/refereed-game.ts";

export const MATCHES_PER_ENGINE = 24;

export type KeyedBundle = Pick<RefereedGame, "key" | "bundle">;

interface Instance {
  key: string;
  game: Promise<Juego>;
  matches: number;
}

export interface Berth {
  /** For one match. It is shared, so leave it open. */
  game: Juego;
  /** `broken` says that the core threw, so that no other match should join that instance. */
  leave(broken: boolean): void;
}

export class Engines {
  readonly #wasm: WebAssembly.Module;
  readonly #instances = new Set<Instance>();

  constructor(wasm: WebAssembly.Module) {
    this.#wasm = wasm;
  }

  /** Throws `Rechazo`. */
  async open({ key, bundle }: KeyedBundle): Promise<Berth> {
    const instances = this.#instances;
    const instance = [...instances].find(
      (other) => other.key === key && other.matches < MATCHES_PER_ENGINE,
    ) ?? { key, game: cargarMotor(this.#wasm).then((engine) => engine.abrir(bundle)), matches: 0 };
    instances.add(instance);
    instance.matches++;
    const leave = (broken: boolean) => {
      // A wasm memory never shrinks, so all but the last are let go once they are empty.
      const isSpare = --instance.matches === 0 && instances.size > 1;
      if (broken || isSpare) instances.delete(instance);
    };
    try {
      return { game: await instance.game, leave };
    } catch (error) {
      leave(true);
      throw error;
    }
  }
}
