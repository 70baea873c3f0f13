// `--jugadores` and `--ajustes`: how a game is set up for a command's matches.

import { editionOf, FIRST_EDITION } from "../../runtime/host/contract/editions.ts";
import { explain } from "../../runtime/host/words/command.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { InputError } from "../errors/errors.ts";
import type { Run } from "./describe.ts";

export interface SetupOptions {
  jugadores?: number;
  ajustes?: string;
}

export type Setup = Pick<Run, "jugadores" | "ajustes">;

/** Taking every seat is the usual match, and has no other name. */
function seatsOf({ name, paquete: { manifiesto } }: LoadedGame, jugadores?: number): Setup {
  const asientos = manifiesto.jugadores;
  if (jugadores === undefined || jugadores === asientos) return {};
  if (jugadores > asientos) {
    throw new InputError(explain("jugadores-de-mas", { juego: name, asientos, jugadores }));
  }
  if (editionOf(manifiesto) === FIRST_EDITION) {
    throw new InputError(explain("reglas-sin-asientos", { juego: name }));
  }
  return { jugadores };
}

/** Throws if the game has no such seats or settings. */
export async function setupOf(game: LoadedGame, options: SetupOptions): Promise<Setup> {
  const seats = seatsOf(game, options.jugadores);
  if (options.ajustes === undefined) return seats;
  const { checkSettings, readSettings } = await import("../manifest/changed-settings.ts");
  const ajustes = checkSettings(readSettings(options.ajustes), game.paquete.manifiesto);
  return { ...seats, ajustes };
}

/** The flags that give a run's setup again. */
export function setupFlags({ jugadores, ajustes }: Setup): (string | number)[] {
  return [
    ...(jugadores ? ["--jugadores", jugadores] : []),
    ...(ajustes ? ["--ajustes", JSON.stringify(ajustes)] : []),
  ];
}
