// One member of a room. It opens no socket and reads no clock: its host hands it messages and the
// time, in milliseconds, so a test can drive it just as a page does.

import type { Progress } from "../../contract/protocol.ts";
import type { Causa, Dificultad, Entrada, Json } from "../../contract/types.ts";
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
import { PeerMatch } from "./peer-match.ts";
import { RefereeClock } from "./referee-clock.ts";

const PING_MS = 250;
const CALM_PING_MS = 1500;
/** Until there are this many answers, pings do not slow down. */
const ENOUGH_PINGS = 4;

export type Identity = Pick<Hello, "name" | "token" | "spare" | "watch">;

export class Peer {
  readonly clock = new RefereeClock();
  room: RoomView | null = null;
  match: PeerMatch | null = null;
  /** Why the referee ended the connection. Another would fare the same. */
  refusal: Causa | null = null;

  readonly #game: Juego;
  readonly #identity: Identity;
  #send: ((text: string) => void) | null = null;
  #welcomed = false;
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
    const resume = match ? { match: match.info.id, from: match.received } : undefined;
    this.#say(["hello", { protocol: PROTOCOL, game, identity, ...this.#identity, resume }]);
    this.#ping(now);
  }

  disconnect(): void {
    this.#send = null;
    this.#welcomed = false;
  }

  /** Throws `Rechazo` if the game cannot start as the referee says. */
  receive(text: string, now: number): void {
    const message: ToPeer = JSON.parse(text);
    this.#lastHeard = now;
    if (message[0] === "frames") this.match?.hear(message[1], message[2], message[3]);
    else if (message[0] === "pong") this.clock.note(message[1], message[2], now);
    else if (message[0] === "start") this.#start(message[1]);
    else if (message[0] === "room") this.#enter(message[1]);
    else this.refusal = message[1];
  }

  rename(name: string): void {
    this.#identity.name = name;
    this.#say(["name", name]);
  }

  /** A spectator who gets ready takes a seat, if one is free. */
  setReady(ready: boolean, difficulty: Dificultad = "normal", saved: Json = null): void {
    if (ready) this.#identity.watch = undefined;
    this.#say(["ready", ready, difficulty, saved]);
  }

  /** Gives up the seat. */
  leave(): void {
    this.#say(["leave"]);
  }

  /** What the first player's controls hold in one frame. With no connection, it is not taken. */
  press(input: Entrada, now: number): void {
    if (this.#welcomed) this.match?.press(input, now);
  }

  /** Call it for each refresh of the screen, and a few times a second when there is none. */
  tick(now: number, show: (progress: Progress) => void = () => {}): void {
    const { match } = this;
    if (this.#welcomed) match?.sendInputs(now);
    const busy = (match && !match.calm && !match.ending) || this.clock.samples < ENOUGH_PINGS;
    if (now >= this.#lastPing + (busy ? PING_MS : CALM_PING_MS)) this.#ping(now);
    match?.advance(now, show);
  }

  close(): void {
    this.match?.core.close();
    this.match = null;
  }

  #start(info: MatchStart): void {
    if (this.match?.info.id === info.id) {
      this.match.resume(info);
      return;
    }
    this.close();
    this.match = new PeerMatch(this.#game, info, this.clock, (message) => this.#say(message));
  }

  #enter(room: RoomView): void {
    this.#welcomed = true;
    this.room = room;
    this.#identity.token = room.token ?? undefined;
    this.#identity.spare = undefined;
    if (this.match?.info.id !== room.match) this.close();
  }

  #ping(now: number): void {
    this.#lastPing = now;
    this.#say(["ping", Math.round(now)]);
  }

  #say(message: ToReferee): void {
    this.#send?.(JSON.stringify(message));
  }
}
