// A match of seeded random inputs, which must not fault however it ends.

import { type PlainInputs, plainInputs } from "../../runtime/host/contract/recording.ts";
import type { Fallo, Grabacion } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { commandLine, faultText, outcomeText, type Run, runTags } from "../match/describe.ts";
import { runKey } from "../match/golden.ts";
import { hasNoVerdict, play, type Venue } from "../match/play.ts";
import { saveEvidence } from "../match/recording-files.ts";
import { shortenInputs } from "../match/shorten.ts";
import type { CheckOutcome } from "./results.ts";

/** Reaching these faults takes about a second each time, too long to try hundreds of inputs. */
const SLOW_FAULTS: Fallo["codigo"][] = ["OPERACIONES", "CONTACTOS"];

/** Messages hold values that vary with the inputs, so a fault is known by its kind and place. */
const faultKey = (fault?: Fallo) =>
  [fault?.codigo, fault?.archivo, fault?.linea, fault?.columna].join();

/** Undefined for a packed recording, which is hours long: too long to try again and again. */
async function shortened(venue: Venue, recording: string, fault: Fallo) {
  const original: Grabacion = JSON.parse(recording);
  const pressed = plainInputs(original);
  if (!pressed) return undefined;
  const replay = (entradas: PlainInputs, grabar: boolean) =>
    play(venue, {
      grabacion: JSON.stringify({ ...original, entradas }),
      hasta: original.partida.cuadros,
      grabar,
    });
  const stillFaults = async (inputs: PlainInputs) =>
    faultKey((await replay(inputs, false)).partida.error) === faultKey(fault);
  return replay(await shortenInputs(pressed, stillFaults), true);
}

export async function checkRandomInputs(
  venue: Venue,
  run: Run,
  { frames, folder }: { frames: number; folder: string },
): Promise<CheckOutcome> {
  const { game } = venue;
  const request = { ...run, azar: run.semilla, hasta: frames };
  const { partida } = await play(venue, request);
  const outcome = {
    tipo: "azar",
    nombre: words("es").trial.checks.azar(runKey(run)),
    corrida: run,
    detalle: outcomeText(partida),
  } as const;
  if (!partida.error) return { ...outcome, fallos: [] };

  let answer = hasNoVerdict(partida) ? undefined : await play(venue, { ...request, grabar: true });
  if (answer?.grabacion && !SLOW_FAULTS.includes(partida.error.codigo)) {
    answer = (await shortened(venue, answer.grabacion, partida.error)) ?? answer;
  }
  const fallos = [faultText(answer?.partida.error ?? partida.error, run, game)];
  if (!answer?.grabacion) return { ...outcome, fallos };
  const file = saveEvidence(folder, game, ["azar", ...runTags(run)], answer.grabacion);
  fallos.push(words().trial.evidence(answer.partida.cuadros, file));
  return { ...outcome, fallos, comando: commandLine("correr", game, "--entradas", file) };
}
