// What the page and the worker of an online room say to each other.

import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type {
  Dificultad,
  Entrada,
  Json,
  Marcador,
  Paquete,
} from "../../runtime/host/contract/types.ts";
import type { CambiosDeEscena } from "../../runtime/host/library/scene-changes.ts";
import type { Identity } from "../../runtime/host/online/peer/peer.ts";
import type { RoomView } from "../../runtime/host/online/protocol.ts";
import type { Reason } from "../site/problem.ts";

export interface Orders {
  /** `address` is the room's WebSocket. */
  open(bundle: Paquete, address: string, identity: Identity): void;
  /** A refresh at `time` on the page's clock, and what was pressed in each frame since the last. */
  refresh(time: number, inputs: Entrada[]): void;
  /** A hidden page is sent no scenes. */
  hide(hidden: boolean): void;
  rename(name: string): void;
  setReady(ready: boolean, difficulty: Dificultad, saved: Json): void;
  /** Milliseconds added to the round trip, for the preview. */
  setLag(ms: number): void;
  leave(): void;
}

export type Order = { [Name in keyof Orders]: [Name, ...Parameters<Orders[Name]>] }[keyof Orders];

export interface MatchStatus {
  id: string;
  /** From 1, or 0 for a spectator. */
  seat: number;
  names: string[];
  seed: number;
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
  /** Whether it answers a `refresh`. */
  answers: boolean;
  /** Set when it has changed. */
  status?: Status;
  /** Each must be applied, in order. */
  scenes: { changes: CambiosDeEscena; corrected: boolean }[];
  effects: Efecto[];
  /** How far the clock is into the frame after the newest, from 0 to 1. */
  share: number;
  fingerprint?: string;
  rollbacks?: number;
  /** These two come once, from confirmed frames. */
  saved?: Json;
  recording?: string;
}
