// Whose view shows when people with hidden hands share one device.

import { type Scene, sees } from "../../runtime/host/library/scene.ts";

/** Whether one of the two seats sees something that the other does not. */
function viewsDiffer({ pieces }: Scene, a: number, b: number): boolean {
  for (const piece of pieces.values()) if (sees(a, piece) !== sees(b, piece)) return true;
  return false;
}

export class HotSeat {
  /** The seat that the device must be passed to before the match goes on, or 0. */
  awaited = 0;
  #holder = 1;
  /** Whether the game has ever said whose turn it is. */
  #bySeats = false;
  #betweenTurns = false;

  /** What `Painter.seat` should be. Between two hands it is what everybody may see. */
  get view(): number | null {
    if (this.awaited !== 0 || this.#betweenTurns) return 0;
    return this.#bySeats ? this.#holder : null;
  }

  reset(): void {
    this.awaited = 0;
    this.#holder = 1;
    this.#bySeats = this.#betweenTurns = false;
  }

  /** `people` is how many seats are taken. The game plays the others, and they stay hidden. */
  follow(scene: Scene, people: number): void {
    const { turno } = scene;
    this.#bySeats ||= turno !== 0;
    // Before the first turn, a game that is dealing has no moves.
    this.#betweenTurns =
      people > 1 && turno === 0 && (this.#bySeats || scene.jugadas?.length === 0);
    if (turno === 0 || turno > people || turno === this.#holder) return;
    if (viewsDiffer(scene, this.#holder, turno)) this.awaited = turno;
    else this.#holder = turno;
  }

  /** The device has changed hands. */
  passed(): void {
    this.#holder = this.awaited || this.#holder;
    this.awaited = 0;
  }
}
