// Where a game is seen, heard and handled: its canvas, sound, controls and cards, inside one element.
// It runs no match: a `Player` hands it scenes, and a source takes its inputs.

import { translated } from "../../runtime/host/contract/presentation.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import type { Scene } from "../../runtime/host/library/scene.ts";
import { buttonsOf } from "../../runtime/host/library/scene-buttons.ts";
import { Art } from "../draw/art.ts";
import { Painter } from "../draw/painter.ts";
import type { Device } from "../input/devices.ts";
import touchStyles from "../input/touch.css?inline";
import type { OpcionesDeReproductor } from "../site/options.ts";
import { problem } from "../site/problem.ts";
import { Speakers } from "../sound/speakers.ts";
import { adoptStyles, fill, h } from "../ui/dom.ts";
import widgetStyles from "../ui/widgets.css?inline";
import { type Words, wordsFor } from "../words/words.ts";
import { type Attention, watchAttention } from "./attention.ts";
import barStyles from "./bar.css?inline";
import cardStyles from "./cards.css?inline";
import { type FetchedGame, fetchGame } from "./fetch-game.ts";
import { Hands } from "./hands.ts";
import type { Director } from "./source.ts";
import stageStyles from "./stage.css?inline";
import { Surface } from "./surface.ts";
import { applyTheme } from "./theme.ts";

export interface StageSettings {
  /** It is the page's only game, so it takes the focus and hears keys pressed on the background. */
  ownsPage?: boolean;
  /** The page is the author's own: the game fills it, and nothing speaks of seeds or recordings. */
  solo?: boolean;
  /** Called once for each different warning. */
  onWarning?(message: string): void;
}

/** portal.css has the same query. */
const PHONE = "(pointer: coarse) and ((width < 600px) or (height < 600px)), (height < 500px)";
/** The share of the loading bar that is the art's. The rest is the engine's. */
const ART_SHARE = 0.8;

export class Stage {
  readonly element = h("div", { class: "greengames" });
  /** It takes the focus that Safari denies to buttons. A toolbar goes at its end. */
  readonly root = h("div", { class: "player", tabindex: -1 });
  readonly progress = h("progress", { max: 1 });
  readonly surface: Surface;
  readonly speakers = new Speakers((message) => this.warn(message));
  readonly attention: Attention;
  readonly hands: Hands;
  readonly solo: boolean;
  words: Words = wordsFor();
  game: FetchedGame | null = null;
  /** The game's, with its texts in the reader's language. */
  manifest: Manifiesto | null = null;
  painter: Painter | null = null;

  readonly #settings: StageSettings;
  readonly #director: Director;
  readonly #redraw: () => void;
  readonly #cover = h("div", { class: "cover" });
  readonly #notice = h("p", { class: "notice", role: "alert" });
  readonly #lifetime = new AbortController();
  readonly #warnings = new Set<string>();
  #painterCreated: Promise<Painter> | undefined;
  /** Counts the loads, so that only the last one goes on. */
  #loads = 0;

  /** `redraw` is called when the picture was lost or resized, or the toolbar is out of date. */
  constructor(director: Director, redraw: () => void, settings: StageSettings) {
    const { root, element } = this;
    const { signal } = this.#lifetime;
    const { ownsPage = false, solo = false } = settings;
    this.solo = solo;
    this.#settings = settings;
    this.#director = director;
    this.#redraw = redraw;
    element.attachShadow({ mode: "open" }).append(root);
    adoptStyles(element, widgetStyles + stageStyles + cardStyles + barStyles + touchStyles);
    this.surface = new Surface(redraw, signal);
    const lost = () => director.leave();
    const target = this.surface.element;
    this.attention = watchAttention({ host: element, target, ownsPage, lost }, signal);
    this.hands = new Hands(this, director, signal);
    this.surface.screen.append(this.hands.buttons.element);
    this.surface.canvas.addEventListener("webglcontextrestored", redraw);
    const { touchPad, typing } = this.hands;
    const arena = h("div", { class: "arena" }, target, touchPad, typing.element, this.#cover);
    root.append(arena, this.#notice);
    this.#notice.addEventListener("click", () => fill(this.#notice));
    const onVisibility = () => (document.hidden ? lost() : director.back());
    document.addEventListener("visibilitychange", onVisibility, { signal });

    const phone = matchMedia(PHONE);
    const lay = () => root.classList.toggle("floating", solo || (ownsPage && phone.matches));
    phone.addEventListener("change", lay, { signal });
    lay();
  }

  get destroyed(): boolean {
    return this.#lifetime.signal.aborted;
  }

  /** Downloads a game and makes it the stage's. Gives null if another load has begun meanwhile. */
  async load(options: OpcionesDeReproductor): Promise<FetchedGame | null> {
    if (!globalThis.WebAssembly || !document.adoptedStyleSheets)
      throw problem("NAVEGADOR", "navegador-antiguo");
    const load = ++this.#loads;
    const current = () => load === this.#loads;
    const downloading = fetchGame(options, (share, { manifiesto }) => {
      if (!current()) return;
      if (share === 0) applyTheme(this.root, manifiesto.pagina);
      this.progress.value = ART_SHARE * share;
    });
    this.#painterCreated ??= Painter.create(this.surface.canvas);
    try {
      const [game, painter] = await Promise.all([downloading, this.#painterCreated]);
      if (current()) this.#install(game, painter, options.idioma);
      return current() ? game : null;
    } catch (error) {
      if (current()) throw error;
      return null;
    }
  }

  /** Forgets the game, and any that was on its way. */
  unload(language?: string): void {
    this.#loads++;
    this.game = null;
    this.speak(language);
  }

  /** Goes on with the same game in another language. */
  speak(language?: string): void {
    if (this.game && this.painter) this.#install(this.game, this.painter, language);
    else this.#chooseWords(language, this.manifest?.idioma);
  }

  /** As `Painter.draw`. Returns whether effects are still moving. */
  draw(scene: Scene, share: number, seconds: number): boolean {
    const { painter } = this;
    if (!painter) return false;
    this.surface.fit(painter);
    painter.draw(scene, share, seconds);
    const seat = painter.seat ?? scene.sharedSeat;
    const buttons = this.#director.live ? buttonsOf(scene, seat, this.words.languages) : [];
    this.hands.buttons.match(buttons, this.surface.size);
    // With a seat of its own, this device has one player.
    const typists = painter.seat ? (scene.escribiendo >> (seat - 1)) & 1 : scene.escribiendo;
    this.hands.wantText(this.#director.live && painter.seat !== 0 ? typists : 0);
    return painter.lively;
  }

  /** Covers the game with a card, or with nothing. The styles read `phase` and `driver`. */
  present(phase: string, driver: string, card: HTMLElement | null): void {
    const hadFocus = this.attention.held;
    Object.assign(this.root.dataset, { phase, driver });
    fill(this.#cover, card);
    // The focused button may have just gone with its card, or been disabled.
    const adrift = !this.root.querySelector(":focus:not(:disabled, [hidden])");
    if (hadFocus && (adrift || this.#director.live)) this.attention.take();
  }

  /** Presses the main button of the card that is showing. Returns false if there is none. */
  confirm(): boolean {
    const main = this.#cover.querySelector<HTMLElement>(".primary");
    main?.click();
    return main !== null;
  }

  pressed(device: Device): void {
    this.root.dataset.device = device;
    this.speakers.wake();
  }

  toggleSound(): void {
    this.speakers.toggle();
    this.#redraw();
  }

  warn(message: string): void {
    if (this.#warnings.has(message)) return;
    this.#warnings.add(message);
    fill(this.#notice, message);
    this.#settings.onWarning?.(message);
  }

  /** For warnings that no longer hold. They may be given again. */
  retract(...messages: string[]): void {
    for (const message of messages) this.#warnings.delete(message);
    if (messages.includes(this.#notice.textContent ?? "")) fill(this.#notice);
  }

  destroy(): void {
    this.unload();
    this.#lifetime.abort();
    this.painter = null;
    this.speakers.close();
    this.#painterCreated?.then(
      (painter) => painter.destroy(),
      () => undefined,
    );
    this.#painterCreated = undefined;
    this.element.remove();
  }

  #chooseWords(...languages: (string | undefined)[]): void {
    this.words = wordsFor(...languages);
    this.root.lang = this.words.locale;
  }

  #install(game: FetchedGame, painter: Painter, language?: string): void {
    const { manifiesto } = game.bundle;
    const { ancho, alto } = manifiesto.resolucion;
    this.#chooseWords(language, manifiesto.idioma);
    this.game = game;
    this.manifest = translated(manifiesto, this.words.languages);
    this.painter = painter;
    this.progress.value = ART_SHARE;
    this.#warnings.clear();
    fill(this.#notice, game.earlier && this.words.warnings.earlierVersion);
    painter.languages = this.words.languages;
    painter.use(new Art(game.resources, manifiesto, this.words, (message) => this.warn(message)));
    this.speakers.words = this.words;
    this.speakers.sounds = game.resources.sounds;
    if (navigator.userActivation?.hasBeenActive) this.speakers.wake();
    this.hands.bind(this.manifest, game.uses.includes("rueda"));
    this.hands.typing.label = this.words.controls.typing;
    this.surface.size = manifiesto.resolucion;
    this.surface.element.ariaLabel = this.manifest.titulo;
    this.root.style.setProperty("--shape", String(ancho / alto));
    const font = game.resources.fonts.get(manifiesto.pagina?.fuente ?? "");
    applyTheme(this.root, manifiesto.pagina, font);
  }
}
