// The debugger's controls, with the keys that browsers and editors have for them, and its status.

import { isInScript } from "../../../runtime/host/debugger/moments.ts";
import { changeOf } from "../../../runtime/host/debugger/wording.ts";
import { button, type Child, fill, h } from "../../ui/dom.ts";
import { lineIcon } from "../../ui/icons.ts";
import { reasonText } from "../../words/words.ts";
import type { Debugging, Halt } from "./debugging.ts";
import { language, problemText, said } from "./said.ts";

const MOVES = [
  ["rewind", "Shift+F8", "M18.5 6v12M14 6v12l-9-6z"],
  ["back", "Shift+F10", "M19 13a7.2 7.2 0 0 0-13.5-2M5 6.5V11h4.5M12 17.5v.01"],
  ["over", "F10", "M5 13a7.2 7.2 0 0 1 13.5-2M19 6.5V11h-4.5M12 17.5v.01"],
  ["in", "F11", "M12 4v9M8 9.5l4 4 4-4M12 19v.01"],
  ["out", "Shift+F11", "M12 14V5M8 8.5l4-4 4 4M12 19v.01"],
  ["run", "F8", "M5.5 6v12M10 6v12l9-6z"],
] as const;

function whereText({ pause, stop }: Halt): string {
  const { page } = said();
  const frame =
    pause.scoreboard && !isInScript(pause.at)
      ? page.frameEnd(pause.frame)
      : page.frame(pause.frame);
  const stops: Record<string, string> = page.stops;
  return [frame, stop && stops[stop.reason]].filter(Boolean).join(" · ");
}

/** What was found here, or what went wrong. */
function finding(debugging: Debugging): Child[] {
  const { page } = said();
  const { notice, halt } = debugging;
  if (notice)
    return ["error" in notice ? problemText(notice.error) : page.neverWritten(notice.unwritten)];
  if (halt?.stop?.fault) return [reasonText(halt.stop.fault)];
  const write = halt?.write;
  if (!write) return [];
  return [
    h("code", {}, page.written(write.name, ...changeOf(write, language()))),
    write.writer !== "script" && page.writtenBy(page.writers[write.writer]),
    button({ class: "button small" }, () => debugging.goToWrite(write), page.earlierWrite),
  ];
}

export function toolbar(debugging: Debugging, signal: AbortSignal) {
  const { page } = said();
  const moves = MOVES.map(([move, keys, drawing]) => {
    const go = () =>
      move === "run" || move === "rewind" ? debugging.run(move === "rewind") : debugging.step(move);
    const label = {
      title: `${page.moves[move]} (${keys})`,
      "aria-label": page.moves[move],
      "aria-keyshortcuts": keys,
    };
    return button({ class: "move", ...label }, go, lineIcon("step", drawing));
  });
  const onKey = (event: KeyboardEvent) => {
    const index = MOVES.findIndex(
      ([, keys]) => keys === (event.shiftKey ? "Shift+" : "") + event.key,
    );
    if (!debugging.isOpen || index < 0) return;
    event.preventDefault();
    if (!event.repeat || !debugging.isBusy) moves[index]?.click();
  };
  window.addEventListener("keydown", onKey, { signal, capture: true });
  const status = h("span", { class: "where", role: "status" });
  const cancel = button({ class: "button small cancel" }, () => debugging.cancel(), page.cancel);
  const close = button(
    { class: "remove", "aria-label": page.close },
    () => debugging.show(false),
    "×",
  );
  const found = h("p", { class: "finding", role: "status" });
  let told: unknown[] = [];
  return {
    elements: [
      h("header", {}, h("div", { class: "moves" }, ...moves), status, cancel, close),
      found,
    ],
    refresh() {
      const { halt, isBusy, notice } = debugging;
      status.textContent = halt ? whereText(halt) : isBusy ? page.working : page.playing;
      cancel.hidden = !isBusy;
      found.classList.toggle("wrong", Boolean((notice && "error" in notice) || halt?.stop?.fault));
      if (told[0] !== halt || told[1] !== notice) fill(found, ...finding(debugging));
      told = [halt, notice];
    },
  };
}
