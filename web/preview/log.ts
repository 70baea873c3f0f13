// The log's panel. It lists the lines around the frame that is on the screen.

import type { LocalSource } from "../player/local-source.ts";
import { button, h, panel } from "../ui/dom.ts";
import { words } from "../words/words.ts";
import type { Line } from "./log-lines.ts";
import { throttled } from "./throttle.ts";

const REFRESH_MS = 100;
const LINES_SHOWN = 500;
/** Of those, at least these are of later frames, if there are any. */
const LINES_AHEAD = 100;

/** `debugFault` gives the button that opens the fault of a frame in the debugger. */
export function logPanel(
  local: LocalSource,
  lines: readonly Line[],
  debugFault: (frame: number) => HTMLElement,
  signal: AbortSignal,
) {
  const { controller, player } = local;
  const { log: title, logHint, goToFrame } = words.preview;
  const list = h("ol", { class: "log", tabindex: 0, "aria-label": title, "data-hint": logHint });
  const rows = new Map<Line, HTMLElement>();
  /** The last line that the match has reached. */
  let current: Line | undefined;

  function row({ frame, timeless, level, text, isFault }: Line): HTMLElement {
    const seek = () => {
      controller.pause();
      void controller.seek(frame);
    };
    const jump = !timeless && button({ title: goToFrame }, seek, String(frame));
    return h(
      "li",
      { class: level !== "log" && level },
      jump,
      h("pre", {}, text),
      isFault && debugFault(frame),
    );
  }

  /** How far the current line is below the list's lower edge. */
  function overhang(): number {
    const element = current && rows.get(current);
    return element
      ? element.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom
      : 0;
  }

  function refresh(): void {
    const { match } = controller.state;
    // A fault's frame may not have been counted.
    const frame = match?.ending ? Number.POSITIVE_INFINITY : player.scene.cuadro;
    const at = lines.findLastIndex((line) => line.frame <= frame);
    const start = Math.max(0, Math.min(lines.length, at + 1 + LINES_AHEAD) - LINES_SHOWN);
    const shown = new Set(lines.slice(start, start + LINES_SHOWN));
    if (lines[at] === current && shown.size === rows.size && rows.has(lines[start] as Line)) return;
    // Whoever has scrolled up to read a running match's lines stays there.
    const following = controller.phase !== "running" || overhang() < 30;
    // Rows that stay are not moved, or a click on one would be lost.
    for (const [line, element] of rows) if (!shown.has(line) && rows.delete(line)) element.remove();
    let previous: HTMLElement | undefined;
    for (const line of shown) {
      const element = rows.get(line) ?? row(line);
      if (!rows.has(line))
        list.insertBefore(element, previous ? previous.nextSibling : list.firstChild);
      rows.set(line, element);
      previous = element;
    }
    current = lines[at];
    if (following) list.scrollTop += overhang();
  }

  const refreshSoon = throttled(refresh, REFRESH_MS);
  for (const name of ["change", "update", "warning"] as const) local.on(name, signal, refreshSoon);
  refreshSoon();
  return panel(title, list);
}
