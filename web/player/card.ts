// The parts that every card is made of.

import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { legend } from "../input/legend.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import type { Words } from "../words/words.ts";

/** Enter and a gamepad's A press the one whose `kind` is `primary`. */
export function action(name: IconName, label: string, run: () => unknown, kind = ""): HTMLElement {
  return button({ class: `button ${kind}` }, run, icon(name), label);
}

/** Where room is short the body scrolls, so the title and the buttons are always in view. */
export function card(kind: string, title: string, body: Child[], ...rows: Child[][]): HTMLElement {
  return h(
    "section",
    { class: `card ${kind}`, "aria-label": title },
    h("h2", {}, title),
    h("div", { class: "body" }, ...body),
    ...rows.map((row) => h("div", { class: "actions" }, ...row)),
  );
}

export const waiting = (...content: Child[]) =>
  h("div", { class: "loading", role: "status" }, ...content);

export const note = (text: string, kind = "") => h("p", { class: `dim ${kind}` }, text);

/** Whether a choice of difficulty would change anything. */
export const hasDifficulties = ({ dificultades }: Manifiesto) =>
  Object.values(dificultades).some((own) => Object.keys(own).length > 0);

/** The controls of every device. The styles show those of the one in use. */
export function legends(manifest: Manifiesto, words: Words): HTMLElement[] {
  return (["keyboard", "touch", "gamepad"] as const).map((device) =>
    legend(manifest, words, device),
  );
}

/** Shares its address where a phone can, or else copies it. If neither is allowed, it opens. */
export function shareLink(href: string, label: string, { screens }: Words): HTMLElement {
  const text = h("span", { "aria-live": "polite" }, label);
  const link = h("a", { class: "button quiet", href, target: "_blank" }, icon("link"), text);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || !navigator.clipboard) return;
    event.preventDefault();
    const copy = () =>
      navigator.clipboard.writeText(href).then(
        () => text.replaceChildren(screens.linkCopied),
        () => window.open(href),
      );
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches)
      navigator
        .share({ url: href })
        .catch(({ name }) => (name === "AbortError" ? undefined : copy()));
    else void copy();
  });
  return link;
}
