// The TypeScript compiler, in the reader's language.

import { createRequire } from "node:module";
import { spoken } from "../../runtime/host/words/language.ts";

// `import` would first scan its nine megabytes for exports, which doubles the time to load it.
export const ts: typeof import("typescript") = createRequire(import.meta.url)("typescript");

/** Like all our Spanish for a terminal, without accents or opening marks. */
const unaccented = (text?: string) => text?.normalize("NFD").replace(/[\p{M}¿¡]/gu, "");

// English is its own, and needs no table.
ts.validateLocaleAndSetLanguage(spoken(), {
  ...ts.sys,
  readFile: (file) => unaccented(ts.sys.readFile(file)),
});
