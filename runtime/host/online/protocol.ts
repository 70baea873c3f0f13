// What a peer and the referee say to each other over a WebSocket: one JSON list in each text
// message, and a secret match's scenes in binary ones. docs/internals/online-protocol.md says when.

import { FRAMES_PER_SECOND } from "../contract/limits.ts";
import type { Causa, Dificultad, Json, Marcador, Paquete } from "../contract/types.ts";
import type { Changes, SharedStart } from "../library/shared-match.ts";

export const PROTOCOL = 2;
export const FRAME_MS = 1000 / FRAMES_PER_SECOND;

/** A room's address is `salas/<id>`, under the referee's. Questions go to `salas/recepcion`. */
export const ROOMS_PATH = "salas";
export const RECEPTION = "recepcion";
/** 128 random bits, as `newSecret` writes them. Seats' tokens are the same. */
export const ROOM_ID = /^[0-9a-f]{32}$/;
/** How many seats one question may ask about. */
export const MOST_LISTED = 32;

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
  /** The key to a seat. The peer makes it up, so a seat outlasts an answer that never came. */
  token: string;
  /** Only to watch, even if a seat is free. */
  watch?: boolean;
  /** It was sent here to play with anyone: a new room is public, and a full one refuses it. */
  anyone?: boolean;
  /** The copy of a match that the peer has, and how many numbers of its changes. */
  resume?: { match: string; epoch: number; from: number };
}

/** The frame that it is meant for, and then pairs of control and value. */
export type Batch = [frame: number, ...pairs: number[]];

/** What the reception can be asked, and what it answers. */
export interface Questions {
  code: { ask: { code: string }; answer: { room: string; game: string } };
  /** `full` is a room that had no seat. Whoever is `alone` in a room learns of an older one. */
  anyone: {
    ask: { game: string; identity: string; full?: string; alone?: string };
    answer: { room: string };
  };
  matches: { ask: { seats: [room: string, token: string][] }; answer: OpenMatch[] };
  /** The version that a room plays, for a page that has another. */
  bundle: { ask: { room: string }; answer: Paquete };
}

export type Question = {
  [About in keyof Questions]: { protocol: number; about: About } & Questions[About]["ask"];
}[keyof Questions];

/** A match in which one has a seat. Seats are from 1, and `turn` is 0 if it is nobody's. */
export interface OpenMatch {
  room: string;
  game: string;
  names: string[];
  seat: number;
  turn: number;
  over: boolean;
}

export type ToReferee =
  | [type: "hello", hello: Hello]
  | [type: "ask", question: Question]
  | [type: "ping", sent: number]
  | [type: "name", name: string]
  /** A spectator who is ready asks for a seat. */
  | [type: "ready", ready: boolean]
  /** These four are the host's. Progress is brought in a list of one, and taken back with none. */
  | [type: "difficulty", difficulty: Dificultad]
  | [type: "bring", progress: [] | [Json]]
  | [type: "begin"]
  | [type: "remove", player: number]
  /** Whether its page is hidden. */
  | [type: "away", away: boolean]
  /** What follows is about this match. */
  | [type: "playing", match: string]
  | [type: "input", batches: Batch[]]
  /** The fingerprint of a settled frame, and of the one in which the match ended. */
  | [type: "check" | "end", frame: number, fingerprint: string]
  /** Go on without those for whom a game of turns waits. */
  | [type: "proceed"]
  /** Asks for that of a secret match that is over. */
  | [type: "recording"]
  | [type: "leave"];

export interface PlayerView {
  /** It stands for one player of the room, while their place may change. */
  id: number;
  name: string;
  connected: boolean;
  ready: boolean;
  /** They gave up their seat in mid-match. */
  left: boolean;
  /** Its fingerprints are not those of the referee's replay. */
  strayed: boolean;
}

/** A room, as one of its members sees it. Places among the players are from 1, and 0 is nobody. */
export interface RoomView {
  /** `over` is a lobby too, for the rematch. */
  phase: "lobby" | "playing" | "over";
  isPublic: boolean;
  /** Only until its first match begins. */
  code: string | null;
  players: PlayerView[];
  capacity: number;
  spectators: number;
  you: number;
  host: number;
  difficulty: Dificultad;
  /** Whether the first player has brought their saved progress. */
  withProgress: boolean;
  /** The match that this member is being sent. */
  match: string | null;
  /** The seats for whose return a game of turns has stopped its clock. */
  waitingFor: number[];
}

interface CommonStart {
  id: string;
  /** Rises whenever a referee takes the room up, perhaps with less of the match than was sent. */
  epoch: number;
  names: string[];
  /** From 1, or 0 for a spectator. */
  seat: number;
  /** How many of this seat's batches the referee has so far. */
  taken: number;
  /** Whether it began with this seat's saved progress, and so may replace it. */
  ownsProgress: boolean;
}

/** Every page plays it. `at` is when frame 0 is on the referee's clock, or null while that stands. */
export interface RelayedStart extends CommonStart {
  secret: false;
  at: number | null;
  start: SharedStart;
}

/** The referee plays it. `countdown` is the milliseconds until it does. */
export interface SecretStart extends CommonStart {
  secret: true;
  countdown: number;
}

export type MatchStart = RelayedStart | SecretStart;

export type ToPeer =
  | [type: "room", room: RoomView]
  | [type: "pong", sent: number, received: number]
  | [type: "start", match: MatchStart]
  /** A new `at`. */
  | [type: "clock", at: number | null]
  /** More fixed changes. No others will come for frames up to `closed`, which is -1 if more follow. */
  | [type: "frames", closed: number, taken: number, changes: Changes]
  /** How many of this seat's batches are stored, and will not be asked for again. */
  | [type: "kept", batches: number]
  /** How a secret match ended, and for the seat that owns its progress the JSON that it saved. */
  | [type: "result", ending: Marcador, saved: string | null]
  | [type: "recording", text: string]
  | [type: "answer", answer: Questions[keyof Questions]["answer"]]
  /** The last thing said on a connection. Its shape holds in every version of the protocol. */
  | [type: "refused", why: Causa];
