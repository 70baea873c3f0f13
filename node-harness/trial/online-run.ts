// A run played again online, through the real peers and referee, over a simulated connection.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import { cargarMotor, type Motor } from "../../runtime/host/node/index.ts";
import { rehearse } from "../../runtime/host/online/simulated/rehearsal.ts";
import { words } from "../../runtime/host/words/command.ts";
import { faultText, outcomeText, type Run } from "../match/describe.ts";
import { play, type Venue } from "../match/play.ts";
import { saveEvidence } from "../match/recording-files.ts";
import type { NetworkFigures } from "./results.ts";

/** Milliseconds of round trip and of jitter, and a percentage. */
export interface NetworkOptions {
  latencia: number;
  variacion: number;
  perdida: number;
}

export interface OnlineOptions {
  network: NetworkOptions;
  /** How long random inputs go on, for a game with no bot. */
  seconds: number;
  folder: string;
}

export const networkFlags = (network: NetworkOptions) =>
  Object.entries(network).flatMap(([name, value]) => [`--${name}`, String(value)]);

export function networkText({ retrocesos, diferencias, esperas }: NetworkFigures): string {
  const waits = words().trial.stalled((esperas * 100).toFixed(1));
  return words().trial.network(retrocesos, diferencias, waits);
}

let engine: Promise<Motor> | undefined;

export async function playOnline(
  venue: Venue,
  run: Run,
  { network, seconds, folder }: OnlineOptions,
): Promise<{ red: NetworkFigures; fallos: string[] }> {
  const said = words().trial;
  const { game } = venue;
  const hands = game.paquete.bot
    ? { bot: true }
    : { azar: run.semilla, hasta: seconds * FRAMES_PER_SECOND };
  const { grabacion } = await play(venue, { ...run, ...hands, grabar: true });
  engine ??= cargarMotor();
  const opened = (await engine).abrir(game.paquete);
  const { scoreboard, recording, rollbacks, differences, unfinished, stalled } = rehearse(
    opened,
    JSON.parse(grabacion as string),
    { roundTrip: network.latencia, jitter: network.variacion, loss: network.perdida / 100 },
    run.jugadores,
  );
  opened.cerrar();

  const fallos = [
    differences > 0 && said.strayed(differences),
    unfinished > 0 && said.cutOff(unfinished),
    scoreboard.error && said.online(faultText(scoreboard.error, run, game)),
  ].filter((text) => typeof text === "string");
  if (fallos.length > 0) {
    const file = saveEvidence(folder, game, ["red", run.dificultad, run.semilla], recording);
    fallos.push(said.recordedIn(outcomeText(scoreboard), file));
  }
  const red = {
    retrocesos: rollbacks,
    diferencias: differences,
    esperas: stalled,
    partida: scoreboard,
  };
  return { red, fallos };
}
