// A match that every page plays. The referee keeps its clock, passes its inputs on, and simulates
// nothing but the replays that judge it.

import { type Batch, FRAME_MS, shiftFrames } from "../protocol.ts";
import type { MatchRecord, Standing } from "./archive.ts";
import { Judge } from "./judge.ts";
import type { Member } from "./member.ts";
import { invalid } from "./read-message.ts";
import { type Follower, type MatchMessage, type Place, RefereedMatch } from "./refereed-match.ts";

/** With nothing else to say, the closed frame is told this often. A spectator has no other news. */
const BEAT_FRAMES = { seat: 6, spectator: 3 };
const CHECKPOINT_FRAMES = 60;
/** Numbers in one message, for whoever joins late. A multiple of three. */
const CHUNK = 30_000;
/** The clock stops this far past what is stored, which bounds what a crash takes back. */
const MOST_UNKEPT_FRAMES = 300;
/** When the clock starts again, the players see this much before their controls count. */
const RUN_UP_MS = 1000;
/** A match that has stood for this long is replayed, in case it had ended. */
const DESERTED_MS = 5000;

interface Feed extends Follower {
  /** How many numbers of the changes it has, and the closed frame and the clock that it knows. */
  cursor: number;
  toldClosed: number;
  toldAt: number | null;
}

export class RelayedMatch extends RefereedMatch<Feed> {
  /** When frame 0 is, or null while the clock stands. */
  at: number | null;
  readonly #judge: Judge;
  #judged: number;
  #ranAt: number;
  #replaying = false;

  /** With a `standing`, it goes on from there, and its log must be restored. */
  constructor(place: Place, record: MatchRecord, now: number, standing?: Standing) {
    super(place, record);
    this.at = standing ? null : Math.round(now + place.setting.countdownMs);
    this.#judge = new Judge(record.players.length);
    this.#judged = standing?.judged ?? 0;
    this.#ranAt = now;
  }

  get unsettled(): boolean {
    return !this.over && this.log.closed > this.#judged;
  }

  standing(): Standing {
    const { closed, taken } = this.log;
    return { closed, taken: [...taken], turn: 0, over: this.over, judged: this.#judged };
  }

  override hasStrayed(seat: number): boolean {
    return this.#judge.hasStrayed(seat);
  }

  tick(now: number): void {
    if (this.over) return;
    const { log } = this;
    const { lastFrame } = this.place.game;
    this.#closeFrames(now);
    const runs = this.gather(now) && log.closed < this.#limit;
    if (runs) this.#ranAt = now;
    this.at = runs ? (this.at ?? Math.round(now + RUN_UP_MS - log.closed * FRAME_MS)) : null;
    if (log.closed >= lastFrame || now - this.#ranAt > DESERTED_MS) this.windUp();
  }

  follow(member: Member, seat: number): void {
    const { at, log } = this;
    const common = this.commonStart(seat);
    const { match, epoch, from = 0 } = member.resume ?? {};
    const hasSome = match === common.id && epoch === common.epoch;
    const cursor = hasSome ? Math.min(from, log.changes.length) : 0;
    const feed = { seat, playing: false, toldKept: 0, cursor, toldClosed: -1, toldAt: at };
    this.followers.set(member, feed);
    member.send(["start", { ...common, secret: false, at, start: this.record.start }]);
    this.#flush(member, feed);
  }

  tell(): void {
    const { log, at } = this;
    for (const [member, feed] of this.followers) {
      const usual = feed.seat < 0 ? BEAT_FRAMES.spectator : BEAT_FRAMES.seat;
      const beat = at === null || this.over ? 1 : usual;
      if (feed.toldAt !== at) member.send(["clock", at]);
      feed.toldAt = at;
      const isDue = feed.toldClosed < 0 || log.closed >= feed.toldClosed + beat;
      if (isDue || log.changes.length - feed.cursor > CHUNK) this.#flush(member, feed);
      this.tellKept(member, feed);
    }
  }

  windUp(): void {
    if (!this.unsettled || this.#replaying) return;
    this.#judge.wantsReplay = true;
    this.#deliberate();
  }

  close(): void {
    this.over = true;
  }

  protected takeInput(seat: number, batches: Batch[], now: number): void {
    this.#closeFrames(now);
    for (const batch of batches) this.log.add(seat, batch);
    if (!this.place.journal.isSafe) return;
    // The sender guessed its own input, and a spectator is in no hurry.
    for (const [member, feed] of this.followers) {
      if (feed.seat >= 0 && feed.seat !== seat) this.#flush(member, feed);
    }
  }

  protected hearOwn(_: Member, { seat }: Feed, message: MatchMessage, now: number): void {
    if (seat < 0 || (message[0] !== "check" && message[0] !== "end")) return;
    const [type, frame, fingerprint] = message;
    this.#closeFrames(now);
    const offBeat = type === "check" && (frame === 0 || frame % CHECKPOINT_FRAMES !== 0);
    if (frame > this.log.closed || offBeat) throw invalid(`${type}/1`);
    // One that was over when it was taken up has no replay to hold them to.
    if (this.over && !this.#judge.sawEnding) return;
    if (type === "check") this.#judge.hearCheckpoint(seat, frame, fingerprint);
    else this.#judge.hearEnding(seat, frame, fingerprint);
    if (type === "end") this.place.journal.hurry();
    this.#deliberate();
  }

  get #limit(): number {
    return Math.min(this.place.game.lastFrame, (this.kept?.closed ?? 0) + MOST_UNKEPT_FRAMES);
  }

  /** Closes the frames whose deadline has passed, whoever has not been heard from. */
  #closeFrames(now: number): void {
    if (this.over || this.at === null) return;
    const due = Math.min(Math.floor((now - this.at) / FRAME_MS), this.#limit);
    this.log.closed = Math.max(this.log.closed, due);
  }

  #flush(member: Member, feed: Feed): void {
    if (member.line.congested()) return;
    const { log } = this;
    const changes = log.changes.slice(feed.cursor, feed.cursor + CHUNK);
    feed.cursor += changes.length;
    // Changes are not in order of frame, so none is closed until all have gone.
    const whole = feed.cursor === log.changes.length;
    feed.toldClosed = whole ? log.closed : -1;
    const taken = whole ? (log.taken[feed.seat] ?? 0) : 0;
    member.send(["frames", feed.toldClosed, taken, shiftFrames(changes, -feed.toldClosed)]);
  }

  /** Acts on what the judge has heard. */
  #deliberate(): void {
    const judge = this.#judge;
    const { log } = this;
    this.#announce();
    if (!judge.wantsReplay || this.#replaying || this.over) return;
    judge.wantsReplay = false;
    this.#replaying = true;
    const job = { start: this.record.start, changes: log.changes.slice(), frames: log.closed };
    this.place.setting.replay(this.place.game, job, (replay) => {
      this.#replaying = false;
      this.#judged = job.frames;
      judge.rule(replay);
      this.#deliberate();
    });
  }

  #announce(): void {
    const judge = this.#judge;
    const strays = judge.takeStrays();
    const ends = judge.sawEnding && !this.over;
    if (judge.replay && (ends || strays.length > 0)) {
      this.over ||= ends;
      this.report(judge.replay.scoreboard, judge.replay.recording, strays);
    }
    if (this.over || !judge.cannotReplay) return;
    const seats = [...this.followers.values()].flatMap(({ seat }) => (seat < 0 ? [] : seat));
    const isOut = this.log.closed >= this.place.game.lastFrame;
    this.over = isOut || (seats.length > 0 && judge.takesTheirWord(seats));
    if (this.over) this.place.changed();
  }
}
