import type { CoreGame, CoreMatch, MainModule } from "../../../build/wasm/player.mjs";
import type { Perfil } from "../contract/profile.ts";
import type { Controls } from "../contract/protocol.ts";
import type { Escena } from "../contract/scene.ts";
import type {
  Campo,
  Comprobacion,
  Dificultad,
  Entrada,
  Fallo,
  Json,
  LineaDeRegistro,
  Marcador,
  Medidas,
  OpcionesDePartida,
  Paquete,
} from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { Handle } from "./handle.ts";
import { writeInput } from "./input-numbers.ts";
import { situar, withPlace } from "./locate.ts";
import { readProfile } from "./profile.ts";
import { encode, fitted, fittedJson, fittedText, Rechazo, unwrap } from "./refusal.ts";
import { type CambiosDeEscena, copyOf } from "./scene-changes.ts";
import { SceneReader } from "./scene-reader.ts";
import { Instantanea } from "./snapshot.ts";

const LAST_FRAME = 2 ** 31;

/** One match. Reading it never changes it. */
export class Partida {
  readonly semilla: number;
  readonly dificultad: Dificultad;
  readonly #module: MainModule;
  readonly #handle: Handle<CoreMatch>;
  readonly #paquete: Paquete;
  readonly #scenes = new SceneReader();
  readonly #controls: Controls;

  /** @internal Use `Juego.crearPartida`. */
  constructor(
    module: MainModule,
    game: CoreGame,
    paquete: Paquete,
    controls: Controls,
    opciones: OpcionesDePartida,
  ) {
    this.#module = module;
    this.#paquete = paquete;
    this.#controls = controls;
    this.#handle = new Handle(new module.CoreMatch(), explain("partida-cerrada"));
    const start = this.#handle.open((core) =>
      unwrap<{ semilla: number; dificultad: Dificultad }>(core.start(game, encode(opciones))),
    );
    this.semilla = start.semilla;
    this.dificultad = start.dificultad;
  }

  get cuadro(): number {
    return this.#handle.core.frame();
  }

  get terminada(): boolean {
    return this.#handle.core.over();
  }

  get huella(): string {
    return fittedText(this.#handle.core.fingerprint());
  }

  /** Plays one frame, unless the match is over. A bot or a recording overrides `entrada`. */
  avanzar(entrada: Entrada = {}): void {
    const { core } = this.#handle;
    writeInput(core.input(), entrada, this.#controls);
    core.hold();
    fitted(core.advance(1));
  }

  /** Plays up to a frame or the end, by the bot, the recording, or the last input held down. */
  avanzarHasta(cuadro: number): void {
    const frames = Math.min(cuadro, LAST_FRAME) - this.cuadro;
    if (frames >= 1) fitted(this.#handle.core.advance(Math.floor(frames)));
  }

  /** Drops the bot or the recording, for good. The match becomes `asistida`. */
  tomarControl(): void {
    this.#handle.core.takeOver();
  }

  /** Holds the bot and the inputs so far too. */
  instantanea(): Instantanea {
    const { core } = this.#handle;
    const handle = new Handle(new this.#module.CoreSnapshot(), explain("instantanea-liberada"));
    handle.open((snapshot) => fitted(core.save(snapshot)));
    return new Instantanea(handle, this.cuadro);
  }

  /** The bytes that the match's snapshots hold together. They share what did not change. */
  get memoriaDeInstantaneas(): number {
    return this.#handle.core.snapshotBytes();
  }

  /** Goes back or forward to a snapshot of this match, even after a fault. It becomes `asistida`. */
  restaurar(instantanea: Instantanea): void {
    if (!fitted(this.#handle.core.restore(instantanea.handle.core))) {
      throw new Rechazo("PETICION_INVALIDA", explain("instantanea-ajena"));
    }
  }

  marcador(): Marcador {
    return withPlace(fittedJson(this.#handle.core.scoreboard()), this.#paquete.juego);
  }

  falloDelBot(): Fallo | null {
    const fault: Fallo | null = fittedJson(this.#handle.core.botFault());
    return fault && this.#paquete.bot ? situar(fault, this.#paquete.bot) : fault;
  }

  /** What to draw, and the effects of the last frame. */
  escena(): Escena {
    return this.#scenes.read(fitted(this.#handle.core.changes(true, true, false)));
  }

  /** @internal How the scene has changed since the last call, for a `Scene` to apply. */
  cambios(withEffects = true): CambiosDeEscena {
    return copyOf(fitted(this.#handle.core.changes(false, withEffects, false)));
  }

  /** The text of the recording so far. */
  grabacion(): string {
    return unwrap(this.#handle.core.recording());
  }

  /** How the match compares so far with the recording that drives it. */
  comprobacion(): Comprobacion {
    return fittedJson(this.#handle.core.tapeCheck());
  }

  /** The last value that the game passed to `juego.guardar`. */
  guardado(): Json | undefined {
    const text = fittedText(this.#handle.core.saved());
    return text === "" ? undefined : JSON.parse(text);
  }

  /** Takes the lines logged since the last call. */
  registro(): LineaDeRegistro[] {
    return fittedJson(this.#handle.core.takeLog());
  }

  medidas(): Medidas {
    return fittedJson(this.#handle.core.measures());
  }

  /** Takes what `perfilarCada` has sampled since the last call. */
  perfil(): Perfil {
    return readProfile(fittedJson(this.#handle.core.takeProfile()), this.#paquete.juego);
  }

  /** Every value that the fingerprint covers. */
  campos(): Campo[] {
    return fittedJson(this.#handle.core.fields());
  }

  cerrar(): void {
    this.#handle.close();
  }
}
