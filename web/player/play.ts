// What is being played, as one value, and how that follows from what a page asks for.

import type { Dificultad, Json, OpcionesDePartida } from "../../runtime/host/contract/types.ts";
import { recordingHead, recordingSummary } from "../../runtime/host/library/recording-head.ts";
import { freshSeed, type OpcionesDeReproductor } from "../site/options.ts";
import { problem } from "../site/problem.ts";
import { countsPlayers, type FetchedGame } from "./fetch-game.ts";

/** `jugadores` is how many seats are taken. */
export type Table = { semilla: number; dificultad: Dificultad; jugadores: number };
type Start = Pick<OpcionesDePartida, "ajustes" | "guardado">;

export type Play = Readonly<
  Table &
    (
      | (Start & {
          driver: "person";
          /** Played from its first frame with the game's own settings, so that it scores and saves. */
          own: boolean;
          /** A recording to race. */
          ghost?: string;
        })
      | (Start & { driver: "bot" })
      | {
          driver: "recording";
          grabacion: string;
          otraVersion?: boolean;
          /** Set if it is the match that was open, played back. */
          review?: "finished" | "unfinished";
        }
    )
>;

/** How to open a match. */
export interface Opening {
  play: Play;
  phase: "ready" | "running" | "paused";
  /** The frame to go to first. */
  frame?: number;
  /** Hand the controls to the person there, unless the match ends before. */
  takeOver?: boolean;
}

/** What the project's own pages may ask for, beyond the public options. */
export interface Wanted extends OpcionesDeReproductor {
  ghost?: string;
  otraVersion?: boolean;
}

export const tableOf = ({ semilla, dificultad, jugadores }: Table): Table => ({
  semilla,
  dificultad,
  jugadores,
});

export const isOwn = (play?: Play) => play?.driver === "person" && play.own;
export const ghostOf = (play?: Play) => (play?.driver === "person" ? play.ghost : undefined);
export const watches = ({ bot, grabacion }: Wanted) => bot === true || grabacion !== undefined;

export function coreOptions(play: Play): OpcionesDePartida {
  if (play.driver === "recording")
    return { grabacion: play.grabacion, otraVersion: play.otraVersion };
  const { driver, ajustes, guardado } = play;
  return { ...tableOf(play), bot: driver === "bot", ajustes, guardado };
}

/** The options of the address that opens the same table. `seats` are the game's. */
export function addressOf({ driver, semilla, dificultad, jugadores }: Play, seats: number) {
  const bot = driver === "bot";
  const evident = jugadores === seats && (bot || seats === 1);
  return { semilla, dificultad, jugadores: evident ? undefined : jugadores, bot };
}

/** `stored` reads the browser's progress. */
export function openingOf(
  game: FetchedGame,
  wanted: Wanted,
  stored: () => Json | undefined,
): Opening {
  const { bundle, competition } = game;
  const { bot, grabacion, cuadro: frame, ajustes, otraVersion } = wanted;
  const { jugadores: seats, pagina } = bundle.manifiesto;
  if (competition && (watches(wanted) || frame !== undefined || ajustes || wanted.ghost))
    throw problem("COMPETICION", "ayuda-en-competicion");
  if (bot && !bundle.bot) throw problem("OPCION_INVALIDA", "juego-sin-bot");
  const starts = watches(wanted) || (wanted.empezar ?? pagina?.inicio === false);
  const phase = frame !== undefined ? "paused" : starts ? "running" : "ready";
  // Where a start card offers the choice, it begins at one. Otherwise every seat is taken.
  const jugadores = wanted.jugadores ?? (phase === "ready" && countsPlayers(game) ? 1 : seats);
  if (!(Number.isInteger(jugadores) && jugadores >= 1 && jugadores <= seats)) {
    const range = { valor: String(jugadores), minimo: 1, maximo: seats };
    throw problem("OPCION_INVALIDA", "opcion-jugadores", range);
  }
  const { semilla = freshSeed(), dificultad = "normal" } = wanted;
  const table = { semilla, dificultad, jugadores };
  const opening = (play: Play): Opening => ({ play, phase, frame });
  if (grabacion !== undefined) {
    // Its own table is known once the core has accepted it.
    const tape = { grabacion: grabacion.replace(/^\uFEFF/, ""), otraVersion };
    return opening({ ...table, jugadores: seats, driver: "recording", ...tape });
  }
  // A bot starts with no progress, as it does under `greengames correr`.
  const guardado =
    (wanted.guardado === undefined && !bot ? stored() : wanted.guardado) ?? undefined;
  if (bot) return opening({ ...table, driver: "bot", ajustes, guardado });
  const own = !ajustes && !frame;
  const play = { ...table, driver: "person", own, ajustes, guardado } as const;
  // On another version of the game, a ghost's inputs would lead nowhere.
  const { ghost } = wanted;
  if (!ghost || !own || recordingHead(ghost)?.identidad !== bundle.identidad) return opening(play);
  const raced = recordingSummary(ghost);
  return opening({ ...play, ghost, semilla: raced.semilla, dificultad: raced.dificultad });
}
