// Templates for HTML and SVG in which whatever is interpolated stays text, unless it is markup.

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** XML has no way to write control characters, lone surrogates or the last two code points. */
export const writable = (text: string) =>
  text.replace(/[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu, "\ufffd");

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "number") return String(Math.round(content * 10) / 10);
  if (typeof content !== "string") return content ? content.map(sourceOf).join("") : "";
  return writable(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Numbers are written to one decimal. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(contents[index])).join(""));
}
