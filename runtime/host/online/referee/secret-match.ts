// A match that the referee plays. A page is sent only its own scene, which the core's `Sight` has
// filtered, until the match is over. Nothing else of the match may leave this file before then.

import type { Authority } from "../../library/authority.ts";
import { type Batch, FRAME_MS } from "../protocol.ts";
import { packScene } from "../scene-packet.ts";
import type { MatchRecord, Standing } from "./archive.ts";
import type { Member } from "./member.ts";
import { Patience } from "./patience.ts";
import { type Follower, type MatchMessage, type Place, RefereedMatch } from "./refereed-match.ts";
import type { Loan } from "./setting.ts";

/** A scene is sent this often though it is still, so that a page's count of frames stays true. */
const BEAT_FRAMES = 60;
/** A seat hears what was stored this many beats ago. Fresher news would show when others click. */
const KEPT_BEATS = 3;
/** A clock that falls further behind loses the time. */
const MOST_LAG_MS = 100;
/** Frames played again between two looks at the time. */
const WAKING_FRAMES = 4;
/** About what a costly frame takes to play. */
const MS_FOR_A_FRAME_BEHIND = 0.1;

interface Feed extends Follower {
  /** Whether it has had every scene since a whole one. */
  inStep: boolean;
  hasResult: boolean;
  hasRecording: boolean;
}

const canWatch = (member: Member) => !member.away && !member.line.congested();

export class SecretMatch extends RefereedMatch<Feed> {
  /** When somebody last looked at it, or it last ran. */
  watchedAt: number;

  /** The match is put away while it is null, and is then played again from its inputs. */
  #loan: Loan | "asked" | "closed" | null = null;
  /** How many numbers of the changes the core has. */
  #given = 0;
  #behind = 0;
  /** When the first of the presses that wait came. */
  #pressedAt = 0;
  #patience: Patience | null = null;
  #runs = false;
  #startsAt: number;
  /** When the next frame is due. */
  #dueAt: number;
  #turn: number;
  #turnDigest: number | null = null;
  /** What waits for the journal, each with its viewer: a seat from 1, or 0. */
  #scenes: [viewer: number, packet: Uint8Array][] = [];
  /** By seat, the batches that were taken at each of the last beats. */
  #takenAtBeats: number[][] = [];

  /** With a `standing`, it goes on from there, and its log must be restored. */
  constructor(place: Place, record: MatchRecord, now: number, standing?: Standing) {
    super(place, record);
    this.#startsAt = this.#dueAt = standing ? now : now + place.setting.countdownMs;
    this.#turn = standing?.turn ?? 0;
    this.watchedAt = now;
  }

  /** Its ending is stored before anybody sees it. */
  get unsettled(): boolean {
    return false;
  }

  override get waitingFor(): number[] {
    return (!this.over && this.#patience?.waitingFor) || [];
  }

  get isAwake(): boolean {
    return this.#borrowed !== null;
  }

  /** Whether somebody looks at it, and it has yet to be opened or played again. */
  get isWaking(): boolean {
    return this.#loan === null ? this.#isWatched : this.isAwake && this.#behind > 0;
  }

  /**
   * Of those that are waking, the least goes first. So presses are answered in turn, but a long
   * match delays no short one.
   */
  get rank(): number {
    const behind = this.isAwake ? this.#behind : this.log.closed;
    return (this.hasPress ? this.#pressedAt : 0) + behind * MS_FOR_A_FRAME_BEHIND;
  }

  /** Whether a press or a move waits for its frame. */
  get hasPress(): boolean {
    return this.log.lastSharp > this.log.closed;
  }

  /** Null while it is put away, or is being played again. */
  get core(): Authority | null {
    return this.#behind === 0 ? (this.#borrowed?.core ?? null) : null;
  }

  standing(): Standing {
    const { closed, taken } = this.log;
    return { closed, taken: [...taken], turn: this.#turn, over: this.over, judged: closed };
  }

  tick(now: number): void {
    const before = this.waitingFor.join();
    this.#runs = this.#review(now);
    if (this.#isWatched || this.#runs) this.watchedAt = now;
    if (!this.#runs) this.#dueAt = Math.max(now, this.#startsAt);
    if (this.waitingFor.join() !== before) this.place.changed();
  }

  /**
   * Whether its next frame is. Still frames would be cheaper several at a time, but the input that
   * ended a wait would then show in when the other seats' scenes arrive.
   */
  isDue(now: number): boolean {
    return this.#runs && now >= this.#dueAt && !this.over && this.place.journal.isSafe;
  }

  /** Plays that frame. */
  step(now: number): void {
    const { core, log } = this;
    if (!core) return;
    this.#dueAt = Math.max(this.#dueAt, now - MOST_LAG_MS) + FRAME_MS;
    // What the start of the script sounds has waited for the countdown.
    if (log.closed === 0) this.#capture(core);
    this.#give(core);
    if (!core.over) core.advance(++log.closed);
    this.#capture(core);
    if (log.closed % BEAT_FRAMES === 0) {
      this.#takenAtBeats = [...this.#takenAtBeats.slice(1 - KEPT_BEATS), [...log.taken]];
    }

    const { turn, turnDigest } = core;
    // Any press may be a move, and so may a timer that ends a turn.
    const mayHaveMoved = log.closed <= log.lastSharp || turnDigest !== this.#turnDigest;
    if (core.hasTurns && mayHaveMoved) this.place.journal.commit();
    this.#turnDigest = turnDigest;
    if (turn !== this.#turn) this.#runs = false;
    this.#turn = turn;
    this.over = core.over;
    if (this.over) this.report(core.scoreboard(), core.recording());
  }

  /** Asks for a core or, with one, plays a few of the frames that it is behind. */
  catchUp(): void {
    if (this.#loan === null) this.#borrow();
    const core = this.#borrowed?.core;
    if (!core) return;
    this.#give(core);
    core.advance(Math.min(this.log.closed, core.frame + WAKING_FRAMES));
    this.#behind = core.over ? 0 : this.log.closed - core.frame;
  }

  /** Frees its memory until somebody looks. */
  putAway(): void {
    const loan = this.#borrowed;
    if (!loan) return;
    this.#loan = null;
    this.#runs = false;
    for (const feed of this.followers.values()) feed.inStep = false;
    loan.giveBack(false);
  }

  follow(member: Member, seat: number, now: number): void {
    const told = { toldKept: 0, inStep: false, hasResult: false, hasRecording: false };
    const countdown = Math.max(0, Math.round(this.#startsAt - now));
    this.followers.set(member, { seat, playing: false, ...told });
    member.send(["start", { ...this.commonStart(seat), secret: true, countdown }]);
  }

  tell(): void {
    const { core } = this;
    const scenes = this.#scenes.splice(0);
    const settled = this.#takenAtBeats.at(-KEPT_BEATS);
    for (const [member, feed] of this.followers) {
      feed.inStep &&= canWatch(member);
      for (const [viewer, packet] of scenes) {
        if (feed.inStep && viewer === feed.seat + 1) member.send(packet);
      }
      this.tellKept(member, feed, settled?.[feed.seat] ?? 0);
    }
    if (!core) return;
    for (const [member, feed] of this.followers) {
      if (!feed.inStep && canWatch(member)) this.#showWhole(core, feed.seat + 1);
      if (!this.over || feed.hasResult) continue;
      feed.hasResult = true;
      const { ownsProgress } = this.commonStart(feed.seat);
      member.send(["result", core.scoreboard(), ownsProgress ? core.saved() : null]);
    }
  }

  windUp(): void {
    this.putAway();
  }

  close(broken: boolean): void {
    const loan = this.#borrowed;
    this.#loan = "closed";
    this.#runs = false;
    loan?.giveBack(broken);
  }

  /** Its page runs behind, so an input takes the first frame that is open. */
  protected takeInput(seat: number, batches: Batch[], now: number): void {
    if (!this.hasPress) this.#pressedAt = now;
    for (const [, ...pairs] of batches) this.log.add(seat, [0, ...pairs]);
    this.#patience?.stir();
  }

  protected hearOwn(member: Member, feed: Feed, [type]: MatchMessage): void {
    if (type === "proceed" && feed.seat >= 0) this.#patience?.proceed();
    const { core } = this;
    if (type !== "recording" || !feed.hasResult || feed.hasRecording || !core) return;
    feed.hasRecording = true;
    member.send(["recording", core.recording()]);
  }

  get #isWatched(): boolean {
    return [...this.followers.keys()].some(({ away }) => !away);
  }

  get #borrowed(): Loan | null {
    return typeof this.#loan === "object" ? this.#loan : null;
  }

  #borrow(): void {
    this.#loan = "asked";
    this.place.setting.borrow(this.place.game, this.record.start, (loan) => {
      if (this.#loan === "closed") return loan?.giveBack(false);
      this.#loan = loan;
      this.#given = 0;
      this.#behind = this.log.closed;
      if (!loan) this.place.lost();
    });
  }

  #give(core: Authority): void {
    const { changes } = this.log;
    if (this.#given < changes.length) core.fix(changes.slice(this.#given));
    this.#given = changes.length;
  }

  /** Whether its clock runs. */
  #review(now: number): boolean {
    const { core, place } = this;
    if (!core || this.over) return false;
    if (!core.hasTurns) return this.gather(now);
    this.#patience ??= new Patience(this.log, place.isPublic);
    if (core.hasSeats) return this.#patience.runs(place.presence(), core.turn, now);
    return this.#patience.runs(place.presence(), null, now) && this.gather(now);
  }

  /** Takes the last frame's scene for each viewer who is in step. */
  #capture(core: Authority): void {
    const isBeat = this.log.closed % BEAT_FRAMES === 0;
    const feeds = [...this.followers.values()].filter(({ inStep }) => inStep);
    for (const viewer of new Set(feeds.map(({ seat }) => seat + 1))) {
      const changed = core.view(viewer, true, false);
      if (changed) this.#patience?.stir();
      const scene = changed ?? (isBeat || core.over ? core.view(viewer, false, true) : null);
      if (scene) this.#scenes.push([viewer, packScene(scene)]);
    }
  }

  /** The spectators share one view, so they all start again. */
  #showWhole(core: Authority, viewer: number): void {
    core.forget(viewer);
    const scene = core.view(viewer, false, true);
    const packet = scene && packScene(scene);
    for (const [member, feed] of this.followers) {
      if (!packet || feed.seat + 1 !== viewer || !canWatch(member)) continue;
      feed.inStep = true;
      member.send(packet);
    }
    this.#patience?.stir();
  }
}
