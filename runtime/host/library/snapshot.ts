import type { CoreSnapshot } from "../../../build/wasm/player.mjs";
import type { Handle } from "./handle.ts";

/** A moment of one match. It can be restored any number of times, and cannot be stored or sent. */
export class Instantanea {
  readonly cuadro: number;
  /** Its size. Most of that is shared with others: see `Partida.memoriaDeInstantaneas`. */
  readonly bytes: number;
  /** @internal */
  readonly handle: Handle<CoreSnapshot>;

  /** @internal Use `Partida.instantanea`. */
  constructor(handle: Handle<CoreSnapshot>, cuadro: number) {
    this.handle = handle;
    this.cuadro = cuadro;
    this.bytes = handle.core.bytes();
  }

  liberar(): void {
    this.handle.close();
  }
}
