// Compares what the seats say of a match, and believes none of them: a difference or a claimed
// ending is settled by a replay.

import type { Replay } from "./replay.ts";

/** Endings that one seat may claim in vain, since each costs a replay. */
const APPEALS = 2;

interface Witness {
  checkpoints: Map<number, string>;
  ending: { frame: number; fingerprint: string } | null;
  appeals: number;
  strayed: boolean;
}

export class Judge {
  /** Whether something waits for a replay. */
  wantsReplay = false;
  /** The last one. */
  replay: Replay | null = null;
  readonly #witnesses: Witness[];
  #cannotReplay = false;
  #unannounced: number[] = [];

  constructor(players: number) {
    this.#witnesses = Array.from({ length: players }, () => ({
      checkpoints: new Map(),
      ending: null,
      appeals: APPEALS,
      strayed: false,
    }));
  }

  /** Whether the last replay failed. */
  get cannotReplay(): boolean {
    return this.#cannotReplay;
  }

  get sawEnding(): boolean {
    return this.replay !== null && this.replay.scoreboard.resultado !== null;
  }

  hasStrayed(seat: number): boolean {
    return this.#witnesses[seat]?.strayed === true;
  }

  /** With no replay to be had, the match ends when these seats all say so. */
  takesTheirWord(seats: number[]): boolean {
    return this.#cannotReplay && seats.every((seat) => this.#witnesses[seat]?.ending);
  }

  /** The seats, from 0, found to have strayed since the last call. */
  takeStrays(): number[] {
    return this.#unannounced.splice(0);
  }

  hearCheckpoint(seat: number, frame: number, fingerprint: string): void {
    const witness = this.#witnesses[seat] as Witness;
    if (witness.strayed) return;
    witness.checkpoints.set(frame, fingerprint);
    if (this.#covers(frame)) {
      if (this.replay?.checkpoints.get(frame) !== fingerprint) this.#blame(seat);
      return;
    }
    const differs = ({ strayed, checkpoints }: Witness) =>
      !strayed && (checkpoints.get(frame) ?? fingerprint) !== fingerprint;
    if (!this.#cannotReplay && this.#witnesses.some(differs)) this.wantsReplay = true;
  }

  hearEnding(seat: number, frame: number, fingerprint: string): void {
    const witness = this.#witnesses[seat] as Witness;
    witness.ending = { frame, fingerprint };
    if (this.#covers(frame)) this.#examine(seat);
    else if (witness.appeals-- > 0) this.wantsReplay = true;
  }

  /** Null is a replay that failed. */
  rule(replay: Replay | null): void {
    this.#cannotReplay = replay === null;
    if (!replay) return;
    this.replay = replay;
    if (this.sawEnding) this.wantsReplay = false;
    for (const seat of this.#witnesses.keys()) this.#examine(seat);
  }

  #covers(frame: number): boolean {
    return this.sawEnding || frame <= (this.replay?.scoreboard.cuadros ?? -1);
  }

  #examine(seat: number): void {
    const { checkpoints, ending } = this.#witnesses[seat] as Witness;
    const truth = this.replay as Replay;
    const falseEnding =
      ending !== null &&
      this.#covers(ending.frame) &&
      !(this.sawEnding && ending.fingerprint === truth.scoreboard.huella);
    const falseCheckpoint = [...checkpoints].some(
      ([frame, fingerprint]) => this.#covers(frame) && truth.checkpoints.get(frame) !== fingerprint,
    );
    if (falseEnding || falseCheckpoint) this.#blame(seat);
  }

  #blame(seat: number): void {
    const witness = this.#witnesses[seat] as Witness;
    if (!witness.strayed) this.#unannounced.push(seat);
    witness.strayed = true;
  }
}
