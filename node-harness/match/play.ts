// One match on one engine.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type {
  PlayAnswer,
  PlayRequest,
  VerifyRequest,
} from "../../runtime/host/contract/protocol.ts";
import type { Marcador, Veredicto } from "../../runtime/host/contract/types.ts";
import { causeOf } from "../../runtime/host/contract/wording.ts";
import { situar } from "../../runtime/host/library/locate.ts";
import { reworded } from "../../runtime/host/words/core.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { EngineLost, type EngineName } from "../engines/engine.ts";
import type { EnginePool } from "../engines/pool.ts";

/** A game on an engine. */
export interface Venue {
  engines: EnginePool;
  engine: EngineName;
  game: LoadedGame;
}

export type MatchRequest = Omit<PlayRequest, "tipo">;

/** Memory and wall time depend on the host, so running out of them says nothing of the match. */
export function hasNoVerdict({ error }: Marcador): boolean {
  return error?.codigo === "MEMORIA" || error?.codigo === "VIGILANTE";
}

/** Frames that were not worth a heartbeat took a fifth of a second between them. */
const HURRY_SECONDS = 3;

/**
 * The frame in which an engine was lost. Heartbeats are too far apart to say, so the match is played
 * again with one after every frame from the last. Matches repeat, and so do their hangs.
 */
async function frameOfLoss(
  { engines, engine, game }: Venue,
  match: MatchRequest,
  { done }: EngineLost,
): Promise<number> {
  let frame = 0;
  try {
    await engines.ask(
      engine,
      { tipo: "correr", ...match, latirDesde: done },
      {
        paquete: game.paquete,
        hurry: { done, seconds: HURRY_SECONDS },
        onHeartbeat(finished) {
          frame = finished + 1;
        },
      },
    );
    return done;
  } catch (error) {
    if (error instanceof EngineLost) return frame;
    throw error;
  }
}

function lostMatch({ mensaje, motivo, valores }: EngineLost, frame: number): PlayAnswer {
  return {
    partida: {
      resultado: "error",
      puntaje: 0,
      cuadros: frame,
      segundos: frame / FRAMES_PER_SECOND,
      huella: "",
      datos: {},
      error: { codigo: "VIGILANTE", mensaje, motivo, valores, cuadro: frame, pila: "" },
    },
    medidas: { ms: 0, scriptMs: 0, scriptMaxMs: 0, piezas: 0, usoOperaciones: 0, usoMemoria: 0 },
    registro: [],
    expectativa: null,
  };
}

/** With its keys in the order that people read them, and its fault placed in the sources. */
function presented(match: Marcador, { paquete }: LoadedGame): Marcador {
  const { resultado, puntaje, cuadros, segundos, huella, datos, ganadores, motivo, error } = match;
  const fault = error && { error: situar(error, paquete.juego) };
  const told = { ...(ganadores && { ganadores }), ...(motivo && { motivo }) };
  return { resultado, puntaje, cuadros, segundos, huella, datos, ...told, ...fault };
}

/** An engine that hangs or crashes gives a match that ended in `error`, with `VIGILANTE`. */
export async function play(venue: Venue, match: MatchRequest): Promise<PlayAnswer> {
  const { engines, engine, game } = venue;
  const { paquete } = game;
  try {
    const answer = await engines.ask<PlayAnswer>(engine, { tipo: "correr", ...match }, { paquete });
    answer.partida = presented(answer.partida, game);
    if (answer.falloDelBot && paquete.bot)
      answer.falloDelBot = situar(answer.falloDelBot, paquete.bot);
    return answer;
  } catch (error) {
    if (error instanceof EngineLost)
      return lostMatch(error, await frameOfLoss(venue, match, error));
    throw error;
  }
}

export async function verify(
  { engines, engine, game }: Venue,
  claim: Omit<VerifyRequest, "tipo">,
): Promise<Veredicto> {
  try {
    const request = { tipo: "repetir", ...claim };
    const verdict = await engines.ask<Veredicto>(engine, request, { paquete: game.paquete });
    if (verdict.partida) verdict.partida = presented(verdict.partida, game);
    return verdict.valida ? verdict : reworded(verdict);
  } catch (error) {
    if (!(error instanceof EngineLost)) throw error;
    return {
      valida: false,
      ...causeOf(error),
      codigo: "SIN_VEREDICTO",
    };
  }
}
