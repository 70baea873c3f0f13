// From what a page asks for to the match that is opened.

import type { OpcionesDePartida } from "../../runtime/host/contract/types.ts";
import { recordingSummary } from "../../runtime/host/library/recording-head.ts";
import { freshSeed, type OpcionesDeInicio } from "../site/options.ts";
import { problem } from "../site/problem.ts";
import { recallAny } from "../site/storage.ts";
import type { Opening } from "./controller.ts";
import { countsPlayers, type FetchedGame } from "./fetch-game.ts";

/** `medir`: whether to time the script. `ghost`: a recording to race, if a person plays from the start. */
export function openingOf(
  game: FetchedGame,
  wanted: OpcionesDeInicio,
  medir?: boolean,
  ghost?: string,
): Opening {
  const { bot = false, grabacion, cuadro, ajustes, dificultad } = wanted;
  const watching = bot || grabacion !== undefined;
  if (game.competition && (watching || cuadro !== undefined || ajustes)) {
    throw problem("COMPETICION", "ayuda-en-competicion");
  }
  if (bot && !game.bundle.bot) throw problem("OPCION_INVALIDA", "juego-sin-bot");
  // A bot starts with no progress, as it does under `greengames correr`.
  const stored = () => (bot || game.competition ? null : recallAny(game.progressKeys));
  const guardado = (wanted.guardado === undefined ? stored() : wanted.guardado) ?? undefined;
  const starts = watching || (wanted.empezar ?? game.bundle.manifiesto.pagina?.inicio === false);
  const seats = game.bundle.manifiesto.jugadores;
  // Where a start card offers the choice, it begins at one. Otherwise every seat is taken.
  const jugadores =
    wanted.jugadores ??
    (!starts && cuadro === undefined && countsPlayers(game.bundle) ? 1 : undefined);
  if (
    jugadores !== undefined &&
    !(Number.isInteger(jugadores) && jugadores >= 1 && jugadores <= seats)
  )
    throw problem("OPCION_INVALIDA", "opcion-jugadores", {
      valor: String(jugadores),
      minimo: 1,
      maximo: seats,
    });
  const options: OpcionesDePartida =
    grabacion === undefined
      ? { semilla: wanted.semilla ?? freshSeed(), dificultad, bot, jugadores, ajustes, guardado }
      : { grabacion: grabacion.replace(/^\uFEFF/, "") };
  const phase = cuadro !== undefined ? "paused" : starts ? "running" : "ready";
  if (ghost === undefined || watching || cuadro !== undefined) {
    return { options: { ...options, medir }, frame: cuadro, phase };
  }
  const raced = recordingSummary(ghost);
  return {
    options: { ...options, medir, semilla: raced.semilla, dificultad: raced.dificultad },
    ghost,
    phase,
  };
}
