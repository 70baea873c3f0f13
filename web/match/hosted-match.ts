// One match inside the worker, and what the page needs to hear of it.

import type { Aspecto, Efecto, Escena } from "../../runtime/host/contract/scene.ts";
import type { Entrada, LineaDeRegistro } from "../../runtime/host/contract/types.ts";
import { Timeline } from "../../runtime/host/library/timeline.ts";
import type { Instantanea, Partida } from "../../runtime/index.ts";
import { type PackedScene, POSE_LENGTH, type Update } from "./messages.ts";

/** How long a seek works before it lets the page draw, and perhaps ask for another frame. */
const SEEK_SLICE_MS = 120;

export class HostedMatch {
  readonly match: Partida;
  readonly #measured: boolean;
  #timeline: Timeline<Instantanea> | null;
  #sentLooks = new Map<number, Aspecto>();
  #sentSave: string | undefined;
  /** Frames up to this one have been logged, and stay silent when played again. */
  #loggedUpTo = -1;

  constructor(match: Partida, seekable: boolean, measured: boolean) {
    this.match = match;
    this.#measured = measured;
    this.#timeline = seekable ? new Timeline(match) : null;
  }

  step(inputs: Entrada[], withEffects: boolean): Update {
    const { match } = this;
    const scenes: Escena[] = [];
    const scriptMs: number[] = [];
    for (const [index, input] of inputs.entries()) {
      if (match.terminada) break;
      const before = this.#measured ? match.medidas().scriptMs : 0;
      if (this.#timeline) this.#timeline.seek(match.cuadro + 1);
      else match.avanzar(input);
      if (this.#measured) scriptMs.push(match.medidas().scriptMs - before);
      if (withEffects || index >= inputs.length - 2 || match.terminada) scenes.push(match.escena());
    }
    const effects = withEffects ? scenes.flatMap((scene) => scene.efectos) : [];
    return this.#update(scenes.length > 0 ? scenes.slice(-2) : [match.escena()], effects, scriptMs);
  }

  seek(frame: number): Update {
    const deadline = performance.now() + SEEK_SLICE_MS;
    this.#timeline?.seek(frame, () => performance.now() > deadline);
    return this.look();
  }

  /** The match as it stands. */
  look(effects: Efecto[] = []): Update {
    return this.#update([this.match.escena()], effects, []);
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
  }

  #update(scenes: Escena[], effects: Efecto[], scriptMs: number[]): Update {
    const { match } = this;
    const update: Update = {
      scenes: scenes.map((scene) => this.#pack(scene)),
      effects,
      fingerprint: match.huella,
      ending: match.terminada ? match.marcador() : null,
      botFault: match.falloDelBot(),
      log: this.#newLines(),
      scriptMs,
    };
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

  #pack({ piezas, efectos: _, ...rest }: Escena): PackedScene {
    const poses = new Float64Array(piezas.length * POSE_LENGTH);
    const looks = new Map<number, Aspecto>();
    const sent = new Map<number, Aspecto>();
    for (const [index, piece] of piezas.entries()) {
      poses.set(
        [piece.id, piece.x, piece.y, piece.angulo, Number(piece.corte)],
        index * POSE_LENGTH,
      );
      if (this.#sentLooks.get(piece.id) !== piece.aspecto) looks.set(piece.id, piece.aspecto);
      sent.set(piece.id, piece.aspecto);
    }
    this.#sentLooks = sent;
    return { ...rest, poses, looks };
  }
}
