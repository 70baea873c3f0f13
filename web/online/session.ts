// A room inside the worker: the peer, its connection, and what the page needs to hear of them. It
// keeps its own time, so the match goes on in a tab that is hidden.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { Progress } from "../../runtime/host/contract/protocol.ts";
import type { Entrada } from "../../runtime/host/contract/types.ts";
import { LEAST_DELAY } from "../../runtime/host/online/peer/input-delay.ts";
import { type Identity, Peer } from "../../runtime/host/online/peer/peer.ts";
import { PredictedMatch } from "../../runtime/host/online/peer/predicted-match.ts";
import { RemoteMatch } from "../../runtime/host/online/peer/remote-match.ts";
import type { Juego } from "../../runtime/index.ts";
import { type Reason, reasonOf } from "../site/problem.ts";
import type { MatchStatus, News, Status } from "./messages.ts";
import { Redial } from "./redial.ts";

/** With no refresh for this long, it moves the match on by itself. */
const IDLE_MS = 100;

function matchStatus(match: PredictedMatch | RemoteMatch): MatchStatus {
  const { info, position, frame, caughtUp, ending } = match;
  const predicted = match instanceof PredictedMatch ? match : null;
  const known = Number.isFinite(position);
  const done = known ? Math.min(1, frame / Math.max(1, position)) : 0;
  return {
    id: info.id,
    seat: info.seat,
    names: info.names,
    secret: info.secret,
    countdown: known && position < -1 ? Math.ceil(-position / FRAMES_PER_SECOND) : 0,
    joining: caughtUp ? null : Math.round(done * 100) / 100,
    stalled: predicted?.stalled === true && !ending,
    inputDelay: predicted?.delay.frames ?? LEAST_DELAY,
    ending,
  };
}

export class Session {
  readonly peer: Peer;
  readonly line: Redial;
  hidden = false;

  readonly #tell: (news: News) => void;
  #failure: Reason | null = null;
  #toldStatus = "";
  /** The last matches whose recording, and whose saved progress, the page was given. */
  #recorded: object | null = null;
  #saved: object | null = null;
  /** The match whose present frame the page has. */
  #shown: PredictedMatch | null = null;
  #lastStep = 0;
  /** From the page's clock to this one. The quickest message says it best. */
  #clockShift = Number.POSITIVE_INFINITY;

  constructor(game: Juego, address: string, identity: Identity, tell: (news: News) => void) {
    this.peer = new Peer(game, identity);
    this.line = new Redial(this.peer, address, (data) =>
      this.#guarded(() => this.peer.receive(data, performance.now())),
    );
    this.#tell = tell;
    this.#idle();
  }

  refresh(time: number, inputs: Entrada[]): void {
    this.#clockShift = Math.min(this.#clockShift, performance.now() - time);
    this.#step(time + this.#clockShift, inputs);
  }

  #idle(): void {
    const { connected, match } = this.peer;
    const joining = connected && match instanceof PredictedMatch && !match.caughtUp;
    const now = performance.now();
    if (joining || this.#failure || now >= this.#lastStep + IDLE_MS) this.#step(now, []);
    if (!this.#failure) setTimeout(() => this.#idle(), joining ? 0 : IDLE_MS / 2);
  }

  #guarded(work: () => void): void {
    try {
      if (!this.#failure) work();
    } catch (error) {
      this.#failure = reasonOf(error);
    }
    this.#failure ??= this.peer.refusal;
    if (this.#failure) this.line.hangUp();
  }

  #step(now: number, inputs: Entrada[]): void {
    const news: News = { scenes: [], effects: [], share: 1 };
    this.#lastStep = performance.now();
    this.#guarded(() => {
      this.line.tend(now);
      for (const input of inputs) this.peer.press(input);
      const { match } = this.peer;
      if (match instanceof PredictedMatch) this.#play(match, now, news);
      else this.peer.tick(now);
      if (match instanceof RemoteMatch) this.#relay(match, news);
      if (match && !match.ending)
        news.share = Math.max(0, Math.min(1, match.position - match.frame));
    });
    const status = this.#status();
    const text = JSON.stringify(status);
    if (text !== this.#toldStatus) news.status = status;
    this.#toldStatus = text;
    this.#tell(news);
  }

  #relay(match: RemoteMatch, news: News): void {
    news.scenes = match.takeScenes().map((changes) => ({ changes, corrected: false }));
    news.rollbacks = 0;
    news.fingerprint = match.ending?.huella;
    if (match.saved !== null && this.#saved !== match) {
      this.#saved = match;
      news.saved = JSON.parse(match.saved);
    }
    if (match.recording === null || this.#recorded === match) return;
    this.#recorded = match;
    news.recording = match.recording;
  }

  #play(match: PredictedMatch, now: number, news: News): void {
    const show = (corrected: boolean) => {
      const seen = match.caughtUp && !this.hidden;
      if (seen) news.scenes.push({ changes: match.core.changes(), corrected });
      this.#shown = seen ? match : null;
      return seen;
    };
    const start = performance.now();
    this.peer.tick(now, ({ played, corrected, effects, saved, log }: Progress) => {
      if (saved !== undefined && match.info.ownsProgress) news.saved = JSON.parse(saved);
      for (const { nivel, texto } of log) console[nivel](texto);
      if ((played > 0 || effects.length > 0) && show(corrected > 0)) news.effects.push(...effects);
    });
    match.took(performance.now() - start);
    if (this.#shown !== match) show(false);
    news.fingerprint = match.core.fingerprint;
    news.rollbacks = match.tally.rollbacks;
    if (!match.ending || this.#recorded === match) return;
    this.#recorded = match;
    news.recording = match.core.recording();
  }

  #status(): Status {
    const { room, connected, clock, match } = this.peer;
    return {
      room,
      connected,
      failures: this.#failure ? 0 : this.line.failures,
      roundTrip: clock.roundTrip === null ? null : Math.max(0, Math.round(clock.roundTrip)),
      match: match && matchStatus(match),
      failure: this.#failure,
    };
  }
}
