// The kit for scripts that no bundler sees.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { root } from "./support.mjs";

const MODULES = ["interfaz", "matematicas", "plataformas", "transiciones"];

/** Code that declares `kit`, with all that those modules export. */
export const KIT = buildSync({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.ts";`).join("\n"),
    resolveDir: fileURLToPath(new URL("runtime/kit", root)),
  },
  bundle: true,
  globalName: "kit",
  write: false,
}).outputFiles[0].text;

/** For `medir`: an "a" is half its size wide. */
export const FONTS = { "": { letras: [32, 97], normal: [250, 500], negrita: [250, 600] } };

/** The options with which `scripted.mjs` plays a script that uses `kit`. */
export const withKit = (options) => ({ prelude: KIT, tables: { fuentes: FONTS }, ...options });
