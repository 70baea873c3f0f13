// A network that runs on its own time, from a seed. Like the TCP under a WebSocket, it loses no
// message and reorders none: a lost packet is sent again, and holds up all that follow it.

export interface Conditions {
  /** Milliseconds. Each way takes half the round trip, give or take up to `jitter`. */
  roundTrip: number;
  jitter: number;
  /** The share of packets that are lost, below 1. */
  loss: number;
  /** The share of packets that meet a burst, as on a busy Wi-Fi. */
  bursts?: number;
}

/** A loss is noticed this long after the packet should have been acknowledged. */
const RESEND_MS = 100;
const LONGEST_BURST_MS = 500;

export class Network {
  now = 0;
  /** The latest first. */
  readonly #agenda: { time: number; run: () => void }[] = [];
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to 1: a counter, through the finaliser of MurmurHash3. */
  random(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** Things due at one time happen in the order in which they were planned. */
  at(time: number, run: () => void): void {
    const later = this.#agenda.findLastIndex((event) => event.time > time);
    this.#agenda.splice(later + 1, 0, { time, run });
  }

  every(period: number, run: () => void): void {
    this.at(this.now + period, () => {
      run();
      this.every(period, run);
    });
  }

  step(): void {
    const event = this.#agenda.pop();
    this.now = event?.time ?? this.now;
    event?.run();
  }

  /** One way of a connection: it takes what is to happen on arrival. */
  wire({ roundTrip, jitter, loss, bursts = 0 }: Conditions): (arrive: () => void) => void {
    let last = 0;
    return (arrive) => {
      let delay = Math.max(0, roundTrip / 2 + (this.random() * 2 - 1) * jitter);
      while (this.random() < loss) delay += roundTrip + RESEND_MS;
      if (this.random() < bursts) delay += this.random() * LONGEST_BURST_MS;
      last = Math.max(last, this.now + delay);
      this.at(last, arrive);
    };
  }
}
