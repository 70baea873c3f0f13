// Seeking in a match that a recording or a bot drives: keyframes under a memory budget.

/** What the timeline needs of a snapshot. */
export interface Keyframe {
  readonly cuadro: number;
  liberar(): void;
}

/** What the timeline needs of a match. `Partida` is one. */
export interface Seekable<K extends Keyframe> {
  readonly cuadro: number;
  readonly terminada: boolean;
  readonly memoriaDeInstantaneas: number;
  avanzarHasta(cuadro: number): void;
  instantanea(): K;
  restaurar(keyframe: K): void;
}

export const DEFAULT_BUDGET_BYTES = 256 * 1024 * 1024;
const FIRST_SPACING = 30;

/**
 * Keeps a keyframe every `spacing` frames, and doubles the spacing whenever they outgrow the
 * budget. Over frames already played, a seek simulates fewer than `spacing` frames. The first
 * keyframe is kept even if it alone exceeds the budget.
 */
export class Timeline<K extends Keyframe> {
  readonly #match: Seekable<K>;
  readonly #budgetBytes: number;
  /** In frame order. */
  #keyframes: K[] = [];
  #spacing = FIRST_SPACING;

  constructor(match: Seekable<K>, budgetBytes = DEFAULT_BUDGET_BYTES) {
    this.#match = match;
    this.#budgetBytes = budgetBytes;
    this.#add();
  }

  /** The memory that the keyframes hold, with any other snapshot of the match. */
  get bytes(): number {
    return this.#match.memoriaDeInstantaneas;
  }

  get spacing(): number {
    return this.#spacing;
  }

  /**
   * Moves the match to a frame, or to its end if that comes first, and returns how many frames it
   * simulated. `interrupted` is asked after each stretch; a later call carries on from there.
   */
  seek(wanted: number, interrupted?: () => boolean): number {
    const frame = Math.floor(wanted);
    const match = this.#match;
    const nearest =
      this.#keyframes.findLast((keyframe) => keyframe.cuadro <= frame) ?? this.#keyframes[0];
    if (nearest && (match.cuadro > frame || match.cuadro < nearest.cuadro))
      match.restaurar(nearest);
    const from = match.cuadro;
    while (match.cuadro < frame && !match.terminada) {
      match.avanzarHasta(
        Math.min(frame, (Math.floor(match.cuadro / FIRST_SPACING) + 1) * FIRST_SPACING),
      );
      if (this.#keyframeIsDue()) this.#add();
      if (interrupted?.()) break;
    }
    return match.cuadro - from;
  }

  /** Frees every keyframe. The match stays where it is. */
  close(): void {
    for (const keyframe of this.#keyframes) keyframe.liberar();
    this.#keyframes = [];
  }

  #keyframeIsDue(): boolean {
    const { cuadro, terminada } = this.#match;
    return (
      !terminada && cuadro % this.#spacing === 0 && cuadro > (this.#keyframes.at(-1)?.cuadro ?? -1)
    );
  }

  #add(): void {
    this.#keyframes.push(this.#match.instantanea());
    while (this.bytes > this.#budgetBytes && this.#keyframes.length > 1) this.#thin();
  }

  #thin(): void {
    this.#spacing *= 2;
    const kept: K[] = [];
    for (const keyframe of this.#keyframes) {
      if (kept.length === 0 || keyframe.cuadro % this.#spacing === 0) {
        kept.push(keyframe);
      } else {
        keyframe.liberar();
      }
    }
    this.#keyframes = kept;
  }
}
