// A Worker of the page. Its name is the wasm module that it runs.

import type { Motor } from "../../../runtime/host/library/engine.ts";
import { READY, serve } from "../serve.ts";
import type { WorkerEvent } from "./messages.ts";

const tell = (event: WorkerEvent) => self.postMessage(event);

export async function work(load: (wasm: BufferSource) => Promise<Motor>): Promise<void> {
  try {
    const wasm = await (await fetch(`${self.name}.wasm`)).arrayBuffer();
    const answer = serve(await load(wasm), (line) => tell({ line }));
    self.onmessage = ({ data }: MessageEvent<string>) => answer(data);
    tell({ line: READY });
  } catch (error) {
    tell({ end: String(error) });
  }
}
