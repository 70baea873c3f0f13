// The local source as its bar and its cards see it. They know this much of it, and it knows them.

import type { Controller } from "./controller.ts";
import type { Wanted } from "./play.ts";
import type { Player } from "./player.ts";
import type { Stage, StageSettings } from "./stage.ts";

export interface Settings extends Pick<StageSettings, "ownsPage" | "solo"> {
  /** For authors: the script is timed, the toolbar stays, and a pause leaves the game in sight. */
  preview?: boolean;
  /** More buttons for a card. */
  actions?(card: "start" | "end"): HTMLElement[];
  /** Links to the rest of the page, for the cards of a match that has the whole screen. */
  waysOut?(): HTMLElement[];
}

export interface Remote {
  readonly player: Player;
  readonly stage: Stage;
  readonly settings: Settings;
  readonly controller: Controller;
  readonly mayRewind: boolean;
  readonly mayRestart: boolean;
  /** The portal's address for this table, if it has one. */
  readonly matchAddress: string | null;

  reload(): Promise<void>;
  restart(changes?: Wanted): Promise<void>;
  /** It applies at once to a match that has not started, and otherwise to the next. */
  choose(changes: Wanted): void;
  /** The person asks for a new match of their own, which starts at once. */
  again(): void;
  /** The same, on the level that is being played. */
  retry(): void;
  playOtherVersion(): Promise<void>;
  pauseOrResume(): void;
  download(): Promise<void>;
}
