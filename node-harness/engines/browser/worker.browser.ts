// A Worker of the page. Its name is the wasm module that it runs.

import type { WasmModule } from "../link.ts";
import { READY, serve } from "../serve.ts";
import type { WorkerEvent } from "./messages.ts";

const tell = (event: WorkerEvent) => self.postMessage(event);

try {
  const module = self.name as WasmModule;
  const wasm = await (await fetch(`${module}.wasm`)).arrayBuffer();
  const answer = await serve(module, wasm, (line) => tell({ line }));
  self.onmessage = ({ data }: MessageEvent<string>) => answer(data);
  tell({ line: READY });
} catch (error) {
  tell({ end: String(error) });
}
