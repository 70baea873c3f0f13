// The seeds that have been handed out and not yet used.

import { randomInt, randomUUID } from "node:crypto";

const LIFETIME_MS = 60 * 60 * 1000;
/** Past this many, the oldest is forgotten. */
const MOST_OPEN = 100_000;

export interface Ticket {
  juego: string;
  semilla: number;
  issuedAt: number;
}

export class Tickets<Answer> {
  readonly #open = new Map<string, Ticket>();
  /** What each used ticket was answered, for a page that never heard it. */
  readonly #answers = new Map<string, { upload: string; answer: Promise<Answer> }>();

  issue(juego: string): { turno: string; semilla: number } {
    const [oldest] = this.#open.keys();
    if (this.#open.size >= MOST_OPEN) this.#open.delete(oldest);
    const turno = randomUUID();
    const semilla = randomInt(2 ** 32);
    this.#open.set(turno, { juego, semilla, issuedAt: performance.now() });
    return { turno, semilla };
  }

  /** Works once. Call it before any `await`, or two requests could share a ticket. */
  take(id: string): Ticket | undefined {
    const ticket = this.#open.get(id);
    this.#open.delete(id);
    return ticket && performance.now() - ticket.issuedAt < LIFETIME_MS ? ticket : undefined;
  }

  /** `upload` tells a retry from another use of the ticket. */
  keepAnswer(id: string, upload: string, answer: Promise<Answer>): void {
    const [oldest] = this.#answers.keys();
    if (this.#answers.size >= MOST_OPEN) this.#answers.delete(oldest);
    this.#answers.set(id, { upload, answer });
  }

  answerTo(id: string, upload: string): Promise<Answer> | undefined {
    const kept = this.#answers.get(id);
    return kept?.upload === upload ? kept.answer : undefined;
  }

  /** For when the server, and not the player, is why there was no verdict. */
  giveBack(id: string, ticket: Ticket): void {
    this.#answers.delete(id);
    this.#open.set(id, ticket);
  }
}
