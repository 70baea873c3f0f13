// Instances of the core for matches that are played side by side. Each match reserves 64 MiB of an
// instance's 2 GiB of addresses, and takes only the memory that it touches.

import type { Paquete } from "../../contract/types.ts";
import { cargarMotor, type Motor } from "../../library/engine.ts";
import type { Juego } from "../../library/game.ts";

export const MATCHES_PER_ENGINE = 24;

interface Instance {
  engine: Promise<Motor>;
  matches: number;
}

export interface Berth {
  /** For one match. Close it once that has been made. */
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
  async open(bundle: Paquete): Promise<Berth> {
    const instances = this.#instances;
    const roomy = [...instances].find(({ matches }) => matches < MATCHES_PER_ENGINE);
    const instance = roomy ?? { engine: cargarMotor(this.#wasm), matches: 0 };
    instances.add(instance);
    instance.matches++;
    const leave = (broken: boolean) => {
      // A wasm memory never shrinks, so all but the last are let go once they are empty.
      const isSpare = --instance.matches === 0 && instances.size > 1;
      if (broken || isSpare) instances.delete(instance);
    };
    try {
      return { game: (await instance.engine).abrir(bundle), leave };
    } catch (error) {
      leave(true);
      throw error;
    }
  }
}
