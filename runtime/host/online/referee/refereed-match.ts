// What the two kinds of match share: their inputs, their seats, and who follows them.

import type { Marcador } from "../../contract/types.ts";
import type { Batch, MatchStart, ToReferee } from "../protocol.ts";
import type { MatchRecord, Standing } from "./archive.ts";
import { InputLog } from "./input-log.ts";
import type { Journal } from "./journal.ts";
import type { Member } from "./member.ts";
import type { RefereedGame } from "./refereed-game.ts";
import type { Setting } from "./setting.ts";

/** After nobody was connected, for how long the first to come back waits for the others. */
const REGROUP_MS = 3000;

/** `away` is connected, with the page hidden. */
export type Presence = "here" | "away" | "offline" | "left";

export const isOnline = (presence: Presence) => presence === "here" || presence === "away";

/** A match's room. */
export interface Place {
  readonly id: string;
  readonly game: RefereedGame;
  readonly setting: Setting;
  readonly journal: Journal;
  readonly isPublic: boolean;
  /** By seat. */
  presence(): Presence[];
  /** What the members see of the room has changed. */
  changed(): void;
  /** The match cannot go on in this referee's memory. */
  lost(): void;
}

export interface Follower {
  /** From 0, or -1 for a spectator. */
  readonly seat: number;
  /** Whether it has said that it is in this match. Until then it speaks of the one before. */
  playing: boolean;
  /** How many of its batches it knows to be stored. */
  toldKept: number;
}

export type MatchMessage = Extract<
  ToReferee,
  { 0: "playing" | "input" | "check" | "end" | "proceed" | "recording" }
>;

export abstract class RefereedMatch<Feed extends Follower = Follower> {
  readonly record: MatchRecord;
  readonly log: InputLog;
  /** Once it has a result, or will never have one. */
  over = false;

  protected readonly place: Place;
  protected readonly followers = new Map<Member, Feed>();
  #firstBack: number | null = null;
  #gathered = false;

  constructor(place: Place, record: MatchRecord) {
    this.place = place;
    this.record = record;
    this.log = new InputLog(place.game.table, record.players.length);
  }

  /** Whether it may have ended without anybody's knowing. */
  abstract get unsettled(): boolean;
  abstract standing(): Standing;
  /** Call it about once a frame. */
  abstract tick(now: number): void;
  /** Starts sending it. The journal must be safe, for this and for `tell`. */
  abstract follow(member: Member, seat: number, now: number): void;
  /** Sends its followers what they lack. */
  abstract tell(): void;
  /** The referee is stopping, so it should find out now whether it has ended. */
  abstract windUp(): void;
  /** Gives back what it holds, for good. `broken` says that it threw. */
  abstract close(broken: boolean): void;

  /** The seats, from 1, for whose return its clock has stopped. */
  get waitingFor(): number[] {
    return [];
  }

  hasStrayed(_seat: number): boolean {
    return false;
  }

  isFollowedBy(member: Member): boolean {
    return this.followers.has(member);
  }

  /** `seat` is the one that the member had, even if it never followed. */
  unfollow(member: Member, seat: number): void {
    this.followers.delete(member);
    if (seat >= 0 && !this.over) this.log.letGo(seat);
  }

  /** Throws `Breach`. */
  hear(member: Member, message: MatchMessage, now: number): void {
    const follower = this.followers.get(member);
    if (!follower) return;
    if (message[0] === "playing") follower.playing = message[1] === this.record.id;
    else if (!follower.playing) return;
    else if (message[0] !== "input") this.hearOwn(member, follower, message, now);
    else if (follower.seat >= 0 && !this.over) this.takeInput(follower.seat, message[1], now);
  }

  protected abstract takeInput(seat: number, batches: Batch[], now: number): void;
  /** What only one kind of match understands. The other passes it over. */
  protected abstract hearOwn(member: Member, feed: Feed, message: MatchMessage, now: number): void;

  protected commonStart(seat: number): Omit<MatchStart, "secret"> {
    const { id, start } = this.record;
    return {
      id,
      epoch: this.place.journal.epoch,
      names: start.nombres,
      seat: seat + 1,
      taken: this.log.taken[seat] ?? 0,
      ownsProgress: seat === 0 && start.guardado !== null,
    };
  }

  /** What is known to be stored of this match. */
  protected get kept(): Standing | null {
    const { match, standing } = this.place.journal.kept;
    return match?.record === this.record ? standing : null;
  }

  /** Lets a seat forget the batches that are stored, up to `most`. */
  protected tellKept(member: Member, follower: Follower, most = Number.POSITIVE_INFINITY): void {
    const batches = Math.min(most, this.kept?.taken[follower.seat] ?? 0);
    if (batches <= follower.toldKept) return;
    follower.toldKept = batches;
    member.send(["kept", batches]);
  }

  /** Whether there are players to play for. If so, the game learns which are connected. */
  protected gather(now: number): boolean {
    const presence = this.place.presence();
    this.#firstBack = presence.some(isOnline) ? (this.#firstBack ?? now) : null;
    this.#gathered =
      this.#firstBack !== null &&
      (this.#gathered || !presence.includes("offline") || now - this.#firstBack > REGROUP_MS);
    if (!this.#gathered) return false;
    for (const [seat, one] of presence.entries()) this.log.setConnected(seat, isOnline(one));
    return true;
  }

  /** `strays` are seats from 0. */
  protected report(partida: Marcador, grabacion: string, strays: number[] = []): void {
    const { id, start, accounts } = this.record;
    this.place.journal.report({
      sala: this.place.id,
      juego: this.place.game.bundle.nombre,
      id,
      jugadores: start.nombres,
      cuentas: accounts,
      partida,
      grabacion,
      desviados: strays.map((seat) => seat + 1),
    });
    this.place.changed();
  }
}
