import type { ClassHandle } from "../../../build/wasm/player.mjs";
import type { Explicacion } from "../contract/types.ts";
import { Rechazo } from "./refusal.ts";

// A safety net only: the collector does not know how much wasm memory hangs on a small object.
const forgotten = new FinalizationRegistry<ClassHandle>((core) => core.delete());

/** Owns an object of the core, which lives in wasm memory until it is closed. */
export class Handle<Core extends ClassHandle> {
  #core: Core | null;
  readonly #onceClosed: Explicacion;

  constructor(core: Core, onceClosed: Explicacion) {
    this.#core = core;
    this.#onceClosed = onceClosed;
    forgotten.register(this, core, this);
  }

  get core(): Core {
    if (this.#core === null) throw new Rechazo("PETICION_INVALIDA", this.#onceClosed);
    return this.#core;
  }

  /** Runs the first call on a new object, which is closed if that fails. */
  open<Result>(first: (core: Core) => Result): Result {
    try {
      return first(this.core);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    forgotten.unregister(this);
    this.#core?.delete();
    this.#core = null;
  }
}
