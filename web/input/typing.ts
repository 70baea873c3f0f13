// Text for a game that asks for it. A real field takes it, so that accents, pasting and a phone's
// keyboard work as they do anywhere else.

import { h } from "../ui/dom.ts";

/** A phone sends no key for rubbing out, so the field always holds something to rub out. */
const FILLER = " ".repeat(8);
/** The match takes one a frame, so a longer paste would go on for ever. */
const MOST_WAITING = 1000;
/** The `keyCode` of a key that an input method has taken. */
const IME_KEY = 229;

const graphemes = (text: string) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** What turns one text into another: code points, and a `"\b"` for each grapheme to rub out. */
export function edits(before: string, after: string): string[] {
  if (after.startsWith(before)) return [...after.slice(before.length)];
  const [from, to] = [graphemes(before), graphemes(after)];
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  return [...from.slice(same).map(() => "\b"), ...to.slice(same).join("")];
}

export class Typing {
  readonly #field = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  readonly #label = h("span");
  /** An iPhone shows its keyboard only for a tap, so on a touch screen this can be seen and tapped. */
  readonly element = h("label", { class: "typing", hidden: true }, this.#label, this.#field);
  #letters: string[] = [];
  #read = FILLER;
  /** False while the key that opened the field is still repeating. */
  #fresh = false;

  /** `byTouch`: a phone composes whole words, which must show as they grow. A desktop composes one accent. */
  constructor(byTouch: () => boolean) {
    const field = this.#field;
    field.addEventListener("input", (event) => {
      const composing = event instanceof InputEvent && event.isComposing;
      if (!composing || byTouch()) this.#take();
      if (!composing) this.#refill();
    });
    field.addEventListener("compositionend", () => this.#take());
  }

  get open(): boolean {
    return !this.element.hidden;
  }

  set label(text: string) {
    this.#label.textContent = text;
  }

  get focused(): boolean {
    return this.#field.matches(":focus");
  }

  show(open: boolean): void {
    this.element.hidden = !open;
    this.#letters = [];
    this.#fresh = false;
    this.#refill();
  }

  focus(): void {
    this.#field.focus({ preventScroll: true });
  }

  /** Sees a key before the field does. Returns whether the field must not get it. */
  press({ key, repeat, isComposing, keyCode }: KeyboardEvent): boolean {
    this.focus();
    this.#fresh ||= !repeat;
    // Safari ends a composition before it tells of the Enter that confirmed it.
    if (isComposing || keyCode === IME_KEY) return false;
    if (key === "Enter" && !repeat) this.#letters.push("\n");
    return !this.#fresh || /^(Enter|Arrow|Home|End|Page)/.test(key);
  }

  next(): string | undefined {
    return this.#letters.shift();
  }

  #take(): void {
    const letters = [...this.#letters, ...edits(this.#read, this.#field.value)];
    this.#letters = letters.slice(0, MOST_WAITING);
    this.#read = this.#field.value;
  }

  #refill(): void {
    this.#read = this.#field.value = FILLER;
  }
}
