// One match of the bot against its line in `pruebas/referencia.json`.

import { editionOf, FIRST_EDITION } from "../../runtime/host/contract/editions.ts";
import type { Marcador } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { underEarlierRules } from "../bundle/load-game.ts";
import type { Run } from "../match/describe.ts";
import { type Golden, goldenLine, runKey } from "../match/golden.ts";
import { play, type Venue } from "../match/play.ts";

export const GOLDEN_FILE = "pruebas/referencia.json";

/** The earlier edition, if any, under which the game still gives this line. */
async function editionThatGives(line: string, venue: Venue, run: Run): Promise<number | undefined> {
  for (
    let edition = editionOf(venue.game.paquete.manifiesto) - 1;
    edition >= FIRST_EDITION;
    edition--
  ) {
    const game = await underEarlierRules(venue.game, edition);
    if (!game) return undefined;
    const { partida } = await play({ ...venue, game }, { ...run, bot: true });
    if (goldenLine(partida) === line) return edition;
  }
  return undefined;
}

/** New rules change the matches of a game that nobody touched, and that is no failure. */
export async function checkGolden(venue: Venue, run: Run, match: Marcador, golden?: Golden) {
  const [antes, ahora] = [golden?.get(runKey(run)), goldenLine(match)];
  if (antes === undefined || antes === ahora) return {};
  const reglas = await editionThatGives(antes, venue, run);
  return reglas
    ? { warning: explain("referencia-de-otras-reglas", { archivo: GOLDEN_FILE, reglas }).mensaje }
    : { failure: explain("fuera-de-referencia", { archivo: GOLDEN_FILE, antes, ahora }).mensaje };
}
