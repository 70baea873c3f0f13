// What the Worker of an online room tells the page.

import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type { Json, Marcador } from "../../runtime/host/contract/types.ts";
import type { CambiosDeEscena } from "../../runtime/host/library/scene-changes.ts";
import type { RoomView } from "../../runtime/host/online/protocol.ts";
import type { Reason } from "../site/problem.ts";

export interface MatchStatus {
  id: string;
  /** From 1, or 0 for a spectator. */
  seat: number;
  names: string[];
  /** Whether the referee plays it. */
  secret: boolean;
  /** Whole seconds until it starts, or 0. */
  countdown: number;
  /** While it replays a match that it joined late, the share that is done. */
  joining: number | null;
  stalled: boolean;
  /** Frames that one's own input waits. */
  inputDelay: number;
  ending: Marcador | null;
}

export interface Status {
  room: RoomView | null;
  connected: boolean;
  /** Connections in a row that came to nothing. */
  failures: number;
  roundTrip: number | null;
  match: MatchStatus | null;
  failure: Reason | null;
}

export interface News {
  /** Set when it has changed. */
  status?: Status;
  /** Each must be applied, in order. Those of a secret match hold their own effects. */
  scenes: { changes: CambiosDeEscena; corrected: boolean }[];
  effects: Efecto[];
  /** How far the clock is into the frame after the newest, from 0 to 1. */
  share: number;
  fingerprint?: string;
  rollbacks?: number;
  /** These two come once, from confirmed frames. `saved` comes only to whoever brought theirs. */
  saved?: Json;
  recording?: string;
}
