// The core's driver for a match that the referee plays: src/match/drivers/authority.hpp.

import type { CoreAuthority } from "../../../build/wasm/player.mjs";
import { fitted, fittedText } from "./refusal.ts";
import type { CambiosDeEscena } from "./scene-changes.ts";
import { SharedDriver } from "./shared-driver.ts";

export class Authority extends SharedDriver<CoreAuthority> {
  /** Whether the game has called `juego.turnos`, and whether it says whose turn it is. */
  get hasTurns(): boolean {
    return this.core.hasTurns();
  }

  get hasSeats(): boolean {
    return this.core.hasSeats();
  }

  /** The seat to move, from 1. 0 if it is nobody's turn, or the game does not say. */
  get turn(): number {
    return this.core.turn();
  }

  /** It changes when the turn or its legal moves do. */
  get turnDigest(): number {
    return this.core.turnDigest();
  }

  /** Plays up to a frame, or the end. */
  advance(target: number): void {
    fitted(this.core.advance(target));
  }

  /**
   * How the scene has changed for a seat, from 1, or with 0 for the spectators. Null if it has not,
   * unless it is wanted `always`. Its arrays are good only until the core is next called.
   */
  view(seat: number, withEffects: boolean, always: boolean): CambiosDeEscena | null {
    return fitted(this.core.view(seat, withEffects, always));
  }

  /** The next view of that seat tells all. */
  forget(seat: number): void {
    this.core.forget(seat);
  }

  /** The JSON text of the last value passed to `juego.guardar`. It is for when the match is over. */
  saved(): string | null {
    return fittedText(this.core.saved()) || null;
  }
}
