// What the core's `SceneWriter` sends: how a scene differs from the one before it.
//
//   head      `Head` bits, frame, score, pace, the world's time, seat to move, seat shown, seats typing
//   cameras   the common one, then for each seat 0, or 1 and its own:
//             cut, x, y, angle, zoom, the piece that it follows
//   joints    how many, then for each: id, both ends, thickness
//   pieces    to the end, in order of id: place, `Part` bits, and those parts in the order of their
//             bits. A place is a small number that stands for a piece while it lasts
//
// A secret match sends these to its pages, so a change here is a change of the online protocol.

/** Three streams that are read side by side. It can be posted to another thread as it is. */
export interface CambiosDeEscena {
  numbers: Float64Array;
  cells: Uint32Array;
  /** A JSON array, or empty. */
  text: string;
}

export const Head = {
  /** Forget all that came before. */
  whole: 1,
  /** Each of these two has one item of the text. */
  surroundings: 2,
  effects: 4,
  /** Only time has passed, and the frame is all that follows. */
  still: 8,
} as const;

/** For a frame of which a referee has said nothing. */
export function stillAt(frame: number): CambiosDeEscena {
  return { numbers: Float64Array.of(Head.still, frame), cells: new Uint32Array(), text: "" };
}

export const Part = {
  gone: 1,
  /** Its id. */
  born: 2,
  cut: 4,
  /** Its slot. */
  look: 8,
  /**
   * What the slot now holds: its groups of fields, how many numbers its points are, and those. The
   * text has the defaults of those groups, the first time, and then what differs from them.
   */
  newLook: 16,
  /** x, y, angle. */
  pose: 32,
  /** Image frame, opacity, `Flag` bits. */
  paint: 64,
  /** Scale, on x, on y, layer. */
  size: 128,
  /** Parent, mask, sorter, seats, parallax on x and on y. */
  ties: 256,
  /** Runs, each a length and a first index, up to a length of 0. Their values are in `cells`. */
  cells: 512,
} as const;

export const Flag = { flipX: 1, flipY: 2, visible: 4 } as const;

export function copyOf({ numbers, cells, text }: CambiosDeEscena): CambiosDeEscena {
  return { numbers: numbers.slice(), cells: cells.slice(), text };
}

/** Under this, copying an array to another thread is quicker than handing it over. */
const LEAST_HANDED_BYTES = 16_384;

/** The `transfer` list for posting these. */
export function buffersOf(all: readonly CambiosDeEscena[]): ArrayBuffer[] {
  return all
    .flatMap(({ numbers, cells }) => [numbers.buffer, cells.buffer] as ArrayBuffer[])
    .filter((buffer) => buffer.byteLength >= LEAST_HANDED_BYTES);
}

export class ChangeReader {
  readonly numbers: Float64Array;
  readonly #cells: Uint32Array;
  readonly #items: unknown[];
  #number = 0;
  #cell = 0;
  #item = 0;

  constructor({ numbers, cells, text }: CambiosDeEscena) {
    this.numbers = numbers;
    this.#cells = cells;
    this.#items = text ? JSON.parse(text) : [];
  }

  get done(): boolean {
    return this.#number >= this.numbers.length;
  }

  number(): number {
    return this.numbers[this.#number++] ?? 0;
  }

  /**
   * Passes over some `numbers`, and returns where they start. What is read for every piece is read
   * this way, since a fraction that goes through a call may be given memory of its own.
   */
  skip(count: number): number {
    this.#number += count;
    return this.#number - count;
  }

  list(count: number): number[] {
    const at = this.skip(count);
    return Array.from(this.numbers.subarray(at, at + count));
  }

  cells(count: number): Uint32Array {
    this.#cell += count;
    return this.#cells.subarray(this.#cell - count, this.#cell);
  }

  item<Item>(): Item {
    return this.#items[this.#item++] as Item;
  }
}
