// In a game that calls `medir`, the fonts and letters whose widths the core can only guess.

import type * as Ts from "typescript";
import { words } from "../../../runtime/host/words/command.ts";
import type { BundledGame } from "../../bundle/bundle-game.ts";
import { relativePath } from "../../files/paths.ts";
import { type Finding, type Remark, warning } from "../finding.ts";
import { kindOf } from "../resources.ts";
import { type Context, type Rule, textsOf } from "../syntax.ts";
import { ts } from "../typescript.ts";
import { apiUseOf } from "./names.ts";

type Fonts = NonNullable<Context["fonts"]>;

/** Letters other than those that src/world/text/ruler.cpp knows with no font. */
const UNCOMMON =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\p{sc=Common}\p{sc=Inherited}\p{Cs}\p{Cn}]/gu;
/** From Arabic to Myanmar, Khmer and Mongolian: letters join, or words have no spaces between them. */
const SHAPED = /[\u0600-\u109f\u1780-\u18af]/;

function adviceOn(text: string, fonts: Fonts): Remark | undefined {
  for (const letter of new Set(text.match(UNCOMMON))) {
    const code = letter.codePointAt(0) ?? 0;
    const named = `"${letter}" (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
    if (SHAPED.test(letter)) {
      return warning("medidas", words().validate.joinedScript(named));
    }
    if (Object.values(fonts).some(({ letras }) => letras.includes(code))) continue;
    return warning("medidas", words().validate.unknownLetter(named));
  }
  return undefined;
}

const advised = new WeakSet<Ts.SourceFile>();

/** Speaks once a file, since a translation would repeat it on every line. */
export const letterRule: Rule = (node, { fonts, isGame }) => {
  const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
  const remark = fonts && isGame && isText ? adviceOn(node.text, fonts) : undefined;
  if (!remark || advised.has(node.getSourceFile())) return undefined;
  advised.add(node.getSourceFile());
  return remark;
};

export const familyRule: Rule = (node, { checker, fonts }) => {
  if (!fonts || !apiUseOf(node, checker, ["fuente"])) return undefined;
  const family = textsOf(node, checker).find(
    (name) => name !== "" && !kindOf(name) && !/monospace *$/i.test(name),
  );
  if (family === undefined) return undefined;
  return warning("medidas", words().validate.unknownFont(family));
};

/** The same, for the texts of imported data. */
export function lettersInData({ folder, paquete: { fuentes }, sources }: BundledGame): Finding[] {
  return sources.game.flatMap(({ file, fromPackage, contents }) => {
    const isData = !fromPackage && !/\.[cm]?[jt]s$/.test(file);
    const remark = fuentes && isData && adviceOn(contents, fuentes);
    return remark ? { archivo: relativePath(folder, file), ...remark } : [];
  });
}
