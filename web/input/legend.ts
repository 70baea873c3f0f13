// A game's controls on one device, as a list for people to read.

import { sticksOf } from "../../runtime/host/contract/presentation.ts";
import type { Control, Manifiesto } from "../../runtime/host/contract/types.ts";
import { fact, h } from "../ui/dom.ts";
import { words as pageWords, type Words } from "../words/words.ts";
import { keysOf } from "./bindings.ts";
import { type Device, likelyDevice } from "./devices.ts";

type Game = Pick<Manifiesto, "controles" | "jugadores" | "puntero">;
/** The ways to work a control, each of one cap or, for an axis, of two. */
type Caps = (string | undefined)[][];

const ARROWS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
/** By their index in the standard mapping. */
const PAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →".split(" ");

function keyCaps(control: Control, player: number, { controls }: Words): Caps {
  const names: Record<string, string> = { ...ARROWS, ...controls.keys };
  const name = (code?: string) =>
    code && (names[code] ?? code.replace(/^(Key|Digit)/, "").replace(/^Numpad/, "Num "));
  const { teclas, menos, mas } = keysOf(control, player);
  // People read left before right, but up before down.
  const upright = menos.some((code) => /^(ArrowDown|KeyS|KeyK)$/.test(code));
  const [first, second] = upright ? [mas, menos] : [menos, mas];
  const pairs = Array.from({ length: Math.max(first.length, second.length) }, (_, index) => [
    name(first[index]),
    name(second[index]),
  ]);
  const buttons = player === 0 ? (control.raton ?? []) : [];
  return [
    ...teclas.map((code) => [name(code)]),
    ...pairs,
    ...buttons.map((which) => [controls.mouseButtons[which]]),
  ];
}

function padCaps({ eje, mando = [] }: Control, { controls }: Words): Caps {
  if (!eje) return mando.map((index) => [PAD_BUTTONS[index] ?? String(index)]);
  if (eje.mando === undefined) return [];
  const stick = eje.mando < 2 ? controls.sticks.left : controls.sticks.right;
  return [[`${stick} ${eje.mando % 2 === 0 ? "↔" : "↕"}`]];
}

function touchCaps(name: string, { controles }: Game, { controls }: Words): Caps {
  const { eje, tactil } = controles[name] ?? {};
  if (!eje) return tactil ? [[tactil]] : [];
  const sticks = sticksOf(controles).sticks.filter((stick) => Object.keys(stick).length > 0);
  const { only, left, right } = controls.sticks;
  return sticks.flatMap(({ horizontal, vertical }, index) => {
    const label = sticks.length === 1 ? only : index === 0 ? left : right;
    return name === horizontal ? [[`${label} ↔`]] : name === vertical ? [[`${label} ↕`]] : [];
  });
}

/** `game` has its texts in the reader's language. */
export function legend(
  game: Game,
  words = pageWords,
  device: Device = likelyDevice(),
): HTMLElement {
  const rows: [string, Caps][] = [];
  const players = device === "keyboard" ? game.jugadores : 1;
  for (let player = 0; player < players; player++) {
    for (const [name, control] of Object.entries(game.controles)) {
      const label = control.descripcion ?? name;
      const caps = {
        keyboard: () => keyCaps(control, player, words),
        gamepad: () => padCaps(control, words),
        touch: () => touchCaps(name, game, words),
      }[device]();
      if (caps.length > 0)
        rows.push([players > 1 ? words.controls.ofPlayer(player + 1, label) : label, caps]);
    }
  }
  const { pointing, finger, mouse } = words.controls;
  if (rows.length === 0 || (game.puntero && device !== "gamepad")) {
    const cap = { keyboard: mouse, touch: finger, gamepad: "✚ A" }[device];
    rows.unshift([game.puntero ?? pointing, [[cap]]]);
  }
  const group = (caps: Caps[number]) =>
    h("span", {}, ...caps.map((cap) => cap && h("kbd", {}, cap)));
  return h(
    "dl",
    { class: `legend${rows.length > 3 ? " long" : ""}`, "data-for": device },
    ...rows.map(([term, caps]) => fact(term, h("span", { class: "keys" }, ...caps.map(group)))),
  );
}
