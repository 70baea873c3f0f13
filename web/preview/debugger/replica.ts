// The debugger plays a copy of the match that is on the screen, in a Worker of its own. So the
// player has none of it, and nothing that is done here can reach that match.

import type { PreviewSources } from "../../../runtime/host/contract/preview-link.ts";
import type { Paquete } from "../../../runtime/host/contract/types.ts";
import { Session } from "../../../runtime/host/debugger/session.ts";
import { lastFrameOf } from "../../../runtime/host/library/recording-head.ts";
import type { Match } from "../../player/match.ts";
import { coreOptions } from "../../player/play.ts";
import { ToolsLink } from "../../tools/tools-link.ts";

export class Replica {
  /** Of the last bundle. Empty for a version whose sources the server does not have. */
  files: Record<string, string> = {};
  readonly #game: string;
  readonly #link = new ToolsLink("depurador-ausente");
  #bundle: Paquete | undefined;
  #copy: { session: Session; match: Match; grabacion?: string } | undefined;
  #present: Match | undefined;
  #last: Match | undefined;

  constructor(game: string) {
    this.#game = game;
  }

  /** Call it as each match opens, so that a playback is known to be of the one before. */
  note(match: Match): void {
    if (match !== this.#present) [this.#last, this.#present] = [this.#present, match];
  }

  /** One call at a time. It keeps its session for as long as the match has the same start. */
  async sessionOf(match: Match): Promise<Session> {
    const { play, bundle } = match;
    const grabacion =
      play.driver === "bot"
        ? undefined
        : play.driver === "recording"
          ? play.grabacion
          : await match.recording();
    const tape = grabacion && { grabacion, otraVersion: true, last: lastFrameOf(grabacion) };
    const copy = this.#copy;
    const isReview = play.driver === "recording" && play.review && this.#last === copy?.match;
    const isSame = copy && (copy.match === match || isReview) && !copy.grabacion === !grabacion;
    if (isSame && bundle === this.#bundle) {
      if (tape && grabacion !== copy.grabacion) await copy.session.follow(tape);
      this.#copy = { session: copy.session, match, grabacion };
      return copy.session;
    }
    this.#copy = undefined;
    if (bundle !== this.#bundle) await this.#open(bundle);
    const ask = this.#link.ask.bind(this.#link);
    const session = await Session.begin(
      ask,
      bundle,
      tape || coreOptions(play),
      (file) => this.files[file],
    );
    this.#copy = { session, match, grabacion };
    return session;
  }

  /** Whatever is being asked is rejected. The next session starts anew. */
  close(): void {
    this.#link.close();
    this.#bundle = this.#copy = undefined;
  }

  async #open(bundle: Paquete): Promise<void> {
    this.#bundle = undefined;
    const response = await fetch(`fuentes/${encodeURIComponent(this.#game)}`).catch(
      () => undefined,
    );
    const sources: PreviewSources | undefined = response?.ok ? await response.json() : undefined;
    this.files = sources?.identity === bundle.identidad ? sources.files : {};
    await this.#link.ask({ tipo: "abrir", paquete: JSON.stringify(bundle) });
    this.#bundle = bundle;
  }
}
