// A seat in an online room, as a player's source. A Worker plays its match.

import type { Dificultad, Entrada } from "../../runtime/host/contract/types.ts";
import type { Wording } from "../../runtime/host/contract/wording.ts";
import { Link, proxy } from "../match/rpc.ts";
import { action, card, waiting } from "../player/card.ts";
import { Player } from "../player/player.ts";
import type { Phase, Showing, Source } from "../player/source.ts";
import type { Stage } from "../player/stage.ts";
import { type Reason, reasonOf } from "../site/problem.ts";
import { adoptStyles, download, h } from "../ui/dom.ts";
import { asked, reasonText } from "../words/words.ts";
import { Lobby } from "./lobby.ts";
import type { News, Status } from "./messages.ts";
import onlineStyles from "./online.css?inline";
import { RoomBar } from "./room-bar.ts";
import type { Seat } from "./seat.ts";
import type { SeatKeeper } from "./seat-keeping.ts";
import type { RoomCalls } from "./worker.ts";

export interface RoomOptions {
  game: string;
  /** The room's WebSocket. It may throw a `Problem`. */
  address(): string;
  keeper?: SeatKeeper;
  difficulty?: Dificultad;
  /** With these it is the page's only game. Without, it is one seat of the preview. */
  page?: { invitation: string; exit: string; solo?: boolean };
}

/** After so many connections in vain, it says that the referee does not answer. */
const PATIENT_FAILURES = 3;
/** Whoever was hammering a button as the match ended does not ask for a rematch with it. */
const RESULT_MS = 800;
const GOODBYE_MS = 100;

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
  if (!connected || !room) return "connecting";
  if (!match) return "lobby";
  if (match.ending) return "ended";
  if (match.countdown > 0) return "countdown";
  return match.joining === null ? "running" : "joining";
}

export class OnlineSource implements Source, Seat {
  readonly stage: Stage;
  readonly invitation?: string;
  status = NOT_YET;
  name = "";
  difficulty: Dificultad;

  readonly #options: RoomOptions;
  readonly #link = new Link<RoomCalls>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  readonly #player: Player;
  readonly #bar: RoomBar;
  #cardKey = "";
  #cardTime = 0;
  #lobby: Lobby | null = null;
  #recording = "";
  /** Whether the match starts from this browser's progress, and so may replace it. */
  #sentProgress = true;
  #eager = false;
  #arrived = () => {};
  #share = 1;

  constructor(options: RoomOptions) {
    const { page } = options;
    this.#options = options;
    this.invitation = page?.invitation;
    this.difficulty = options.difficulty ?? "normal";
    this.#player = new Player(this, { ownsPage: page !== undefined, solo: page?.solo });
    this.stage = this.#player.stage;
    adoptStyles(this.stage.element, onlineStyles);
    this.#bar = new RoomBar(this);
    this.stage.root.append(this.#bar.element);
  }

  /** Resolves once it is in the room, or has failed. */
  async load(): Promise<void> {
    const { game: juego, keeper, address } = this.#options;
    this.#present();
    try {
      const socket = address();
      const game = await this.stage.load({ juego, idioma: asked });
      if (!game) return;
      const identity = keeper?.recall() ?? { name: "" };
      this.name = identity.name;
      this.#player.progress.read();
      const arrival = new Promise<void>((resolve) => {
        this.#arrived = resolve;
      });
      const hear = proxy((news: News) => this.#hear(news));
      await this.#link.call("open", game.bundle, socket, identity, hear);
      this.#order("hide", document.hidden);
      await arrival;
    } catch (error) {
      this.fail(error);
    }
  }

  rename(name: string): void {
    this.name = name;
    this.#options.keeper?.keepName(name);
    this.#order("rename", name);
  }

  setReady(ready: boolean, difficulty = this.difficulty): void {
    const { game } = this.stage;
    const { room } = this.status;
    const hurried = this.#phase === "ended" && performance.now() < this.#cardTime + RESULT_MS;
    if (!game || (hurried && this.stage.root.dataset.device === "gamepad")) return;
    this.difficulty = difficulty;
    // Only the first seat's progress is used, so nobody else's leaves their browser.
    const hosts = room?.players.findIndex(({ connected }) => connected) === Number(room?.you) - 1;
    const saved = ready && hosts ? this.#player.progress.read() : undefined;
    this.#sentProgress = hosts;
    this.#order("setReady", ready, difficulty, saved ?? null);
  }

  /** Gets ready now, and for any rematch that another asks for. */
  keepReady(): void {
    this.#eager = true;
    this.setReady(true);
  }

  setLag(ms: number): void {
    this.#order("setLag", ms);
  }

  download(): void {
    download(`${this.#options.game}-${this.status.match?.seed}.grabacion.json`, this.#recording);
  }

  quit(): void {
    this.#order("leave");
    setTimeout(() => location.assign(this.#options.page?.exit ?? ""), GOODBYE_MS);
  }

  destroy(): void {
    this.#link.close();
    this.#player.destroy();
  }

  get live(): boolean {
    return this.#phase === "running" && this.status.match?.seat !== 0;
  }

  get showing(): Showing {
    const phase = this.#phase;
    return {
      phase,
      flowing: phase === "running" || phase === "countdown",
      speed: 1,
      // Of the preview's seats, only the one with the keyboard.
      audible: !document.hidden && (this.#options.page !== undefined || this.stage.attention.held),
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
    this.#order("hide", document.hidden);
    this.#player.changed();
  }

  key({ code }: KeyboardEvent): boolean {
    return code === "Space" && this.#phase === "ended";
  }

  get #phase(): Phase {
    return phaseOf(this.status);
  }

  #order<Name extends keyof RoomCalls>(name: Name, ...args: Parameters<RoomCalls[Name]>): void {
    this.#link.call(name, ...args).catch((error) => this.fail(error));
  }

  #hear(news: News): void {
    const player = this.#player;
    if (this.#link.closed) return;
    if (news.recording) this.#recording = news.recording;
    if (news.status) this.#follow(news.status);
    for (const { changes, corrected } of news.scenes) player.scene.apply(changes, corrected);
    this.#share = news.share;
    const ownsProgress = this.#options.page && this.status.match?.seat === 1 && this.#sentProgress;
    if (news.saved !== undefined && ownsProgress) player.progress.write(news.saved);
    if (news.scenes.length === 0) return;
    player.show(news.effects, news.fingerprint);
    this.stage.element.dataset.retrocesos = String(news.rollbacks);
  }

  #follow(status: Status): void {
    const { stage } = this;
    const before = this.status;
    const { room, match } = status;
    this.status = status;
    if (room?.token && room.token !== before.room?.token) {
      this.#options.keeper?.keepToken(room.token);
      if (room.phase !== "playing") this.setReady(false);
    }
    if (match && match.id !== before.match?.id) {
      stage.hands.release();
      stage.painter?.settle();
      stage.element.dataset.asiento = String(match.seat);
    }
    if (before.match && !before.match.ending && !match) stage.warn(stage.words.online.matchLost);
    if (room?.players[room.you - 1]?.strayed) stage.warn(stage.words.online.youStrayed);
    if (room || status.failure) this.#arrived();
    const asking = room?.phase === "over" && room.players.some(({ ready }) => ready);
    if (this.#eager && asking && !room.players[room.you - 1]?.ready) this.setReady(true);
    this.#present();
  }

  #present(): void {
    const { stage, status } = this;
    const { room, match, failures } = status;
    const phase = this.#phase;
    const key = [phase, match?.id, match?.countdown, failures >= PATIENT_FAILURES].join();
    this.#player.changed();
    if (key !== this.#cardKey) {
      this.#cardKey = key;
      this.#cardTime = performance.now();
      this.#lobby = phase === "lobby" || phase === "ended" ? new Lobby(this) : null;
      stage.present(phase, "person", this.#card());
    }
    if (room) this.#lobby?.update(room);
    if (typeof match?.joining === "number") stage.progress.value = match.joining;
    this.#bar.refresh();
  }

  #card(): HTMLElement | null {
    const { words, progress } = this.stage;
    const { online } = words;
    const { room, match, failure, failures } = this.status;
    if (failure) return this.#failureCard(failure);
    if (this.#phase === "loading") return waiting(words.screens.loading, progress);
    if (this.#phase === "joining") return waiting(online.joining, progress);
    if (this.#phase === "connecting") {
      const why = failures >= PATIENT_FAILURES && h("small", {}, online.noAnswer);
      return waiting(room ? online.reconnecting : online.connecting, why);
    }
    if (this.#phase !== "countdown" || !match) return this.#lobby?.element ?? null;
    const role = match.seat === 0 ? online.youWatch : online.youAre(match.seat);
    return h(
      "div",
      { class: "countdown", role: "timer" },
      h("strong", {}, `${match.countdown}`),
      role,
    );
  }

  #failureCard(failure: Reason): HTMLElement {
    const { words } = this.stage;
    const refusals: Wording = words.online.refusals;
    const { motivo, valores } = failure;
    const own = Object.hasOwn(refusals, motivo) && refusals[motivo]?.(valores as never);
    const exit = this.#options.page?.exit;
    return card(
      "failure",
      words.screens.failed,
      [h("p", { role: "alert", "data-motivo": motivo }, own || reasonText(failure, words))],
      [
        action("restart", words.screens.retry, () => location.reload(), "primary"),
        this.#recording !== "" && action("download", words.screens.download, () => this.download()),
        exit && action("left", words.online.leave, () => location.assign(exit)),
      ],
    );
  }
}
