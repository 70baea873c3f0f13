// A match that the referee plays. The peer holds each scene until its frame is due, so that they
// come at the screen's pace, and lets time pass in the frames of which nothing was said.

import type { Marcador } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import type { Surroundings } from "../../library/scene.ts";
import { type CambiosDeEscena, ChangeReader, Head, stillAt } from "../../library/scene-changes.ts";
import { FRAME_MS, type SecretStart, type ToReferee } from "../protocol.ts";
import { unpackScene } from "../scene-packet.ts";
import { PeerMatch } from "./peer-match.ts";

/** After a longer silence, the next scene waits for one frame at most. */
const QUIET_FRAMES = 6;
/** Scenes that are held: more than these make it run a little fast, and more than those jump. */
const EASY_BACKLOG = 2;
const MOST_BACKLOG = 12;
const HURRY = 1.03;

const flagsOf = ({ numbers }: CambiosDeEscena) => numbers[0] ?? 0;
const frameOf = ({ numbers }: CambiosDeEscena) => numbers[1] ?? 0;

export class RemoteMatch extends PeerMatch {
  readonly info: SecretStart;
  frame = 0;
  readonly inputFrame = 0;
  /** While the referee's clock stands, for a player who is not there. */
  waiting = false;
  /** These two come after the ending: the JSON that the game saved, and what was asked for. */
  saved: string | null = null;
  recording: string | null = null;

  readonly #held: CambiosDeEscena[] = [];
  #due: CambiosDeEscena[] = [];
  #moveNames: number[] = [];
  #result: Marcador | null = null;
  /** The referee gives the recording only after the result, which each connection is told anew. */
  #isRecordingOffered = false;
  #wantsRecording = false;
  /** The frame of the last scene that the referee sent. */
  #lastReal = 0;
  #lastNow: number;

  constructor(game: Juego, info: SecretStart, send: (message: ToReferee) => void, now: number) {
    super(game, info, send);
    this.info = info;
    this.position = -info.countdown / FRAME_MS;
    this.#lastNow = now;
  }

  override get live(): boolean {
    return super.live && !this.waiting;
  }

  hear(packet: Uint8Array): void {
    this.#held.push(unpackScene(packet));
  }

  finish(result: Marcador, saved: string | null): void {
    this.#result = result;
    this.saved = saved;
    this.#isRecordingOffered = true;
    if (this.#wantsRecording) this.askForRecording();
  }

  /** Now, or as soon as the referee would answer. */
  askForRecording(): void {
    this.#wantsRecording = !this.#isRecordingOffered;
    if (this.#isRecordingOffered) this.send(["recording"]);
  }

  /** Its connection has gone. */
  interrupt(): void {
    this.#isRecordingOffered = false;
  }

  advance(now: number): void {
    const held = this.#held;
    const passed = Math.max(0, now - this.#lastNow) / FRAME_MS;
    this.#lastNow = Math.max(this.#lastNow, now);
    const flows = held.length > 0 || !(this.waiting || this.#result);
    if (flows) this.position += passed * (held.length > EASY_BACKLOG ? HURRY : 1);
    for (let next = held[0]; next && this.#isDue(next); next = held[0]) {
      held.shift();
      this.#show(next);
    }
    if (this.#result && held.length === 0) this.ending = this.#result;
    else if (this.caughtUp) this.#standStillUntil(Math.floor(this.position));
  }

  /** The scenes that have come due since the last call. Each must be applied, in order. */
  takeScenes(): CambiosDeEscena[] {
    const due = this.#due;
    this.#due = [];
    return due;
  }

  close(): void {
    this.#held.length = 0;
  }

  protected moveName(index: number): number {
    return this.#moveNames[index] ?? 0;
  }

  /** It also sets the clock by that scene, which is all that it knows of the referee's. */
  #isDue(next: CambiosDeEscena): boolean {
    const frame = frameOf(next);
    const isWhole = (flagsOf(next) & Head.whole) !== 0;
    // The first scene stands behind the countdown.
    if (frame === 0 && this.position < 0) return isWhole;
    if (isWhole || frame <= this.frame || this.#held.length > MOST_BACKLOG) this.position = frame;
    else if (frame > this.#lastReal + QUIET_FRAMES) {
      this.position = Math.max(this.position, frame - 1);
    }
    return frame <= this.position;
  }

  #show(scene: CambiosDeEscena): void {
    const frame = frameOf(scene);
    // Motion is mixed only from the frame just before.
    const follows = (flagsOf(scene) & Head.whole) === 0 && frame > this.#lastReal;
    if (follows && this.frame !== frame - 1) this.#due.push(stillAt(frame - 1));
    this.#due.push(scene);
    this.frame = this.#lastReal = frame;
    this.caughtUp = true;
    if ((flagsOf(scene) & Head.surroundings) === 0) return;
    this.#moveNames = new ChangeReader(scene).item<Surroundings>().moveNames ?? [];
  }

  #standStillUntil(frame: number): void {
    if (frame <= this.frame) return;
    this.frame = frame;
    this.#due.push(stillAt(frame));
  }
}
