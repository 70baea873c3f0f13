// An online source as its cards and its bar see it.

import type { Wording } from "../../runtime/host/contract/wording.ts";
import type { Order } from "../../runtime/host/online/peer/peer.ts";
import type { Stage } from "../player/stage.ts";
import type { Reason } from "../site/problem.ts";
import { reasonText, type Words } from "../words/words.ts";
import type { Status } from "./messages.ts";

export interface Seat {
  readonly stage: Stage;
  readonly status: Status;
  readonly name: string;
  /** The link for friends. Without one, the room is the preview's. */
  readonly invitation?: string;

  order(...order: Order): void;
  rename(name: string): void;
  setReady(ready: boolean): void;
  /** Whether the next match starts from this browser's saved progress, and may replace it. */
  bring(progress: boolean): void;
  download(): void;
  quit(): void;
}

/** `seat` is from 1. */
export const nameOf = (name: string | undefined, seat: number, { online }: Words) =>
  name || online.player(seat);

/** A player is told the referee's refusals in other words than its owner is. */
export function refusalText(reason: Reason, words: Words): string {
  const refusals: Wording = words.online.refusals;
  const own = Object.hasOwn(refusals, reason.motivo) && refusals[reason.motivo];
  return own ? own(reason.valores as never) : reasonText(reason, words);
}
