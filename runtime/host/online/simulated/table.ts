// A referee and its peers, all of them the real ones, around a simulated network.

import type { Progress } from "../../contract/protocol.ts";
import type { Efecto } from "../../contract/scene.ts";
import type { Dificultad } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { Scene } from "../../library/scene.ts";
import type { SharedStart } from "../../library/shared-match.ts";
import { Peer } from "../peer/peer.ts";
import type { PeerMatch } from "../peer/peer-match.ts";
import { PredictedMatch } from "../peer/predicted-match.ts";
import { RemoteMatch } from "../peer/remote-match.ts";
import { FRAME_MS } from "../protocol.ts";
import { Referee } from "../referee/referee.ts";
import { refereedGame } from "../referee/refereed-game.ts";
import type { RefereedMatch } from "../referee/refereed-match.ts";
import { type Replay, replay } from "../referee/replay.ts";
import type { Setting } from "../referee/setting.ts";
import type { Report } from "../report.ts";
import { MemoryArchive } from "./memory-archive.ts";
import { type Conditions, Network } from "./network.ts";

const ROOM = "0".repeat(32);
const COUNTDOWN_MS = 1500;
const RECONNECT_MS = 500;
const REPLAY_MS = 100;
const STORE_MS = 2;
/** Midnight at the start of 2030, for a game that reads the wall clock. */
const WALL_CLOCK = 1_893_456_000_000;

const secretOf = (count: number) => count.toString(16).padStart(8, "0").repeat(4);

export interface ChairOptions {
  conditions: Conditions;
  /** By what share its clock runs fast. */
  drift?: number;
  /** What a frame costs it to play, in milliseconds. */
  frameCost?: number;
  /** Default: the table's. */
  game?: Juego;
  name?: string;
  watch?: boolean;
  /** Called for each refresh of its screen while its controls count. */
  hands?: (match: PeerMatch) => void;
  show?: (progress: Progress) => void;
  /** Called with each message that it receives. */
  overhear?: (message: string | Uint8Array) => void;
}

/** A person's page: a peer with a clock, a screen and a connection. */
export class Chair {
  peer: Peer;
  /** Of a match that it plays itself: the fingerprints that it has settled, by frame. */
  readonly checkpoints = new Map<number, string>();
  /** Of a secret match: what it shows, and all that it has sounded. */
  readonly scene = new Scene();
  readonly effects: Efecto[] = [];
  /** Of the messages in both directions. */
  bytes = 0;
  /** While set, its page gets no refreshes. */
  frozen = false;

  readonly #table: Table;
  readonly #options: ChairOptions;
  readonly #token: string;
  readonly #epoch: number;
  #cut: (() => void) | null = null;
  #offlineUntil = 0;

  constructor(table: Table, token: string, options: ChairOptions) {
    this.#table = table;
    this.#options = options;
    this.#token = token;
    this.#epoch = table.network.random() * 1e6;
    this.peer = this.#newPeer();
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
  reload(ms?: number): void {
    this.drop(ms);
    this.peer.close();
    this.peer = this.#newPeer();
  }

  #newPeer(): Peer {
    const { game = this.#table.game, name = "", watch } = this.#options;
    return new Peer(game, { name, watch, token: this.#token });
  }

  #connect(): void {
    const { network, referee } = this.#table;
    const up = network.wire(this.#options.conditions);
    const down = network.wire(this.#options.conditions);
    let open = true;
    const carry = (wire: typeof up, message: string | Uint8Array, arrive: () => void) => {
      this.bytes += message.length;
      wire(() => open && arrive());
    };
    const hear = (message: string | Uint8Array) => {
      this.#options.overhear?.(message);
      this.peer.receive(message, this.now);
    };
    const connection = referee.connect(
      ROOM,
      {
        send: (message) => carry(down, message, () => hear(message)),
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
    if (peer.connected && peer.match?.live) this.#options.hands?.(peer.match);
    let played = 0;
    peer.tick(now, (progress) => {
      played += progress.played;
      for (const checkpoint of progress.checkpoints) this.checkpoints.set(...checkpoint);
      this.#options.show?.(progress);
    });
    const { match } = peer;
    if (match instanceof PredictedMatch) match.took(played * (this.#options.frameCost ?? 0));
    for (const changes of match instanceof RemoteMatch ? match.takeScenes() : []) {
      this.effects.push(...this.scene.apply(changes));
    }
  }
}

export class Table {
  readonly game: Juego;
  readonly network: Network;
  readonly archive: MemoryArchive;
  readonly chairs: Chair[] = [];
  referee: Referee;
  readonly #setting: Setting;

  /** The seed is the network's and, unless it is given other `luck`, the match's. */
  constructor(
    game: Juego,
    seed: number,
    luck: Pick<SharedStart, "semilla" | "clave"> = { semilla: seed },
  ) {
    const network = new Network(seed);
    const refereed = refereedGame(game, "");
    const after = (ms: number, run: () => void) => network.at(network.now + ms, run);
    let secrets = 0;
    this.game = game;
    this.network = network;
    this.archive = new MemoryArchive((run) => after(STORE_MS, run));
    this.#setting = {
      findGame: () => refereed,
      archive: this.archive,
      secret: () => secretOf(++secrets),
      digest: (token) => token,
      luck: () => luck,
      wallClock: () => WALL_CLOCK,
      replay: (_, job, done) => after(REPLAY_MS, () => done(replay(game, job))),
      borrow(_, start, done) {
        const core = game.crearAuthority(start);
        done({ core, giveBack: () => core.close() });
      },
      fail(error) {
        throw error;
      },
      countdownMs: COUNTDOWN_MS,
    };
    this.referee = new Referee(this.#setting);
    network.every(FRAME_MS, () => {
      this.referee.tick(network.now);
      this.referee.work(network.now, () => 0);
    });
  }

  get match(): RefereedMatch | null {
    return this.referee.matchIn(ROOM);
  }

  get reports(): Report[] {
    return this.archive.reports;
  }

  /** Waits until it is in the room, so that seats go in order. */
  seat(options: ChairOptions): Chair {
    const chair = new Chair(this, secretOf(this.chairs.length), options);
    this.chairs.push(chair);
    this.runUntil(() => chair.peer.connected || chair.peer.refusal !== null);
    return chair;
  }

  /** All who have a seat get ready, again if a connection fails, until a match begins. */
  begin(difficulty: Dificultad = "normal"): boolean {
    const before = this.match;
    for (let tries = 0; tries < 60 && this.match === before; tries++) {
      this.chairs[0]?.peer.order("difficulty", difficulty);
      for (const { peer } of this.chairs) {
        const own = peer.room?.players[peer.room.you - 1];
        if (own && !own.ready) peer.order("ready", true);
      }
      this.runUntil(() => this.match !== before, 5000);
    }
    return this.match !== before;
  }

  /** The referee dies with all that it had not stored, and another takes its place. */
  crash(): void {
    for (const chair of this.chairs) chair.drop();
    for (const room of this.referee.rooms) room.close();
    this.referee = new Referee(this.#setting);
  }

  /** Returns whether it came to be within `ms` of the network's time. */
  runUntil(done: () => boolean, ms = 60_000): boolean {
    const deadline = this.network.now + ms;
    while (!done() && this.network.now < deadline) this.network.step();
    return done();
  }

  /** The match so far, played again apart from any peer and from the referee. */
  replay(): Replay {
    const { record, log } = this.match as RefereedMatch;
    return replay(this.game, { start: record.start, changes: log.changes, frames: log.closed });
  }

  close(): void {
    for (const { peer } of this.chairs) peer.close();
    for (const room of this.referee.rooms) room.close();
  }
}
