// What `servir` does with a match that the referee hands over.

import path from "node:path";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import type { PartidaArbitrada } from "../../runtime/host/node/refereeing.ts";
import { words } from "../../runtime/host/words/command.ts";
import { isFile } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { writeAtomically } from "../files/write.ts";
import { outcomeText } from "../match/describe.ts";
import { RECORDING_ENDING, writeRecording } from "../match/recording-files.ts";
import { versionFile } from "../site/keep-version.ts";
import { print, warn } from "../terminal/output.ts";

/** A server's copy of a game is often replaced whole, and its recordings are not. They need no art. */
function keepBundle(folder: string, paquete: Paquete): void {
  const file = versionFile(folder, paquete);
  if (!isFile(file)) writeAtomically(file, JSON.stringify({ ...paquete, bot: undefined }));
}

/** Its file is named without the room, whose id lets anybody in. */
export function keepMatch(folder: string, match: PartidaArbitrada): void {
  const { juego, id, jugadores, partida, desviados } = match;
  const unfinished = partida.resultado === null ? "-diferencia" : "";
  const file = path.join(folder, `${juego}-${id}${unfinished}${RECORDING_ENDING}`);
  keepBundle(folder, match.paquete);
  writeRecording(file, match.grabacion);
  for (const seat of desviados) {
    const who = words().site.seat(seat, JSON.stringify(jugadores[seat - 1]));
    warn(words().site.strayed(juego, who, displayPath(file)));
  }
  if (partida.resultado !== null) print(`${juego}: ${outcomeText(partida)}; ${displayPath(file)}`);
}
