// The player as its bar, screens and keys see it. They know this much of it, and it knows them.

import type { Controller } from "./controller.ts";
import type { FetchedGame } from "./fetch-game.ts";

export interface Settings {
  /** It is the page's only game, so it takes the focus and hears keys pressed on the background. */
  ownsPage?: boolean;
  /** For authors: the script is timed, and a pause leaves the game in sight. */
  preview?: boolean;
}

export interface Remote {
  readonly root: HTMLElement;
  readonly settings: Settings;
  readonly controller: Controller;
  readonly game: FetchedGame | null;
  readonly muted: boolean;
  /** Whether keys and gamepads are meant for this player. */
  readonly attended: boolean;
  readonly mayRewind: boolean;
  readonly mayRestart: boolean;
  /** The portal's address for this seed and difficulty, if it has one. */
  readonly matchAddress: string | null;

  reload(): Promise<void>;
  /** The person asks for a match of their own, which starts at once. */
  again(): Promise<void>;
  playOtherVersion(): Promise<void>;
  togglePause(): void;
  toggleSound(): void;
  /** Presses the main button of the screen that is showing. */
  confirm(): void;
  focus(): void;
  download(): Promise<void>;
}
