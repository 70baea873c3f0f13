// A referee and its peers, all of them the real ones, around a simulated network.

import type { Progress } from "../../contract/protocol.ts";
import type { Dificultad } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { Peer } from "../peer/peer.ts";
import type { PeerMatch } from "../peer/peer-match.ts";
import { FRAME_MS } from "../protocol.ts";
import { Referee } from "../referee/referee.ts";
import type { RefereedMatch } from "../referee/refereed-match.ts";
import { type Replay, replay } from "../referee/replay.ts";
import { refereedGame } from "../referee/setting.ts";
import type { PartidaArbitrada } from "../report.ts";
import { type Conditions, Network } from "./network.ts";

const ROOM = "0".repeat(32);
const COUNTDOWN_MS = 1500;
const RECONNECT_MS = 500;
/** Midnight at the start of 2030, for a game that reads the wall clock. */
const WALL_CLOCK = 1_893_456_000_000;

export interface ChairOptions {
  conditions: Conditions;
  /** By what share its clock runs fast. */
  drift?: number;
  /** What a frame costs it to play, in milliseconds. */
  frameCost?: number;
  /** Default: the table's. */
  game?: Juego;
  watch?: boolean;
  /** Called for each refresh of its screen while its controls count. */
  hands?: (match: PeerMatch, now: number) => void;
  show?: (progress: Progress) => void;
}

/** A person's page: a peer with a clock, a screen and a connection. */
export class Chair {
  peer: Peer;
  /** The fingerprints that it has settled, by frame. */
  readonly checkpoints = new Map<number, string>();
  /** Of the messages in both directions. */
  bytes = 0;
  /** While set, its page gets no refreshes. */
  frozen = false;

  readonly #table: Table;
  readonly #options: ChairOptions;
  readonly #epoch: number;
  #cut: (() => void) | null = null;
  #offlineUntil = 0;

  constructor(table: Table, name: string, options: ChairOptions) {
    this.#table = table;
    this.#options = options;
    this.#epoch = table.network.random() * 1e6;
    this.peer = new Peer(options.game ?? table.game, { name, watch: options.watch });
    table.network.every(FRAME_MS / (1 + (options.drift ?? 0)), () => this.#refresh());
  }

  get now(): number {
    return this.#epoch + this.#table.network.now * (1 + (this.#options.drift ?? 0));
  }

  /** Loses the connection, and all that was on its way, for a while. */
  drop(ms = RECONNECT_MS): void {
    this.#cut?.();
    this.#cut = null;
    this.peer.disconnect();
    this.#offlineUntil = this.#table.network.now + ms;
  }

  /** Forgets everything but its token. */
  reload(): void {
    const token = this.peer.room?.token ?? undefined;
    this.drop();
    this.peer.close();
    this.peer = new Peer(this.#options.game ?? this.#table.game, { name: "", token });
  }

  #connect(): void {
    const { network, referee } = this.#table;
    const up = network.wire(this.#options.conditions);
    const down = network.wire(this.#options.conditions);
    let open = true;
    const carry = (wire: typeof up, text: string, arrive: () => void) => {
      this.bytes += text.length;
      wire(() => open && arrive());
    };
    const connection = referee.connect(
      ROOM,
      {
        send: (text) => carry(down, text, () => this.peer.receive(text, this.now)),
        close: () => down(() => open && this.drop()),
        congested: () => false,
      },
      network.now,
    );
    this.#cut = () => {
      open = false;
      up(() => connection.end(network.now));
    };
    const send = (text: string) => carry(up, text, () => connection.receive(text, network.now));
    this.peer.connect(send, this.now);
  }

  #refresh(): void {
    const { peer, now } = this;
    if (this.frozen) return;
    if (peer.isSilent(now)) this.drop();
    if (!this.#cut && !peer.refusal && this.#table.network.now >= this.#offlineUntil) {
      this.#connect();
    }
    if (peer.connected && peer.match?.live) this.#options.hands?.(peer.match, now);
    let played = 0;
    peer.tick(now, (progress) => {
      played += progress.played;
      for (const [frame, fingerprint] of progress.checkpoints) {
        this.checkpoints.set(frame, fingerprint);
      }
      this.#options.show?.(progress);
    });
    peer.match?.took(played * (this.#options.frameCost ?? 0));
  }
}

export class Table {
  readonly game: Juego;
  readonly network: Network;
  readonly referee: Referee;
  readonly chairs: Chair[] = [];
  readonly reports: PartidaArbitrada[] = [];

  /** The seed is the network's and the match's. */
  constructor(game: Juego, seed: number) {
    const network = new Network(seed);
    const refereed = refereedGame(game);
    let secrets = 0;
    this.game = game;
    this.network = network;
    this.referee = new Referee({
      findGame: () => refereed,
      secret: () => (++secrets).toString(16).padStart(8, "0").repeat(4),
      seed: () => seed,
      wallClock: () => WALL_CLOCK,
      replay: (_, job, done) => network.at(network.now + 100, () => done(replay(game, job))),
      report: (match) => this.reports.push(match),
      countdownMs: COUNTDOWN_MS,
    });
    network.every(FRAME_MS, () => this.referee.tick(network.now));
  }

  get match(): RefereedMatch | null {
    return this.referee.matchIn(ROOM);
  }

  /** Waits until it is in the room, so that seats go in order. */
  seat(options: ChairOptions): Chair {
    const chair = new Chair(this, `${this.chairs.length + 1}`, options);
    this.chairs.push(chair);
    this.runUntil(() => chair.peer.connected || chair.peer.refusal !== null);
    return chair;
  }

  /** All who have a seat get ready, again if a connection fails, until a match begins. */
  begin(difficulty: Dificultad = "normal"): boolean {
    const before = this.match;
    for (let tries = 0; tries < 60 && this.match === before; tries++) {
      for (const { peer } of this.chairs) {
        const own = peer.room?.players[peer.room.you - 1];
        if (own && !own.ready) peer.setReady(true, difficulty);
      }
      this.runUntil(() => this.match !== before, 5000);
    }
    return this.match !== before;
  }

  /** Returns whether it came to be within `ms` of the network's time. */
  runUntil(done: () => boolean, ms = 60_000): boolean {
    const deadline = this.network.now + ms;
    while (!done() && this.network.now < deadline) this.network.step();
    return done();
  }

  /** The match so far, played again apart from any peer. */
  replay(): Replay {
    const { start, log } = this.match as RefereedMatch;
    return replay(this.game, { start, changes: log.changes, frames: log.closed });
  }

  close(): void {
    for (const { peer } of this.chairs) peer.close();
  }
}
