// The host's part in compiling script: it makes a function of each module that src/compiler writes.

import type { MainModule } from "../../../build/wasm/player.mjs";
import { explain } from "../words/library.ts";
import { Rechazo } from "./refusal.ts";

const MODES = ["auto", "nunca", "siempre"] as const;
/** Which script is compiled: what is hot, none, or all at the first chance. No match depends on it. */
export type CompilerMode = (typeof MODES)[number];

/** What GREENGAMES_COMPILADOR asks for, where there is an environment. Throws `Rechazo`. */
export function compilerMode(): CompilerMode {
  const { process } = globalThis as { process?: { env?: Record<string, string | undefined> } };
  const asked = process?.env?.GREENGAMES_COMPILADOR?.trim().toLowerCase() || "auto";
  const mode = MODES.find((known) => known === asked);
  if (!mode) throw new Rechazo("OPCION_INVALIDA", explain("modo-de-compilador", { valor: asked }));
  return mode;
}

export function useCompiler(core: MainModule, exports: WebAssembly.Exports, mode: CompilerMode) {
  if (mode === "nunca") return;
  const memory = exports.memory as WebAssembly.Memory;
  const table = exports.__indirect_function_table as WebAssembly.Table;
  // A function is imported by its address, which is its place in the table.
  const imports = new Proxy(
    {},
    { get: (_, name) => (name === "memory" ? memory : table.get(Number(name))) },
  );
  const vacant: number[] = [];

  function install(bytes: Uint8Array<ArrayBuffer>): number {
    try {
      const { run } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { core: imports })
        .exports;
      const address = vacant.pop() ?? table.grow(1);
      table.set(address, run);
      return address;
    } catch {
      // A host may be out of room for code, or limit what it compiles at once. The script plays on.
      return 0;
    }
  }

  function remove(address: number): void {
    table.set(address, null);
    vacant.push(address);
  }

  core.useCompiler(install, remove, mode === "siempre");
}
