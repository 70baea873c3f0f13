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
  const { pointing, finger, mouse, player: nameOf } = words.controls;
  const players = device === "keyboard" ? game.jugadores : 1;
  const groups = (caps: Caps) =>
    caps.map((group) => h("span", {}, ...group.map((cap) => cap && h("kbd", {}, cap))));
  /** With keys for several, each player's follow their name. */
  const keys = (control: Control) => {
    const each = Array.from({ length: players }, (_, at) => groups(keyCaps(control, at, words)));
    if (each.slice(1).flat().length === 0) return each.flat();
    return each.flatMap((own, at) =>
      own.length > 0 ? [h("span", {}, h("small", {}, nameOf(at + 1)), ...own)] : [],
    );
  };
  const rows = Object.entries(game.controles)
    .map(([name, control]): [string, HTMLElement[]] => [
      control.descripcion ?? name,
      {
        keyboard: () => keys(control),
        gamepad: () => groups(padCaps(control, words)),
        touch: () => groups(touchCaps(name, game, words)),
      }[device](),
    ])
    .filter(([, ways]) => ways.length > 0);
  if (rows.length === 0 || (game.puntero && device !== "gamepad")) {
    const cap = { keyboard: mouse, touch: finger, gamepad: "✚ A" }[device];
    rows.unshift([game.puntero ?? pointing, groups([[cap]])]);
  }
  return h(
    "dl",
    { class: `legend${rows.length > 3 ? " long" : ""}`, "data-for": device },
    ...rows.map(([term, ways]) => fact(term, h("span", { class: "keys" }, ...ways))),
  );
}
