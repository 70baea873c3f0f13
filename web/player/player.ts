// The player: a game's screen, sound and controls inside one element.

import type { Grabacion, Json } from "../../runtime/host/contract/types.ts";
import { causeOf } from "../../runtime/host/contract/wording.ts";
import { Art } from "../draw/art.ts";
import { Painter } from "../draw/painter.ts";
import touchStyles from "../input/touch.css?inline";
import type { Update } from "../match/messages.ts";
import type { Scene } from "../match/scenes.ts";
import { matchQuery, type OpcionesDeInicio, type OpcionesDeReproductor } from "../site/options.ts";
import { SITE } from "../site/site.ts";
import { remember } from "../site/storage.ts";
import { download, fill, h } from "../ui/dom.ts";
import widgetStyles from "../ui/widgets.css?inline";
import { faultText, reasonText, words } from "../words/words.ts";
import { Bar } from "./bar.ts";
import { Controller, FASTEST_WITH_EFFECTS, type Opening } from "./controller.ts";
import { Emitter, type Eventos } from "./events.ts";
import { type FetchedGame, fetchGame, needsOtherVersion } from "./fetch-game.ts";
import { Hands } from "./hands.ts";
import { openingOf } from "./opening.ts";
import playerStyles from "./player.css?inline";
import type { Remote, Settings } from "./remote.ts";
import { screenFor } from "./screens.ts";
import { Speakers } from "./speakers.ts";
import { Surface } from "./surface.ts";

interface InnerEvents extends Eventos {
  /** The phase, the driver or the verdict is another. */
  change: null;
  update: Update;
  warning: string;
}

// A constructed sheet needs no 'unsafe-inline' in a Content-Security-Policy.
const styles = new CSSStyleSheet();
styles.replaceSync(widgetStyles + playerStyles + touchStyles);

export class Player extends Emitter<InnerEvents> implements Remote {
  /** Its `data-estado`, `data-cuadro` and `data-huella` follow the match. */
  readonly element = h("div", { class: "greengames" });
  readonly root = h("div", { class: "player" });
  readonly progress = h("progress", { max: 1 });
  readonly settings: Settings;
  readonly controller: Controller;
  readonly surface: Surface;
  readonly hands: Hands;
  game: FetchedGame | null = null;
  painter: Painter | null = null;

  readonly #bar: Bar;
  readonly #cover = h("div", { class: "cover" });
  readonly #notice = h("p", { class: "notice", role: "alert" });
  readonly #speakers = new Speakers((message) => this.#warn(message));
  readonly #lifetime = new AbortController();
  readonly #warnings = new Set<string>();
  #painterCreated: Promise<Painter> | undefined;
  #options: OpcionesDeReproductor = {};
  /** Counts the loads, so that only the last one goes on. */
  #loads = 0;
  /** What the screens and events last told of. */
  #shown = { phase: "", driver: "" };
  /** Whether this match is the person's own from its start, and so may save their progress. */
  #ownMatch = false;

  constructor(settings: Settings = {}) {
    super();
    this.settings = settings;
    this.controller = new Controller({
      sample: (time) => this.hands.sample(time),
      draw: (scene, seconds) => this.#draw(scene, seconds),
      updated: (update, jumped) => this.#onUpdate(update, jumped),
      changed: () => this.#onChange(),
    });
    this.surface = new Surface(() => this.controller.redraw());
    this.hands = new Hands(this, this.surface, this.#lifetime.signal);
    this.#bar = new Bar(this, this.hands);
    this.surface.screen.append(this.hands.buttons.element);
    this.surface.canvas.addEventListener("webglcontextrestored", () => this.controller.redraw());
    const arena = h(
      "div",
      { class: "arena" },
      this.surface.element,
      this.hands.touchPad,
      this.#cover,
    );
    this.root.append(arena, this.#notice, this.#bar.element);
    for (const gesture of ["pointerup", "keydown"])
      this.root.addEventListener(gesture, () => this.#speakers.wake());
    const shadow = this.element.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.root);
  }

  get muted(): boolean {
    return this.#speakers.muted;
  }

  get attended(): boolean {
    const { activeElement } = this.element.getRootNode() as Document | ShadowRoot;
    if (this.settings.ownsPage)
      return activeElement === this.element || activeElement === document.body;
    // An iframe keeps its active element while the focus is elsewhere.
    return activeElement === this.element && document.hasFocus();
  }

  get mayRewind(): boolean {
    return this.game?.competition === false;
  }

  /** In a competition, a seed that the page was given is good for one try. */
  get mayRestart(): boolean {
    return this.mayRewind || this.#options.semilla === undefined;
  }

  get matchAddress(): string | null {
    const { game, controller } = this;
    if (!game?.listed || game.earlier || game.competition || controller.options.ajustes)
      return null;
    const match = {
      semilla: controller.seed,
      dificultad: controller.difficulty,
      bot: controller.driver === "bot",
    };
    return new URL(matchQuery(game.bundle.nombre, match), SITE).href;
  }

  /** Downloads a game and opens a match: the one of `options`, or else `resumed`. */
  async load(options: OpcionesDeReproductor, resumed?: Opening): Promise<void> {
    const load = ++this.#loads;
    this.#options = options;
    this.game = null;
    this.controller.suspend();
    try {
      // A match is resumed to see it on the game as it is now.
      const wanted = resumed ? { ...options, grabacion: undefined } : options;
      const downloading = fetchGame(wanted, (share) =>
        this.progress.setAttribute("value", String(share)),
      );
      this.#painterCreated ??= Painter.create(this.surface.canvas);
      const [game, painter] = await Promise.all([downloading, this.#painterCreated]);
      if (load !== this.#loads) return;
      this.#install(game, painter);
      await this.#begin(game, resumed ?? this.#opening(game, options));
    } catch (error) {
      if (load === this.#loads) this.controller.fail(error);
    }
  }

  reload(resumed?: Opening): Promise<void> {
    return this.load(this.#options, resumed);
  }

  /** Opens a new match of the same game. `changes` are laid over the options so far. */
  async restart(changes: OpcionesDeInicio = {}): Promise<void> {
    this.#options = { ...this.#options, cuadro: undefined, ...changes };
    const { game } = this;
    if (!game || needsOtherVersion(game, this.#options)) return this.reload();
    try {
      await this.#begin(game, this.#opening(game, this.#options));
    } catch (error) {
      this.controller.fail(error);
    }
  }

  async again(): Promise<void> {
    const { seed: semilla, difficulty: dificultad } = this.controller;
    // Whoever came to watch a bot or a recording goes on with its seed.
    const watched = this.#options.bot || this.#options.grabacion !== undefined;
    await this.restart(watched ? { semilla, dificultad, bot: false, grabacion: undefined } : {});
    this.controller.play();
  }

  async playOtherVersion(): Promise<void> {
    const options = { ...this.controller.options, otraVersion: true };
    if (this.game) await this.#begin(this.game, { options, phase: "running" });
  }

  togglePause(): void {
    if (this.controller.phase === "running") this.controller.pause();
    else this.controller.play();
  }

  toggleSound(): void {
    this.#speakers.toggle();
    this.#bar.refresh();
  }

  confirm(): void {
    if (this.controller.phase === "paused") this.controller.play();
    else this.#cover.querySelector<HTMLElement>(".primary")?.click();
  }

  focus(): void {
    this.surface.element.focus({ preventScroll: true });
  }

  async download(): Promise<void> {
    const name = `${this.game?.bundle.nombre}-${this.controller.seed}.grabacion.json`;
    download(name, await this.controller.recording());
  }

  destroy(): void {
    this.#loads++;
    this.#lifetime.abort();
    this.game = this.painter = null;
    this.controller.suspend();
    this.controller.close();
    this.surface.close();
    this.#speakers.close();
    this.#painterCreated?.then(
      (painter) => painter.destroy(),
      () => undefined,
    );
    this.#painterCreated = undefined;
    this.element.remove();
  }

  #install(game: FetchedGame, painter: Painter): void {
    const { manifiesto } = game.bundle;
    this.game = game;
    this.painter = painter;
    this.#warnings.clear();
    fill(this.#notice, game.earlier && words.warnings.earlierVersion);
    painter.use(new Art(game.resources, manifiesto, (message) => this.#warn(message)));
    this.#speakers.sounds = game.resources.sounds;
    if (navigator.userActivation?.hasBeenActive) this.#speakers.wake();
    this.hands.bind(manifiesto);
    this.surface.size = manifiesto.resolucion;
    this.surface.element.ariaLabel = manifiesto.titulo;
    this.root.style.setProperty(
      "--shape",
      String(manifiesto.resolucion.ancho / manifiesto.resolucion.alto),
    );
  }

  #opening(game: FetchedGame, wanted: OpcionesDeInicio): Opening {
    const opening = openingOf(game, wanted, this.settings.preview);
    this.controller.speed = wanted.velocidad ?? 1;
    return opening;
  }

  #begin(game: FetchedGame, opening: Opening): Promise<void> {
    const { bot, grabacion, ajustes } = opening.options;
    this.#ownMatch = !bot && grabacion === undefined && !ajustes && !opening.frame;
    return this.controller.begin(game.bundle, opening);
  }

  #draw(scene: Scene, seconds: number): boolean {
    const { painter, controller } = this;
    if (!painter || controller.phase === "loading") return false;
    this.surface.fit(painter);
    painter.draw(scene, seconds);
    this.hands.buttons.match(this.hands.live ? scene : null, this.surface.size);
    this.#bar.follow();
    return painter.lively;
  }

  #onUpdate(update: Update, jumped: boolean): void {
    if (jumped) this.painter?.settle();
    for (const effect of update.effects) {
      this.painter?.show(effect);
      this.#speakers.play(effect);
    }
    this.#ownMatch &&= this.controller.driver === "person";
    if (update.saved !== undefined && this.#ownMatch) this.#keep(update.saved);
    if (update.botFault) this.#warn(words.warnings.botFault(faultText(update.botFault)));
    this.#followMusic();
    this.element.dataset.cuadro = String(this.controller.frame);
    this.element.dataset.huella = update.fingerprint;
    this.emit("update", update);
  }

  #keep(valor: Json): void {
    if (this.#options.guardado !== undefined) {
      this.#options = { ...this.#options, guardado: valor };
    } else if (this.game?.competition === false && !remember(this.game.progressKey, valor)) {
      this.#warn(words.warnings.noStorage);
    }
    this.emit("guardado", { valor });
  }

  #followMusic(): void {
    const { phase, speed, scenes } = this.controller;
    this.#speakers.loop(
      (phase === "running" && speed <= FASTEST_WITH_EFFECTS && scenes.current?.musica) || null,
    );
  }

  #onChange(): void {
    const { phase, driver } = this.controller;
    const before = this.#shown;
    this.#shown = { phase, driver };
    this.#bar.refresh();
    this.#followMusic();
    if (phase !== before.phase || driver !== before.driver) {
      const hadFocus = this.attended;
      this.hands.release();
      this.root.dataset.phase = phase;
      this.root.dataset.driver = driver;
      this.element.dataset.estado = STATE_NAMES[phase];
      fill(this.#cover, screenFor(this, this.progress));
      // The focused button may have just gone with its screen, or been disabled.
      const adrift = !this.root.querySelector(":focus:not(:disabled, [hidden])");
      if (hadFocus && (adrift || this.hands.live)) this.focus();
      this.#announce(before.phase === "loading");
    }
    this.emit("change", null);
  }

  #announce(opened: boolean): void {
    const { controller, game } = this;
    const { phase, failure, ending, driver, seed: semilla, difficulty: dificultad } = controller;
    if (phase === "failed" && failure)
      this.emit("error", { ...failure, mensaje: reasonText(failure) });
    if (!game || !controller.open) return;
    const { nombre: juego, identidad } = game.bundle;
    if (opened) this.emit("listo", { juego, identidad, semilla, dificultad });
    // A playback reaches an end that was announced when the match was played.
    if (controller.phase !== "ended" || !ending || driver === "recording") return;

    const own = this.#ownMatch;
    const finished = (grabacion: string) => {
      const asistida = !own || (JSON.parse(grabacion) as Grabacion).asistida;
      this.emit("fin", { juego, semilla, dificultad, asistida, partida: ending, grabacion });
    };
    controller.recording().then(finished, (error: unknown) => controller.fail(error));
    if (ending.error)
      this.emit("error", { ...causeOf(ending.error), mensaje: faultText(ending.error) });
  }

  #warn(message: string): void {
    if (this.#warnings.has(message)) return;
    this.#warnings.add(message);
    fill(this.#notice, message);
    this.emit("warning", message);
  }
}

const STATE_NAMES = {
  loading: "cargando",
  ready: "listo",
  running: "jugando",
  paused: "pausa",
  ended: "fin",
  failed: "error",
} as const;
