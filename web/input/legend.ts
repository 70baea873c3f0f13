// A game's controls, as a list for people to read.

import type { Control, Manifiesto } from "../../runtime/host/contract/types.ts";
import { fact, h } from "../ui/dom.ts";
import { words } from "../words/words.ts";
import { keysOf } from "./bindings.ts";

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ...words.controls.keys,
};

const keyName = (code: string) =>
  KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/^Numpad/, "Num ");

function keyCaps(control: Control, player: number): HTMLElement[] {
  const { teclas, menos, mas } = keysOf(control, player);
  const pairs = Array.from({ length: Math.max(menos.length, mas.length) }, (_, index) => [
    menos[index],
    mas[index],
  ]);
  const groups = [...teclas.map((code) => [code]), ...pairs];
  return groups.map((codes) =>
    h("span", {}, ...codes.map((code) => code && h("kbd", {}, keyName(code)))),
  );
}

export function legend({
  controles,
  jugadores,
}: Pick<Manifiesto, "controles" | "jugadores">): HTMLElement {
  const rows: HTMLElement[] = [];
  for (let player = 0; player < jugadores; player++) {
    for (const [name, control] of Object.entries(controles)) {
      const caps = keyCaps(control, player);
      const label = control.descripcion ?? name;
      const term = jugadores > 1 ? words.controls.ofPlayer(player + 1, label) : label;
      if (caps.length > 0) rows.push(fact(term, h("span", { class: "keys" }, ...caps)));
    }
  }
  if (rows.length === 0) rows.push(fact(words.controls.pointing, words.controls.pointer));
  return h("dl", { class: "legend" }, ...rows);
}
