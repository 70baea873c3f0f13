// What the game and its bot logged, with faults and warnings among the lines.

import type { Fallo } from "../../runtime/host/contract/types.ts";
import type { Player } from "../player/player.ts";
import { button, fill, h } from "../ui/dom.ts";
import { faultText, words } from "../words/words.ts";

const MOST_LINES = 500;

export function log(player: Player): HTMLElement {
  const { controller } = player;
  const lines = h("ol", {
    class: "log",
    tabindex: 0,
    "aria-label": words.preview.log,
    "data-hint": words.preview.logHint,
  });
  const faults = new Set<string>();

  function add(frame: number, level: string, text: string): void {
    const jump = button(
      { title: words.preview.goToFrame },
      () => {
        controller.pause();
        void controller.seek(frame);
      },
      String(frame),
    );
    lines.append(h("li", { class: level }, jump, h("pre", {}, text)));
    if (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove();
  }

  function addFault(fault: Fallo | null | undefined, who: string): void {
    const text = fault && `${who}${faultText(fault)}\n${fault.pila}`.trimEnd();
    if (!text || faults.has(text)) return;
    faults.add(text);
    add(fault.cuadro, "error", text);
  }

  player.addEventListener("change", () => {
    if (controller.phase !== "loading") return;
    fill(lines);
    faults.clear();
  });
  player.addEventListener("update", ({ detail }) => {
    if (detail.log.length === 0 && !detail.ending && !detail.botFault) return;
    const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 30;
    for (const { cuadro, nivel, origen, texto } of detail.log.slice(-MOST_LINES)) {
      add(cuadro, nivel === "log" ? "" : nivel, origen === "bot" ? `bot: ${texto}` : texto);
    }
    addFault(detail.botFault, "bot: ");
    addFault(detail.ending?.error, "");
    if (following) lines.scrollTop = lines.scrollHeight;
  });
  player.addEventListener("warning", ({ detail }) => add(controller.frame, "warn", detail));
  return h("section", { class: "panel" }, h("h2", {}, words.preview.log), lines);
}
