// One search on one engine, a second at a time, so that Ctrl-C loses no more than that.

import type {
  Exploracion,
  ExploreAnswer,
  ExploreRequest,
  GoOnRequest,
} from "../../runtime/host/contract/exploration.ts";
import type { Fallo, Guion } from "../../runtime/host/contract/types.ts";
import { situar } from "../../runtime/host/library/locate.ts";
import { HINTS_ENTRY } from "../bundle/bundle-game.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { Engine } from "../engines/engine.ts";
import { EXIT } from "../errors/errors.ts";
import { ProblemsError } from "../files/problems.ts";
import { Interrupted } from "../terminal/interrupt.ts";

const SLICE_MS = 1000;

export interface Search {
  game: LoadedGame;
  hints: Guion | undefined;
  request: Omit<ExploreRequest, "tipo">;
  /** Called with the frames spent so far. */
  onProgress(frames: number): void;
}

function hintsError(fault: Fallo, hints: Guion, game: LoadedGame): ProblemsError {
  const { archivo = HINTS_ENTRY, linea, columna, ...located } = situar(fault, hints);
  const { mensaje, motivo = "pistas-fallidas", valores = {} } = located;
  const problem = { archivo, linea, columna, mensaje, motivo, valores };
  return new ProblemsError([problem], EXIT.wrongCall, "FALLO_DE_PISTAS", game.folder);
}

/** After Ctrl-C, the result is what had been found, and is not `terminada`. */
export async function search(
  engine: Engine,
  { game, hints, request, onProgress }: Search,
): Promise<Exploracion> {
  async function ask(slice: ExploreRequest | GoOnRequest): Promise<Exploracion> {
    const options = { paquete: game.paquete, onHeartbeat: onProgress };
    const answer = await engine.ask<ExploreAnswer>(slice, options);
    if ("falloDePistas" in answer) throw hintsError(answer.falloDePistas, hints as Guion, game);
    onProgress(answer.cuadros);
    return answer;
  }
  let found = await ask({ tipo: "explorar", ...request, pistas: hints?.codigo, ms: 0 });
  try {
    while (!found.terminada) found = await ask({ tipo: "explorar", seguir: true, ms: SLICE_MS });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  return found;
}
