// A game's saved progress in this browser, which other tabs may be saving too.

import type { Json } from "../../runtime/host/contract/types.ts";
import { recallAny, remember } from "../site/storage.ts";
import type { Stage } from "./stage.ts";

export class Progress {
  readonly #stage: Stage;
  /** The text of what this player last read or wrote. */
  #known: string | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Whether something else has saved or erased it since. */
  get stale(): boolean {
    return JSON.stringify(this.#stored()) !== this.#known;
  }

  /** For a match that is to start from it. */
  read(): Json | undefined {
    const value = this.#stored();
    this.#known = JSON.stringify(value);
    return value;
  }

  /** A match that did not start from what is stored now never replaces it. */
  write(value: Json): void {
    const stage = this.#stage;
    const { game, words } = stage;
    if (game?.competition !== false) return;
    if (this.stale) stage.warn(words.warnings.staleProgress);
    else if (remember(game.progressKeys[0], value)) this.#known = JSON.stringify(value);
    else stage.warn(words.warnings.noStorage);
  }

  /** A competition has none. */
  #stored(): Json | undefined {
    const { game } = this.#stage;
    return game?.competition === false ? recallAny(game.progressKeys) : undefined;
  }
}
