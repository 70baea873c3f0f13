// Gives the same code however a script is commented and laid out. A match could tell otherwise: it
// can read a function's text and an error's line, and it is charged for being compiled.

import { type BuildOptions, transform } from "esbuild";
import type { Guion } from "../../runtime/host/contract/types.ts";

/** Only when it minifies does esbuild keep none of the author's comments and line breaks. */
export const WITHOUT_LAYOUT: BuildOptions = { minifyWhitespace: true, legalComments: "external" };

/** Puts each statement back on a line of its own, since coverage and profiles go by lines. */
export async function inOneLayout({ codigo, mapa }: Required<Guion>): Promise<Required<Guion>> {
  const inline = `//# sourceMappingURL=data:application/json;base64,${Buffer.from(mapa).toString("base64")}`;
  const { code, map } = await transform(`${codigo.replace(/^#!/, "//")}\n${inline}`, {
    target: "es2023",
    sourcemap: "external",
    sourcesContent: false,
  });
  return { codigo: code, mapa: map };
}
