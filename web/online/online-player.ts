// A member of an online room: a stage, and the worker that plays its match.

import type { Dificultad, Entrada } from "../../runtime/host/contract/types.ts";
import type { Wording } from "../../runtime/host/contract/wording.ts";
import { Scene } from "../../runtime/host/library/scene.ts";
import { Pacer } from "../match/pacer.ts";
import { action, card } from "../player/card.ts";
import { Stage } from "../player/stage.ts";
import { problem, type Reason, reasonOf } from "../site/problem.ts";
import { recallAny, remember } from "../site/storage.ts";
import { download, h } from "../ui/dom.ts";
import { asked, reasonText } from "../words/words.ts";
import { Lobby } from "./lobby.ts";
import type { News, Order, Status } from "./messages.ts";
import onlineStyles from "./online.css?inline";
import { RoomBar } from "./room-bar.ts";
import type { Seat } from "./seat.ts";
import type { SeatKeeper } from "./seat-keeping.ts";

export interface RoomOptions {
  game: string;
  /** The room's WebSocket. It may throw a `Problem`. */
  address(): string;
  keeper?: SeatKeeper;
  difficulty?: Dificultad;
  /** With these it is the page's only game. Without, it is one seat of the preview. */
  page?: { invitation: string; exit: string; solo?: boolean };
}

/** What shows, by the name that `data-estado` gives it. */
type View =
  "cargando" | "conectando" | "sala" | "alcanzando" | "cuenta" | "jugando" | "fin" | "error";

/** After so many connections in vain, it says that the referee does not answer. */
const PATIENT_FAILURES = 3;
/** Whoever was hammering a button as the match ended does not ask for a rematch with it. */
const RESULT_MS = 800;
const GOODBYE_MS = 100;

const styles = new CSSStyleSheet();
styles.replaceSync(onlineStyles);

function viewOf({ failure, connected, room, match }: Status): View {
  if (failure) return "error";
  if (!connected || !room) return "conectando";
  if (!match) return "sala";
  if (match.ending) return "fin";
  if (match.countdown > 0) return "cuenta";
  return match.joining === null ? "jugando" : "alcanzando";
}

export class OnlinePlayer implements Seat {
  readonly stage: Stage;
  readonly invitation?: string;
  status: Status = {
    room: null,
    connected: false,
    failures: 0,
    roundTrip: null,
    match: null,
    failure: null,
  };
  name = "";
  difficulty: Dificultad;

  readonly #options: RoomOptions;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #scene = new Scene();
  readonly #pacer = new Pacer();
  readonly #bar: RoomBar;
  #view: View = "cargando";
  #cardKey = "";
  #cardTime = 0;
  #lobby: Lobby | null = null;
  #recording = "";
  #hasScene = false;
  /** Whether the match starts from this browser's progress, and so may replace it. */
  #sentProgress = true;
  #eager = false;
  #arrived = () => {};
  #share = 1;
  #asking = false;
  #refresh = 0;
  #lastRefresh = 0;

  constructor(options: RoomOptions) {
    const { page } = options;
    const isLive = () => this.#view === "jugando" && this.status.match?.seat !== 0;
    this.#options = options;
    this.invitation = page?.invitation;
    this.difficulty = options.difficulty ?? "normal";
    this.stage = new Stage(
      {
        get live() {
          return isLive();
        },
        redraw: () => this.#redraw(),
        leave: () => this.#followVisibility(),
        back: () => this.#followVisibility(),
        key: ({ code }) => code === "Space" && this.#view === "fin",
      },
      { ownsPage: page !== undefined, solo: page?.solo },
    );
    this.stage.element.shadowRoot?.adoptedStyleSheets.push(styles);
    this.#bar = new RoomBar(this);
    this.stage.root.append(this.#bar.element);
    this.#worker.addEventListener("message", ({ data }: MessageEvent<News>) => this.#hear(data));
    this.#worker.addEventListener("error", ({ message }) =>
      this.#fail(problem("MOTOR_AUSENTE", "motor-no-arranca", { detalle: message })),
    );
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
      this.#order("open", game.bundle, socket, identity);
      this.#order("hide", document.hidden);
      await new Promise<void>((resolve) => {
        this.#arrived = resolve;
        if (this.status.failure) resolve();
      });
    } catch (error) {
      this.#fail(error);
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
    const hurried = this.#view === "fin" && performance.now() < this.#cardTime + RESULT_MS;
    if (!game || (hurried && this.stage.root.dataset.device === "gamepad")) return;
    this.difficulty = difficulty;
    // Only the first seat's progress is used, so nobody else's leaves their browser.
    const hosts = room?.players.findIndex(({ connected }) => connected) === Number(room?.you) - 1;
    const saved = ready && hosts && !game.competition ? recallAny(game.progressKeys) : undefined;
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

  leave(): void {
    this.#order("leave");
    setTimeout(() => location.assign(this.#options.page?.exit ?? ""), GOODBYE_MS);
  }

  destroy(): void {
    this.#worker.terminate();
    cancelAnimationFrame(this.#refresh);
    this.stage.destroy();
  }

  #order(...order: Order): void {
    this.#worker.postMessage(order);
  }

  #fail(error: unknown): void {
    this.#worker.terminate();
    this.#follow({ ...this.status, failure: reasonOf(error) });
  }

  #hear(news: News): void {
    const { stage } = this;
    if (news.answers) this.#asking = false;
    if (news.recording) this.#recording = news.recording;
    if (news.status) this.#follow(news.status);
    for (const { changes, corrected } of news.scenes) this.#scene.apply(changes, corrected);
    this.#hasScene ||= news.scenes.length > 0;
    this.#share = news.share;
    stage.show(news.effects.filter(({ tipo }) => tipo !== "sonido" || this.#heard));
    this.#followSound();
    const ownsProgress = this.#options.page && this.status.match?.seat === 1 && this.#sentProgress;
    if (news.saved !== undefined && ownsProgress && stage.game?.competition === false) {
      if (!remember(stage.game.progressKeys[0], news.saved))
        stage.warn(stage.words.warnings.noStorage);
    }
    if (news.scenes.length === 0) return;
    const { fingerprint: huella, rollbacks: retrocesos } = news;
    Object.assign(stage.element.dataset, { cuadro: this.#scene.cuadro, huella, retrocesos });
    this.#redraw();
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
      stage.hands.seat(1);
      stage.painter?.settle();
      if (stage.painter) stage.painter.seat = match.seat;
      stage.element.dataset.asiento = String(match.seat);
    }
    if (before.match && !before.match.ending && !match) stage.warn(stage.words.online.matchLost);
    if (room?.players[room.you - 1]?.strayed) stage.warn(stage.words.online.youStrayed);
    if (room || status.failure) this.#arrived();
    const asking = room?.phase === "over" && room.players.some(({ ready }) => ready);
    if (this.#eager && asking && !room.players[room.you - 1]?.ready) this.setReady(true);
    const view = viewOf(status);
    if (view === "jugando" && this.#view !== view) stage.hands.resume();
    this.#view = view;
    this.#present();
  }

  #present(): void {
    const { stage, status } = this;
    const { room, match, failures } = status;
    const view = this.#view;
    const key = [view, match?.id, match?.countdown, failures >= PATIENT_FAILURES].join();
    if (key !== this.#cardKey) {
      this.#cardKey = key;
      this.#cardTime = performance.now();
      this.#lobby = view === "sala" || view === "fin" ? new Lobby(this) : null;
      stage.element.dataset.estado = view;
      stage.present(view === "jugando" ? "running" : view, "person", this.#card());
    }
    if (room) this.#lobby?.update(room);
    if (typeof match?.joining === "number") stage.progress.value = match.joining;
    this.#bar.refresh();
    this.#redraw();
  }

  #card(): HTMLElement | null {
    const { words, progress } = this.stage;
    const { online } = words;
    const { room, match, failure, failures } = this.status;
    const waiting = (...content: (Node | string | false)[]) =>
      h("div", { class: "loading", role: "status" }, ...content);
    if (failure) return this.#failureCard(failure);
    if (this.#view === "cargando") return waiting(words.screens.loading, progress);
    if (this.#view === "alcanzando") return waiting(online.joining, progress);
    if (this.#view === "conectando") {
      const why = failures >= PATIENT_FAILURES && h("small", {}, online.noAnswer);
      return waiting(room ? online.reconnecting : online.connecting, why);
    }
    if (this.#view !== "cuenta" || !match) return this.#lobby?.element ?? null;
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

  /** A hidden page gets no refreshes, so its keys are let go now. */
  #followVisibility(): void {
    const now = performance.now();
    if (document.hidden) this.#ask(now, [now, now]);
    this.#order("hide", document.hidden);
    this.#followSound();
  }

  /** Of the preview's seats, only the one with the keyboard. */
  get #heard(): boolean {
    return !document.hidden && (this.#options.page !== undefined || this.stage.attention.held);
  }

  #followSound(): void {
    this.stage.speakers.follow(this.#view === "jugando" && this.#heard ? this.#scene : null);
  }

  /** `times` are those at which each frame since the last refresh was due. */
  #ask(now: number, times: number[]): void {
    const { hands } = this.stage;
    const inputs = (hands.live ? times : []).map((time): Entrada => {
      const { jugadores, jugada } = hands.sample(time);
      return { jugadores: jugadores?.slice(0, 1), jugada };
    });
    this.#asking = true;
    this.#order("refresh", now, inputs);
  }

  #redraw(): void {
    this.#refresh ||= requestAnimationFrame((now) => this.#onRefresh(now));
  }

  /** Draws what the last refresh asked the worker for, and asks for what the next one will draw. */
  #onRefresh(now: number): void {
    this.#refresh = 0;
    const seconds = Math.min(100, now - this.#lastRefresh) / 1000;
    this.#lastRefresh = now;
    const running = this.#view === "jugando" || this.#view === "cuenta";
    try {
      this.#bar.follow(this.#scene);
      const lively = this.#hasScene && this.stage.draw(this.#scene, this.#share, seconds);
      if (running && !this.#asking) this.#ask(now, this.#pacer.due(now));
      if (running || lively) this.#redraw();
    } catch (error) {
      this.#hasScene = false;
      this.#fail(error);
    }
  }
}
