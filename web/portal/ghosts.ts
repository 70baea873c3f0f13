// Ghosts to race in a game for one: this browser's best match, and a recording that was opened.

import type { Dificultad, Paquete } from "../../runtime/host/contract/types.ts";
import { recordingHead } from "../../runtime/host/library/recording-head.ts";
import { action } from "../player/card.ts";
import type { LocalSource } from "../player/local-source.ts";
import { ghostOf } from "../player/play.ts";
import { keysOfGame, recallAny, remember } from "../site/storage.ts";
import type { Scored } from "./scores.ts";

/** A longer recording would crowd saved progress out of the browser's storage. */
export const LONGEST_KEPT = 100_000;

const keysOf = (game: Scored, difficulty: Dificultad) => keysOfGame(`fantasma:${difficulty}`, game);

/** For a match that has just become the best. */
export function keepGhost(game: Scored, difficulty: Dificultad, recording: string): void {
  const keys = keysOf(game, difficulty);
  if (recording.length <= LONGEST_KEPT) remember(keys[0], recording);
  else for (const key of keys) remember(key, undefined);
}

function bestRecording({ manifiesto, nombre, identidad }: Paquete, difficulty: Dificultad) {
  const kept = recallAny(keysOf({ ...manifiesto, nombre }, difficulty));
  // On another version of the game, its inputs would lead nowhere.
  return typeof kept === "string" && recordingHead(kept)?.identidad === identidad
    ? kept
    : undefined;
}

/** The buttons for a card. A ghost chooses the seed, so a competition has none. */
export function ghostActions(local: LocalSource): HTMLElement[] {
  const { game, words } = local.stage;
  const { match } = local.controller;
  const { online } = words;
  if (!match || !game || game.competition || game.earlier) return [];
  if (game.bundle.manifiesto.jugadores > 1) return [];
  const { play } = match;
  const inPerson = { dificultad: play.dificultad, bot: false, grabacion: undefined };
  const race = (label: string, ghost?: string) =>
    action("ghost", label, () => local.restart({ ...inPerson, ghost }));
  if (play.driver === "recording")
    return match.transplanted ? [] : [race(online.raceThis, play.grabacion)];
  const best = bestRecording(game.bundle, play.dificultad);
  return [
    ...(best && best !== ghostOf(play) ? [race(online.raceBest, best)] : []),
    ...(ghostOf(play) ? [race(online.noGhost)] : []),
  ];
}
