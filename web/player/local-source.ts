// Matches and playbacks on this device, as a player's source. It opens what the page asks for, and
// tells the page what happens.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type { Grabacion, Json, Pagina } from "../../runtime/host/contract/types.ts";
import { causeOf } from "../../runtime/host/contract/wording.ts";
import { Scene } from "../../runtime/host/library/scene.ts";
import type { Update } from "../match/hosted-match.ts";
import { linkTo } from "../site/address.ts";
import { checkOptions } from "../site/options.ts";
import { SITE } from "../site/site.ts";
import { download } from "../ui/dom.ts";
import { faultText, reasonText } from "../words/words.ts";
import { Bar } from "./bar.ts";
import { cardFor } from "./cards.ts";
import { Controller, FASTEST_WITH_EFFECTS } from "./controller.ts";
import { Emitter, type Eventos } from "./events.ts";
import { needsOtherVersion } from "./fetch-game.ts";
import {
  addressOf,
  isOwn,
  type Opening,
  openingOf,
  tableOf,
  type Wanted,
  watches,
} from "./play.ts";
import { Player } from "./player.ts";
import type { Remote, Settings } from "./remote.ts";
import type { Showing, Source } from "./source.ts";
import type { Stage } from "./stage.ts";

interface InnerEvents extends Eventos {
  /** The state, the play or the verdict is another. */
  change: null;
  update: Update;
  warning: string;
}

const IN_PERSON = { bot: false, grabacion: undefined };

export class LocalSource extends Emitter<InnerEvents> implements Source, Remote {
  readonly settings: Settings;
  readonly controller: Controller;
  readonly player: Player;
  readonly stage: Stage;
  /** What the page has asked for. What is being played is `controller.playing`. */
  wanted: Wanted = {};
  /** What the person has chosen for the next match while this one goes on. */
  chosen: Wanted = {};

  readonly #bar: Bar;
  readonly #ghostScene = new Scene();
  /** What the game saved behind its start card. It counts once the match starts. */
  #unsaved: Json | undefined;
  /** What the cards and events last told of. */
  #shown = { phase: "", driver: "" };

  constructor(settings: Settings = {}) {
    super();
    this.settings = settings;
    const onWarning = (message: string) => this.emit("warning", message);
    this.player = new Player(this, { ...settings, onWarning });
    this.stage = this.player.stage;
    this.controller = new Controller({
      scene: this.player.scene,
      measured: settings.preview === true,
      sample: (time) => this.stage.hands.sample(time),
      starting: () => this.#freshenProgress(),
      updated: (update, effects, jumped) => this.#onUpdate(update, effects, jumped),
      changed: () => this.#onChange(),
    });
    this.#bar = new Bar(this);
    this.stage.root.append(this.#bar.element);
  }

  get mayRewind(): boolean {
    return this.stage.game?.competition === false && !this.settings.solo;
  }

  /** In a competition, a seed that the page was given is good for one try. */
  get mayRestart(): boolean {
    return this.stage.game?.competition === false || this.wanted.semilla === undefined;
  }

  get matchAddress(): string | null {
    const { game } = this.stage;
    const { playing } = this.controller;
    if (!playing || !game?.listed || game.earlier || game.competition || this.wanted.ajustes)
      return null;
    const { nombre, manifiesto } = game.bundle;
    return linkTo(SITE, { juego: nombre, ...addressOf(playing, manifiesto.jugadores) });
  }

  /** Hears of an event until `signal` is aborted. */
  on<Name extends keyof InnerEvents>(
    name: Name,
    signal: AbortSignal,
    hear: (detail: InnerEvents[Name]) => void,
  ): void {
    this.addEventListener(name, ({ detail }) => hear(detail), { signal });
  }

  /** Downloads a game and opens a match. `once` holds for that match alone. */
  load(wanted: Wanted, once?: Wanted): Promise<void> {
    this.wanted = wanted;
    return this.#open(true, once);
  }

  /** Downloads the game again, and opens what was asked for or else `resumed`. */
  reload(resumed?: Opening): Promise<void> {
    // A match is resumed to see it on the game as it is now.
    return this.#open(true, resumed && IN_PERSON, resumed);
  }

  /** Opens a new match of the same game. */
  restart(changes: Wanted = {}, once?: Wanted): Promise<void> {
    const next = { ...this.chosen, ...changes };
    // A ghost is raced on its own seed and difficulty.
    const level = next.semilla ?? next.dificultad;
    const ghost = level === undefined ? this.wanted.ghost : undefined;
    this.wanted = { ...this.wanted, cuadro: undefined, ghost, ...next };
    this.chosen = {};
    return this.#open(false, once);
  }

  choose(changes: Wanted): void {
    const { playing, phase, match } = this.controller;
    const unstarted =
      phase === "ready" ? match?.frame === 0 : phase === "loading" && isOwn(playing);
    if (playing && unstarted) {
      const once = "semilla" in changes ? {} : { semilla: playing.semilla };
      void this.restart({ ...IN_PERSON, ...changes }, once);
    } else {
      this.chosen = { ...this.chosen, ...changes };
      this.emit("change", null);
    }
  }

  again(): void {
    const { semilla, dificultad } = this.controller.playing ?? {};
    // Whoever came to watch a bot or a recording goes on with its level.
    const level = watches(this.wanted) ? { semilla, dificultad, ...this.chosen } : {};
    void this.restart({ ...level, ...IN_PERSON });
    this.controller.play();
  }

  retry(): void {
    // A competition's level cannot be practised.
    if (this.stage.game?.competition) void this.restart();
    else this.#reopen();
    this.controller.play();
  }

  playOtherVersion(): Promise<void> {
    return this.#open(false, { otraVersion: true });
  }

  /** Starts or resumes the match, as soon as it is open, and gives it the keyboard. */
  resume(): void {
    this.controller.play();
    this.stage.attention.take();
  }

  pauseOrResume(): void {
    if (this.controller.phase === "running") this.controller.pause();
    else if (this.controller.match) this.controller.play();
  }

  /** Goes on in another language. */
  speak(idioma: string | undefined): void {
    this.wanted = { ...this.wanted, idioma };
    this.stage.speak(idioma);
    this.#onChange();
    this.refreshCard();
  }

  /** For when the page's `actions` have changed. */
  refreshCard(): void {
    const { phase, driver } = this.controller;
    this.stage.present(phase, driver, this.#startsOver ? null : cardFor(this));
  }

  async download(): Promise<void> {
    const { match } = this.controller;
    if (!match) return;
    const name = `${match.bundle.nombre}-${match.play.semilla}.grabacion.json`;
    await match.wholeRecording().then(
      (recording) => download(name, recording),
      (error: unknown) => this.fail(error),
    );
  }

  destroy(): void {
    this.controller.close();
    this.player.destroy();
  }

  get live(): boolean {
    return this.controller.phase === "running" && this.controller.driver === "person";
  }

  get showing(): Showing {
    const { state, speed } = this.controller;
    const { phase, match } = state;
    return {
      phase,
      flowing: phase === "running" && match.target === null,
      speed,
      audible: speed <= FASTEST_WITH_EFFECTS,
      seat: match?.hotSeat.view ?? null,
      people: match?.play.jugadores ?? 1,
    };
  }

  advance(times: number[]): Promise<void> {
    return this.controller.step(times);
  }

  follow(): void {
    this.#bar.follow();
  }

  fail(error: unknown): void {
    this.controller.fail(error);
  }

  togglePause(): void {
    if (this.controller.driver !== "person" || this.#page.pausa !== false) this.pauseOrResume();
  }

  /** A control starts a match. It ends a pause only where there is no card to do that. */
  wake(confirm = false): void {
    const { phase, driver } = this.controller;
    const bare = driver === "person" && this.#page.pausa === false && !this.settings.preview;
    if (phase === "ready" || (phase === "paused" && (confirm || bare))) this.controller.play();
  }

  leave(): void {
    // A bot or a recording needs no keyboard.
    if (document.hidden || this.live) this.controller.pause();
  }

  back(): void {
    if (this.#page.pausa === false && this.controller.phase === "paused") this.wake();
  }

  /** The keys of a playback work wherever in the player the focus is. */
  key({ code, shiftKey, repeat }: KeyboardEvent): boolean {
    const { controller } = this;
    // Whoever was hammering the space bar as the match ended still gets to read the result.
    if (controller.driver === "person") return code === "Space" && controller.phase === "ended";
    const way = { ArrowLeft: -1, ArrowRight: 1 }[code];
    if (way) void controller.nudge(way * (shiftKey ? FRAMES_PER_SECOND : 1));
    if (code === "Space" && !repeat) this.pauseOrResume();
    return way !== undefined || code === "Space";
  }

  get #page(): Pagina {
    return this.stage.manifest?.pagina ?? {};
  }

  /** Until the match is open, the controller keeps what is asked of it. */
  async #open(anew: boolean, once: Wanted = {}, resumed?: Opening): Promise<void> {
    const { stage, controller, player } = this;
    if (stage.destroyed) return;
    const wanted = { ...this.wanted, ...once };
    if (anew || !stage.game || needsOtherVersion(stage.game, wanted)) stage.unload(wanted.idioma);
    this.#unsaved = undefined;
    controller.suspend();
    try {
      const game = stage.game ?? (await stage.load(wanted));
      if (!game) return;
      checkOptions(wanted);
      const opening = resumed ?? openingOf(game, wanted, () => player.progress.read());
      if (!resumed) controller.speed = wanted.velocidad ?? 1;
      await controller.begin(game.bundle, opening);
    } catch (error) {
      controller.fail(error);
    }
  }

  /** The same table from its first frame, for the person. */
  #reopen(): void {
    const { playing } = this.controller;
    this.wanted = { ...this.wanted, cuadro: undefined };
    if (playing) void this.#open(false, { ...tableOf(playing), ...IN_PERSON });
  }

  /** Another tab may have saved while this one showed its start card. */
  #freshenProgress(): void {
    const stored = isOwn(this.controller.playing) && this.wanted.guardado === undefined;
    if (stored && this.player.progress.stale) this.#reopen();
  }

  #save(): void {
    const valor = this.#unsaved;
    if (valor === undefined || !this.controller.match || this.controller.phase === "ready") return;
    this.#unsaved = undefined;
    if (this.wanted.guardado === undefined) this.player.progress.write(valor);
    else this.wanted = { ...this.wanted, guardado: valor };
    this.emit("guardado", { valor });
  }

  #onUpdate(update: Update, effects: Efecto[], jumped: boolean): void {
    const { stage } = this;
    const { words, painter } = stage;
    const { ghost, saved, botFault } = update;
    if (jumped) painter?.settle();
    if (ghost) this.#ghostScene.apply(ghost);
    if (painter) painter.ghost = ghost ? this.#ghostScene : null;
    this.player.show(effects, update.fingerprint);
    if (saved !== undefined && isOwn(this.controller.playing)) this.#unsaved = saved;
    this.#save();
    if (botFault) stage.warn(words.warnings.botFault(faultText(botFault, words)));
    this.emit("update", update);
  }

  /** Whether the game has shown its own results. One that ends as it opens would restart for ever. */
  get #startsOver(): boolean {
    const { state, driver } = this.controller;
    const wanted = this.#page.final === false && this.mayRestart && driver === "person";
    return wanted && state.phase === "ended" && !state.ending.error && state.ending.cuadros > 1;
  }

  #onChange(): void {
    const { phase, driver } = this.controller;
    const before = this.#shown;
    this.#shown = { phase, driver };
    this.player.changed();
    this.#bar.refresh();
    if (phase !== before.phase || driver !== before.driver) {
      this.refreshCard();
      this.#announce(before.phase === "loading");
    }
    this.emit("change", null);
  }

  #announce(opened: boolean): void {
    const { state, match } = this.controller;
    const { words } = this.stage;
    if (state.phase === "failed")
      this.emit("error", { ...state.failure, mensaje: reasonText(state.failure, words) });
    if (!match) return;
    const { nombre: juego, identidad } = match.bundle;
    const { semilla, dificultad, driver } = match.play;
    if (opened) this.emit("listo", { juego, identidad, semilla, dificultad });
    this.#save();
    // A playback reaches an end that was announced when the match was played.
    if (this.controller.state !== state || state.phase !== "ended" || driver === "recording")
      return;

    const partida = state.ending;
    const finished = (grabacion: string) => {
      const asistida = !isOwn(match.play) || (JSON.parse(grabacion) as Grabacion).asistida;
      this.emit("fin", { juego, semilla, dificultad, asistida, partida, grabacion });
      if (this.#startsOver) void this.restart();
    };
    match.recording().then(finished, (error: unknown) => this.fail(error));
    if (partida.error)
      this.emit("error", { ...causeOf(partida.error), mensaje: faultText(partida.error, words) });
  }
}
