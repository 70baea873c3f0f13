// Writes src/world/text/fallback_widths.hpp from the folder that holds DejaVu Sans:
// npm run fallback-widths -- /usr/share/fonts/truetype/dejavu

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { create, type Font } from "fontkit";

/** The first and last code points of Latin's extensions, Greek, Cyrillic, and signs and symbols. */
const BLOCKS = [
  [0x0100, 0x02ff],
  [0x0370, 0x04ff],
  [0x1e00, 0x22ff],
  [0x2500, 0x27bf],
] as const;
const PER_LINE = 24;

function widthsIn(file: string): string {
  const font = create(readFileSync(path.join(process.argv[2] ?? ".", file))) as Font;
  const width = (letter: number) =>
    font.hasGlyphForCodePoint(letter)
      ? Math.round((1000 * font.glyphForCodePoint(letter).advanceWidth) / font.unitsPerEm)
      : 0;
  const widths = BLOCKS.flatMap(([first, last]) =>
    Array.from({ length: last + 1 - first }, (_, index) => width(first + index)),
  );
  const rows = widths.map((one, index) => `${index % PER_LINE ? "" : "\n    "}${one},`);
  return `std::to_array<uint16_t>({${rows.join("")}\n})`;
}

const blocks = BLOCKS.map(([first, last]) => `{0x${first.toString(16)}, ${last + 1 - first}}`);

writeFileSync(
  "src/world/text/fallback_widths.hpp",
  `// Written by \`npm run fallback-widths\`. It is part of the rules.
// clang-format off
#pragma once

#include <array>
#include <cstdint>

// The widths of DejaVu Sans 2.37, in thousandths of the size, or 0. A page takes the letters that a
// game's font lacks from Verdana, which is about as wide, or else from the system's own.

namespace gg::fallback {

struct Block {
  uint32_t first;
  uint32_t count;
};

inline constexpr auto blocks = std::to_array<Block>({${blocks.join(", ")}});

inline constexpr auto regular = ${widthsIn("DejaVuSans.ttf")};

inline constexpr auto bold = ${widthsIn("DejaVuSans-Bold.ttf")};

}  // namespace gg::fallback
`,
);
