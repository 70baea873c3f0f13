// A room: its members, its seats and the match that they play. It speaks only through `tell`, and
// only while its journal is safe, so nobody hears of what a crash could take back.

import type { Causa } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import type { Hello, RoomView, ToReferee } from "../protocol.ts";
import { codeFrom } from "../room-code.ts";
import type { Listing, MatchRecord, RoomRecord, Standing, StoredRoom } from "./archive.ts";
import { Journal, type Subject } from "./journal.ts";
import type { Member } from "./member.ts";
import { Breach, cleanName, invalid } from "./read-message.ts";
import type { RefereedGame } from "./refereed-game.ts";
import type { Place, Presence, RefereedMatch } from "./refereed-match.ts";
import { RelayedMatch } from "./relayed-match.ts";
import { type Player, Seating } from "./seating.ts";
import { SecretMatch } from "./secret-match.ts";
import type { Setting } from "./setting.ts";

type Origin = StoredRoom | { game: RefereedGame; isPublic: boolean };

export class Room implements Place, Subject {
  readonly id: string;
  readonly game: RefereedGame;
  readonly setting: Setting;
  readonly journal: Journal;
  match: RefereedMatch | null = null;
  /** Once it must leave this referee's memory. */
  closed = false;
  lastMemberSeen: number;

  readonly #seating: Seating;
  readonly #members = new Set<Member>();
  /** Whether the members have yet to hear of a change. */
  #changed = false;
  #host: Player | undefined;
  #now: number;

  constructor(id: string, origin: Origin, setting: Setting, now: number) {
    this.id = id;
    this.game = origin.game;
    this.setting = setting;
    this.#now = this.lastMemberSeen = now;
    if (!("record" in origin)) {
      const blank = Seating.blank(origin.isPublic ? null : codeFrom(setting.secret()));
      this.#seating = new Seating(this.game, blank, now);
      this.journal = new Journal(setting.archive, this);
      return;
    }
    const { epoch, record, standing, changes } = origin;
    this.#seating = new Seating(this.game, record.seating, now);
    this.journal = new Journal(setting.archive, this, epoch);
    if (!record.match || !standing) return;
    const match = this.#open(record.match, standing);
    this.journal.kept = { match, standing, length: changes.length };
    match.over = standing.over;
    match.log.restore(changes, standing.closed, standing.taken);
  }

  get isEmpty(): boolean {
    return this.#members.size === 0;
  }

  get isPublic(): boolean {
    return this.#seating.isPublic;
  }

  get phase(): RoomView["phase"] {
    return this.#playing ? "playing" : this.match ? "over" : "lobby";
  }

  record(): RoomRecord {
    return { seating: this.#seating.record(), match: this.match?.record ?? null };
  }

  listing(): Listing {
    const { isPublic, capacity, players, present, code } = this.#seating;
    const isOpen = isPublic && !this.match && present.length > 0;
    const unsettled = this.match?.unsettled ?? false;
    const days = this.match?.record.secret ? LIMITS.secretMatchDays : LIMITS.roomDays;
    return {
      code,
      vacancies: isOpen ? capacity - players.length : 0,
      unsettled,
      keepDays: unsettled ? LIMITS.reportDays : days,
    };
  }

  presence(): Presence[] {
    return (this.match?.record.players ?? []).map((id) => {
      const player = this.#seating.players.find((other) => other.id === id);
      if (!player || player.left) return "left";
      return !player.member ? "offline" : player.member.away ? "away" : "here";
    });
  }

  changed(): void {
    this.#changed = true;
  }

  saved(): void {
    this.tell();
  }

  lost(): void {
    this.close();
  }

  /** Throws `Breach`. */
  enter(member: Member, hello: Hello, now: number): void {
    member.name = cleanName(hello.name);
    member.key = this.setting.digest(hello.token);
    member.resume = hello.resume;
    const known = this.#seating.recognise(member);
    if (known?.member) this.exit(known.member, now, refusal("asiento-reclamado"));
    if (known) Object.assign(known, { member, key: member.key });
    const player = known ?? (hello.watch ? undefined : this.#seat(member, now));
    if (!player && hello.anyone) throw new Breach(refusal("sala-llena"));
    if (!player && this.#spectators >= LIMITS.spectators) {
      throw new Breach(refusal("demasiados-espectadores", { maximo: LIMITS.spectators }));
    }
    if (known?.account) this.journal.note();
    this.#members.add(member);
    this.changed();
  }

  exit(member: Member, now: number, why?: Causa): void {
    member.close(why);
    if (!this.#members.delete(member)) return;
    const player = this.#seating.playerOf(member);
    this.match?.unfollow(member, this.#seatOf(player));
    if (player) Object.assign(player, { member: null, seenAt: now });
    this.changed();
  }

  /** Throws `Breach`. */
  hear(member: Member, message: ToReferee, now: number): void {
    const player = this.#seating.playerOf(member);
    switch (message[0]) {
      case "hello":
      case "ask":
      case "ping":
        throw invalid(message[0]);
      case "away":
        member.away = message[1];
        break;
      case "leave":
        this.#leave(member, player, now);
        break;
      case "name":
      case "ready":
      case "difficulty":
      case "bring":
      case "begin":
      case "remove":
        if (!this.#playing) this.#hearInLobby(member, player, message, now);
        break;
      default:
        this.match?.hear(member, message, now);
    }
  }

  tick(now: number): void {
    this.#now = now;
    if (!this.isEmpty) this.lastMemberSeen = now;
    this.match?.tick(now);
    if (!this.#playing) this.#tendLobby(now);
    this.flush(now);
  }

  /** Stores what is due, and says what may be said. */
  flush(now: number): void {
    this.journal.tend(now);
    this.tell();
  }

  tell(): void {
    const { match } = this;
    if (this.closed || !this.journal.isSafe) return;
    if (this.#changed) {
      this.#changed = false;
      for (const member of this.#members) {
        if (match && !match.isFollowedBy(member)) this.#offer(match, member);
        member.send(["room", this.#viewFor(member)]);
      }
    }
    match?.tell();
  }

  /** Sends everybody to dial again. The game does not learn of it. */
  dismiss(now: number): void {
    for (const member of this.#members) this.exit(member, now);
    this.match?.windUp();
  }

  /** Without a cause, the members dial again. `broken` says that its match threw. */
  close(why?: Causa, broken = false): void {
    this.closed = true;
    for (const member of this.#members) member.close(why);
    this.#members.clear();
    this.match?.close(broken);
  }

  /** Ends the match for good, with no result. */
  abandonMatch(why: Causa, now: number): void {
    for (const member of this.#members) this.exit(member, now, why);
    this.match?.close(false);
    this.match = null;
    this.#commit();
  }

  get #playing(): boolean {
    return this.match?.over === false;
  }

  get #spectators(): number {
    return this.#members.size - this.#seating.present.length;
  }

  /** In the match, from 0, or -1. */
  #seatOf(player: Player | undefined): number {
    return player && this.match ? this.match.record.players.indexOf(player.id) : -1;
  }

  #commit(): void {
    this.journal.note();
    this.journal.commit();
    this.changed();
  }

  #seat(member: Member, now: number): Player | undefined {
    const player = this.#playing ? undefined : this.#seating.seat(member, now);
    if (player) this.#commit();
    return player;
  }

  #leave(member: Member, player: Player | undefined, now: number): void {
    this.exit(member, now, refusal("asiento-dejado"));
    if (!player) return;
    player.left = true;
    this.#commit();
  }

  #hearInLobby(member: Member, player: Player | undefined, message: ToReferee, now: number): void {
    const seating = this.#seating;
    const isHost = player !== undefined && player === seating.hostAt(now);
    if (message[0] === "name") {
      member.name = cleanName(message[1]);
      if (player) player.name = member.name;
    } else if (message[0] === "ready") {
      const seated = player ?? (message[1] ? this.#seat(member, now) : undefined);
      if (seated) seated.ready = message[1];
    } else if (message[0] === "bring") {
      seating.bring(player, message[1]);
    } else if (isHost && message[0] === "difficulty") {
      seating.difficulty = message[1];
    } else if (isHost && message[0] === "begin") {
      if (seating.hasEnough) this.#begin();
    } else if (isHost && message[0] === "remove") {
      const other = seating.players.find(({ id }) => id === message[1]);
      if (other && other !== player) this.#remove(other, now);
    }
    this.journal.note();
    this.changed();
  }

  #remove(player: Player, now: number): void {
    const seating = this.#seating;
    if (player.member) this.exit(player.member, now, refusal("expulsado"));
    seating.remove(player);
    seating.code &&= codeFrom(this.setting.secret());
    this.#commit();
  }

  #tendLobby(now: number): void {
    const seating = this.#seating;
    if (seating.tidy(now)) this.#commit();
    const host = seating.hostAt(now);
    if (host !== this.#host) this.changed();
    this.#host = host;
    if (seating.isReady(now, this.match === null)) this.#begin();
  }

  #begin(): void {
    const { game, setting } = this;
    const { players, progress } = this.#seating.close();
    const start = {
      ...setting.luck(game.secret),
      dificultad: this.#seating.difficulty,
      guardado: progress,
      jugadores: players.length,
      nombres: players.map(({ name }) => name),
      reloj: setting.wallClock() + setting.countdownMs,
    };
    this.match?.close(false);
    this.#open({
      id: setting.secret().slice(0, 16),
      secret: game.secret,
      start,
      players: players.map(({ id }) => id),
      accounts: players.map(({ account }) => account),
    });
    this.#commit();
  }

  #open(record: MatchRecord, standing?: Standing): RefereedMatch {
    const Kind = record.secret ? SecretMatch : RelayedMatch;
    this.match = new Kind(this, record, this.#now, standing);
    return this.match;
  }

  /** A match that is over is sent only to those who were in it. */
  #offer(match: RefereedMatch, member: Member): void {
    const seat = this.#seatOf(this.#seating.playerOf(member));
    const wasWatching = member.resume?.match === match.record.id;
    if (!match.over || seat >= 0 || wasWatching) match.follow(member, seat, this.#now);
  }

  #viewFor(member: Member): RoomView {
    const { match } = this;
    const seating = this.#seating;
    const placeOf = (player?: Player) => (player ? seating.players.indexOf(player) + 1 : 0);
    return {
      phase: this.phase,
      isPublic: seating.isPublic,
      code: seating.code,
      players: seating.players.map((player) => ({
        id: player.id,
        name: player.name,
        connected: player.member !== null,
        ready: player.ready,
        left: player.left,
        strayed: match?.hasStrayed(this.#seatOf(player)) ?? false,
      })),
      capacity: seating.capacity,
      spectators: this.#spectators,
      you: placeOf(seating.playerOf(member)),
      host: placeOf(seating.hostAt(this.#now)),
      difficulty: seating.difficulty,
      withProgress: seating.progress !== null,
      match: match?.isFollowedBy(member) ? match.record.id : null,
      waitingFor: match?.waitingFor ?? [],
    };
  }
}
