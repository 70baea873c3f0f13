// Building elements. Strings always become text nodes, so a game's words can never be markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, leaving out those that a condition turned off. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** As `fill`, but children that are alike stay, and so keep the focus and an open list. */
export function refill(element: Element, ...children: Child[]): void {
  const fresh = element.cloneNode() as Element;
  fill(fresh, ...children);
  if (!fresh.isEqualNode(element)) element.replaceChildren(...fresh.childNodes);
}

/** It needs no 'unsafe-inline' in a Content-Security-Policy. A browser that is too old gets none. */
export function adoptStyles({ shadowRoot }: Element, css: string): void {
  if (!shadowRoot?.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  shadowRoot.adoptedStyleSheets.push(sheet);
}

export const panel = (title: string, ...children: Child[]) =>
  h("section", { class: "panel" }, h("h2", {}, title), ...children);

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Writes only a text that differs, since these are called at every drawn frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A term and its value, for a `<dl>`. */
export function fact(term: string, value: Child, attributes: Attributes = {}): HTMLElement {
  return h("div", {}, h("dt", {}, term), h("dd", attributes, value));
}

/** Offers a text as a file to save. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
