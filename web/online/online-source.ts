// A seat in an online room, as a player's source. A Worker holds its connection and its match.

import type { Dificultad, Entrada } from "../../runtime/host/contract/types.ts";
import type { Order } from "../../runtime/host/online/peer/peer.ts";
import { Link, proxy } from "../match/rpc.ts";
import { waiting } from "../player/card.ts";
import { Player } from "../player/player.ts";
import type { Phase, Showing, Source } from "../player/source.ts";
import type { Stage } from "../player/stage.ts";
import { mirror } from "../site/address.ts";
import { reasonOf } from "../site/problem.ts";
import { adoptStyles, download, h } from "../ui/dom.ts";
import type { Door, Entry } from "./door.ts";
import { Lobby } from "./lobby.ts";
import { awaitingCard, countdownCard, failureCard } from "./match-cards.ts";
import type { News, Status } from "./messages.ts";
import onlineStyles from "./online.css?inline";
import { RoomBar } from "./room-bar.ts";
import type { Seat } from "./seat.ts";
import { keepName } from "./seat-keeping.ts";
import { WakeLock } from "./wake-lock.ts";
import type { RoomCalls } from "./worker.ts";

export interface RoomOptions {
  /** What whoever opens the room has chosen. */
  difficulty?: Dificultad;
  solo?: boolean;
}

/** After so many connections in vain, it says that the referee does not answer. */
const PATIENT_FAILURES = 3;
/** Whoever was hammering a button as the match ended does not ask for a rematch with it. */
const RESULT_MS = 800;
/** For how long leaving waits for the referee to have heard of it. */
const GOODBYE_MS = 3000;

const NOT_YET: Status = {
  room: null,
  connected: false,
  failures: 0,
  roundTrip: null,
  match: null,
  failure: null,
};

function phaseOf(status: Status): Phase {
  const { failure, connected, room, match } = status;
  if (status === NOT_YET) return "loading";
  if (failure) return "failed";
  // A result can be read, and its recording saved, while the referee is away.
  if (match?.ending) return "ended";
  if (!connected || !room) return "connecting";
  if (!match) return "lobby";
  if (match.countdown > 0) return "countdown";
  return match.joining === null ? "running" : "joining";
}

export class OnlineSource implements Source, Seat {
  readonly stage: Stage;
  status = NOT_YET;
  name = "";

  readonly #door: Door;
  readonly #link = new Link<RoomCalls>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  readonly #player: Player;
  readonly #bar: RoomBar;
  readonly #wakeLock = new WakeLock();
  #difficulty: Dificultad | undefined;
  #entry: Entry | null = null;
  #cardKey = "";
  #cardTime = 0;
  #lobby: Lobby | null = null;
  /** Of the present match: its text, or that it has been asked for. */
  #recording: { text: string } | "asked" | null = null;
  #eager = false;
  #arrived = () => {};
  #share = 1;

  constructor(door: Door, { difficulty, solo }: RoomOptions = {}) {
    this.#door = door;
    this.#difficulty = difficulty;
    this.#player = new Player(this, { ownsPage: this.#ownsPage, solo });
    this.stage = this.#player.stage;
    adoptStyles(this.stage.element, onlineStyles);
    this.#bar = new RoomBar(this);
    this.stage.root.append(this.#bar.element);
  }

  get invitation(): string | undefined {
    return this.#door.invitation;
  }

  /** Resolves once it is in the room, or has failed. */
  async load(): Promise<void> {
    const arrival = new Promise<void>((resolve) => {
      this.#arrived = resolve;
    });
    this.#present();
    try {
      const entry = await this.#door.open(this.stage);
      if (!entry) return;
      await this.#enter(entry);
      await arrival;
    } catch (error) {
      this.fail(error);
    }
  }

  order(...order: Order): void {
    this.#call("order", ...order);
  }

  rename(name: string): void {
    this.name = name;
    keepName(name);
    this.order("name", name);
  }

  setReady(ready: boolean): void {
    const hurried = this.#phase === "ended" && performance.now() < this.#cardTime + RESULT_MS;
    if (!hurried || this.stage.root.dataset.device !== "gamepad") this.order("ready", ready);
  }

  bring(progress: boolean): void {
    this.order("bring", progress ? [this.#player.progress.read() ?? null] : []);
  }

  /** Gets ready now, and for any rematch that another asks for. */
  keepReady(): void {
    this.#eager = true;
    this.setReady(true);
  }

  setLag(ms: number): void {
    this.#call("setLag", ms);
  }

  /** That of a secret match has to be fetched first. */
  download(): void {
    const recording = this.#recording;
    if (recording && recording !== "asked") {
      const name = `${this.stage.game?.bundle.nombre}-${this.status.match?.id}`;
      download(`${name}.grabacion.json`, recording.text);
      return;
    }
    this.#recording = "asked";
    this.order("recording");
  }

  quit(): void {
    this.order("leave");
    setTimeout(() => this.#exit(), GOODBYE_MS);
  }

  destroy(): void {
    this.#wakeLock.hold(false);
    this.#link.close();
    this.#player.destroy();
  }

  get live(): boolean {
    const { match, room } = this.status;
    return this.#phase === "running" && match?.seat !== 0 && room?.waitingFor.length === 0;
  }

  get showing(): Showing {
    const phase = this.#phase;
    return {
      phase,
      flowing: phase === "running" || phase === "countdown",
      speed: 1,
      // Of the preview's seats, only the one with the keyboard.
      audible: !document.hidden && (this.#ownsPage || this.stage.attention.held),
      seat: this.status.match?.seat ?? 0,
      people: 1,
      share: this.#share,
    };
  }

  advance(times: number[], now: number): Promise<void> {
    const inputs = (this.live ? times : []).map((time): Entrada => {
      const { jugadores, jugada } = this.stage.hands.sample(time);
      return { jugadores: jugadores?.slice(0, 1), jugada };
    });
    return this.#link.call("refresh", now, inputs);
  }

  follow(): void {
    this.#bar.tools.follow(this.#player.scene);
  }

  fail(error: unknown): void {
    const failure = reasonOf(error);
    this.#link.close();
    if (failure.codigo !== "CERRADO") this.#follow({ ...this.status, failure });
  }

  /** A hidden page gets no refreshes, so its keys are let go now. */
  leave(): void {
    const now = performance.now();
    if (document.hidden) this.advance([now, now], now).catch((error) => this.fail(error));
    this.back();
  }

  back(): void {
    this.#call("hide", document.hidden);
    this.#present();
  }

  key({ code }: KeyboardEvent): boolean {
    return code === "Space" && this.#phase === "ended";
  }

  get #phase(): Phase {
    return phaseOf(this.status);
  }

  get #ownsPage(): boolean {
    return this.#door.exit !== undefined;
  }

  #call<Name extends keyof RoomCalls>(name: Name, ...args: Parameters<RoomCalls[Name]>): void {
    this.#link.call(name, ...args).catch((error) => this.fail(error));
  }

  async #enter(entry: Entry): Promise<void> {
    const { game, address, identity } = entry;
    const hear = proxy((news: News) => this.#hear(news));
    this.#entry = entry;
    this.name = identity.name;
    this.#player.progress.read();
    await this.#link.call("open", game.bundle, address, identity, hear);
    this.#call("hide", document.hidden);
  }

  #exit(): void {
    this.#door.follow?.(null);
    location.assign(this.#door.exit ?? "");
  }

  #hear(news: News): void {
    const player = this.#player;
    const { status, recording } = news;
    if (this.#link.closed) return;
    if (status?.failure?.motivo === "asiento-dejado") this.#exit();
    else if (status?.failure) this.#takeRefusal(status).catch((error) => this.fail(error));
    else if (status) this.#follow(status);
    if (recording !== undefined) {
      const wasAsked = this.#recording === "asked";
      this.#recording = { text: recording };
      if (wasAsked) this.download();
    }
    const effects = news.scenes.flatMap(({ changes, corrected }) =>
      player.scene.apply(changes, corrected),
    );
    this.#share = news.share;
    if (news.saved !== undefined && this.#ownsPage) player.progress.write(news.saved);
    if (news.scenes.length === 0) return;
    player.show([...effects, ...news.effects], news.fingerprint);
    this.stage.element.dataset.retrocesos = String(news.rollbacks);
  }

  async #takeRefusal(status: Status): Promise<void> {
    const [entry, { failure }] = [this.#entry, status];
    const other = entry && failure && (await this.#door.retry?.(this.stage, entry, failure));
    if (other) await this.#enter(other);
    else this.#follow(status);
  }

  #follow(status: Status): void {
    const { stage } = this;
    const { online } = stage.words;
    const before = this.status;
    const { room, match } = status;
    this.status = status;
    if (room && JSON.stringify(room) !== JSON.stringify(before.room)) this.#door.follow?.(room);
    if (room && this.#difficulty) {
      // Only for a room that is new, or a reload would undo what was chosen since.
      if (room.players.length === 1 && room.you === 1) this.order("difficulty", this.#difficulty);
      this.#difficulty = undefined;
      mirror({ dificultad: undefined });
    }
    if (match?.id !== before.match?.id) this.#recording = null;
    if (match && match.id !== before.match?.id) {
      stage.hands.release();
      stage.painter?.settle();
      stage.retract(online.matchLost, online.youStrayed, online.startedWithoutYou);
      stage.element.dataset.asiento = String(match.seat);
      const meantToPlay = this.#ownsPage && !this.#entry?.identity.watch && !before.room;
      if (match.seat === 0 && (meantToPlay || before.room?.you))
        stage.warn(online.startedWithoutYou);
    }
    const wasPlaying = before.room ? before.match && !before.match.ending : this.#entry?.resumes;
    if (room && wasPlaying && !match) stage.warn(online.matchLost);
    if (room?.players[room.you - 1]?.strayed) stage.warn(online.youStrayed);
    if (room || status.failure) this.#arrived();
    const asking = room?.phase === "over" && room.players.some(({ ready }) => ready);
    if (this.#eager && asking && !room.players[room.you - 1]?.ready) this.setReady(true);
    this.#present();
  }

  #present(): void {
    const { stage, status } = this;
    const { room, match, failures } = status;
    const phase = this.#phase;
    const isSlow = phase === "connecting" && failures >= PATIENT_FAILURES;
    const key = [phase, match?.id, match?.countdown, isSlow, room?.waitingFor].join();
    const isRealTime = !match?.secret || stage.manifest?.secreto === true;
    this.#player.changed();
    this.#wakeLock.hold(this.showing.flowing && isRealTime && !document.hidden);
    if (key !== this.#cardKey) {
      this.#cardKey = key;
      this.#cardTime = performance.now();
      this.#lobby = phase === "lobby" || phase === "ended" ? new Lobby(this) : null;
      // What was pressed while it waited is no move.
      if (phase === "running" && match?.secret) stage.hands.resume();
      stage.present(phase, "person", this.#card(isSlow));
    }
    if (room) this.#lobby?.update(room);
    if (typeof match?.joining === "number") stage.progress.value = match.joining;
    this.#bar.refresh();
  }

  #card(isSlow: boolean): HTMLElement | null {
    const { words, progress } = this.stage;
    const { online } = words;
    const { room, match, failure } = this.status;
    const phase = this.#phase;
    if (failure) {
      const hasRecording = this.#recording !== null && this.#recording !== "asked";
      return failureCard(
        failure,
        this.#door,
        words,
        hasRecording ? () => this.download() : undefined,
      );
    }
    if (phase === "loading") return waiting(words.screens.loading, progress);
    if (phase === "joining") return waiting(online.joining, !match?.secret && progress);
    if (phase === "connecting") {
      const why = isSlow && h("small", {}, online.noAnswer);
      return waiting(room ? online.reconnecting : online.connecting, why);
    }
    if (match && phase === "countdown") return countdownCard(match, words);
    if (match && room?.waitingFor.length) return awaitingCard(this, match, room.waitingFor);
    return this.#lobby?.element ?? null;
  }
}
