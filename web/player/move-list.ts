// A turn-based game that draws no buttons and binds no controls can still be played from a list.

import type { Scene } from "../../runtime/host/library/scene.ts";
import { fill, h } from "../ui/dom.ts";
import type { Stage } from "./stage.ts";

export class MoveList {
  readonly element = h("select", { class: "essential", hidden: true });
  readonly #stage: Stage;
  #listed = "";

  constructor(stage: Stage) {
    this.#stage = stage;
    this.element.addEventListener("change", () => {
      stage.hands.choose(this.element.selectedIndex - 1);
      this.element.selectedIndex = 0;
    });
  }

  follow({ jugadas, buttonPieces, turno }: Scene): void {
    const { hands, manifest, words, painter } = this.#stage;
    // The moves of another seat would give its hand away.
    const own = turno === 0 || (painter?.seat ?? turno) === turno;
    const needed =
      jugadas && own && hands.live && Object.keys(manifest?.controles ?? {}).length === 0;
    this.element.hidden = !needed || buttonPieces.size > 0;
    if (!jugadas || this.element.hidden) return;
    const names = jugadas.map(({ etiqueta, accion }) =>
      etiqueta === "e" ? words.bar.endTurn : `${etiqueta} ${JSON.stringify(accion)}`,
    );
    if (names.join() === this.#listed) return;
    this.#listed = names.join();
    this.element.ariaLabel = words.bar.moves;
    fill(this.element, ...[words.bar.chooseMove, ...names].map((name) => h("option", {}, name)));
  }
}
