// The player: a match on one device. It joins a stage to a controller, and tells the page what happens.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type { Grabacion, Json, Pagina } from "../../runtime/host/contract/types.ts";
import { causeOf } from "../../runtime/host/contract/wording.ts";
import { Scene } from "../../runtime/host/library/scene.ts";
import type { Update } from "../match/messages.ts";
import {
  checkOptions,
  matchQuery,
  type OpcionesDeInicio,
  type OpcionesDeReproductor,
} from "../site/options.ts";
import { SITE } from "../site/site.ts";
import { remember } from "../site/storage.ts";
import { download } from "../ui/dom.ts";
import { faultText, reasonText } from "../words/words.ts";
import { Bar } from "./bar.ts";
import { cardFor } from "./cards.ts";
import { Controller, FASTEST_WITH_EFFECTS, type Opening } from "./controller.ts";
import { Emitter, type Eventos } from "./events.ts";
import { type FetchedGame, needsOtherVersion } from "./fetch-game.ts";
import { HotSeat } from "./hot-seat.ts";
import { openingOf } from "./opening.ts";
import type { Remote, Settings } from "./remote.ts";
import { Stage } from "./stage.ts";

interface InnerEvents extends Eventos {
  /** The phase, the driver or the verdict is another. */
  change: null;
  update: Update;
  warning: string;
}

const STATE_NAMES = {
  loading: "cargando",
  ready: "listo",
  running: "jugando",
  paused: "pausa",
  ended: "fin",
  failed: "error",
} as const;

export class Player extends Emitter<InnerEvents> implements Remote {
  readonly settings: Settings;
  readonly controller: Controller;
  readonly stage: Stage;
  /** Its `data-estado`, `data-cuadro` and `data-huella` follow the match. */
  readonly element: HTMLElement;
  ownMatch = false;

  /** The recording that the next matches race, on its seed and difficulty. */
  ghost: string | undefined;
  readonly hotSeat = new HotSeat();

  readonly #bar: Bar;
  readonly #ghostScene = new Scene();
  #options: OpcionesDeReproductor = {};
  /** What the cards and events last told of. */
  #shown = { phase: "", driver: "" };

  constructor(settings: Settings = {}) {
    super();
    this.settings = settings;
    const controller: Controller = new Controller({
      sample: (time) => this.stage.hands.sample(time),
      draw: (scene, share, seconds) => {
        this.#bar.follow();
        return controller.open && this.stage.draw(scene, share, seconds);
      },
      updated: (update, effects, jumped) => this.#onUpdate(update, effects, jumped),
      changed: () => this.#onChange(),
    });
    this.controller = controller;
    this.stage = new Stage(
      {
        get live() {
          return controller.phase === "running" && controller.driver === "person";
        },
        redraw: () => controller.redraw(),
        togglePause: () => {
          if (controller.driver !== "person" || this.#page.pausa !== false) this.togglePause();
        },
        wake: (confirm) => this.#wake(confirm),
        leave: () => {
          // A bot or a recording needs no keyboard.
          if (document.hidden || this.stage.hands.live) controller.pause();
        },
        back: () => this.#page.pausa === false && controller.phase === "paused" && this.#wake(),
        key: (event) => this.#onKey(event),
      },
      { ...settings, onWarning: (message) => this.emit("warning", message) },
    );
    this.element = this.stage.element;
    this.#bar = new Bar(this);
    this.stage.root.append(this.#bar.element);
  }

  get game(): FetchedGame | null {
    return this.stage.game;
  }

  get mayRewind(): boolean {
    return this.game?.competition === false && !this.settings.solo;
  }

  /** In a competition, a seed that the page was given is good for one try. */
  get mayRestart(): boolean {
    return this.game?.competition === false || this.#options.semilla === undefined;
  }

  get matchAddress(): string | null {
    const { game, controller } = this;
    if (!game?.listed || game.earlier || game.competition || controller.options.ajustes)
      return null;
    const match = {
      semilla: controller.seed,
      dificultad: controller.difficulty,
      bot: controller.driver === "bot",
      jugadores: controller.options.jugadores,
    };
    return new URL(matchQuery(game.bundle.nombre, match), SITE).href;
  }

  get #page(): Pagina {
    return this.stage.manifest?.pagina ?? {};
  }

  /** Downloads a game and opens a match: the one of `options`, or else `resumed`. */
  load(options: OpcionesDeReproductor, resumed?: Opening): Promise<void> {
    this.#options = options;
    return this.#open(null, resumed);
  }

  reload(resumed?: Opening): Promise<void> {
    return this.#open(null, resumed);
  }

  /** Lays `changes` over the options of the matches to come. */
  amend(changes: OpcionesDeInicio): void {
    this.#options = { ...this.#options, ...changes };
    if (changes.semilla !== undefined || changes.dificultad !== undefined) this.ghost = undefined;
  }

  /** Opens a new match of the same game. */
  restart(changes: OpcionesDeInicio = {}): Promise<void> {
    this.amend({ cuadro: undefined, ...changes });
    const { game } = this;
    return this.#open(game && !needsOtherVersion(game, this.#options) ? game : null);
  }

  again(): Promise<void> {
    const { seed: semilla, difficulty: dificultad } = this.controller;
    // Whoever came to watch a bot or a recording goes on with its seed.
    const watched = this.#options.bot || this.#options.grabacion !== undefined;
    const own = { semilla, dificultad, bot: false, grabacion: undefined };
    const opening = this.restart(watched ? own : {});
    this.controller.play();
    return opening;
  }

  /** Opens a match against a recording or, with none, alone again. */
  race(recording?: string): Promise<void> {
    const { difficulty: dificultad } = this.controller;
    this.amend({ dificultad, bot: false, grabacion: undefined });
    this.ghost = recording;
    return this.restart();
  }

  playOtherVersion(): Promise<void> {
    const options = { ...this.controller.options, otraVersion: true };
    return this.#open(this.game, { options, phase: "running" });
  }

  /** Starts or resumes the match, as soon as it is open, and gives it the keyboard. */
  resume(): void {
    this.controller.play();
    this.stage.attention.take();
  }

  /** For when the page's `actions` have changed. */
  refreshCard(): void {
    const { phase, driver } = this.controller;
    this.stage.present(phase, driver, this.#startsOver ? null : cardFor(this));
  }

  togglePause(): void {
    if (this.controller.phase === "running") this.controller.pause();
    else if (this.controller.open) this.controller.play();
  }

  async download(): Promise<void> {
    const name = `${this.game?.bundle.nombre}-${this.controller.seed}.grabacion.json`;
    download(name, await this.controller.recording());
  }

  destroy(): void {
    this.controller.close();
    this.stage.destroy();
  }

  /** With no `loaded` game, it is downloaded first. Until it is open, the controller keeps what is asked. */
  async #open(loaded: FetchedGame | null, resumed?: Opening): Promise<void> {
    const { stage, controller } = this;
    if (stage.destroyed) return;
    if (!loaded) stage.unload(this.#options.idioma);
    controller.suspend();
    try {
      // A match is resumed to see it on the game as it is now.
      const wanted = resumed ? { ...this.#options, grabacion: undefined } : this.#options;
      const game = loaded ?? (await stage.load(wanted));
      if (!game) return;
      checkOptions(this.#options);
      const opening = resumed ?? openingOf(game, this.#options, this.settings.preview, this.ghost);
      if (!resumed) controller.speed = this.#options.velocidad ?? 1;
      const { bot, grabacion, ajustes } = opening.options;
      this.ownMatch = !bot && grabacion === undefined && !ajustes && !opening.frame;
      this.hotSeat.reset();
      stage.hands.seat(opening.options.jugadores ?? game.bundle.manifiesto.jugadores);
      await controller.begin(game.bundle, opening);
    } catch (error) {
      controller.fail(error);
    }
  }

  /** A control starts a match. It ends a pause only where there is no card to do that. */
  #wake(confirm = false): void {
    const { phase, driver } = this.controller;
    const bare = driver === "person" && this.#page.pausa === false && !this.settings.preview;
    if (phase === "ready" || (phase === "paused" && (confirm || bare))) this.controller.play();
  }

  /** The keys of a playback work wherever in the player the focus is. */
  #onKey({ code, shiftKey, repeat }: KeyboardEvent): boolean {
    const { controller } = this;
    // Whoever was hammering the space bar as the match ended still gets to read the result.
    if (controller.driver === "person") return code === "Space" && controller.phase === "ended";
    const way = { ArrowLeft: -1, ArrowRight: 1 }[code];
    if (way) void controller.nudge(way * (shiftKey ? FRAMES_PER_SECOND : 1));
    if (code === "Space" && !repeat) this.togglePause();
    return way !== undefined || code === "Space";
  }

  #onUpdate(update: Update, effects: Efecto[], jumped: boolean): void {
    const { stage } = this;
    const { words } = stage;
    if (jumped) stage.painter?.settle();
    stage.show(effects);
    this.ownMatch &&= this.controller.driver === "person";
    if (update.saved !== undefined && this.ownMatch) this.#keep(update.saved);
    if (update.botFault) stage.warn(words.warnings.botFault(faultText(update.botFault, words)));
    this.#followSound();
    this.#followView(update);
    this.element.dataset.cuadro = String(this.controller.frame);
    this.element.dataset.huella = update.fingerprint;
    this.emit("update", update);
  }

  /** What the painter shows besides the match: a ghost, and one seat's view if hands are hidden. */
  #followView({ ghost }: Update): void {
    const { controller, hotSeat } = this;
    const { painter, manifest } = this.stage;
    if (ghost) this.#ghostScene.apply(ghost);
    if (!painter || !manifest) return;
    painter.ghost = ghost ? this.#ghostScene : null;
    const played = controller.driver === "person";
    if (played && !controller.ending)
      hotSeat.follow(controller.scene, controller.options.jugadores ?? manifest.jugadores);
    painter.seat = played ? hotSeat.view : null;
    if (hotSeat.awaited !== 0) controller.pause();
  }

  #keep(valor: Json): void {
    if (this.#options.guardado !== undefined) {
      this.amend({ guardado: valor });
    } else if (this.game?.competition === false && !remember(this.game.progressKeys[0], valor)) {
      this.stage.warn(this.stage.words.warnings.noStorage);
    }
    this.emit("guardado", { valor });
  }

  #followSound(): void {
    const { phase, speed, scene } = this.controller;
    this.stage.speakers.follow(phase === "running" && speed <= FASTEST_WITH_EFFECTS ? scene : null);
  }

  /** Whether the game has shown its own results. One that ends as it opens would restart for ever. */
  get #startsOver(): boolean {
    const { phase, driver, ending } = this.controller;
    const wanted = this.#page.final === false && this.mayRestart && driver === "person";
    return wanted && phase === "ended" && !ending?.error && Number(ending?.cuadros) > 1;
  }

  #onChange(): void {
    const { stage } = this;
    const { phase, driver } = this.controller;
    const before = this.#shown;
    this.#shown = { phase, driver };
    if (phase === "running" && before.phase !== phase) this.hotSeat.passed();
    this.#bar.refresh();
    this.#followSound();
    if (phase !== before.phase || driver !== before.driver) {
      if (phase === "loading") stage.hands.release();
      else if (phase === "running") stage.hands.resume();
      this.element.dataset.estado = STATE_NAMES[phase];
      this.refreshCard();
      this.#announce(before.phase === "loading");
    }
    this.emit("change", null);
  }

  #announce(opened: boolean): void {
    const { controller, game, stage } = this;
    const { phase, failure, ending, driver, seed: semilla, difficulty: dificultad } = controller;
    if (phase === "failed" && failure)
      this.emit("error", { ...failure, mensaje: reasonText(failure, stage.words) });
    if (!game || !controller.open) return;
    const { nombre: juego, identidad } = game.bundle;
    if (opened) this.emit("listo", { juego, identidad, semilla, dificultad });
    // A playback reaches an end that was announced when the match was played.
    if (controller.phase !== "ended" || !ending || driver === "recording") return;

    const own = this.ownMatch;
    const finished = (grabacion: string) => {
      const asistida = !own || (JSON.parse(grabacion) as Grabacion).asistida;
      this.emit("fin", { juego, semilla, dificultad, asistida, partida: ending, grabacion });
      if (this.#startsOver) void this.restart();
    };
    controller.recording().then(finished, (error: unknown) => controller.fail(error));
    if (ending.error)
      this.emit("error", {
        ...causeOf(ending.error),
        mensaje: faultText(ending.error, stage.words),
      });
  }
}
