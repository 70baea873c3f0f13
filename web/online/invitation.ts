// What a lobby shows for bringing friends in: the room's code, and its link.

import { writeCode } from "../../runtime/host/online/room-code.ts";
import { action, note } from "../player/card.ts";
import { h, setText } from "../ui/dom.ts";
import type { Words } from "../words/words.ts";

const THIS_MACHINE = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)$/;

/** A frame's address is not the page that people know, so there only the code is offered. */
const isFramed = window.parent !== window;

export class Invitation {
  readonly element: HTMLElement;
  readonly #code = h("output", { class: "code" });
  readonly #codeRow: HTMLElement;

  constructor(address: string, { online, screens }: Words) {
    const link = h("input", {
      type: "text",
      readonly: true,
      value: address,
      "aria-label": online.link,
    });
    const isLocal = THIS_MACHINE.test(location.hostname);
    const hint = note(
      isFramed ? online.tellCode : isLocal ? online.onlyHere : online.invite,
      "hint",
    );
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(address);
        setText(hint, screens.linkCopied);
      } catch {
        // Without HTTPS there is no clipboard.
        link.focus();
        setText(hint, online.copyByHand);
      }
    };
    const share = () =>
      "share" in navigator && matchMedia("(pointer: coarse)").matches
        ? navigator
            .share({ url: address })
            .catch(({ name }) => (name === "AbortError" ? undefined : copy()))
        : copy();
    hint.ariaLive = "polite";
    link.addEventListener("focus", () => link.select());
    this.#codeRow = h("label", { class: "room-code" }, online.code, this.#code);
    this.element = h(
      "div",
      { class: "invite" },
      this.#codeRow,
      !isFramed &&
        h("div", { class: "invitation" }, link, action("link", online.copy, share, "quiet")),
      hint,
    );
  }

  update(code: string | null): void {
    this.#codeRow.hidden = code === null;
    this.element.hidden = code === null && isFramed;
    setText(this.#code, code === null ? "" : writeCode(code));
  }
}
