// The breakpoints, each with its condition, or with what it shows at every pass.

import { button, fill, h, setText } from "../../ui/dom.ts";
import type { Debugging, Logged } from "./debugging.ts";
import type { Point } from "./points.ts";
import { problemText, said } from "./said.ts";

/** Those around the frame of the pause. */
const SAMPLES_LISTED = 300;

export const shortPlace = (file = "", line = 0) => `${file.split("/").at(-1)}:${line}`;

function sampleList(debugging: Debugging, logged: Logged, frame: number): HTMLElement[] {
  const { samples, isCut } = logged;
  const at = Math.max(
    0,
    samples.findLastIndex((sample) => sample.frame <= frame),
  );
  const first = Math.max(0, Math.min(at - SAMPLES_LISTED / 2, samples.length - SAMPLES_LISTED));
  const rows = samples.slice(first, first + SAMPLES_LISTED).map((sample) => {
    const jump = button({}, () => debugging.goToSample(logged, sample), String(sample.frame));
    const text = sample.problem ? problemText(sample.problem) : sample.text;
    return h("li", { class: sample.problem && "error" }, jump, h("pre", {}, text));
  });
  const list = h("ol", { class: "log" }, ...rows);
  requestAnimationFrame(() => {
    list.scrollTop = (rows[at - first]?.offsetTop ?? 0) - list.offsetTop - list.clientHeight / 2;
  });
  return [h("p", { class: "dim hint" }, said().page.passes(samples.length, isCut)), list];
}

function pointRow(debugging: Debugging, point: Point, reveal: (point: Point) => void) {
  const { page } = said();
  const field = (key: "condition" | "shown") => {
    const label = { placeholder: page[key], "aria-label": page[key] };
    const input = h("input", {
      type: "text",
      value: point[key],
      spellcheck: "false",
      autocapitalize: "off",
      ...label,
    });
    input.addEventListener("change", () => {
      point[key] = input.value.trim();
      debugging.pointsChanged(point);
    });
    return input;
  };
  const place = button({ class: "name" }, () => reveal(point));
  const remove = button(
    { class: "remove", "aria-label": page.remove },
    () => debugging.toggle(point.file, point.line),
    "×",
  );
  const problem = h("p", { class: "problem" });
  const samples = h("div");
  let listed: { logged?: Logged; frame?: number } = {};
  return {
    element: h(
      "li",
      {},
      h("div", {}, place, remove),
      field("condition"),
      field("shown"),
      problem,
      samples,
    ),
    refresh() {
      const { problems, halt } = debugging;
      const logged = debugging.logged.get(point);
      const frame = halt?.pause.frame ?? listed.frame ?? 0;
      setText(place, shortPlace(point.file, point.line));
      setText(problem, problems.has(point) ? problemText(problems.get(point)) : "");
      if (logged !== listed.logged || frame !== listed.frame)
        fill(samples, ...(logged ? sampleList(debugging, logged, frame) : []));
      listed = { logged, frame };
    },
  };
}

export function pointList(debugging: Debugging, reveal: (point: Point) => void) {
  const { page } = said();
  const list = h("ul", { class: "points", "data-hint": page.pointsHint });
  // Rows that stay are not made again, or what is being typed in one would be lost.
  const rows = new Map<Point, ReturnType<typeof pointRow>>();
  return {
    element: h("section", {}, h("h3", {}, page.points), list),
    refresh() {
      const { all } = debugging.points;
      for (const [point, { element }] of rows)
        if (!all.includes(point) && rows.delete(point)) element.remove();
      for (const point of all) {
        const row = rows.get(point) ?? pointRow(debugging, point, reveal);
        if (!rows.has(point)) list.append(row.element);
        rows.set(point, row);
        row.refresh();
      }
    },
  };
}
