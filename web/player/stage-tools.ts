// What every toolbar has: sound, full screen and a list of moves.

import type { Scene } from "../../runtime/host/library/scene.ts";
import { button, fill, h, refill } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import type { Stage } from "./stage.ts";

export const tool = (run: () => unknown, kind = "") => button({ class: `tool ${kind}` }, run);

export function relabel(element: HTMLElement, name: IconName, label: string): void {
  if (element.title === label) return;
  element.title = element.ariaLabel = label;
  fill(element, icon(name));
}

export class StageTools {
  readonly sound = tool(() => this.#stage.toggleSound());
  readonly fullScreen = tool(() => {
    const { root } = this.#stage;
    return root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen();
  });
  /** A turn-based game that draws no buttons and binds no controls is played from it. */
  readonly moves = h("select", { class: "essential", hidden: true });
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.fullScreen.hidden = !document.fullscreenEnabled;
    this.moves.addEventListener("change", () => {
      stage.hands.choose(this.moves.selectedIndex - 1);
      this.moves.selectedIndex = 0;
    });
  }

  follow({ jugadas, buttonPieces, turno }: Scene): void {
    const { speakers, hands, manifest, words, painter } = this.#stage;
    relabel(this.fullScreen, "expand", words.bar.fullScreen);
    if (speakers.muted) relabel(this.sound, "muted", words.bar.unmute);
    else relabel(this.sound, "sound", words.bar.mute);

    // The moves of another seat would give its hand away.
    const own = turno === 0 || (painter?.seat ?? turno) === turno;
    const unplayable = buttonPieces.size + Object.keys(manifest?.controles ?? {}).length === 0;
    this.moves.hidden = !(jugadas && own && hands.live && unplayable);
    if (!jugadas || this.moves.hidden) return;
    const names = jugadas.map(({ etiqueta, accion }) =>
      etiqueta === "e" ? words.bar.endTurn : `${etiqueta} ${JSON.stringify(accion)}`,
    );
    this.moves.ariaLabel = words.bar.moves;
    refill(this.moves, ...[words.bar.chooseMove, ...names].map((name) => h("option", {}, name)));
  }
}
