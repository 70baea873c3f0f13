// A peer's WebSocket, opened again whenever it is lost.

import type { Peer } from "../../runtime/host/online/peer/peer.ts";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
const OPENING_MS = 8000;

/** Runs things late, and in their order even while the delay is changed. */
class Delay {
  readonly #waiting: (() => void)[] = [];

  after(ms: number, run: () => void): void {
    this.#waiting.push(run);
    const next = () => this.#waiting.shift()?.();
    if (ms === 0) next();
    else setTimeout(next, ms);
  }
}

export class Redial {
  /** Milliseconds added to the round trip. */
  lag = 0;
  /** Connections in a row that came to nothing. */
  failures = 0;

  readonly #peer: Peer;
  readonly #address: string;
  readonly #hear: (data: string | Uint8Array) => void;
  #socket: WebSocket | null = null;
  /** When to open the next one or, while one is opening, when to give it up. */
  #deadline = 0;

  constructor(peer: Peer, address: string, hear: (data: string | Uint8Array) => void) {
    this.#peer = peer;
    this.#address = address;
    this.#hear = hear;
  }

  /** Call it a few times a second. */
  tend(now: number): void {
    const socket = this.#socket;
    if (this.#peer.connected) this.failures = 0;
    if (!socket) {
      if (now >= this.#deadline) this.#open(now);
    } else if (
      socket.readyState === socket.CONNECTING ? now > this.#deadline : this.#peer.isSilent(now)
    ) {
      this.hangUp();
    }
  }

  hangUp(): void {
    this.#socket?.close();
    this.#socket = null;
    this.#peer.disconnect();
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Those who lost one referee together do not all come back at once.
    this.#deadline = performance.now() + wait * (0.5 + Math.random() / 2);
  }

  #open(now: number): void {
    const socket = new WebSocket(this.#address);
    const [up, down] = [new Delay(), new Delay()];
    const later = (way: Delay, run: () => void) =>
      way.after(this.lag / 2, () => this.#socket === socket && run());
    const send = (text: string) => later(up, () => socket.send(text));
    socket.binaryType = "arraybuffer";
    this.#socket = socket;
    this.#deadline = now + OPENING_MS;
    socket.addEventListener("open", () => this.#peer.connect(send, performance.now()));
    socket.addEventListener("message", ({ data }) =>
      later(down, () => this.#hear(typeof data === "string" ? data : new Uint8Array(data))),
    );
    socket.addEventListener("close", () => later(down, () => this.hangUp()));
  }
}
