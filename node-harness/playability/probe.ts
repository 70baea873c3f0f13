// Puts questions about one game to the core, and words a script's fault for its author.

import type { Faulted, Measures } from "../../runtime/host/contract/playability.ts";
import type { Guion } from "../../runtime/host/contract/types.ts";
import { causeOf } from "../../runtime/host/contract/wording.ts";
import { situar } from "../../runtime/host/library/locate.ts";
import { words } from "../../runtime/host/words/command.ts";
import { reworded } from "../../runtime/host/words/core.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import type { EnginePool } from "../engines/pool.ts";
import { CheckFailure } from "../errors/errors.ts";
import { placeOf } from "../files/problems.ts";
import { note } from "../terminal/output.ts";

const MOVES_SHOWN = 40;
const LOG_LINES_SHOWN = 20;

export interface Probe {
  engines: EnginePool;
  engine: EngineName;
  game: LoadedGame;
  /** The game's own policies, if it has any. */
  policies?: Guion;
}

function failureOf(
  { fallo, quien, semilla, jugadas }: Faulted,
  { game, policies }: Probe,
  context: string,
) {
  const script = { juego: game.paquete.juego, bot: game.paquete.bot, politica: policies }[quien];
  const { archivo, linea, columna, mensaje, codigo } = script
    ? situar(fallo, script)
    : reworded(fallo);
  const place = archivo ? `${placeOf({ archivo, linea, columna }, game.folder)} ` : "";
  const culprit = words().match.errorOf[quien];
  const moves = [...(jugadas.length > MOVES_SHOWN ? ["..."] : []), ...jugadas.slice(-MOVES_SHOWN)];
  const lines = [
    `${place}${culprit}: ${mensaje} (${codigo}; ${context}, ${words().playability.seed(semilla)})`,
    ...(moves.length > 0 ? [words().playability.afterMoves(moves.join(" "))] : []),
  ];
  return new CheckFailure({ ...causeOf(fallo), mensaje: lines.join("\n       ") }, codigo);
}

/** `context` says, in an error, what was being measured. */
export async function ask<Measure extends keyof Measures>(
  probe: Probe,
  medida: Measure,
  request: Measures[Measure]["request"],
  context: string,
): Promise<Measures[Measure]["answer"]> {
  const answer = await probe.engines.ask<Measures[Measure]["answer"] | Faulted>(
    probe.engine,
    { tipo: "jugabilidad", medida, ...request },
    { paquete: probe.game.paquete },
  );
  if (!("fallo" in answer)) return answer;
  for (const line of answer.registro.slice(-LOG_LINES_SHOWN)) note(`[${context}] ${line}`);
  throw failureOf(answer, probe, context);
}
