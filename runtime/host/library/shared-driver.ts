// What the core's two drivers of an online match have in common.

import type {
  ClassHandle,
  CoreAuthority,
  CoreGame,
  CoreRollback,
} from "../../../build/wasm/player.mjs";
import type { Controls } from "../contract/protocol.ts";
import type { Marcador, Paquete } from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { Handle } from "./handle.ts";
import { withPlace } from "./locate.ts";
import { fitted, fittedJson, unwrap } from "./refusal.ts";
import { type Changes, checkChanges, type SharedStart, startText } from "./shared-match.ts";

export abstract class SharedDriver<Core extends ClassHandle & (CoreAuthority | CoreRollback)> {
  readonly #handle: Handle<Core>;
  readonly #paquete: Paquete;
  readonly #controls: Controls;

  /** Use `Juego.crearAuthority` or `Juego.crearRollback`. */
  constructor(
    blank: Core,
    game: CoreGame,
    paquete: Paquete,
    controls: Controls,
    start: SharedStart,
  ) {
    this.#paquete = paquete;
    this.#controls = controls;
    this.#handle = new Handle(blank, explain("partida-cerrada"));
    this.#handle.open((core) => unwrap(core.start(game, startText(start), start.reloj)));
  }

  /** The last frame that was played. In a `Rollback` it may be a guess, and so may its ending. */
  get frame(): number {
    return this.core.frame();
  }

  get over(): boolean {
    return this.core.over();
  }

  /** The name of the legal move at `index`, which outlasts that index, or 0. */
  moveName(index: number): number {
    return this.core.moveName(index);
  }

  /** Changes that will not be taken back. Throws `Rechazo` for one that the game has no channel for. */
  fix(changes: Changes): void {
    checkChanges(changes, this.#controls);
    fitted(this.core.fix(changes));
  }

  /** These two tell everything, up to `frame`. */
  scoreboard(): Marcador {
    return withPlace(fittedJson(this.core.scoreboard()), this.#paquete.juego);
  }

  recording(): string {
    return unwrap(this.core.recording());
  }

  close(): void {
    this.#handle.close();
  }

  protected get core(): Core {
    return this.#handle.core;
  }
}
