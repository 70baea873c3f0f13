import createPlayer, { type CoreResponder, type MainModule } from "../../../build/wasm/player.mjs";
import type { Heartbeat } from "../contract/protocol.ts";
import type { Paquete } from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { compilerMode, useCompiler } from "./compiler.ts";
import { Juego } from "./game.ts";
import { Handle } from "./handle.ts";

/** One instance of the core. It runs on the calling thread. */
export class Motor {
  readonly #module: MainModule;
  readonly #requests: Handle<CoreResponder>;

  /** @internal Use `cargarMotor`. */
  constructor(module: MainModule) {
    this.#module = module;
    this.#requests = new Handle(new module.CoreResponder(), explain("motor-cerrado"));
  }

  /** Opens a bundle, or its JSON text. Throws `Rechazo`. */
  abrir(paquete: Paquete | string): Juego {
    return new Juego(this.#module, paquete);
  }

  /** Answers one request of protocol.ts, as JSON text both ways. */
  atender(peticion: string, latido: Heartbeat = () => {}): string {
    return this.#requests.core.answer(peticion, latido);
  }
}

export type Wasm = BufferSource | WebAssembly.Module;

/** @internal Starts a module's glue on wasm that the host has already fetched or read. */
export async function instantiate(
  create: typeof createPlayer,
  wasm: Wasm,
  mode = compilerMode(),
): Promise<Motor> {
  const compiled = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  let exports: WebAssembly.Exports = {};
  const module = await new Promise<MainModule>((resolve, reject) => {
    create({
      instantiateWasm(
        imports: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => {
            exports = instance.exports;
            done(instance, compiled);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  useCompiler(module, exports, mode);
  return new Motor(module);
}

/** `wasm` is the package's `player.wasm`. */
export function cargarMotor(wasm: Wasm): Promise<Motor> {
  return instantiate(createPlayer, wasm);
}
