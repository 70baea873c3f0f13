// What `greengames ver` adds to a game's page.

import "./tools.css";
import type { Player } from "../player/player.ts";
import { costliest } from "./costliest.ts";
import { findWin } from "./find-win.ts";
import { inspector } from "./inspector.ts";
import { log } from "./log.ts";
import { reloadOnSave } from "./reload.ts";
import { scriptTime } from "./script-time.ts";

export { linkedRecording } from "./linked-recording.ts";

/** The panels that go below the player and beside it. */
export function previewTools(player: Player, game: string, signal: AbortSignal) {
  const stopped = reloadOnSave(player, game, signal);
  return {
    below: [stopped, log(player)],
    beside: [findWin(player, signal), inspector(player), scriptTime(player), costliest(player)],
  };
}
