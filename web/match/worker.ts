// The worker in which a match runs, on the same wasm file as Node's.

import type { Exchanges } from "../../runtime/host/contract/protocol.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { unwrap } from "../../runtime/host/library/refusal.ts";
import { buffersOf } from "../../runtime/host/library/scene-changes.ts";
import type { Juego, Motor } from "../../runtime/index.ts";
import { problem, reasonOf } from "../site/problem.ts";
import { loadEngine } from "./engine.ts";
import { HostedMatch, PROFILE_EVERY } from "./hosted-match.ts";
import type { Answer, Call, Calls, Update } from "./messages.ts";

const answer = (message: Answer, transfer: Transferable[] = []) =>
  self.postMessage(message, { transfer });

/** For whole matches, which send heartbeats as they go. */
function request<Name extends "repetir" | "correr">(
  engine: Motor,
  bundle: Paquete,
  question: Exchanges[Name]["request"],
): Exchanges[Name]["answer"] {
  engine.atender(JSON.stringify({ tipo: "abrir", paquete: JSON.stringify(bundle) }));
  const text = engine.atender(JSON.stringify(question), () => answer("heartbeat"));
  return unwrap(text);
}

function present<T>(value: T | undefined): T {
  if (value === undefined) throw problem("INTERNO", "partida-sin-abrir");
  return value;
}

function serve(engine: Motor): Calls {
  let game: Juego | undefined;
  let hosted: HostedMatch | undefined;
  return {
    open(bundle) {
      game = engine.abrir(bundle);
    },
    start(options, seekable, ghost) {
      const match = present(game).crearPartida({
        ...options,
        perfilarCada: options.medir ? PROFILE_EVERY : undefined,
      });
      hosted?.close();
      hosted = new HostedMatch(match, seekable, options.medir === true);
      if (ghost !== undefined) hosted.raceAgainst(present(game), ghost);
      return hosted.look(true);
    },
    step: (inputs, withEffects) => present(hosted).step(inputs, withEffects),
    seek: (frame) => present(hosted).seek(frame),
    takeOver: () => present(hosted).takeOver(),
    recording: () => present(hosted).match.grabacion(),
    fields: () => present(hosted).match.campos(),
    verify: (grabacion) =>
      request<"repetir">(engine, present(game).paquete, { tipo: "repetir", grabacion }),
    measure: (options) =>
      request<"correr">(engine, present(game).paquete, { ...options, tipo: "correr" }).partida
        .cuadros,
  };
}

const calls = loadEngine().then(serve);

self.addEventListener("message", async ({ data: { id, name, args } }: MessageEvent<Call>) => {
  try {
    const value: Partial<Update> | undefined = Reflect.apply((await calls)[name], undefined, args);
    answer({ id, value }, buffersOf(value?.scenes ?? []));
  } catch (error) {
    answer({ id, reason: reasonOf(error) });
  }
});
