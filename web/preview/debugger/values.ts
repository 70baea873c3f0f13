// The variables at a pause, and the expressions that the author has typed, as one tree.

import type { Parent, Pause, Scope, Value } from "../../../runtime/host/debugger/pause.ts";
import { button, type Child, fill, h } from "../../ui/dom.ts";
import type { Debugging } from "./debugging.ts";
import { problemText, said } from "./said.ts";

/** The scopes that start open. */
const FIRST_SCOPES = 4;

interface Branch {
  /** The names that lead to it. What is open stays so from one pause to the next. */
  key: string;
  parent: Parent;
  list: HTMLElement;
  /** What its values' names follow in a message, such as `hero.`. */
  prefix: string;
}

function scopeName({ kind, file = "" }: Scope): string {
  return kind === "module" ? said().page.module(file) : said().scopes[kind];
}

export class ValueTree {
  readonly element: HTMLElement;
  readonly #debugging: Debugging;
  readonly #tree = h("ul", { class: "tree" });
  readonly #isOpen = new Map<string, boolean>();
  #expressions: string[] = [];
  #showing: { pause: Pause; level?: number } | undefined;

  constructor(debugging: Debugging) {
    const { page } = said();
    this.#debugging = debugging;
    const label = { placeholder: page.expression, "aria-label": page.expression };
    const input = h("input", {
      type: "text",
      spellcheck: "false",
      autocapitalize: "off",
      ...label,
    });
    input.addEventListener("keydown", ({ key }) => {
      if (key !== "Enter" || !input.value.trim()) return;
      this.#expressions = [...new Set([input.value.trim(), ...this.#expressions])];
      input.value = "";
      void this.#refill();
    });
    const hint = h("p", { class: "dim hint" }, page.variablesHint);
    this.element = h(
      "section",
      { class: "values-of" },
      h("h3", {}, page.variables),
      input,
      this.#tree,
      hint,
    );
  }

  show(pause: Pause | undefined, level?: number): void {
    if (pause === this.#showing?.pause && level === this.#showing?.level) return;
    this.#showing = pause && { pause, level };
    void this.#refill();
  }

  /** The old tree stays until the new one is whole, so that a step does not make it blink. */
  async #refill(): Promise<void> {
    const showing = this.#showing;
    this.#tree.inert = true;
    if (!showing) return fill(this.#tree);
    const { pause, level } = showing;
    const open: Branch[] = [];
    const typed = await Promise.all(
      this.#expressions.map((text) => this.#typedRow(pause, level, text, open)),
    );
    const scopes = pause.scopes(level).map((scope, index) => {
      const key = scopeName(scope);
      const branch = { key, parent: scope, list: h("ul"), prefix: "" };
      return h(
        "li",
        { class: `scope ${scope.kind}` },
        this.#opener(pause, branch, key, open, index < FIRST_SCOPES),
        branch.list,
      );
    });
    await this.#load(pause, open);
    if (showing !== this.#showing) return;
    fill(this.#tree, ...typed, ...scopes);
    this.#tree.inert = false;
  }

  async #typedRow(pause: Pause, level: number | undefined, text: string, open: Branch[]) {
    const forget = () => {
      this.#expressions = this.#expressions.filter((other) => other !== text);
      void this.#refill();
    };
    const remove = button({ class: "remove", "aria-label": said().page.remove }, forget, "×");
    try {
      return this.#row(
        pause,
        await pause.evaluate(text, level),
        { key: "", prefix: "" },
        open,
        remove,
      );
    } catch (error) {
      return h("li", {}, h("div", {}, h("span", { class: "problem" }, problemText(error)), remove));
    }
  }

  /** Fills branches, and then those within them that are open, with one replay for each depth. */
  async #load(pause: Pause, branches: Branch[], from = 0): Promise<void> {
    if (branches.length === 0) return;
    const open: Branch[] = [];
    try {
      const pages = await pause.open(
        branches.map(({ parent }) => parent),
        from,
      );
      for (const [index, branch] of branches.entries()) {
        const { values = [], next } = pages[index] ?? {};
        branch.list.append(...values.map((value) => this.#row(pause, value, branch, open)));
        if (!next) continue;
        const more = () => {
          rest.remove();
          void this.#load(pause, [branch], next.from);
        };
        const rest = h("li", {}, button({ class: "name dim" }, more, said().page.more(next.left)));
        branch.list.append(rest);
      }
    } catch (error) {
      for (const { list } of branches)
        fill(list, h("li", { class: "problem" }, problemText(error)));
    }
    await this.#load(pause, open);
  }

  #opener(pause: Pause, branch: Branch, name: string, open: Branch[], startsOpen = false) {
    const isOpen = () => this.#isOpen.get(branch.key) ?? startsOpen;
    const toggle = () => {
      this.#isOpen.set(branch.key, !isOpen());
      element.ariaExpanded = String(isOpen());
      fill(branch.list);
      if (isOpen()) void this.#load(pause, [branch]);
    };
    const element = button({ class: "name", "aria-expanded": String(isOpen()) }, toggle, name);
    if (isOpen()) open.push(branch);
    return element;
  }

  #row(
    pause: Pause,
    value: Value,
    above: Pick<Branch, "key" | "prefix">,
    open: Branch[],
    extra?: Child,
  ) {
    const { page } = said();
    const { name, place, opens } = value;
    const path = above.prefix + name;
    const branch = {
      key: `${above.key}\n${name}`,
      parent: value,
      list: h("ul"),
      prefix: `${path}.`,
    };
    const text = value.text || page.unset;
    const ask = () => place && this.#debugging.goToWrite({ pause, place, name: path });
    const line = h(
      "div",
      { "data-path": path },
      opens ? this.#opener(pause, branch, name, open) : h("span", { class: "name" }, name),
      place
        ? button({ class: "value", title: page.goToWrite }, ask, text)
        : h("span", { class: "value" }, text),
      extra,
    );
    return h("li", {}, line, opens && branch.list);
  }
}
