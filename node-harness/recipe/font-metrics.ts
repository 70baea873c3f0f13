// The widths of a game's letters, fixed when it is bundled so that `medir` is the same everywhere.

import { createRequire } from "node:module";
import path from "node:path";
import { create, type Font } from "fontkit";
import type { MedidasDeFuente } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { readBytes } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";

/** The file that web/ui/typeface.ts loads. It is part of the rules. */
const DEFAULT_FONT = "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2";
const FONT_FILE = /\.(woff2?|ttf|otf)$/i;
const WEIGHTS = { normal: 400, negrita: 700 };

/** By code point, in thousandths of the size. */
type Widths = Map<number, { normal: number; negrita: number }>;

function atWeight(font: Font, weight: number): Font {
  const axis = font.variationAxes.wght;
  return axis ? font.getVariation({ wght: Math.min(axis.max, Math.max(axis.min, weight)) }) : font;
}

function widthsOf(file: string): Widths {
  const bytes = readBytes(file);
  try {
    const opened = create(bytes);
    // Of a collection, a browser takes the first.
    const font = ("fonts" in opened ? opened.fonts[0] : opened) as Font;
    const ruler = (weight: number) => {
      const face = atWeight(font, weight);
      return (letter: number) =>
        Math.round((1000 * face.glyphForCodePoint(letter).advanceWidth) / font.unitsPerEm);
    };
    const [normal, negrita] = [ruler(WEIGHTS.normal), ruler(WEIGHTS.negrita)];
    return new Map(
      font.characterSet
        .filter((letter) => font.hasGlyphForCodePoint(letter))
        .map((letter) => [letter, { normal: normal(letter), negrita: negrita(letter) }]),
    );
  } catch {
    throw new InputError(explain("fuente-ilegible", { archivo: displayPath(file) }));
  }
}

function table(widths: Widths): MedidasDeFuente {
  const rows = [...widths].sort(([a], [b]) => a - b);
  return {
    letras: rows.map(([letter]) => letter),
    normal: rows.map(([, { normal }]) => normal),
    negrita: rows.map(([, { negrita }]) => negrita),
  };
}

/** For the default font, as `""`, and each one among the `files` of `folder`. */
export function fontMetrics(folder: string, files: string[]): Record<string, MedidasDeFuente> {
  const usual = widthsOf(createRequire(import.meta.url).resolve(DEFAULT_FONT));
  const own = files
    .filter((name) => FONT_FILE.test(name))
    // The page takes a letter that a font lacks from the default one.
    .map((name) => [name, table(new Map([...usual, ...widthsOf(path.join(folder, name))]))]);
  return Object.fromEntries([["", table(usual)], ...own]);
}
