// The player as its bar and its cards see it. They know this much of it, and it knows them.

import type { OpcionesDeInicio } from "../site/options.ts";
import type { Controller } from "./controller.ts";
import type { HotSeat } from "./hot-seat.ts";
import type { Stage, StageSettings } from "./stage.ts";

export interface Settings extends Pick<StageSettings, "ownsPage" | "solo"> {
  /** For authors: the script is timed, the toolbar stays, and a pause leaves the game in sight. */
  preview?: boolean;
  /** More buttons for a card. */
  actions?(card: "start" | "end"): HTMLElement[];
}

export interface Remote {
  readonly stage: Stage;
  readonly settings: Settings;
  readonly controller: Controller;
  /** Whether a person has played this match from its start, so that it scores and saves. */
  readonly ownMatch: boolean;
  readonly ghost: string | undefined;
  readonly hotSeat: HotSeat;
  readonly mayRewind: boolean;
  readonly mayRestart: boolean;
  /** The portal's address for this seed and difficulty, if it has one. */
  readonly matchAddress: string | null;

  reload(): Promise<void>;
  restart(changes?: OpcionesDeInicio): Promise<void>;
  /** The person asks for a match of their own, which starts at once. */
  again(): Promise<void>;
  playOtherVersion(): Promise<void>;
  togglePause(): void;
  download(): Promise<void>;
}
