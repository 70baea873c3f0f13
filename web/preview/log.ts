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

  /** The lines up to this frame are listed already, when the match is played back. */
  let listedUpTo = -1;
  let reached = -1;

  /** A warning of the page's has no frame: it may be noticed long after its cause. */
  function add(frame: number | null, level: string, text: string): void {
    const jump =
      frame !== null &&
      button(
        { title: words.preview.goToFrame },
        () => {
          controller.pause();
          void controller.seek(frame);
        },
        String(frame),
      );
    lines.append(
      h("li", { class: level, "data-frame": frame ?? undefined }, jump, h("pre", {}, text)),
    );
    if (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove();
  }

  function addFault(fault: Fallo | null | undefined, who: string): void {
    const text = fault && `${who}${faultText(fault)}\n${fault.pila}`.trimEnd();
    if (!text || faults.has(text)) return;
    faults.add(text);
    add(fault.cuadro, "error", text);
  }

  player.addEventListener("change", () => {
    if (controller.phase === "loading" && controller.reviewing) {
      listedUpTo = reached;
    } else if (controller.phase === "loading") {
      fill(lines);
      faults.clear();
      listedUpTo = reached = -1;
    } else if (controller.driver === "person" && listedUpTo >= 0) {
      // Taken over: what came after this frame will not happen again.
      for (const line of lines.querySelectorAll<HTMLElement>("[data-frame]"))
        if (Number(line.dataset.frame) > controller.frame) line.remove();
      faults.clear();
      listedUpTo = -1;
      reached = controller.frame;
    }
  });
  player.addEventListener("update", ({ detail }) => {
    reached = Math.max(reached, detail.ending?.error?.cuadro ?? controller.frame);
    if (detail.log.length === 0 && !detail.ending && !detail.botFault) return;
    const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 30;
    for (const { cuadro, nivel, origen, texto } of detail.log.slice(-MOST_LINES)) {
      if (cuadro <= listedUpTo) continue;
      add(cuadro, nivel === "log" ? "" : nivel, origen === "bot" ? `bot: ${texto}` : texto);
    }
    addFault(detail.botFault, "bot: ");
    addFault(detail.ending?.error, "");
    if (following) lines.scrollTop = lines.scrollHeight;
  });
  player.addEventListener("warning", ({ detail }) => add(null, "warn", detail));
  return h("section", { class: "panel" }, h("h2", {}, words.preview.log), lines);
}
