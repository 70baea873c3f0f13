// The TypeScript compiler, speaking Spanish.

import { createRequire } from "node:module";

// `import` would first scan its nine megabytes for exports, which doubles the time to load it.
export const ts: typeof import("typescript") = createRequire(import.meta.url)("typescript");

/** Like all our terminal messages, without accents or opening marks. */
const unaccented = (text?: string) => text?.normalize("NFD").replace(/[\p{M}¿¡]/gu, "");

ts.validateLocaleAndSetLanguage("es", {
  ...ts.sys,
  readFile: (file) => unaccented(ts.sys.readFile(file)),
});
