import { faultText, type Run, runName } from "../match/describe.ts";
import { play, type Venue } from "../match/play.ts";
import { repeatCommand } from "./bot-run.ts";
import type { CheckOutcome } from "./results.ts";

/** At every frame the core goes back to an earlier snapshot, plays forward again and compares. */
export async function checkRewind(venue: Venue, run: Run): Promise<CheckOutcome> {
  const { partida, rebobinado } = await play(venue, { ...run, bot: true, rebobinar: true });
  const fallos = [];
  if (typeof rebobinado === "number") {
    fallos.push(`tras rebobinar, el cuadro ${rebobinado} sale distinto`);
  } else if (partida.error) {
    fallos.push(faultText(partida.error, run, venue.game));
  }
  return {
    tipo: "rebobinado",
    nombre: `${runName(run)} rebobinada`,
    detalle: `${partida.cuadros} cuadros`,
    fallos,
    comando: repeatCommand(venue, run, "--rebobinar"),
  };
}
