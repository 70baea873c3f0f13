// The on-screen sticks and buttons, for the controls that have a `tactil` in the manifest.

import { type Stick, sticksOf } from "../../runtime/host/contract/presentation.ts";
import type { Control } from "../../runtime/host/contract/types.ts";
import { h } from "../ui/dom.ts";
import { sources } from "./bindings.ts";

type Send = (time: number, source: string, value: number) => void;

/** Shares of the stick's radius: inside the first it is at rest, and beyond the second at full tilt. */
const REST = 0.12;
const FULL = 0.55;

/** Calls `onTouch` while one finger is on `element`, wherever it slides, and with null when it lifts. */
function track(
  element: HTMLElement,
  onTouch: (time: number, at: PointerEvent | null) => void,
): void {
  let finger: number | null = null;
  const report = (event: PointerEvent, down: boolean) => {
    if (event.pointerId !== finger) return;
    if (!down) finger = null;
    element.classList.toggle("held", down);
    onTouch(event.timeStamp, down ? event : null);
  };
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    finger ??= event.pointerId;
    element.setPointerCapture(event.pointerId);
    report(event, true);
  });
  element.addEventListener("pointermove", (event) => report(event, true));
  element.addEventListener("pointerup", (event) => report(event, false));
  element.addEventListener("pointercancel", (event) => report(event, false));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

function stick({ horizontal: across, vertical: upward }: Stick, send: Send): HTMLElement {
  const knob = h("div", { class: "knob" });
  const base = h(
    "div",
    { class: `stick${across ? " across" : ""}${upward ? " upward" : ""}` },
    knob,
  );
  const tilt = (offset: number) =>
    Math.sign(offset) * Math.min(1, Math.max(0, Math.abs(offset) - REST) / (FULL - REST));
  track(base, (time, at) => {
    const { left, top, width, height } = base.getBoundingClientRect();
    const x = at && across ? tilt((2 * (at.clientX - left)) / width - 1) : 0;
    const y = at && upward ? tilt(1 - (2 * (at.clientY - top)) / height) : 0;
    knob.style.translate = `${x * 38}px ${-y * 38}px`;
    if (across) send(time, sources.touch(across), x);
    if (upward) send(time, sources.touch(upward), y);
  });
  return base;
}

/** The left hand's and the right hand's controls; none if the game has no touch bindings. */
export function touchControls(controls: Record<string, Control>, send: Send): HTMLElement[] {
  const [left = [], right = []] = sticksOf(controls).sticks.map((axes) =>
    Object.keys(axes).length > 0 ? [stick(axes, send)] : [],
  );
  const buttons = Object.entries(controls)
    .filter(([, { eje, tactil }]) => tactil && !eje)
    .map(([name, { tactil }]) => {
      const element = h("div", { class: "touch-button", "data-control": name }, tactil);
      track(element, (time, at) => send(time, sources.touch(name), Number(at !== null)));
      return element;
    });
  // A thumb with no stick takes the buttons; with no stick at all, each takes half.
  if (left.length === 0)
    left.push(...buttons.splice(0, right.length > 0 ? buttons.length : buttons.length >> 1));
  right.push(...buttons);
  return left.length + right.length > 0
    ? [left, right].map((hand) => h("div", { class: "hand" }, ...hand))
    : [];
}
