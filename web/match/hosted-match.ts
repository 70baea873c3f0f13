// One match inside the worker, and what the page needs to hear of it.

import type { FuncionCostosa } from "../../runtime/host/contract/profile.ts";
import type {
  Entrada,
  Fallo,
  Json,
  LineaDeRegistro,
  Marcador,
} from "../../runtime/host/contract/types.ts";
import { recordingSummary } from "../../runtime/host/library/recording-head.ts";
import type { CambiosDeEscena } from "../../runtime/host/library/scene-changes.ts";
import { Timeline } from "../../runtime/host/library/timeline.ts";
import type { Instantanea, Juego, Partida } from "../../runtime/index.ts";

export interface Update {
  /** Each must be applied, in order. They have effects only where those should be shown. */
  scenes: CambiosDeEscena[];
  /** The same for the recording that is being raced. */
  ghost?: CambiosDeEscena;
  fingerprint: string;
  /** Set once the match is over. */
  ending: Marcador | null;
  botFault: Fallo | null;
  log: LineaDeRegistro[];
  /** The script's milliseconds in each frame stepped, if the match is measured. */
  scriptMs: number[];
  /** The costliest functions since the last update that had them, if the match is measured. */
  costliest?: FuncionCostosa[];
  /** Set when the game has saved something new. */
  saved?: Json;
}

/** How long a seek works before it lets the page draw, and perhaps ask for another frame. */
const SEEK_SLICE_MS = 120;
/** Sampling slows a frame, so few are sampled. Eleven falls in step with no usual period of a game. */
export const PROFILE_EVERY = 11;
const FRAMES_PER_PROFILE = 30;

export class HostedMatch {
  readonly match: Partida;
  #ghost: { match: Partida; frames: number } | null = null;
  readonly #measured: boolean;
  #timeline: Timeline<Instantanea> | null;
  #sentSave: string | undefined;
  /** Frames up to this one have been logged, and stay silent when played again. */
  #loggedUpTo = -1;
  #profiledAt = 0;

  constructor(match: Partida, seekable: boolean, measured: boolean) {
    this.match = match;
    this.#measured = measured;
    this.#timeline = seekable ? new Timeline(match) : null;
    // What ran as the match opened is no cost of its frames.
    if (measured) match.perfil();
  }

  /** Plays a recording beside the match, frame for frame, as far as it goes. */
  raceAgainst(game: Juego, grabacion: string): void {
    const match = game.crearPartida({ grabacion });
    this.#ghost = { match, frames: recordingSummary(grabacion).partida.cuadros };
  }

  step(inputs: Entrada[], withEffects: boolean): Update {
    const { match } = this;
    const scenes: CambiosDeEscena[] = [];
    const scriptMs: number[] = [];
    for (const [index, input] of inputs.entries()) {
      if (match.terminada) break;
      const before = this.#measured ? match.medidas().scriptMs : 0;
      if (this.#timeline) this.#timeline.seek(match.cuadro + 1);
      else match.avanzar(input);
      if (this.#measured && match.cuadro % PROFILE_EVERY !== 0)
        scriptMs.push(match.medidas().scriptMs - before);
      // The page mixes the last two.
      if (withEffects || index >= inputs.length - 2 || match.terminada)
        scenes.push(match.cambios(withEffects));
    }
    return this.#update(scenes, scriptMs);
  }

  seek(frame: number): Update {
    const deadline = performance.now() + SEEK_SLICE_MS;
    this.#timeline?.seek(frame, () => performance.now() > deadline);
    return this.look();
  }

  /** The match as it stands. */
  look(withEffects = false): Update {
    return this.#update([this.match.cambios(withEffects)], []);
  }

  takeOver(): void {
    this.#timeline?.close();
    this.#timeline = null;
    this.match.tomarControl();
    this.#loggedUpTo = this.match.cuadro;
  }

  close(): void {
    this.#timeline?.close();
    this.match.cerrar();
    this.#ghost?.match.cerrar();
  }

  #update(scenes: CambiosDeEscena[], scriptMs: number[]): Update {
    const { match } = this;
    const update: Update = {
      scenes,
      fingerprint: match.huella,
      ending: match.terminada ? match.marcador() : null,
      botFault: match.falloDelBot(),
      log: this.#newLines(),
      scriptMs,
    };
    this.#ghost?.match.avanzarHasta(Math.min(match.cuadro, this.#ghost.frames));
    update.ghost = this.#ghost?.match.cambios(false);
    if (this.#measured && Math.abs(match.cuadro - this.#profiledAt) >= FRAMES_PER_PROFILE) {
      this.#profiledAt = match.cuadro;
      update.costliest = match.perfil().funciones;
    }
    const saved = match.guardado();
    const savedText = JSON.stringify(saved);
    if (saved !== undefined && savedText !== this.#sentSave) update.saved = saved;
    this.#sentSave = savedText;
    return update;
  }

  #newLines(): LineaDeRegistro[] {
    const lines = this.match
      .registro()
      .filter((line) => line.cuadro > this.#loggedUpTo || this.#isBotAhead(line));
    this.#loggedUpTo = Math.max(this.#loggedUpTo, this.match.cuadro);
    return lines;
  }

  /** The bot acts before a frame, so its lines carry the number of the frame already played. */
  #isBotAhead(line: LineaDeRegistro): boolean {
    return line.origen === "bot" && line.cuadro === this.#loggedUpTo;
  }
}
