// What `servir` does with a match that the referee hands over.

import path from "node:path";
import type { PartidaArbitrada } from "../../runtime/host/node/refereeing.ts";
import { displayPath } from "../files/paths.ts";
import { outcomeText } from "../match/describe.ts";
import { RECORDING_ENDING, writeRecording } from "../match/recording-files.ts";
import { print, warn } from "../terminal/output.ts";

/** Its file is named without the room, whose id lets anybody in. */
export function keepMatch(folder: string, match: PartidaArbitrada): void {
  const { juego, id, jugadores, partida, desviados } = match;
  const unfinished = partida.resultado === null ? "-diferencia" : "";
  const file = path.join(folder, `${juego}-${id}${unfinished}${RECORDING_ENDING}`);
  writeRecording(file, match.grabacion);
  for (const seat of desviados) {
    const who = `el asiento ${seat} (${JSON.stringify(jugadores[seat - 1])})`;
    warn(`${juego}: ${who} se aparto de la partida. La grabacion esta en ${displayPath(file)}`);
  }
  if (partida.resultado !== null) print(`${juego}: ${outcomeText(partida)}; ${displayPath(file)}`);
}
