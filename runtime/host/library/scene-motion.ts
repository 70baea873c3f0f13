// Where something is shown between two frames, and on its way back from a correction.

/** How a scene came from the one before it. */
export interface Step {
  /** Goes up by one whenever the frame is another. */
  tick: number;
  /** How many frames on it is. Only across 1 is motion mixed. */
  frames: number;
  /** A rollback rewrote the frames before it. */
  corrected: boolean;
}

const TURN = 2 * Math.PI;
const shortWay = (angle: number) => angle - Math.round(angle / TURN) * TURN;

export class Motion {
  x = 0;
  y = 0;
  angulo = 0;
  /** It jumped or appeared in this frame. */
  corte = true;
  /** Where `show` last put it. */
  shownX = 0;
  shownY = 0;
  shownAngle = 0;
  /** What it moved in the tick `#movedIn`. */
  #stepX = 0;
  #stepY = 0;
  #stepAngle = 0;
  #movedIn = -1;
  /** How far from the truth it is still shown. */
  #slipX = 0;
  #slipY = 0;
  #slipAngle = 0;

  /** Returns whether it now has a slip to `glide` out of. */
  move(x: number, y: number, angle: number, { tick, frames, corrected }: Step): boolean {
    const placed = this.#movedIn >= 0;
    const slips = placed && corrected && (frames === 0 || (frames > 0 && !this.corte));
    if (slips) {
      if (this.#movedIn !== tick - Math.sign(frames))
        this.#stepX = this.#stepY = this.#stepAngle = 0;
      // It was expected to go on as it was going.
      this.#slipX += this.x + this.#stepX * frames - x;
      this.#slipY += this.y + this.#stepY * frames - y;
      this.#slipAngle = shortWay(this.#slipAngle + this.angulo + this.#stepAngle * frames - angle);
    } else if (placed && frames === 1 && !this.corte) {
      this.#stepX = x - this.x;
      this.#stepY = y - this.y;
      this.#stepAngle = shortWay(angle - this.angulo);
    } else {
      this.#stepX = this.#stepY = this.#stepAngle = 0;
    }
    this.#movedIn = tick;
    this.x = x;
    this.y = y;
    this.angulo = angle;
    return slips;
  }

  /** Keeps a share of the slip, or none if it is longer than `longest`. Returns whether any is left. */
  glide(kept: number, longest: number): boolean {
    const length = Math.hypot(this.#slipX, this.#slipY);
    const left =
      length <= longest && (length > longest / 2000 || Math.abs(this.#slipAngle) > 0.002);
    this.#slipX = left ? this.#slipX * kept : 0;
    this.#slipY = left ? this.#slipY * kept : 0;
    this.#slipAngle = left ? this.#slipAngle * kept : 0;
    return left;
  }

  /** Sets the shown pose, `behind` of a frame before the newest. */
  show(tick: number, behind: number): void {
    const back = this.#movedIn === tick ? behind : 0;
    this.shownX = this.x - this.#stepX * back + this.#slipX;
    this.shownY = this.y - this.#stepY * back + this.#slipY;
    this.shownAngle = this.angulo - this.#stepAngle * back + this.#slipAngle;
  }
}
