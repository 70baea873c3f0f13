// What a peer and the referee say to each other: one JSON list in each text message of a WebSocket.
// docs/internals/online-protocol.md says when.

import { FRAMES_PER_SECOND } from "../contract/limits.ts";
import type { Causa, Dificultad, Json } from "../contract/types.ts";
import type { Changes, SharedStart } from "../library/rollback.ts";

export const PROTOCOL = 1;
export const FRAME_MS = 1000 / FRAMES_PER_SECOND;

/** A room's address is `salas/<id>`, under the referee's. */
export const ROOMS_PATH = "salas";
/** 128 random bits, as `newSecret` writes them. Seats' tokens are the same. */
export const ROOM_ID = /^[0-9a-f]{32}$/;

export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** In a `frames` message they count from its `closed`, which takes fewer digits. */
export const shiftFrames = (changes: Changes, by: number): Changes =>
  changes.map((number, at) => (at % 3 === 0 ? number + by : number));

export interface Hello {
  protocol: number;
  game: string;
  identity: string;
  name: string;
  /** Claims back the seat that it was given with. */
  token?: string;
  /** Claims a seat only if it is empty, for a token that another tab may still be using. */
  spare?: string;
  /** Only to watch, even if a seat is free. */
  watch?: boolean;
  /** The match that the peer has, and how many numbers of its changes. */
  resume?: { match: string; from: number };
}

/** The frame that it is meant for, and then pairs of control and value. */
export type Batch = [frame: number, ...pairs: number[]];

export type ToReferee =
  | [type: "hello", hello: Hello]
  | [type: "ping", sent: number]
  | [type: "name", name: string]
  /** The first seat's difficulty and saved progress start the match. A spectator asks for a seat. */
  | [type: "ready", ready: boolean, difficulty: Dificultad, saved: Json]
  /** What follows is about this match. A `calm` peer is told the time seldom. */
  | [type: "playing", match: string, calm: boolean]
  | [type: "input", batches: Batch[]]
  /** The fingerprint of a settled frame, and of the one in which the match ended. */
  | [type: "check" | "end", frame: number, fingerprint: string]
  | [type: "leave"];

export interface PlayerView {
  name: string;
  connected: boolean;
  ready: boolean;
  /** Its fingerprints are not those of the referee's replay. */
  strayed: boolean;
}

/** A room, as one of its members sees it. */
export interface RoomView {
  /** `over` is a lobby too, for the rematch. */
  phase: "lobby" | "playing" | "over";
  players: PlayerView[];
  capacity: number;
  spectators: number;
  difficulty: Dificultad;
  /** This member's place among the players, from 1, or 0 for a spectator. */
  you: number;
  token: string | null;
  /** The match that this member is being sent. */
  match: string | null;
}

export interface MatchStart {
  id: string;
  /** When frame 0 is, on the referee's clock. */
  at: number;
  start: SharedStart;
  names: string[];
  /** From 1, or 0 for a spectator. */
  seat: number;
  /** How many of this seat's batches the referee has so far. */
  taken: number;
}

export type ToPeer =
  | [type: "room", room: RoomView]
  | [type: "pong", sent: number, received: number]
  | [type: "start", match: MatchStart]
  /** More fixed changes. No others will come for frames up to `closed`, which is -1 if more follow. */
  | [type: "frames", closed: number, taken: number, changes: Changes]
  /** The last thing said on a connection. Its shape holds in every version of the protocol. */
  | [type: "refused", why: Causa];
