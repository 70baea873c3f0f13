// The recordings that an author keeps in `pruebas/` as regression tests.

import path from "node:path";
import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import { recordingHead, recordingSummary } from "../../runtime/host/library/recording-head.ts";
import { words } from "../../runtime/host/words/command.ts";
import { type LoadedGame, underEarlierRules } from "../bundle/load-game.ts";
import { InputError } from "../errors/errors.ts";
import { readText } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { listFiles } from "../manifest/resources.ts";
import { commandLine, faultText, outcomeText } from "../match/describe.ts";
import { play, type Venue, verify } from "../match/play.ts";
import { RECORDING_ENDING, readRecording, recordedSettings } from "../match/recording-files.ts";
import type { CheckOutcome } from "./results.ts";

const TESTS_FOLDER = "pruebas";

/** A JSON file that cannot be read counts too: it may be a damaged recording, and must be reported. */
function mayBeRecording(file: string): boolean {
  if (file.endsWith(RECORDING_ENDING)) return true;
  if (!file.endsWith(".json") || path.basename(file) === "tsconfig.json") return false;
  try {
    const { keys, isWhole } = outlineOf(readText(file));
    return !isWhole || keys.tipo === "grabacion";
  } catch {
    return true;
  }
}

/** Relative to the game's folder. */
export function keptRecordings({ folder }: LoadedGame): string[] {
  if (!folder) return [];
  return listFiles(path.join(folder, TESTS_FOLDER))
    .map((name) => `${TESTS_FOLDER}/${name}`)
    .filter((name) => mayBeRecording(path.join(folder, name)));
}

/**
 * The code has changed, so the fingerprints say nothing; the inputs must still lead to the same
 * outcome. A recording of a fault passes once the fault is gone.
 */
async function compareOutcome(venue: Venue, grabacion: string) {
  const recorded = recordingSummary(grabacion);
  const { resultado, cuadros } = recorded.partida;
  const mustEnd = resultado !== null && resultado !== "error";
  const hasta = mustEnd ? undefined : cuadros + FRAMES_PER_SECOND;
  const { partida } = await play(venue, { grabacion, otraVersion: true, hasta });
  const fallos = [];
  if (partida.error) fallos.push(faultText(partida.error, recorded, venue.game));
  else if (mustEnd && partida.resultado !== resultado) {
    fallos.push(words().trial.otherEnding(resultado, partida.resultado));
  }
  return { detalle: words().trial.gameChanged(outcomeText(partida)), fallos };
}

async function replay(venue: Venue, grabacion: string) {
  const verdict = await verify(venue, { grabacion, ajustes: recordedSettings(grabacion) });
  if (!verdict.valida) {
    if (verdict.codigo === "OTRO_JUEGO") return compareOutcome(venue, grabacion);
    return { detalle: verdict.codigo, fallos: [verdict.mensaje] };
  }
  const { partida } = verdict;
  const fallos = partida.error
    ? [faultText(partida.error, recordingSummary(grabacion), venue.game)]
    : [];
  return { detalle: words().trial.sameFingerprints(outcomeText(partida)), fallos };
}

/** A game that has changed since may need the newest rules, so it has a second try on those. */
async function replayByItsRules(venue: Venue, grabacion: string) {
  const head = recordingHead(grabacion);
  const game = head && (await underEarlierRules(venue.game, head.reglas));
  const outcome = game && (await replay({ ...venue, game }, grabacion));
  const isSettled = outcome?.fallos.length === 0 || game?.paquete.identidad === head?.identidad;
  return outcome && isSettled ? outcome : replay(venue, grabacion);
}

export async function checkKeptRecording(venue: Venue, name: string): Promise<CheckOutcome> {
  const file = path.join(venue.game.folder ?? "", name);
  const comando = commandLine("correr", venue.game, "--entradas", displayPath(file));
  const check = { tipo: "grabacion", nombre: name, comando } as const;
  try {
    return { ...check, ...(await replayByItsRules(venue, readRecording(file))) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...check, detalle: error.codigo, fallos: [error.message] };
  }
}
