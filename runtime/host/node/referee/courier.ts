// Hands over the reports that wait in the database, and deletes each only once that has worked. A
// crash in between hands one over twice, and never loses it.

import type { Queries } from "../../database/queries.ts";
import type { PartidaArbitrada, Report } from "../../online/report.ts";
import type { Games } from "./games.ts";

/** A claim is renewed at a third of this, for as long as the handing over lasts. */
const CLAIM_MS = 9000;
const RETRY_MS = 3000;

export interface Recipient {
  take(match: PartidaArbitrada): unknown;
  /** Hears once of each report that it failed to take. */
  refused(report: Report, error: unknown): void;
}

export class Courier {
  readonly #queries: Queries;
  readonly #games: Games;
  readonly #recipient: Recipient;
  /** By id. */
  readonly #underWay = new Map<string, Promise<void>>();
  readonly #refused = new Set<string>();

  constructor(queries: Queries, games: Games, recipient: Recipient) {
    this.#queries = queries;
    this.#games = games;
    this.#recipient = recipient;
  }

  /** Whether some report could not be handed over, and still waits. */
  get isStuck(): boolean {
    return this.#refused.size > 0;
  }

  /** Starts on those that are due. None waits for another. */
  async collect(): Promise<void> {
    for (const id of await this.#queries.dueReports()) {
      if (this.#underWay.has(id)) continue;
      // If the database fails, the claim runs out and the report comes due again.
      const delivery = this.#deliver(id).catch(() => {});
      this.#underWay.set(
        id,
        delivery.finally(() => this.#underWay.delete(id)),
      );
    }
    // Another referee may have handed them over.
    if (this.isStuck && (await this.#queries.count()).reports === 0) this.#refused.clear();
  }

  /** Resolves to whether any was under way. */
  async finish(): Promise<boolean> {
    return (await Promise.all(this.#underWay.values())).length > 0;
  }

  async #deliver(id: string): Promise<void> {
    const queries = this.#queries;
    const claimed = await queries.claimReport(id, CLAIM_MS);
    if (!claimed) return;
    const { bundle: paquete } = await this.#games.stored(claimed.game);
    const renew = () => queries.postponeReport(id, CLAIM_MS).catch(() => {});
    const renewal = setInterval(renew, CLAIM_MS / 3);
    try {
      await this.#recipient.take({ ...claimed.report, paquete });
    } catch (error) {
      const isNews = !this.#refused.has(id);
      this.#refused.add(id);
      if (isNews) this.#recipient.refused(claimed.report, error);
      return await queries.postponeReport(id, RETRY_MS);
    } finally {
      clearInterval(renewal);
    }
    this.#refused.delete(id);
    await queries.deleteReport(id);
  }
}
