// The core's driver for a match whose inputs arrive late: src/match/drivers/rollback.hpp.

import type { CoreGame, CoreRollback, MainModule } from "../../../build/wasm/player.mjs";
import type { Controls, Progress } from "../contract/protocol.ts";
import type { Marcador, Paquete } from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { Handle } from "./handle.ts";
import { withPlace } from "./locate.ts";
import { fitted, fittedJson, fittedText, unwrap } from "./refusal.ts";
import { type CambiosDeEscena, copyOf } from "./scene-changes.ts";
import { type Changes, checkChanges, type SharedStart, startText } from "./shared-match.ts";

export class Rollback {
  readonly #handle: Handle<CoreRollback>;
  readonly #paquete: Paquete;
  readonly #controls: Controls;

  /** Use `Juego.crearRollback`. */
  constructor(
    module: MainModule,
    game: CoreGame,
    paquete: Paquete,
    controls: Controls,
    start: SharedStart,
  ) {
    this.#paquete = paquete;
    this.#controls = controls;
    this.#handle = new Handle(new module.CoreRollback(), explain("partida-cerrada"));
    this.#handle.open((core) => unwrap(core.start(game, startText(start), start.reloj)));
  }

  /** The frame on show, which may be a guess. */
  get frame(): number {
    return this.#handle.core.frame();
  }

  get fingerprint(): string {
    return fittedText(this.#handle.core.fingerprint());
  }

  /** The last frame that was played and will never be played otherwise. */
  get settled(): number {
    return this.#handle.core.settled();
  }

  /** Whether the frame on show is an ending, and whether that is certain. */
  get over(): boolean {
    return this.#handle.core.over();
  }

  get finished(): boolean {
    return this.#handle.core.finished();
  }

  /** The name of the legal move at `index`, which outlasts that index, or 0. */
  moveName(index: number): number {
    return this.#handle.core.moveName(index);
  }

  /** Changes that will not be taken back. Throws `Rechazo` for one that the game has no channel for. */
  fix(changes: Changes): void {
    checkChanges(changes, this.#controls);
    fitted(this.#handle.core.fix(changes));
  }

  /** No more changes will be fixed for frames up to this one. */
  confirm(frame: number): void {
    this.#handle.core.confirm(frame);
  }

  /** Changes that are expected, in place of those expected before. */
  guess(changes: Changes): void {
    fitted(this.#handle.core.guess(changes));
  }

  /** Puts right what was played wrong, and goes on to `target` or the end. */
  advance(target: number): Progress {
    return fittedJson(this.#handle.core.advance(target));
  }

  /** How the scene has changed since the last call, or else all of it. It has no effects. */
  changes(whole = false): CambiosDeEscena {
    return copyOf(fitted(this.#handle.core.changes(false, false, whole)));
  }

  scoreboard(): Marcador {
    return withPlace(fittedJson(this.#handle.core.scoreboard()), this.#paquete.juego);
  }

  /** The text of the recording, up to the frame on show. */
  recording(): string {
    return unwrap(this.#handle.core.recording());
  }

  close(): void {
    this.#handle.close();
  }
}
