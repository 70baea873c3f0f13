// What is stored of a room, and what the referee asks of whoever stores it. A match is its start and
// its inputs, so any referee can take it up from these.

import type { Dificultad } from "../../contract/types.ts";
import type { Changes, SharedStart } from "../../library/shared-match.ts";
import type { Report } from "../report.ts";
import type { RefereedGame } from "./refereed-game.ts";

export interface PlayerRecord {
  id: number;
  /** The digest of their token. */
  key: string;
  account: string | null;
  name: string;
  ready: boolean;
  left: boolean;
}

export interface SeatingRecord {
  isPublic: boolean;
  code: string | null;
  difficulty: Dificultad;
  /** The JSON that a player has brought. */
  progress: { player: number; text: string } | null;
  players: PlayerRecord[];
  lastId: number;
  /** The keys and accounts of those that a host removed. */
  removed: string[];
}

export interface MatchRecord {
  id: string;
  secret: boolean;
  start: SharedStart;
  /** By seat: the players' ids and accounts. */
  players: number[];
  accounts: (string | null)[];
}

/** What seldom changes. */
export interface RoomRecord {
  seating: SeatingRecord;
  match: MatchRecord | null;
}

/** How far a match has got. */
export interface Standing {
  closed: number;
  /** By seat, how many of its batches the inputs hold. */
  taken: number[];
  /** Who is to move, from 1, or 0. */
  turn: number;
  over: boolean;
  /** The frame up to which it is known not to have ended. */
  judged: number;
}

export interface StoredRoom {
  /** It rises each time that a referee takes the room. */
  epoch: number;
  game: RefereedGame;
  record: RoomRecord;
  standing: Standing | null;
  changes: Changes;
}

/** What others look a room up by. */
export interface Listing {
  code: string | null;
  /** Seats that a stranger may take. */
  vacancies: number;
  /** Whether its match may have ended unseen, so that some referee must look at it. */
  unsettled: boolean;
  keepDays: number;
}

/** All or nothing of it is stored. Writing it twice does no harm. */
export interface RoomWrite {
  room: string;
  /** The write fails if another referee has taken the room since. */
  epoch: number;
  isNew: boolean;
  game: RefereedGame;
  /** Left out if it has not changed. */
  record?: RoomRecord;
  standing: Standing | null;
  listing: Listing;
  /** The numbers of the match's changes from a place on. From 0, they replace any earlier match's. */
  from: number;
  changes: Changes;
  reports: Report[];
  /** Whether somebody waits for it. */
  urgent: boolean;
}

/** After `failed`, the write may have been stored or not. */
export type Outcome = "saved" | "lost" | "failed";

/** Each calls `done` when it likes. */
export interface Archive {
  /** Whether it holds so much that no room should be opened. */
  readonly isFull: boolean;
  /** Makes a room this referee's. Null if there is none. */
  take(room: string, done: (stored: StoredRoom | null | "failed") => void): void;
  save(write: RoomWrite, done: (outcome: Outcome) => void): void;
}
