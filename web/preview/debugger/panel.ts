// The debugger's place on the page: a button among the panels, and a column beside the game.

import "./debugger.css";
import type { Pause } from "../../../runtime/host/debugger/pause.ts";
import { callName } from "../../../runtime/host/debugger/wording.ts";
import { button, fill, h, panel, refill, setText } from "../../ui/dom.ts";
import type { Debugging } from "./debugging.ts";
import { Editor, type Marks } from "./editor.ts";
import { pointList, shortPlace } from "./point-list.ts";
import type { Point } from "./points.ts";
import { language, said } from "./said.ts";
import { toolbar } from "./toolbar.ts";
import { ValueTree } from "./values.ts";

function kindOf(point: Point, { problems }: Debugging): string {
  if (problems.has(point)) return "wrong";
  return point.shown ? "logs" : point.condition ? "conditional" : "stops";
}

function workbench(debugging: Debugging, signal: AbortSignal): HTMLElement {
  const { page } = said();
  let pause: Pause | undefined;
  let level: number | undefined;
  let file = "";

  const controls = toolbar(debugging, signal);
  const files = h("select", { "aria-label": page.file });
  const editor = new Editor({
    label: page.source,
    onLineNumber: (line) => debugging.toggle(file, line),
    textOf: async (expression) =>
      pause?.evaluate(expression, level).then(
        ({ text }) => text,
        () => undefined,
      ),
  });
  const values = new ValueTree(debugging);
  const stack = h("ol", { class: "stack" });
  const points = pointList(debugging, (point) => {
    file = point.file;
    showSource(point.line);
  });
  const calls = h("section", {}, h("h3", {}, page.stack), stack);
  const details = h(
    "div",
    { class: "details" },
    values.element,
    h("div", {}, calls, points.element),
  );
  const element = h(
    "section",
    { class: "panel debugger", "aria-label": page.title, "data-pauses": "" },
    ...controls.elements,
    files,
    editor.element,
    details,
  );

  function showSource(reveal?: number): void {
    const names = debugging.session?.program.files ?? [];
    if (!names.includes(file)) file = names[0] ?? file;
    refill(files, ...names.map((name) => h("option", {}, name)));
    files.value = file;
    const call = level === undefined ? undefined : pause?.stack[level];
    const { line = 0, column = 0 } = call ?? {};
    const own = debugging.points.all.filter((point) => point.file === file);
    const marks: Marks = {
      points: own.map((point) => [point.line, kindOf(point, debugging)]),
      current: call?.file === file ? { line, column, isCaller: level !== 0 } : undefined,
    };
    editor.show(
      debugging.files[file] ?? (debugging.session ? `// ${page.noSource}` : ""),
      marks,
      reveal,
    );
  }

  function choose(chosen: number | undefined): void {
    level = chosen;
    const call = level === undefined ? undefined : pause?.stack[level];
    if (call?.isOwn && call.file) file = call.file;
    const rows = (pause?.stack ?? []).map((each, index) => {
      const attributes = {
        class: each.isOwn ? "name" : "name dim",
        "aria-current": index === level && "true",
      };
      const place = h("span", { class: "dim" }, each.file ? shortPlace(each.file, each.line) : "");
      return h(
        "li",
        {},
        button(attributes, () => choose(index), callName(each, language())),
        place,
      );
    });
    fill(stack, ...rows);
    calls.hidden = rows.length === 0;
    values.show(pause, level);
    showSource(call?.isOwn ? call.line : undefined);
  }

  function refresh(): void {
    element.hidden = !debugging.isOpen;
    if (element.hidden) return;
    element.ariaBusy = String(debugging.isBusy);
    controls.refresh();
    points.refresh();
    const now = debugging.halt?.pause;
    const hasMoved = now !== pause;
    pause = now;
    if (hasMoved) choose(pause?.ownLevel);
    else showSource();
  }

  files.addEventListener("change", () => {
    file = files.value;
    showSource();
  });
  debugging.addEventListener("change", refresh, { signal });
  signal.addEventListener("abort", () => {
    editor.destroy();
    element.remove();
  });
  calls.hidden = true;
  refresh();
  return element;
}

/** The column is made when it is first opened, next to the one that holds `stage`. */
export function debuggerPanel(debugging: Debugging, stage: Element, signal: AbortSignal) {
  const { page } = said();
  const toggle = button({ class: "button" }, () => debugging.show(!debugging.isOpen));
  let column: HTMLElement | undefined;
  let wasOpen = false;
  let wasHalted = false;
  const refresh = () => {
    const { isOpen, halt } = debugging;
    setText(toggle, isOpen ? page.close : page.open);
    if (isOpen && !column) {
      column = workbench(debugging, signal);
      stage.parentElement?.after(column);
    }
    // On a phone it is below the game, which may have just come to a breakpoint.
    if (isOpen && (!wasOpen || (halt?.stop && !wasHalted)))
      requestAnimationFrame(() => column?.scrollIntoView({ block: "nearest" }));
    wasOpen = isOpen;
    wasHalted = halt !== undefined;
  };
  debugging.addEventListener("change", refresh, { signal });
  refresh();
  return panel(page.title, toggle, h("p", { class: "dim hint" }, page.hint));
}

export const faultButton = (debugging: Debugging, frame: number) =>
  button({ class: "debug-fault" }, () => debugging.goToFault(frame), said().page.debugFault);
