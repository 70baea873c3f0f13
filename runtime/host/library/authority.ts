// The core's driver for a match that the referee plays: src/match/drivers/authority.hpp.

import type { CoreAuthority, CoreGame, MainModule } from "../../../build/wasm/player.mjs";
import type { Controls } from "../contract/protocol.ts";
import type { Marcador, Paquete } from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { Handle } from "./handle.ts";
import { withPlace } from "./locate.ts";
import { fitted, fittedJson, fittedText, unwrap } from "./refusal.ts";
import type { CambiosDeEscena } from "./scene-changes.ts";
import { type Changes, checkChanges, type SharedStart, startText } from "./shared-match.ts";

export class Authority {
  readonly #handle: Handle<CoreAuthority>;
  readonly #paquete: Paquete;
  readonly #controls: Controls;

  /** Use `Juego.crearAuthority`. */
  constructor(
    module: MainModule,
    game: CoreGame,
    paquete: Paquete,
    controls: Controls,
    start: SharedStart,
  ) {
    this.#paquete = paquete;
    this.#controls = controls;
    this.#handle = new Handle(new module.CoreAuthority(), explain("partida-cerrada"));
    this.#handle.open((core) => unwrap(core.start(game, startText(start), start.reloj)));
  }

  get frame(): number {
    return this.#handle.core.frame();
  }

  get over(): boolean {
    return this.#handle.core.over();
  }

  /** Whether the game has called `juego.turnos`, and whether it says whose turn it is. */
  get hasTurns(): boolean {
    return this.#handle.core.hasTurns();
  }

  get hasSeats(): boolean {
    return this.#handle.core.hasSeats();
  }

  /** The seat to move, from 1. 0 if it is nobody's turn, or the game does not say. */
  get turn(): number {
    return this.#handle.core.turn();
  }

  /** It changes when the turn or its legal moves do. */
  get turnDigest(): number {
    return this.#handle.core.turnDigest();
  }

  /** The name of the legal move at `index`, or 0. */
  moveName(index: number): number {
    return this.#handle.core.moveName(index);
  }

  /** For frames that are yet to be played. Throws `Rechazo`. */
  fix(changes: Changes): void {
    checkChanges(changes, this.#controls);
    fitted(this.#handle.core.fix(changes));
  }

  /** Plays up to a frame, or the end. */
  advance(target: number): void {
    fitted(this.#handle.core.advance(target));
  }

  /**
   * How the scene has changed for a seat, from 1, or with 0 for the spectators. Null if it has not,
   * unless it is wanted `always`. Its arrays are good only until the core is next called.
   */
  view(seat: number, withEffects: boolean, always: boolean): CambiosDeEscena | null {
    return fitted(this.#handle.core.view(seat, withEffects, always));
  }

  /** The next view of that seat tells all. */
  forget(seat: number): void {
    this.#handle.core.forget(seat);
  }

  /** These three tell everything, so they are for when the match is over. */
  scoreboard(): Marcador {
    return withPlace(fittedJson(this.#handle.core.scoreboard()), this.#paquete.juego);
  }

  recording(): string {
    return unwrap(this.#handle.core.recording());
  }

  /** The JSON text of the last value passed to `juego.guardar`. */
  saved(): string | null {
    return fittedText(this.#handle.core.saved()) || null;
  }

  close(): void {
    this.#handle.close();
  }
}
