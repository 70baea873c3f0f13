// What the command and its page tell each other. One page runs many Workers, told apart by `id`.

import type { CompilerMode } from "../../../runtime/host/library/compiler.ts";
import type { WasmModule } from "../link.ts";

export type Order = { id: number } & (
  | { start: WasmModule; compiler: CompilerMode }
  | { line: string }
  | { stop: true }
);

export type WorkerEvent = { line: string } | { end: string };
export type PageEvent = { id: number } & WorkerEvent;
