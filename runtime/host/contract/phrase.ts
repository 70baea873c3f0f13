// Texts that an author gives by language, and which of them a reader gets.

/** By language code, such as `es` or `pt-BR`. The first is for a reader of none of them. */
export type Traducciones = Record<string, string>;
export type Frase = string | Traducciones;

const base = (code: string) => code.toLowerCase().split(/[-_]/)[0];

/** The one of `offered` that best suits a reader of `wanted`, which goes from best to worst. */
export function bestLanguage(offered: readonly string[], wanted: readonly string[]) {
  for (const code of wanted) {
    const found =
      offered.find((other) => other.toLowerCase() === code.toLowerCase()) ??
      offered.find((other) => base(other) === base(code));
    if (found !== undefined) return found;
  }
  return undefined;
}

export function inLanguage(phrase: Frase, wanted: readonly string[]): string {
  if (typeof phrase === "string") return phrase;
  const offered = Object.keys(phrase);
  return phrase[bestLanguage(offered, wanted) ?? offered[0] ?? ""] ?? "";
}
