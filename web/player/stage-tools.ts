// The buttons that every toolbar has: sound and full screen.

import { button, fill } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import type { Stage } from "./stage.ts";

export const tool = (run: () => unknown, kind = "") => button({ class: `tool ${kind}` }, run);

export function relabel(element: HTMLElement, name: IconName, label: string): void {
  if (element.title === label) return;
  element.title = element.ariaLabel = label;
  fill(element, icon(name));
}

export class StageTools {
  readonly elements: HTMLElement[];
  readonly #stage: Stage;
  readonly #sound = tool(() => this.#stage.toggleSound());
  readonly #fullScreen = tool(() => {
    const { root } = this.#stage;
    return root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen();
  });

  constructor(stage: Stage) {
    this.#stage = stage;
    this.elements = document.fullscreenEnabled ? [this.#sound, this.#fullScreen] : [this.#sound];
  }

  follow(): void {
    const { speakers, words } = this.#stage;
    relabel(this.#fullScreen, "expand", words.bar.fullScreen);
    if (speakers.muted) relabel(this.#sound, "muted", words.bar.unmute);
    else relabel(this.#sound, "sound", words.bar.mute);
  }
}
