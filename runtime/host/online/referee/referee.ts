// The referee of many rooms. Like a peer, it opens no socket, reads no clock and knows no database:
// its host hands it messages and the time, and gives it a `Setting`.

import type { Causa } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import { type Hello, RECEPTION, type ToReferee } from "../protocol.ts";
import type { StoredRoom } from "./archive.ts";
import { type Line, Member } from "./member.ts";
import { Ration } from "./ration.ts";
import { Breach, checkVersion, invalid, readMessage } from "./read-message.ts";
import type { RefereedMatch } from "./refereed-match.ts";
import { Room } from "./room.ts";
import { SecretMatch } from "./secret-match.ts";
import type { Setting } from "./setting.ts";

const SWEEP_MS = 500;
/** For which `work` plays frames that are due, and then for which it plays old ones again. */
const SLICE_MS = 5;
/** While more secret matches than this are waking, they get a longer slice. */
const CROWD = 32;
const CROWD_SLICE_MS = 20;
/** While connections keep coming, matches are woken only this often. */
const RUSH_MS = 100;

/** The host's hold on a connection. */
export interface Connection {
  receive(text: string, now: number): void;
  /** For something else that it sent. Returns whether it is still within its limits. */
  charge(length: number, now: number): boolean;
  /** The connection has gone, or must go for a reason of the host's. */
  end(now: number, why?: Causa): void;
}

const changesIn = ({ match }: Room) => (match?.log.changes.length ?? 0) / 3;
const pressesFirst = (a: SecretMatch, b: SecretMatch) => Number(b.hasPress) - Number(a.hasPress);

export class Referee {
  readonly #setting: Setting;
  readonly #mostRooms: number;
  readonly #rooms = new Map<string, Room>();
  /** The strangers are in no room yet. */
  readonly #members = new Map<Member, Room>();
  readonly #strangers = new Set<Member>();
  /** By room that the archive has been asked for: who waits to enter it. */
  readonly #arrivals = new Map<string, Map<Member, Hello>>();
  /** The rooms with a secret match. The next to be played comes first. */
  readonly #secrets = new Map<Room, SecretMatch>();
  readonly #openings = new Ration(LIMITS.newRoomsPerMinute, LIMITS.totalNewRoomsPerMinute);
  #now = 0;
  #lastSweep = Number.NEGATIVE_INFINITY;
  #lastWaking = Number.NEGATIVE_INFINITY;
  #hasNewcomer = false;
  #stopping = false;

  constructor(setting: Setting, mostRooms: number = LIMITS.rooms) {
    this.#setting = setting;
    this.#mostRooms = mostRooms;
  }

  /** Those in its memory. */
  get rooms(): Room[] {
    return [...this.#rooms.values()].filter(({ closed }) => !closed);
  }

  get connections(): number {
    return this.#members.size + this.#strangers.size;
  }

  /** How many secret matches are in its memory. */
  get awake(): number {
    return [...this.#secrets.values()].filter(({ isAwake }) => isAwake).length;
  }

  matchIn(roomId: string): RefereedMatch | null {
    return this.#room(roomId)?.match ?? null;
  }

  connect(roomId: string, line: Line, now: number): Connection {
    const member = new Member(line, now);
    const [oldest] = this.#strangers;
    if (oldest && this.#strangers.size >= LIMITS.strangers) this.#drop(oldest, now);
    this.#strangers.add(member);
    this.#hasNewcomer = true;
    if (this.#stopping) this.#drop(member, now);
    const charge = (length: number, time: number) =>
      this.#forMember(member, time, () => member.charge(length, time));
    return {
      receive: (text, time) => {
        if (!charge(text.length, time)) return;
        member.lastHeard = time;
        this.#forMember(member, time, () => this.#hear(member, roomId, readMessage(text), time));
      },
      charge,
      end: (time, why) => this.#drop(member, time, why),
    };
  }

  /** Call it about once a frame, and then `work`. */
  tick(now: number): void {
    this.#now = now;
    for (const room of this.#rooms.values()) {
      this.#forRoom(room, () => room.tick(now));
      if (room.closed) this.#rooms.delete(room.id);
      if (!room.closed && room.match instanceof SecretMatch) this.#secrets.set(room, room.match);
      else this.#secrets.delete(room);
    }
    if (now < this.#lastSweep + SWEEP_MS) return;
    // After a pause of its own, the messages that would show who is there have not been read yet.
    const wasAwake = now < this.#lastSweep + 2 * SWEEP_MS;
    this.#lastSweep = now;
    if (wasAwake) this.#dropSilent(now);
    this.#freeMemory(now);
  }

  /**
   * Plays secret matches for a moment, each in turn, starting with those where a press waits.
   * `spent` gives the milliseconds since the call. Returns whether there is more to do.
   */
  work(now: number, spent: () => number): boolean {
    const hasDue = this.#playDue(now, () => spent() < SLICE_MS);
    // Node accepts one connection between two calls, and after a restart everybody dials at once.
    const givesWay = this.#hasNewcomer && now < this.#lastWaking + RUSH_MS;
    this.#hasNewcomer = false;
    if (givesWay) return true;
    this.#lastWaking = now;
    return this.#wake(spent) || hasDue;
  }

  /** Takes up a room that nobody has asked for, to see whether its match has ended. */
  adopt(roomId: string): void {
    if (!this.#room(roomId) && !this.#stopping) this.#fetch(roomId);
  }

  /** Sends everybody to dial again. Go on calling `tick` until its rooms are stored. */
  stop(now: number): void {
    this.#stopping = true;
    for (const room of this.rooms) this.#forRoom(room, () => room.dismiss(now));
    for (const member of this.#strangers) this.#drop(member, now);
  }

  #room(id: string): Room | undefined {
    const room = this.#rooms.get(id);
    return room?.closed ? undefined : room;
  }

  /** A breach ends that connection alone. Returns whether it is still open. */
  #forMember(member: Member, now: number, work: () => void): boolean {
    this.#now = now;
    try {
      if (!member.closed) work();
    } catch (error) {
      if (!(error instanceof Breach)) this.#setting.fail(error);
      this.#drop(member, now, error instanceof Breach ? error.why : undefined);
    }
    return !member.closed;
  }

  /** An error closes that room alone. Its players dial again, and find it as it was stored. */
  #forRoom(room: Room, work: () => void): void {
    try {
      if (!room.closed) work();
    } catch (error) {
      this.#setting.fail(error);
      room.close(undefined, true);
    }
  }

  #hear(member: Member, roomId: string, message: ToReferee, now: number): void {
    const room = this.#members.get(member);
    const { reception } = this.#setting;
    if (message[0] === "ping") member.send(["pong", message[1], Math.round(now)]);
    else if (room) room.hear(member, message, now);
    else if (message[0] === "hello" && roomId !== RECEPTION) {
      this.#greet(member, roomId, message[1], now);
    } else if (message[0] === "ask" && reception) reception.serve(member, message[1], now);
    else throw invalid(message[0]);
  }

  #greet(member: Member, id: string, hello: Hello, now: number): void {
    if (this.#arrivals.get(id)?.has(member)) throw invalid("hello");
    const room = this.#room(id);
    if (room) this.#admit(member, room, hello, now);
    else this.#fetch(id, [member, hello]);
  }

  #fetch(id: string, arrival?: [Member, Hello]): void {
    const asked = this.#arrivals.get(id);
    if (!asked && !this.#makeRoom()) {
      if (arrival) throw new Breach(refusal("demasiadas-salas", { maximo: this.#mostRooms }));
      return;
    }
    const waiting = asked ?? new Map<Member, Hello>();
    if (arrival) waiting.set(...arrival);
    if (asked) return;
    this.#arrivals.set(id, waiting);
    this.#setting.archive.take(id, (stored) => {
      const now = this.#now;
      this.#arrivals.delete(id);
      if (stored && stored !== "failed" && !this.#stopping) this.#open(id, stored, now);
      for (const [member, hello] of waiting) {
        if (stored === "failed") this.#drop(member, now);
        this.#forMember(member, now, () => {
          const room = this.#room(id) ?? this.#open(id, this.#newRoom(member, hello, now), now);
          this.#admit(member, room, hello, now);
        });
      }
    });
  }

  /** Throws `Breach`. */
  #newRoom({ line: { isRemote, address = "" } }: Member, hello: Hello, now: number) {
    const game = checkVersion(this.#setting.findGame(hello.game), hello);
    if (this.#setting.archive.isFull) {
      throw new Breach(refusal("demasiadas-salas", { maximo: LIMITS.storedRooms }));
    }
    if (isRemote) {
      if (this.#openings.isSpent(address, now)) throw new Breach(refusal("demasiados-mensajes"));
      this.#openings.spend(address, 1, now);
    }
    return { game, isPublic: hello.anyone === true };
  }

  #open(id: string, origin: StoredRoom | { game: Room["game"]; isPublic: boolean }, now: number) {
    const room = new Room(id, origin, this.#setting, now);
    this.#rooms.set(id, room);
    return room;
  }

  #admit(member: Member, room: Room, hello: Hello, now: number): void {
    checkVersion(room.game, hello);
    room.enter(member, hello, now);
    this.#strangers.delete(member);
    this.#members.set(member, room);
    this.#forRoom(room, () => room.flush(now));
  }

  /** An empty room gives way, since the archive has it. Returns whether one more fits. */
  #makeRoom(): boolean {
    if (this.#rooms.size + this.#arrivals.size < this.#mostRooms) return true;
    const spare = [...this.#rooms.values()].find(
      (room) => room.closed || (room.isEmpty && room.journal.isClean),
    );
    spare?.close();
    return spare !== undefined && this.#rooms.delete(spare.id);
  }

  #drop(member: Member, now: number, why?: Causa): void {
    this.#members.get(member)?.exit(member, now, why);
    member.close(why);
    this.#members.delete(member);
    this.#strangers.delete(member);
  }

  #dropSilent(now: number): void {
    for (const member of [...this.#strangers, ...this.#members.keys()]) {
      const silent = now - member.lastHeard > LIMITS.silentSeconds * 1000;
      if (silent || member.closed) this.#drop(member, now);
    }
  }

  #freeMemory(now: number): void {
    const longAgo = now - LIMITS.unwatchedSeconds * 1000;
    let surplus = this.awake - LIMITS.awakeMatches;
    for (const [room, match] of this.#secrets) {
      if (room.closed) this.#secrets.delete(room);
      const isSpare = match.watchedAt < longAgo || (surplus > 0 && match.watchedAt < now);
      if (!match.isAwake || !isSpare) continue;
      this.#forRoom(room, () => match.putAway());
      surplus--;
    }
    let total = 0;
    let longest: Room | undefined;
    for (const room of this.rooms) {
      const isSpare = room.lastMemberSeen < longAgo && !room.match?.unsettled;
      if (isSpare && room.journal.isClean) room.close();
      total += changesIn(room);
      if (!longest || changesIn(room) > changesIn(longest)) longest = room;
    }
    if (!longest || (changesIn(longest) <= LIMITS.changes && total <= LIMITS.totalChanges)) return;
    const spare = this.rooms.filter(
      (room) => room.isEmpty && room.journal.isClean && changesIn(room),
    );
    for (const room of spare) room.close();
    if (spare.length === 0 || (changesIn(longest) > LIMITS.changes && !longest.closed)) {
      longest.abandonMatch(refusal("partida-desmedida"), now);
    }
  }

  /**
   * Each plays all its frames that are due, which under load is quicker than taking turns, as its
   * memory is at hand. Returns whether it ran out of time.
   */
  #playDue(now: number, hasTime: () => boolean): boolean {
    const due = [...this.#secrets].filter(([, match]) => match.isDue(now));
    for (const [room, match] of due.sort(([, a], [, b]) => pressesFirst(a, b))) {
      this.#forRoom(room, () => {
        if (room.match !== match) return;
        do match.step(now);
        while (match.isDue(now) && hasTime());
        this.#secrets.delete(room);
        this.#secrets.set(room, match);
        room.flush(now);
      });
      if (!hasTime()) return true;
    }
    return false;
  }

  /** Opens matches and plays them again. Returns whether there may be more to do. */
  #wake(spent: () => number): boolean {
    const waking = [...this.#secrets].filter(([room, { isWaking }]) => !room.closed && isWaking);
    waking.sort(([, a], [, b]) => pressesFirst(a, b) || a.rank - b.rank);
    const until = spent() + (waking.length > CROWD ? CROWD_SLICE_MS : SLICE_MS);
    for (const [room, match] of waking) {
      this.#forRoom(room, () => {
        do match.catchUp();
        while (match.isWaking && spent() < until);
      });
      // A core that has been asked for is opened before the next call.
      if (!match.isAwake || spent() >= until) return true;
    }
    return false;
  }
}
