// The referee's clock, as a peer can know it from pings. The two ways are measured apart, since
// what matters is when a message arrives, not what time it is.

const SAMPLES = 16;
/** A retransmission is no reason to run further ahead. */
const MOST_JITTER_MS = 100;
/** Past this error the clock jumps. Below it, it runs a little fast or slow. */
const JUMP_MS = 500;
const GENTLE_RATE = 0.02;
const URGENT_RATE = 0.1;

/** A delay that three in four messages beat. */
function usualWorst(delays: number[]): number {
  const sorted = delays.toSorted((a, b) => a - b);
  const usual = sorted[Math.floor(sorted.length * 0.75)] ?? 0;
  return Math.min(usual, (sorted[0] ?? 0) + MOST_JITTER_MS);
}

export class RefereeClock {
  /** Add it to the local time: what the referee's clock will read when a message sent now arrives. */
  ahead = 0;
  /** The same for what it read when a message that arrives now was sent. */
  behind = 0;
  /** The median, in milliseconds. Null before the first answer. */
  roundTrip: number | null = null;
  #samples: { up: number; down: number }[] = [];

  get samples(): number {
    return this.#samples.length;
  }

  /** Another connection may lead to another referee. */
  forget(): void {
    this.#samples = [];
    this.roundTrip = null;
  }

  note(sent: number, received: number, now: number): void {
    const samples = [...this.#samples, { up: received - sent, down: now - received }];
    this.#samples = samples.slice(-SAMPLES);
    this.ahead = usualWorst(this.#samples.map(({ up }) => up));
    this.behind = -usualWorst(this.#samples.map(({ down }) => down));
    const trips = this.#samples.map(({ up, down }) => up + down).sort((a, b) => a - b);
    this.roundTrip = trips[(trips.length - 1) >> 1] ?? 0;
  }
}

/** An offset that follows another without a jolt, whichever way it must go. */
export class SteeredOffset {
  #value: number | null = null;
  #time = 0;

  toward(wanted: number, now: number): number {
    const error = wanted - (this.#value ?? Number.NEGATIVE_INFINITY);
    const rate = Math.min(URGENT_RATE, Math.max(GENTLE_RATE, Math.abs(error) / 1000));
    const step = Math.min(Math.abs(error), rate * Math.max(0, now - this.#time));
    this.#time = Math.max(this.#time, now);
    const jumps = this.#value === null || Math.abs(error) > JUMP_MS;
    this.#value = jumps ? wanted : wanted - error + Math.sign(error) * step;
    return this.#value;
  }
}
