// One member of a room. It opens no socket and reads no clock: its host hands it messages and the
// time, in milliseconds, so a test can drive it just as a page does.

import type { Progress } from "../../contract/protocol.ts";
import type { Causa, Entrada } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { LIMITS } from "../limits.ts";
import {
  type Hello,
  type MatchStart,
  PROTOCOL,
  type RoomView,
  type ToPeer,
  type ToReferee,
} from "../protocol.ts";
import { PredictedMatch } from "./predicted-match.ts";
import { RefereeClock } from "./referee-clock.ts";
import { RemoteMatch } from "./remote-match.ts";

const PING_MS = 250;
const CALM_PING_MS = 1500;
/** Until there are this many answers, pings do not slow down. */
const ENOUGH_PINGS = 4;

export type Identity = Pick<Hello, "name" | "token" | "watch" | "anyone">;

/** What a person does. The rest of the protocol is the peer's own. */
export type Order = Exclude<
  ToReferee,
  { 0: "hello" | "ask" | "ping" | "playing" | "input" | "check" | "end" }
>;

export class Peer {
  readonly clock = new RefereeClock();
  room: RoomView | null = null;
  match: PredictedMatch | RemoteMatch | null = null;
  /** Why the referee ended the connection. Another would fare the same. */
  refusal: Causa | null = null;

  readonly #game: Juego;
  readonly #identity: Identity;
  #send: ((text: string) => void) | null = null;
  #welcomed = false;
  #away = false;
  /** By type, the last order that was given while there was no connection. */
  readonly #unsent = new Map<Order[0], Order>();
  #lastPing = 0;
  #lastHeard = 0;

  constructor(game: Juego, identity: Identity) {
    this.#game = game;
    this.#identity = { ...identity };
  }

  /** Whether the referee has answered on the present connection. */
  get connected(): boolean {
    return this.#welcomed;
  }

  /** Whether the connection looks dead, so that the host should drop it and open another. */
  isSilent(now: number): boolean {
    return this.#send !== null && now - this.#lastHeard > LIMITS.silentSeconds * 1000;
  }

  connect(send: (text: string) => void, now: number): void {
    this.#send = send;
    this.#lastHeard = now;
    this.clock.forget();
    const { nombre: game, identidad: identity } = this.#game.paquete;
    const { match } = this;
    const from = match instanceof PredictedMatch ? match.received : 0;
    const resume = match ? { match: match.info.id, epoch: match.info.epoch, from } : undefined;
    this.#say(["hello", { protocol: PROTOCOL, game, identity, ...this.#identity, resume }]);
    this.#ping(now);
  }

  disconnect(): void {
    this.#send = null;
    this.#welcomed = false;
    if (this.match instanceof RemoteMatch) this.match.interrupt();
  }

  /** Throws `Rechazo` if the game cannot start as the referee says. */
  receive(data: string | Uint8Array, now: number): void {
    const { match } = this;
    const remote = match instanceof RemoteMatch ? match : null;
    const predicted = match instanceof PredictedMatch ? match : null;
    this.#lastHeard = now;
    if (typeof data !== "string") {
      remote?.hear(data);
      return;
    }
    const message: ToPeer = JSON.parse(data);
    if (message[0] === "frames") predicted?.hear(message[1], message[2], message[3]);
    else if (message[0] === "pong") this.clock.note(message[1], message[2], now);
    else if (message[0] === "kept") match?.outbox?.forget(message[1]);
    else if (message[0] === "start") this.#start(message[1], now);
    else if (message[0] === "room") this.#enter(message[1]);
    else if (message[0] === "result") remote?.finish(message[1], message[2]);
    else if (message[0] === "refused") this.refusal = message[1];
    else if (message[0] === "clock" && predicted) predicted.at = message[1];
    else if (message[0] === "recording" && remote) remote.recording = message[1];
  }

  /** With no connection, it is sent on the next. */
  order(...order: Order): void {
    if (order[0] === "name") this.#identity.name = order[1];
    if (order[0] === "ready" && order[1]) this.#identity.watch = undefined;
    if (order[0] === "away") this.#away = order[1];
    if (order[0] === "recording" && this.match instanceof RemoteMatch) this.match.askForRecording();
    else if (this.#welcomed) this.#say(order);
    else this.#unsent.set(order[0], order);
  }

  /** What the first player's controls hold in one frame. With no connection, it is not taken. */
  press(input: Entrada): void {
    if (this.#welcomed) this.match?.press(input);
  }

  /** Call it for each refresh of the screen, and a few times a second when there is none. */
  tick(now: number, show: (progress: Progress) => void = () => {}): void {
    const { match } = this;
    if (this.#welcomed) match?.sendInputs(now);
    const steers = match instanceof PredictedMatch && !match.ending;
    const busy = steers || this.clock.samples < ENOUGH_PINGS;
    if (now >= this.#lastPing + (busy ? PING_MS : CALM_PING_MS)) this.#ping(now);
    if (match instanceof RemoteMatch) {
      match.waiting = !this.#welcomed || Number(this.room?.waitingFor.length) > 0;
    }
    match?.advance(now, show);
  }

  close(): void {
    this.match?.close();
    this.match = null;
  }

  #start(info: MatchStart, now: number): void {
    const { match } = this;
    const send = (message: ToReferee) => this.#say(message);
    const same = match?.info.id === info.id && match.info.seat === info.seat ? match : undefined;
    if (info.secret && same instanceof RemoteMatch) same.resume(info);
    else if (!info.secret && same instanceof PredictedMatch && same.info.epoch === info.epoch) {
      same.resume(info);
    } else {
      this.close();
      this.match = info.secret
        ? new RemoteMatch(this.#game, info, send, now)
        : new PredictedMatch(this.#game, info, this.clock, send, same);
    }
  }

  #enter(room: RoomView): void {
    this.room = room;
    if (this.match?.info.id !== room.match) this.close();
    if (this.#welcomed) return;
    this.#welcomed = true;
    this.#identity.anyone = undefined;
    if (this.#away) this.#unsent.set("away", ["away", true]);
    for (const order of this.#unsent.values()) this.#say(order);
    this.#unsent.clear();
  }

  #ping(now: number): void {
    this.#lastPing = now;
    this.#say(["ping", Math.round(now)]);
  }

  #say(message: ToReferee): void {
    this.#send?.(JSON.stringify(message));
  }
}
