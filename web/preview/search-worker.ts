// Searches for a win off the page's thread. It tells how far it has come, and then what it found.

import wasmUrl from "../../build/wasm/tools.wasm?url";
import {
  DEFAULT_EXPLORED_FRAMES,
  type Exploracion,
  type ExploreRequest,
  type GoOnRequest,
} from "../../runtime/host/contract/exploration.ts";
import type { OpenRequest, Reply } from "../../runtime/host/contract/protocol.ts";
import { cargarHerramientas } from "../../runtime/host/library/tools.ts";
import { problem, type Reason } from "../site/problem.ts";

export interface SearchOrder {
  /** The bundle's text. */
  paquete: string;
  desde: string;
  cuadro: number;
}

export type SearchNews =
  { rechazo: Reason } | { cuadros: number; terminada: boolean; victoria: string | undefined };

const SLICE_MS = 300;

async function search({ paquete, desde, cuadro }: SearchOrder): Promise<void> {
  const tools = await cargarHerramientas(await (await fetch(wasmUrl)).arrayBuffer());
  const tell = (news: SearchNews) => postMessage(news);
  const ask = (request: OpenRequest | ExploreRequest | GoOnRequest): Reply<Exploracion> =>
    JSON.parse(tools.atender(JSON.stringify(request)));

  const opened = ask({ tipo: "abrir", paquete });
  if ("rechazo" in opened) return tell(opened);
  const slice = { tipo: "explorar", ms: SLICE_MS } as const;
  let reply = ask({ ...slice, desde, cuadro, cuadros: DEFAULT_EXPLORED_FRAMES, hastaGanar: true });
  for (; "respuesta" in reply; reply = ask({ ...slice, seguir: true })) {
    const { cuadros, terminada, hallazgos } = reply.respuesta;
    tell({
      cuadros,
      terminada,
      victoria: hallazgos.find(({ tipo }) => tipo === "victoria")?.grabacion,
    });
    if (terminada) return;
  }
  tell(reply);
}

addEventListener("message", ({ data }: MessageEvent<SearchOrder>) => {
  search(data).catch(() =>
    postMessage({ rechazo: problem("MOTOR_AUSENTE", "explorador-ausente").reason }),
  );
});
