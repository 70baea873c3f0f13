import type { CoreGame, MainModule } from "../../../build/wasm/player.mjs";
import type { Controls, VerifyRequest } from "../contract/protocol.ts";
import type { Entrada, OpcionesDePartida, Paquete, Veredicto } from "../contract/types.ts";
import { reworded } from "../words/core.ts";
import { explain } from "../words/library.ts";
import { Authority } from "./authority.ts";
import { Handle } from "./handle.ts";
import { writeInput } from "./input-numbers.ts";
import { withPlace } from "./locate.ts";
import { Partida } from "./match.ts";
import { encode, unwrap } from "./refusal.ts";
import { Rollback } from "./rollback.ts";
import { type SharedStart, startText } from "./shared-match.ts";

/** An open bundle. Its script is compiled once for all the matches played one after another. */
export class Juego {
  readonly paquete: Paquete;
  readonly #module: MainModule;
  readonly #controls: Controls;
  readonly #handle: Handle<CoreGame>;

  /** @internal Use `Motor.abrir`. */
  constructor(module: MainModule, paquete: Paquete | string) {
    const text =
      typeof paquete === "string" ? paquete.replace(/^\uFEFF/, "") : JSON.stringify(paquete);
    this.#module = module;
    this.#handle = new Handle(new module.CoreGame(), explain("juego-cerrado"));
    this.#controls = this.#handle.open((core) => unwrap<Controls>(core.open(text)));
    this.paquete = typeof paquete === "string" ? JSON.parse(text) : paquete;
  }

  /**
   * Runs the start of the script. A fault there is not thrown: it is the match's result. Bad
   * options throw `Rechazo`. A match holds up to 128 MiB of addresses until it is closed.
   */
  crearPartida(opciones: OpcionesDePartida = {}): Partida {
    return new Partida(this.#module, this.#handle.core, this.paquete, this.#controls, opciones);
  }

  /** @internal For online play. */
  get canales(): Controls["canales"] {
    return this.#controls.canales;
  }

  /** @internal For online play. Throws `Rechazo`. */
  crearRollback(start: SharedStart): Rollback {
    return new Rollback(
      new this.#module.CoreRollback(),
      this.#handle.core,
      this.paquete,
      this.#controls,
      start,
    );
  }

  /** @internal For the referee of a secret match. Throws `Rechazo`. */
  crearAuthority(start: SharedStart): Authority {
    return new Authority(
      new this.#module.CoreAuthority(),
      this.#handle.core,
      this.paquete,
      this.#controls,
      start,
    );
  }

  /** @internal The value of each of `canales` in an input. Throws `Rechazo`. */
  channelsOf(input: Entrada): number[] {
    const { core } = this.#handle;
    writeInput(core.input(), input, this.#controls);
    return Array.from(core.channels());
  }

  /** @internal Throws `Rechazo` for JSON that no match could start with. It works once closed. */
  checkProgress(guardado: string): void {
    unwrap(this.#module.CoreGame.checkStart(startText({ guardado })));
  }

  /** Replays the text of a recording on this thread, and checks its claims. */
  verificar(
    grabacion: string,
    opciones: Omit<VerifyRequest, "tipo" | "grabacion"> = {},
  ): Veredicto {
    const request = encode({ ...opciones, grabacion });
    const verdict = unwrap<Veredicto>(this.#handle.core.verify(request));
    if (verdict.partida) verdict.partida = withPlace(verdict.partida, this.paquete.juego);
    return verdict.valida ? verdict : reworded(verdict);
  }

  /** Its open matches go on. */
  cerrar(): void {
    this.#handle.close();
  }
}
