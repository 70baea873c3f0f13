// Ghosts to race in a game for one: this browser's best match, and a recording that was opened.

import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { recordingHead } from "../../runtime/host/library/recording-head.ts";
import { action } from "../player/card.ts";
import type { Player } from "../player/player.ts";
import { keysOfGame, recallAny, remember } from "../site/storage.ts";
import type { Scored } from "./scores.ts";

/** A longer recording would crowd saved progress out of the browser's storage. */
const LONGEST_KEPT = 100_000;

const keysOf = (game: Scored, difficulty: Dificultad) => keysOfGame(`fantasma:${difficulty}`, game);

/** For a match that has just become the best. */
export function keepGhost(game: Scored, difficulty: Dificultad, recording: string): void {
  const keys = keysOf(game, difficulty);
  if (recording.length <= LONGEST_KEPT) remember(keys[0], recording);
  else for (const key of keys) remember(key, undefined);
}

function bestRecording({ game, controller }: Player): string | undefined {
  if (!game) return undefined;
  const { manifiesto, nombre, identidad } = game.bundle;
  const kept = recallAny(keysOf({ ...manifiesto, nombre }, controller.difficulty));
  // On another version of the game, its inputs would lead nowhere.
  return typeof kept === "string" && recordingHead(kept)?.identidad === identidad
    ? kept
    : undefined;
}

/** The buttons for a card. A ghost chooses the seed, so a competition has none. */
export function ghostActions(player: Player): HTMLElement[] {
  const { game, controller, stage } = player;
  const { online } = stage.words;
  if (!game || game.competition || game.earlier || game.bundle.manifiesto.jugadores > 1) return [];
  const race = (label: string, recording?: string) =>
    action("ghost", label, () => player.race(recording));
  const { grabacion, otraVersion } = controller.options;
  if (controller.driver === "recording")
    return otraVersion ? [] : [race(online.raceThis, grabacion)];
  const best = bestRecording(player);
  return [
    ...(best && best !== player.ghost ? [race(online.raceBest, best)] : []),
    ...(player.ghost ? [race(online.noGhost)] : []),
  ];
}
