// The core's driver for a match whose inputs arrive late: src/match/drivers/rollback.hpp.

import type { CoreGame, CoreRollback, MainModule } from "../../../build/wasm/player.mjs";
import type { Controls, Progress } from "../contract/protocol.ts";
import type { Dificultad, Entrada, Json, Marcador, Paquete } from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { Handle } from "./handle.ts";
import { writeInput } from "./input-numbers.ts";
import { withPlace } from "./locate.ts";
import { encode, fitted, fittedJson, fittedText, Rechazo, unwrap } from "./refusal.ts";
import { type CambiosDeEscena, copyOf } from "./scene-changes.ts";

/** What every copy of one match begins with. */
export interface SharedStart {
  semilla: number;
  dificultad: Dificultad;
  guardado: Json;
  /** How many seats are taken, from the first. */
  jugadores: number;
  /** The wall clock of frame 0, in milliseconds since 1970. */
  reloj: number;
}

/** Threes of frame, channel and value. */
export type Changes = number[];

export class Rollback {
  /** Whether the game has declared `juego.turnos`. */
  readonly turnBased: boolean;
  readonly #handle: Handle<CoreRollback>;
  readonly #paquete: Paquete;
  readonly #controls: Controls;
  /** The channel of the moves, whose names go past its range. */
  readonly #moves: number;

  /** Use `Juego.crearRollback`. */
  constructor(
    module: MainModule,
    game: CoreGame,
    paquete: Paquete,
    controls: Controls,
    { reloj, ...options }: SharedStart,
  ) {
    this.#paquete = paquete;
    this.#controls = controls;
    this.#moves = controls.canales.findIndex(([name]) => name === "jugada");
    this.#handle = new Handle(new module.CoreRollback(), explain("partida-cerrada"));
    this.turnBased = this.#handle.open((core) => unwrap(core.start(game, encode(options), reloj)));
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

  /** The value of each channel in an input. A move is given by a name that outlasts its index. */
  channelsOf(input: Entrada): number[] {
    const { core } = this.#handle;
    writeInput(core.input(), input, this.#controls);
    return Array.from(core.channels());
  }

  /** The name of the legal move at `index`, or 0. */
  moveName(index: number): number {
    return this.channelsOf({ jugada: index })[this.#moves] ?? 0;
  }

  /** The seat to move, from 1. 0 if it is nobody's turn, or the game does not say. */
  get turn(): number {
    return this.#handle.core.turn();
  }

  /** Changes that will not be taken back. Throws `Rechazo` for one that the game has no channel for. */
  fix(changes: Changes): void {
    for (let at = 0; at < changes.length; at += 3) {
      const [, min = 0, max = -1] = this.#controls.canales[changes[at + 1] as number] ?? [];
      const value = changes[at + 2] as number;
      if (value >= min && (value <= max || changes[at + 1] === this.#moves)) continue;
      throw new Rechazo(
        "PETICION_INVALIDA",
        explain("cambio-imposible", { cuadro: changes[at] ?? 0 }),
      );
    }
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
