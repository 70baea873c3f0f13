import { words } from "../../runtime/host/words/command.ts";
import { faultText, type Run } from "../match/describe.ts";
import { runKey } from "../match/golden.ts";
import { play, type Venue } from "../match/play.ts";
import { repeatCommand } from "./bot-run.ts";
import type { CheckOutcome } from "./results.ts";

/** At every frame the core goes back to an earlier snapshot, plays forward again and compares. */
export async function checkRewind(venue: Venue, run: Run): Promise<CheckOutcome> {
  const { partida, rebobinado } = await play(venue, { ...run, bot: true, rebobinar: true });
  const fallos = [];
  if (typeof rebobinado === "number") {
    fallos.push(words().trial.rewindDiffers(rebobinado));
  } else if (partida.error) {
    fallos.push(faultText(partida.error, run, venue.game));
  }
  return {
    tipo: "rebobinado",
    nombre: words("es").trial.checks.rebobinado(runKey(run)),
    corrida: run,
    detalle: words().trial.frames(partida.cuadros),
    fallos,
    comando: repeatCommand(venue, run, "--rebobinar"),
  };
}
