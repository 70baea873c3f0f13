// Whose view shows when people with hidden hands share one device.

import { type Scene, sees } from "../../runtime/host/library/scene.ts";
import type { Play } from "./play.ts";

/** Whether some of the people see a piece that others do not. */
function hasSecrets({ pieces }: Scene, people: number): boolean {
  for (const piece of pieces.values()) {
    for (let seat = 2; seat <= people; seat++)
      if (sees(seat, piece) !== sees(1, piece)) return true;
  }
  return false;
}

export class HotSeat {
  /** What `Painter.seat` should be. Between two hands it is 0: what everybody may see. */
  view: number | null = null;
  /** The seat that the device must be passed to before the match goes on, or 0. */
  awaited = 0;
  /** Who last said that they have the device, or 0 if it may have changed hands since. */
  #holder = 0;
  /** Whether the game has ever said whose turn it is. */
  #bySeats = false;

  /** The game plays the seats that nobody took, and they stay hidden. */
  follow(scene: Scene, play: Play): void {
    const { turno } = scene;
    const people = play.jugadores;
    this.#bySeats ||= turno !== 0;
    this.awaited = 0;
    if (play.driver === "bot" || (play.driver === "recording" && play.review !== "unfinished")) {
      this.view = null;
    } else if (people === 1) {
      this.view = this.#bySeats ? 1 : null;
    } else if (turno === 0) {
      // Before the first turn, a game that is dealing has no moves.
      this.view = this.#bySeats || scene.jugadas?.length === 0 ? 0 : null;
    } else if (turno > people || turno === this.#holder) {
      this.view = this.#holder;
    } else {
      this.#holder = 0;
      const secret = hasSecrets(scene, people);
      this.view = secret ? 0 : turno;
      // Whoever rewinds may be any of them.
      if (secret && play.driver === "person") this.awaited = turno;
    }
  }

  /** The one who was awaited has the device. */
  passed(): void {
    this.view = this.#holder = this.awaited;
    this.awaited = 0;
  }
}
