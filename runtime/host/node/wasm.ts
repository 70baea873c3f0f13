import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The package's core, compiled once. Workers that share it also share its machine code. */
export function playerModule(): Promise<WebAssembly.Module> {
  compiled ??= readFile(createRequire(import.meta.url).resolve("greengames/player.wasm")).then(
    (bytes) => WebAssembly.compile(new Uint8Array(bytes)),
  );
  return compiled;
}
