// A Worker of the page. Its name is the wasm module that it runs, and its query the compiler's mode.

import type { CompilerMode } from "../../../runtime/host/library/compiler.ts";
import { instantiate } from "../../../runtime/host/library/engine.ts";
import { READY, serve } from "../serve.ts";
import type { WorkerEvent } from "./messages.ts";

const tell = (event: WorkerEvent) => self.postMessage(event);

export async function work(create: Parameters<typeof instantiate>[0]): Promise<void> {
  try {
    const wasm = await (await fetch(`${self.name}.wasm`)).arrayBuffer();
    const mode = self.location.search.slice(1) as CompilerMode;
    const answer = serve(await instantiate(create, wasm, mode), (line) => tell({ line }));
    self.onmessage = ({ data }: MessageEvent<string>) => answer(data);
    tell({ line: READY });
  } catch (error) {
    tell({ end: String(error) });
  }
}
