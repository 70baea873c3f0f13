// The referee of many rooms. Like a peer, it opens no socket and reads no clock, and while a match
// runs it simulates nothing.

import type { Causa } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import type { Hello } from "../protocol.ts";
import { Member } from "./member.ts";
import { Breach, invalid, readMessage } from "./read-message.ts";
import type { RefereedMatch } from "./refereed-match.ts";
import { Room } from "./room.ts";
import type { Line, RefereedGame, Setting } from "./setting.ts";

const SWEEP_MS = 500;

/** The host's hold on a connection. */
export interface Connection {
  receive(text: string, now: number): void;
  /** The connection has gone, or must go for a reason of the host's. */
  end(now: number, why?: Causa): void;
}

function checkGame({ bundle }: RefereedGame, { game, identity }: Hello): void {
  if (game !== bundle.nombre) {
    throw new Breach(refusal("sala-de-otro-juego", { juego: bundle.nombre }));
  }
  if (identity === bundle.identidad) return;
  const versions = { identidad: identity.slice(0, 8), deLaSala: bundle.identidad.slice(0, 8) };
  throw new Breach(refusal("sala-de-otra-version", versions));
}

const changesIn = ({ match }: Room) => (match?.log.changes.length ?? 0) / 3;

export class Referee {
  readonly #setting: Setting;
  readonly #mostRooms: number;
  readonly #rooms = new Map<string, Room>();
  /** The strangers have not said hello. */
  readonly #members = new Map<Member, Room>();
  readonly #strangers = new Set<Member>();
  #lastSweep = Number.NEGATIVE_INFINITY;

  constructor(setting: Setting, mostRooms: number = LIMITS.rooms) {
    this.#setting = setting;
    this.#mostRooms = mostRooms;
  }

  get rooms(): number {
    return this.#rooms.size;
  }

  /** Whether any match is under way. */
  get busy(): boolean {
    return [...this.#rooms.values()].some(({ match }) => match?.over === false);
  }

  matchIn(roomId: string): RefereedMatch | null {
    return this.#rooms.get(roomId)?.match ?? null;
  }

  connect(roomId: string, line: Line, now: number): Connection {
    const member = new Member(line, now);
    const [oldest] = this.#strangers;
    if (oldest && this.#strangers.size >= LIMITS.strangers) this.#drop(oldest, now);
    this.#strangers.add(member);
    return {
      receive: (text, time) => {
        try {
          if (!member.closed) this.#hear(member, roomId, text, time);
        } catch (error) {
          if (!(error instanceof Breach)) throw error;
          this.#drop(member, time, error.why);
        }
      },
      end: (time, why) => this.#drop(member, time, why),
    };
  }

  /** Call it about once a frame. */
  tick(now: number): void {
    for (const room of this.#rooms.values()) room.tick(now);
    if (now < this.#lastSweep + SWEEP_MS) return;
    // After a pause of its own, the messages that would show who is there have not been read yet.
    const wasAwake = now < this.#lastSweep + 2 * SWEEP_MS;
    this.#lastSweep = now;
    if (wasAwake) this.#sweep(now);
  }

  /** Tells everybody. Replays that are under way still report their matches. */
  close(now: number): void {
    const why = refusal("arbitro-detenido");
    for (const id of this.#rooms.keys()) this.#closeRoom(id, why, now);
    for (const member of this.#strangers) this.#drop(member, now, why);
  }

  #hear(member: Member, roomId: string, text: string, now: number): void {
    member.charge(text.length, now);
    const message = readMessage(text);
    const room = this.#members.get(member);
    if (!room) {
      if (message[0] !== "hello") throw invalid(message[0]);
      this.#admit(member, roomId, message[1], now);
    } else if (message[0] === "ping") {
      member.send(["pong", message[1], Math.round(now)]);
    } else {
      room.hear(member, message, now);
    }
  }

  #admit(member: Member, id: string, hello: Hello, now: number): void {
    const room = this.#rooms.get(id) ?? this.#open(id, hello, now);
    checkGame(room.game, hello);
    room.enter(member, hello, now);
    this.#strangers.delete(member);
    this.#members.set(member, room);
  }

  #open(id: string, hello: Hello, now: number): Room {
    const game = this.#setting.findGame(hello.game);
    if (!game) throw new Breach(refusal("juego-sin-arbitro", { juego: hello.game }));
    checkGame(game, hello);
    if (this.#rooms.size >= this.#mostRooms) this.#makeRoom(now);
    const room = new Room(id, game, this.#setting, now);
    this.#rooms.set(id, room);
    return room;
  }

  /** An empty room gives way, unless its players may be coming back to a match. */
  #makeRoom(now: number): void {
    for (const [id, room] of this.#rooms) {
      if (room.emptyFor(now) === 0 || room.match?.over === false) continue;
      this.#rooms.delete(id);
      return;
    }
    throw new Breach(refusal("demasiadas-salas", { maximo: this.#mostRooms }));
  }

  #drop(member: Member, now: number, why?: Causa): void {
    this.#members.get(member)?.exit(member, now, why);
    member.close(why);
    this.#members.delete(member);
    this.#strangers.delete(member);
  }

  #closeRoom(id: string, why: Causa, now: number): void {
    this.#rooms.get(id)?.close(why, now);
    this.#rooms.delete(id);
  }

  #sweep(now: number): void {
    for (const member of [...this.#strangers, ...this.#members.keys()]) {
      const silent = now - member.lastHeard > LIMITS.silentSeconds * 1000;
      if (silent || member.closed) this.#drop(member, now);
    }
    let total = 0;
    let longest = { id: "", changes: 0 };
    for (const [id, room] of this.#rooms) {
      if (room.emptyFor(now) > LIMITS.emptySeconds * 1000) this.#rooms.delete(id);
      const changes = changesIn(room);
      total += changes;
      if (changes > longest.changes) longest = { id, changes };
    }
    if (longest.changes > LIMITS.changes || total > LIMITS.totalChanges) {
      this.#closeRoom(longest.id, refusal("partida-desmedida"), now);
    }
  }
}
