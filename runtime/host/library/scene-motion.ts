// Where things are, and where they are shown: between two frames, or on their way back from a
// correction. Thousands move in a frame, so their numbers lie together in flat arrays.

/** How a scene came from the one before it. */
export interface Step {
  /** How many frames on it is. Only across 1 is motion mixed. */
  frames: number;
  /** A rollback rewrote the frames before it. */
  corrected: boolean;
}

/** A row: x, y and angle; how far each went in the last frame; whether it jumped; its space. */
const STRIDE = 3;
const CUT = 6;
const IN_WORLD = 7;
const ROW = 8;
/** A correction is all but gone after three times this. */
const GLIDE_SECONDS = 0.06;
/** A longer one is a jump, and a shorter one is over. */
const [LONGEST_GLIDE_PIXELS, SHORTEST_GLIDE_PIXELS] = [200, 0.1];
const SMALLEST_GLIDE_RADIANS = 0.002;

export const rowAt = (index: number) => index * ROW;

const TURN = 2 * Math.PI;
const shortWay = (angle: number) => angle - Math.round(angle / TURN) * TURN;

/** How far from the truth something is still shown. */
interface Slip {
  x: number;
  y: number;
  angle: number;
}

export class Motions {
  rows = new Float64Array(64 * ROW);
  /** The poses that `show` last gave, each at its row's place. */
  shown = new Float64Array(this.rows.length);
  #end = 0;
  readonly #slips = new Map<number, Slip>();
  #step: Step = { frames: 0, corrected: false };
  /** For a correction, the rows as they were before it. */
  #before = this.rows;

  /** Empties the row of this number for something new, and returns where it starts. */
  add(index: number, inWorld: boolean): number {
    const row = rowAt(index);
    if (row >= this.rows.length) {
      const rows = new Float64Array(2 * row);
      rows.set(this.rows);
      this.rows = rows;
      this.shown = new Float64Array(rows.length);
    }
    this.#end = Math.max(this.#end, row + ROW);
    this.#slips.delete(row);
    this.rows.fill(0, row, row + ROW);
    this.rows[row + IN_WORLD] = Number(inWorld);
    return row;
  }

  /** Opens a scene. What it does not `move` stands still. */
  begin(step: Step): void {
    const { rows } = this;
    this.#step = step;
    this.#before = step.corrected ? rows.slice(0, this.#end) : rows;
    if (step.frames === 0) return;
    for (let at = STRIDE; at < this.#end; at += ROW) rows[at] = rows[at + 1] = rows[at + 2] = 0;
  }

  setCut(row: number, cut: boolean): void {
    this.rows[row + CUT] = cut ? 1 : 0;
  }

  /** Takes the first pose of a row from a place in `numbers`. */
  put(row: number, numbers: Float64Array, at: number): void {
    for (let axis = 0; axis < 3; axis++) this.rows[row + axis] = numbers[at + axis] ?? 0;
  }

  /** The same for any later pose. Call `setCut` first. */
  move(row: number, numbers: Float64Array, at: number): void {
    const { rows } = this;
    const { frames, corrected } = this.#step;
    const flows = rows[row + CUT] === 0;
    if (corrected && (frames === 0 || (frames > 0 && flows))) {
      this.#slip(row, numbers, at);
    } else if (frames === 1 && flows) {
      rows[row + STRIDE] = (numbers[at] ?? 0) - (rows[row] ?? 0);
      rows[row + STRIDE + 1] = (numbers[at + 1] ?? 0) - (rows[row + 1] ?? 0);
      rows[row + STRIDE + 2] = shortWay((numbers[at + 2] ?? 0) - (rows[row + 2] ?? 0));
    }
    this.put(row, numbers, at);
  }

  /** Lets corrections fade for a while. Returns whether any still shows. */
  glide(seconds: number, zoom: number): boolean {
    const kept = Math.exp(-seconds / GLIDE_SECONDS);
    for (const [row, slip] of this.#slips) {
      const pixels = Math.hypot(slip.x, slip.y) * (this.rows[row + IN_WORLD] ? zoom : 1);
      const shows = pixels > SHORTEST_GLIDE_PIXELS || Math.abs(slip.angle) > SMALLEST_GLIDE_RADIANS;
      if (!shows || pixels > LONGEST_GLIDE_PIXELS) this.#slips.delete(row);
      slip.x *= kept;
      slip.y *= kept;
      slip.angle *= kept;
    }
    return this.#slips.size > 0;
  }

  /** Sets all the shown poses, `behind` of a frame before the newest. */
  show(behind: number): void {
    const { rows, shown } = this;
    for (let row = 0; row < this.#end; row += ROW) {
      for (let at = row; at < row + 3; at++)
        shown[at] = (rows[at] ?? 0) - (rows[at + STRIDE] ?? 0) * behind;
    }
    for (const [row, { x, y, angle }] of this.#slips) {
      for (const [axis, by] of [x, y, angle].entries())
        shown[row + axis] = (shown[row + axis] ?? 0) + by;
    }
  }

  /** It was expected to go on as it was going, and is shown to for now. */
  #slip(row: number, numbers: Float64Array, at: number): void {
    const before = this.#before;
    const error = (axis: number) => {
      const stride = before[row + STRIDE + axis] ?? 0;
      return (before[row + axis] ?? 0) + stride * this.#step.frames - (numbers[at + axis] ?? 0);
    };
    const { x = 0, y = 0, angle = 0 } = this.#slips.get(row) ?? {};
    const slip = { x: x + error(0), y: y + error(1), angle: shortWay(angle + error(2)) };
    this.#slips.set(row, slip);
    this.rows.set(before.subarray(row + STRIDE, row + CUT), row + STRIDE);
  }
}

/** Something that has a row of a `Motions`. */
export class Motion {
  readonly #motions: Motions;
  readonly row: number;

  constructor(motions: Motions, index: number, inWorld: boolean) {
    this.#motions = motions;
    this.row = motions.add(index, inWorld);
  }

  get x(): number {
    return this.#motions.rows[this.row] ?? 0;
  }

  get y(): number {
    return this.#motions.rows[this.row + 1] ?? 0;
  }

  get angulo(): number {
    return this.#motions.rows[this.row + 2] ?? 0;
  }

  /** It jumped or appeared in this frame. */
  get corte(): boolean {
    return this.#motions.rows[this.row + CUT] === 1;
  }

  get shownX(): number {
    return this.#motions.shown[this.row] ?? 0;
  }

  get shownY(): number {
    return this.#motions.shown[this.row + 1] ?? 0;
  }

  get shownAngle(): number {
    return this.#motions.shown[this.row + 2] ?? 0;
  }
}
